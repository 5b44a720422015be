KeyPurpose:
  type: string
  enum: [root, timestamp, certificate, log, package, link]

SigningKeyInfo:
  type: object
  required: [id, purpose, fingerprint, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    purpose: { $ref: '#/KeyPurpose' }
    fingerprint:
      type: string
      description: The SHA-256 of its SubjectPublicKeyInfo, in hex.
      examples: [9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08]
    name:
      type: string
      description: Its certificate's subject, or its log's origin.
      examples: [yinzheng/5f0c1e7a9b3d2c48]
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    retiredAt: { $ref: '../common/schemas.yaml#/Instant' }

SigningKeyList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/SigningKeyInfo' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

KeyRotation:
  type: object
  additionalProperties: false
  required: [purpose]
  properties:
    purpose: { $ref: '#/KeyPurpose' }

KeyImport:
  type: object
  additionalProperties: false
  required: [certificatePem, privateKeyPem]
  properties:
    certificatePem: { $ref: '../judicial/schemas.yaml#/Pem' }
    privateKeyPem: { $ref: '../judicial/schemas.yaml#/Pem', x-secret: true }
