Success:
  type: object
  required: [flag, statusCode]
  properties:
    flag: { type: boolean, const: true }
    statusCode: { type: string, const: '000000' }

Failure:
  type: object
  required: [flag, data, statusCode, errorMessage, showType]
  properties:
    flag: { type: boolean, const: false }
    data: { type: 'null' }
    statusCode:
      type: string
      description: Names the error. 500002 is a missing or expired login.
      examples: ['400001']
    errorMessage: { type: string, examples: [Some values are not valid.] }
    showType:
      type: integer
      description: 0 silent, 1 warning, 2 error, 4 notification, 9 go to the error page.
      examples: [2]
    shortfall: { $ref: '#/Fen', description: 'With 402601, how much the balance lacks.' }
    fieldErrors: { type: array, items: { $ref: '#/FieldError' } }

FieldError:
  type: object
  required: [field, message]
  properties:
    field: { type: string, description: 'A path with dots, such as `urls.2`.', examples: [urls.0] }
    message: { type: string, examples: [This is not a web address.] }

Id:
  type: string
  format: uuid
  pattern: '^[0-9a-f-]{36}$'
  examples: [6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f]

Instant:
  type: string
  format: date-time
  description: In UTC.
  examples: ['2026-03-02T08:15:30.000Z']

Digest:
  type: string
  format: digest
  description: SHA-256 or SM3, in lower-case hex.
  pattern: '^[0-9a-f]{64}$'
  examples: [2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824]

TypedDigest:
  type: string
  description: 64 hex digits. Case, spaces and colons do not matter.
  maxLength: 200
  examples: [2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824]

Bytes: { type: integer, format: bytes, minimum: 0, examples: [482133] }

Count: { type: integer, minimum: 0, maximum: 9007199254740991, examples: [1] }

Page: { type: integer, description: Counted from 1., minimum: 1, maximum: 1000000, examples: [1] }

PageSize:
  type: integer
  description: 20 unless given. At most 200, unless the operator has changed that limit.
  minimum: 1
  examples: [20]

SortType: { type: string, description: By time; `descend` unless given., enum: [descend, ascend] }

Binary: { type: string, format: binary }

Role: { type: string, enum: [holder, subAccount, enforcer, notary, appraiser, operator] }

Text:
  type: object
  required: [zh, en]
  properties:
    zh: { type: string, examples: [此行没有网址。] }
    en: { type: string, examples: [This row has no link.] }

Phone:
  type: string
  format: phone
  description: A mainland mobile number. Spaces, hyphens, +86 and full-width digits do not matter.
  maxLength: 40
  examples: ['13800000000']
  x-secret: true

MaskedPhone: { type: string, examples: ['138****0000'], x-secret: true }

Digits:
  type: string
  format: digits
  description: Six digits. Spaces and full-width digits do not matter.
  maxLength: 40
  examples: ['123456']
  x-secret: true

Ticket:
  {
    type: string,
    description: Opaque.,
    minLength: 1,
    maxLength: 200,
    examples: [an-example-ticket],
    x-secret: true,
  }

Keywords: { type: string, description: Part of a name., maxLength: 200, examples: [示例] }

Explanation:
  type: string
  format: multiline
  minLength: 1
  maxLength: 500
  pattern: '\S'
  examples: [照片不清晰，请重新拍摄。]

PageLink:
  type: object
  description: The address of one of the platform's pages, for a link or a QR code.
  required: [url, isLocal]
  properties:
    url:
      {
        type: string,
        examples: ['https://evidence.example.com/registry?invitation=7K3M9QWD'],
        x-secret: true,
      }
    isLocal:
      {
        type: boolean,
        description: 'True when the platform has no public address, so that other devices may not reach it.',
      }

OutsideLink:
  type: object
  description: A provider's page, where the user goes next.
  required: [url]
  properties:
    url: { type: string, examples: ['https://login.example.com/authorize?state=an-example'], x-secret: true }

Fen: { type: integer, format: fen, description: In fen., examples: [10000] }

Amount:
  { type: integer, format: fen, description: In fen., minimum: 1, maximum: 100000000, examples: [10000] }

Day: { type: string, format: date, pattern: '^20', description: In Beijing., examples: ['2026-03-02'] }

ChangedSince:
  type: string
  format: date-time
  description: Only rows whose `updatedAt` is this or later.
  examples: []
