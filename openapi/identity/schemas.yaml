IdentityNumber:
  type: string
  format: identityNumber
  description: A resident identity number. Spaces, full-width digits and a lower-case x do not matter.
  maxLength: 60
  examples: [11010519491231002X]
  x-secret: true

CreditCode:
  type: string
  format: creditCode
  description: A unified social credit code. Spaces, case and full-width characters do not matter.
  maxLength: 60
  examples: [91110000600037341L]

LegalName: { type: string, minLength: 2, maxLength: 100, pattern: '\S', examples: [示例姓名] }

Attachment:
  type: object
  description: Stored encrypted. One that no form takes is removed after `expiresAt`.
  required: [id, expiresAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

VerificationMethod: { type: string, enum: [card, face, licence] }

VerificationStatus:
  type: string
  description: '`pending` waits for the operator, and `checking` for the user to finish the face check. A later approval makes an earlier one `superseded`.'
  enum: [pending, checking, approved, rejected, withdrawn, revoked, superseded]

Gender: { type: string, enum: [female, male] }

Verification:
  type: object
  required: [id, method, status, legalName, pictures, loginName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    method: { $ref: '#/VerificationMethod' }
    status: { $ref: '#/VerificationStatus' }
    legalName: { $ref: '#/LegalName' }
    idcard: { type: string, examples: ['11**************2X'], description: Masked., x-secret: true }
    birthday: { type: string, examples: ['1949-12-31'], x-secret: true }
    gender: { $ref: '#/Gender' }
    creditCode: { type: string, examples: ['91**************1L'], description: Masked. }
    representative: { $ref: '#/LegalName' }
    pictures:
      {
        $ref: '../common/schemas.yaml#/Count',
        description: How many were submitted. Only revealVerification shows them.,
      }
    reason:
      {
        $ref: '../common/schemas.yaml#/Explanation',
        description: Why it was rejected or revoked.,
        examples: [],
      }
    loginName: { $ref: '../accounts/schemas.yaml#/LoginName' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    isOwn: { type: boolean, description: "In getVerification: it is the reviewer's own.", examples: [] }
    isSelfApproved:
      type: boolean
      description: Approved by its own applicant, as the only operator. It serves for judicial orders, and evidence is not marked as verified by it.
      examples: []
    decidedAt: { $ref: '../common/schemas.yaml#/Instant' }

VerificationList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Verification' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

IdentityInfo:
  type: object
  properties:
    verified: { $ref: '#/Verification', description: The one that gives the account its verified name. }
    latest: { $ref: '#/Verification', description: A later one that is open or was not approved. }

CertifyStatus: { type: string, enum: [unverified, pending, checking, rejected, verified] }

IdentityState:
  type: object
  required: [certifyStatus]
  properties:
    certifyStatus: { $ref: '#/CertifyStatus' }

Person:
  type: object
  additionalProperties: false
  required: [legalName, idcard]
  properties:
    legalName: { $ref: '#/LegalName' }
    idcard: { $ref: '#/IdentityNumber' }

CardApplication:
  type: object
  additionalProperties: false
  required: [legalName, idcard, frontId, backId]
  properties:
    legalName: { $ref: '#/LegalName' }
    idcard: { $ref: '#/IdentityNumber' }
    frontId: { $ref: '../common/schemas.yaml#/Id', description: From uploadPicture. }
    backId: { $ref: '../common/schemas.yaml#/Id' }

CardUpload:
  type: object
  additionalProperties: false
  required: [legalName, idcard, front, back]
  properties:
    legalName: { $ref: '#/LegalName' }
    idcard: { $ref: '#/IdentityNumber' }
    front: { $ref: '../common/schemas.yaml#/Binary' }
    back: { $ref: '../common/schemas.yaml#/Binary' }

EnterpriseApplication:
  type: object
  additionalProperties: false
  required: [legalName, creditCode, representative, licenceId]
  properties:
    legalName: { $ref: '#/LegalName' }
    creditCode: { $ref: '#/CreditCode' }
    representative: { $ref: '#/LegalName' }
    licenceId: { $ref: '../common/schemas.yaml#/Id', description: From uploadLicence. }

Refusal:
  type: object
  additionalProperties: false
  required: [reason]
  properties:
    reason: { $ref: '../common/schemas.yaml#/Explanation' }

RevealedVerification:
  type: object
  required: [number, pictures]
  properties:
    number: { type: string, examples: ['11010519491231002X'], x-secret: true }
    pictures:
      {
        type: array,
        description: As `data:` URLs.,
        items: { type: string, examples: ['data:image/jpeg;base64,/9j/'] },
        x-secret: true,
      }
