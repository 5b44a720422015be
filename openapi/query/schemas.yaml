PublicRecord:
  type: object
  description: Proof and time only. Never content, sources or full names.
  required: [no, type, holderName, outcome, filesKept, proof]
  properties:
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
    holderName: { type: string, description: Masked., examples: [示***] }
    outcome: { $ref: '../evidence/schemas.yaml#/Outcome' }
    page: { $ref: '../capture/schemas.yaml#/PageKind' }
    filesKept: { type: boolean, description: Whether the platform holds the files today., examples: [true] }
    proof: { $ref: '../evidence/schemas.yaml#/Proof' }

PublicRecordList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/PublicRecord' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

FileDigests:
  type: object
  required: [bytes, sha256, sm3]
  properties:
    bytes: { $ref: '../common/schemas.yaml#/Bytes' }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    sm3: { $ref: '../common/schemas.yaml#/Digest' }

CertificateSigners:
  type: object
  required: [fingerprints]
  properties:
    fingerprints:
      type: array
      description: The SHA-256 of each signer's X.509 certificate.
      items: { $ref: '../common/schemas.yaml#/Digest' }
