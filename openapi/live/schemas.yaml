NewProcess:
  type: object
  additionalProperties: false
  properties:
    url:
      {
        type: string,
        format: link,
        maxLength: 8000,
        examples: ['https://example.com/login'],
        description: Opened after the cleanliness check. A share text will do.,
      }
    device: { $ref: '../capture/schemas.yaml#/Device' }
    batchId:
      {
        $ref: '../common/schemas.yaml#/Id',
        description: A batch whose flagged rows may be run in this browser's sign-in.,
      }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    labels: { $ref: '../evidence/schemas.yaml#/Labels' }
    remark: { $ref: '../evidence/schemas.yaml#/Remark' }
    onBehalfOf: { $ref: '../evidence/schemas.yaml#/OnBehalfOf' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '../evidence/schemas.yaml#/ExternalId' }

Seconds: { type: integer, format: seconds, minimum: 0, examples: [90] }

ProcessTime:
  type: object
  required: [status, elapsed, remaining, ahead, isEnding]
  properties:
    status: { $ref: '../evidence/schemas.yaml#/Status' }
    elapsed: { $ref: '#/Seconds' }
    remaining: { $ref: '#/Seconds' }
    ahead:
      { $ref: '../common/schemas.yaml#/Count', description: 'How many wait before it, while it is queued.' }
    isEnding: { type: boolean }
    batchId: { $ref: '../common/schemas.yaml#/Id' }

Operator:
  type: object
  required: [no, holderName, actorName]
  properties:
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    holderName: { type: string, examples: [示例律师事务所] }
    actorName: { type: string, examples: [示例助理] }

RecordingStart:
  type: object
  additionalProperties: false
  required: [type, mediaType, deviceTime, deviceStartedAt]
  properties:
    type: { $ref: '../evidence/schemas.yaml#/SceneType' }
    mediaType: { type: string, enum: [video/webm, video/mp4, audio/webm, audio/mp4, audio/ogg, image/jpeg] }
    deviceTime: { $ref: '../common/schemas.yaml#/Instant', description: The device's clock now. }
    deviceStartedAt: { $ref: '../common/schemas.yaml#/Instant' }
    deviceName: { $ref: '../evidence/schemas.yaml#/DeviceText' }
    sensors: { $ref: '../evidence/schemas.yaml#/DeviceText' }
    position: { $ref: '../evidence/schemas.yaml#/Position' }

RecordingInterruption:
  type: string
  description: |
    `sharingEnded` stands for the browser's Stop sharing button and for a closed window alike, since browsers
    report both in the same way. `partsLost` means that parts were recorded which the server never received.
  enum: [sharingEnded, sourceLost, sourceMuted, recorderFailed, pageClosed, partsLost]

RecordingEnd:
  type: object
  additionalProperties: false
  required: [id, partCount, partsDigest, deviceFinishedAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    partCount: { $ref: '../evidence/schemas.yaml#/PartCount' }
    partsDigest: { $ref: '../evidence/schemas.yaml#/PartsDigest' }
    deviceFinishedAt: { $ref: '../common/schemas.yaml#/Instant' }
    interruptions:
      type: array
      maxItems: 6
      items: { $ref: '#/RecordingInterruption' }
      description: Each is sealed as a warning, and makes the recording partial.
    wasInterrupted: { type: boolean, description: 'Makes the recording partial, without naming a cause.' }
    position: { $ref: '../evidence/schemas.yaml#/Position' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    labels: { $ref: '../evidence/schemas.yaml#/Labels' }
    remark: { $ref: '../evidence/schemas.yaml#/Remark' }
    onBehalfOf: { $ref: '../evidence/schemas.yaml#/OnBehalfOf' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '../evidence/schemas.yaml#/ExternalId' }

BindingCode:
  {
    type: string,
    minLength: 1,
    maxLength: 40,
    examples: [7K3M-9QWD],
    description: 'Case, spaces and hyphens do not matter.',
    x-secret: true,
  }

DeviceKey:
  {
    type: string,
    pattern: '^[A-Za-z0-9_-]{43}$',
    examples: [11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo],
    description: 'A raw Ed25519 public key, in base64url.',
    x-secret: true,
  }

DeviceTime:
  {
    type: integer,
    minimum: 0,
    maximum: 99999999999,
    examples: [1772439330],
    description: "Seconds since 1970, within five minutes of the server's clock.",
  }

Nonce: { type: string, pattern: '^[A-Za-z0-9_-]{16,64}$', examples: [an-example-nonce-0001] }

DeviceSignature:
  {
    type: string,
    pattern: '^[A-Za-z0-9_-]{86}$',
    examples: [AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA],
    description: 'Ed25519, in base64url, over the statement that docs/devices.md describes.',
    x-secret: true,
  }

DeviceRegistration:
  type: object
  required: [fingerprint]
  properties:
    bindingCode: { $ref: '#/BindingCode', description: Absent if the device is bound already. }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    fingerprint: { type: string, format: code, examples: [1a2b3c4d5e6f7a8b] }

DeviceReceipt:
  type: object
  required: [no, isNew]
  properties:
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    isNew: { type: boolean, description: False if the platform had this file from this device already. }

Recorder:
  type: object
  required: [id, name, fingerprint]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/DeviceText' }
    fingerprint:
      {
        type: string,
        format: code,
        examples: [1a2b3c4d5e6f7a8b],
        description: The start of its key's SHA-256.,
      }
    boundAt: { $ref: '../common/schemas.yaml#/Instant' }
    lastUsedAt: { $ref: '../common/schemas.yaml#/Instant' }

RecorderList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Recorder' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

DeviceBinding:
  type: object
  additionalProperties: false
  required: [bindingCode]
  properties:
    bindingCode: { $ref: '#/BindingCode' }

DeviceModified:
  {
    type: integer,
    minimum: 0,
    maximum: 32000000000,
    examples: [1772439000],
    description: 'When the file was last written, in seconds since 1970.',
  }
