NewShare:
  type: object
  additionalProperties: false
  required: [id, validDays]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id', description: The attestation. }
    validDays: { type: integer, minimum: 1, maximum: 365, examples: [7] }
    needsCode:
      {
        type: boolean,
        description: Whether the platform makes an extraction code that a visitor must also enter.,
      }
    recipient:
      {
        type: string,
        maxLength: 100,
        examples: [示例法院],
        description: 'Whom it is for. The custody chain records this, and the visitor does not see it on the page.',
      }

ShareStatus: { type: string, enum: [open, expired, revoked] }

ExtractionCode:
  {
    type: string,
    format: code,
    minLength: 1,
    maxLength: 40,
    examples: [7K3M9Q],
    description: Case and spaces do not matter.,
    x-secret: true,
  }

Share:
  type: object
  required: [id, status, views, createdAt, expiresAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    status: { $ref: '#/ShareStatus' }
    recipient: { type: string, examples: [示例法院] }
    link: { $ref: '../common/schemas.yaml#/PageLink', description: While it is open. }
    extractionCode: { $ref: '#/ExtractionCode' }
    views: { $ref: '../common/schemas.yaml#/Count' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

ShareList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Share' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Pass:
  {
    type: string,
    maxLength: 200,
    examples: [an-example-pass],
    description: 'Shows for twelve hours that the share was opened, with its code if it has one.',
    x-secret: true,
  }

SharePass:
  type: object
  required: [pass]
  properties:
    pass: { $ref: '#/Pass' }

ShareRequest:
  type: object
  additionalProperties: false
  required: [token]
  properties:
    token: { $ref: '../common/schemas.yaml#/Ticket' }
    pass: { $ref: '#/Pass' }

SharedEvidence:
  type: object
  required:
    [
      no,
      name,
      type,
      method,
      holderName,
      holderVerified,
      obtainedFrom,
      obtainedUntil,
      outcome,
      warnings,
      files,
      proof,
      expiresAt,
      pass,
    ]
  properties:
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
    method: { $ref: '../evidence/schemas.yaml#/Method' }
    device: { $ref: '../capture/schemas.yaml#/Device' }
    holderName: { type: string, examples: [示例律师事务所] }
    holderVerified: { type: boolean }
    source: { type: string, examples: ['https://example.com/item/1'] }
    obtainedFrom: { $ref: '../common/schemas.yaml#/Instant' }
    obtainedUntil: { $ref: '../common/schemas.yaml#/Instant' }
    outcome: { $ref: '../evidence/schemas.yaml#/Outcome' }
    warnings: { type: array, items: { $ref: '../evidence/schemas.yaml#/Warning' } }
    claims: { $ref: '../evidence/schemas.yaml#/Claims' }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    sm3: { $ref: '../common/schemas.yaml#/Digest' }
    files: { type: array, items: { $ref: '../evidence/schemas.yaml#/StoredFile' } }
    proof: { $ref: '../evidence/schemas.yaml#/Proof' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant', description: Of the share. }
    pass: { $ref: '#/Pass' }

ShareView:
  type: object
  properties:
    evidence: { $ref: '#/SharedEvidence', description: Absent until the extraction code has been given. }
