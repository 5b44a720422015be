Webhook:
  post:
    operationId: receiveWebhook
    summary: What the platform sends to a webhook
    description: It is signed as Standard Webhooks says, and may arrive twice or out of order.
    tags: [notifications]
    security: []
    x-roles: []
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '#/WebhookMessage' } }
    responses:
      '200': { description: Any 2xx status counts as delivered. }
      4XX: { description: It is sent again later. }
      5XX: { description: It is sent again later. }

WebhookMessage:
  description: Its `type` says which.
  oneOf:
    - $ref: '#/EvidenceSealedEvent'
    - $ref: '#/EvidenceFailedEvent'
    - $ref: '#/BatchFinishedEvent'
    - $ref: '#/IdentityReviewedEvent'
    - $ref: '#/JudicialMovedEvent'
    - $ref: '#/MonitorFoundEvent'
    - $ref: '#/MonitorFailingEvent'
    - $ref: '#/PingEvent'

EvidenceSealedEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: evidence.sealed }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data: { $ref: '../evidence/schemas.yaml#/Attestation' }

EvidenceFailedEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: evidence.failed }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data: { $ref: '../evidence/schemas.yaml#/Attestation' }

BatchFinishedEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: batch.finished }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data: { $ref: '../capture/schemas.yaml#/Batch' }

IdentityReviewedEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: identity.reviewed }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data:
      type: object
      required: [id, status, legalName]
      properties:
        id: { $ref: '../common/schemas.yaml#/Id' }
        status: { $ref: '../identity/schemas.yaml#/VerificationStatus' }
        legalName: { type: string, examples: [示例律师事务所] }
        reason: { $ref: '../common/schemas.yaml#/Explanation' }

JudicialMovedEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: judicial.moved }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data: { $ref: '../judicial/schemas.yaml#/JudicialOrder' }

MonitorFoundEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: monitor.found }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data: { $ref: '../monitoring/schemas.yaml#/Finding' }

MonitorFailingEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: monitor.failing }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data:
      type: object
      required: [monitor, problem]
      properties:
        monitor: { $ref: '../monitoring/schemas.yaml#/Monitor' }
        problem: { $ref: '../common/schemas.yaml#/Text' }

PingEvent:
  type: object
  required: [type, timestamp, data]
  properties:
    type: { type: string, const: ping }
    timestamp: { $ref: '../common/schemas.yaml#/Instant' }
    data:
      type: object
      required: [id]
      properties:
        id: { $ref: '../common/schemas.yaml#/Id', description: Of the webhook. }
