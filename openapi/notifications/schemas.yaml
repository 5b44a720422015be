MessageKind: { type: string, enum: [capture, review, custody, money, judicial, monitoring] }

Message:
  type: object
  required: [id, kind, text, isRead, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    kind: { $ref: '#/MessageKind' }
    text: { $ref: '../common/schemas.yaml#/Text' }
    path:
      {
        type: string,
        examples: ['/attestation/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f'],
        description: The page that it is about.,
      }
    isRead: { type: boolean }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

MessageList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Message' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

MessageQuery:
  type: object
  additionalProperties: false
  properties:
    q: { $ref: '../common/schemas.yaml#/Keywords' }
    kind: { $ref: '#/MessageKind' }
    unread: { type: boolean }
    sortType: { $ref: '../common/schemas.yaml#/SortType' }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }

MessageChoice:
  type: object
  additionalProperties: false
  properties:
    id: { $ref: '../common/schemas.yaml#/Id', description: Every message unless given. }

UnreadCount:
  type: object
  required: [count]
  properties:
    count: { $ref: '../common/schemas.yaml#/Count' }

Email: { type: string, format: emailAddress, maxLength: 254, examples: [name@example.com], x-secret: true }

Mailbox:
  type: object
  properties:
    email: { $ref: '#/Email' }

EmailAddress:
  type: object
  additionalProperties: false
  required: [email]
  properties:
    email: { $ref: '#/Email' }

EmailBinding:
  type: object
  additionalProperties: false
  required: [email, emailCode, codeTicket]
  properties:
    email: { $ref: '#/Email' }
    emailCode: { $ref: '../common/schemas.yaml#/Digits' }
    codeTicket: { $ref: '../common/schemas.yaml#/Ticket' }

WebhookEvent:
  {
    type: string,
    enum:
      [
        evidence.sealed,
        evidence.failed,
        batch.finished,
        identity.reviewed,
        judicial.moved,
        monitor.found,
        monitor.failing,
        ping,
      ],
  }

WebhookUrl:
  {
    type: string,
    format: webAddress,
    maxLength: 2000,
    examples: ['https://example.com/hooks/yinzheng'],
    x-secret: true,
  }

Webhook:
  type: object
  required: [id, url, events, actorName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    url: { $ref: '#/WebhookUrl' }
    events: { type: array, items: { $ref: '#/WebhookEvent' } }
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    lastDelivery: { $ref: '#/DeliveryStatus' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

WebhookList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Webhook' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

WebhookSettings:
  type: object
  additionalProperties: false
  required: [url, events]
  properties:
    url: { $ref: '#/WebhookUrl' }
    events: { type: array, minItems: 1, uniqueItems: true, items: { $ref: '#/WebhookEvent' } }

WebhookSecret:
  type: object
  required: [id, secret]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    secret:
      {
        type: string,
        format: password,
        description: A Standard Webhooks secret.,
        examples: [whsec_YW4tZXhhbXBsZQ==],
        x-secret: true,
      }

DeliveryStatus: { type: string, enum: [delivered, waiting, retrying, failed] }

Delivery:
  type: object
  required: [id, event, status, attempts, createdAt]
  properties:
    id:
      { $ref: '../common/schemas.yaml#/Id', description: 'Sent as `webhook-id`, the same at every attempt.' }
    event: { $ref: '#/WebhookEvent' }
    status: { $ref: '#/DeliveryStatus' }
    attempts: { $ref: '../common/schemas.yaml#/Count' }
    problem: { $ref: '../common/schemas.yaml#/Text' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    nextAttemptAt: { $ref: '../common/schemas.yaml#/Instant' }

DeliveryList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Delivery' } }
    total: { $ref: '../common/schemas.yaml#/Count' }
