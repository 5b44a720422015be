ExtensionContext:
  type: object
  required: [platformName, userId, userName, cases, prices]
  properties:
    platformName: { type: string, examples: [印证 Yinzheng] }
    userId: { $ref: '../common/schemas.yaml#/Id' }
    userName: { type: string, examples: [示例律师事务所] }
    cases:
      type: array
      description: Of the open cases that the user writes in, the 500 most recently active.
      items:
        type: object
        required: [id, name]
        properties:
          id: { $ref: '../common/schemas.yaml#/Id' }
          name: { type: string, examples: [示例品牌商标侵权案] }
    prices:
      type: object
      description: In fen.
      required: [web, shop]
      properties:
        web: { type: integer, examples: [500] }
        shop: { type: integer, examples: [800] }

WalledBatch:
  type: object
  required: [id, name, rows]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    rows:
      type: array
      description: The first 200.
      items:
        type: object
        required: [id, url, type]
        properties:
          id: { $ref: '../common/schemas.yaml#/Id' }
          url: { type: string, examples: ['https://example.com/item/1'] }
          type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }

WalledBatchList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/WalledBatch' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

CaptureCode:
  type: object
  required: [code, issuedAt]
  properties:
    code: { type: string, examples: [4f1c9a7e0b3d5f28a6c1e9d7b2f40c83] }
    issuedAt: { $ref: '../common/schemas.yaml#/Instant' }

HolderCaptureEnd:
  type: object
  additionalProperties: false
  required: [partCount, partsDigest, indexBytes, deviceTime]
  properties:
    partCount: { $ref: '../evidence/schemas.yaml#/PartCount' }
    partsDigest: { $ref: '../evidence/schemas.yaml#/PartsDigest' }
    indexBytes:
      type: integer
      description: The length of the JSON index with which the upload begins.
      minimum: 1
      maximum: 33554432
      examples: [4096]
    deviceTime: { $ref: '../common/schemas.yaml#/Instant', description: "Now, by the device's clock." }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    rowId:
      $ref: '../common/schemas.yaml#/Id'
      description: The walled row that it follows. It takes that row's place in its batch, and its cases and notes.
      examples: []
    failedId:
      $ref: '../common/schemas.yaml#/Id'
      description: The failed record that an earlier call gave. A new one is then made in its place.
      examples: []

HolderCapture:
  type: object
  required: [id, no, status]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    status: { $ref: '../evidence/schemas.yaml#/Status' }
