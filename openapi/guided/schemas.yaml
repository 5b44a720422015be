GuidedScene:
  type: string
  description: What is recorded. It decides the checklist.
  enum: [wechatChat, wechatMoments, wechatOfficial, shopApp, shortVideo, liveStream, other]

GuidedStatus:
  type: string
  description: '`waiting` takes codes and an upload. `expired` takes neither until it is reopened.'
  enum: [waiting, expired, checking, preserved]

GuidedVerdict:
  type: string
  description: What came of looking for the codes. Screenshots alone are `notChecked`.
  enum: [agrees, differs, notChecked]

CodePhase: { type: string, enum: [opening, closing] }

NewGuidedRecording:
  type: object
  additionalProperties: false
  required: [scene]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    scene: { $ref: '#/GuidedScene' }
    labels: { $ref: '../evidence/schemas.yaml#/Labels' }
    remark: { $ref: '../evidence/schemas.yaml#/Remark' }
    onBehalfOf: { $ref: '../evidence/schemas.yaml#/OnBehalfOf' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '../evidence/schemas.yaml#/ExternalId' }

GuidedRecording:
  type: object
  required: [id, scene, status, createdAt, expiresAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    scene: { $ref: '#/GuidedScene' }
    status: { $ref: '#/GuidedStatus' }
    verdict: { $ref: '#/GuidedVerdict', examples: [] }
    attestationId: { $ref: '../common/schemas.yaml#/Id', examples: [] }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

GuidedRecordingDetail:
  allOf:
    - $ref: '#/GuidedRecording'
    - type: object
      required: [link, token]
      properties:
        link: { $ref: '../common/schemas.yaml#/PageLink' }
        token: { $ref: '../common/schemas.yaml#/Ticket' }

GuidedRecordingList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/GuidedRecording' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

TickedSteps:
  type: array
  description: The keys of the checklist's steps that the holder says were done.
  maxItems: 20
  uniqueItems: true
  items: { type: string, maxLength: 40, examples: [appVersion] }

Guide:
  type: object
  description: What the phone's page shows. It names no account, case or evidence.
  required: [scene, status, ticked, phases]
  properties:
    scene: { $ref: '#/GuidedScene' }
    status: { $ref: '#/GuidedStatus' }
    ticked: { $ref: '#/TickedSteps' }
    phases: { type: array, description: Those of which a code was issued., items: { $ref: '#/CodePhase' } }
    verdict: { $ref: '#/GuidedVerdict', examples: [] }
    observations: { $ref: '../evidence/schemas.yaml#/Observations', examples: [] }

GuidedCode:
  type: object
  required: [code, issuedAt]
  properties:
    code:
      { type: string, description: The text of the QR code., examples: [YZ7K3M9QWD4T8B2XHC], x-secret: true }
    issuedAt: { $ref: '../common/schemas.yaml#/Instant' }

GuidedFile:
  type: object
  description: A file whose parts were sent to uploadGuidePart under this id.
  additionalProperties: false
  required: [id, name, partCount, partsDigest]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/FileName' }
    partCount: { $ref: '../evidence/schemas.yaml#/PartCount' }
    partsDigest: { $ref: '../evidence/schemas.yaml#/PartsDigest' }

GuidedUpload:
  type: object
  description: A video, screenshots in their order, or both.
  additionalProperties: false
  properties:
    video: { $ref: '#/GuidedFile' }
    screenshots: { type: array, maxItems: 100, items: { $ref: '#/GuidedFile' }, examples: [] }
