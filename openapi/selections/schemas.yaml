SelectionFilter:
  type: object
  description: As for listAttestations. Deleted evidence is never selected.
  additionalProperties: false
  properties:
    q: { $ref: '../evidence/schemas.yaml#/Search' }
    types: { type: array, minItems: 1, items: { $ref: '../evidence/schemas.yaml#/EvidenceType' } }
    type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
    status: { $ref: '../evidence/schemas.yaml#/Status' }
    outcome: { $ref: '../evidence/schemas.yaml#/Outcome' }
    label: { $ref: '../evidence/schemas.yaml#/Label' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '../evidence/schemas.yaml#/ExternalId' }
    createdFrom: { $ref: '../common/schemas.yaml#/Instant' }
    createdBefore: { $ref: '../common/schemas.yaml#/Instant' }
    changedSince: { $ref: '../common/schemas.yaml#/ChangedSince' }

NewSelection:
  type: object
  description: It needs `attestationIds` or `filter`, and holds at most 50,000 records.
  x-shown: [attestationIds]
  additionalProperties: false
  properties:
    attestationIds:
      type: array
      minItems: 1
      maxItems: 1000
      uniqueItems: true
      items: { $ref: '../common/schemas.yaml#/Id' }
    filter: { $ref: '#/SelectionFilter', examples: [] }

Selection:
  type: object
  description: Records, oldest first, as they were when it was made. It is its maker's own, and lasts a day.
  required: [id, total]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    total: { $ref: '../common/schemas.yaml#/Count' }

BulkVerb: { type: string, enum: [label, unlabel, file, unfile, delete] }

NewBulkAction:
  type: object
  description: '`file` and `unfile` need `caseId`; `label` and `unlabel` need `label`.'
  x-shown: [label]
  additionalProperties: false
  required: [selectionId, verb]
  properties:
    selectionId: { $ref: '../common/schemas.yaml#/Id' }
    verb: { $ref: '#/BulkVerb' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    label: { $ref: '../evidence/schemas.yaml#/Label' }

BulkAction:
  type: object
  required: [id, verb, total, done, leftOutCount, leftOut, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    verb: { $ref: '#/BulkVerb' }
    total: { $ref: '../common/schemas.yaml#/Count' }
    done:
      $ref: '../common/schemas.yaml#/Count'
      description: With those that were left out. It has finished when this is `total`.
    leftOutCount: { $ref: '../common/schemas.yaml#/Count', examples: [0] }
    leftOut:
      type: array
      description: The first 200 of them.
      examples: [[]]
      items:
        type: object
        required: [id, reason]
        properties:
          id: { $ref: '../common/schemas.yaml#/Id' }
          no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
          reason: { $ref: '../common/schemas.yaml#/Text' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

BulkActionList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/BulkAction' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

SelectionContents:
  type: object
  description: What a share, a bundle or an order can take of a selection.
  required: [ready, leftOut]
  properties:
    ready:
      type: array
      description: Preserved, confirmed and paid for. A digest is among them, though an order cannot take it.
      items: { $ref: '../evidence/schemas.yaml#/Attestation' }
    leftOut: { type: array, items: { $ref: '../evidence/schemas.yaml#/Attestation' }, examples: [[]] }
