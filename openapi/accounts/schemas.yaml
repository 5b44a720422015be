LoginName:
  type: string
  description: Case and full-width characters do not matter.
  minLength: 1
  maxLength: 64
  pattern: '\S'
  examples: [operator]

DisplayName:
  type: string
  description: The name that is sealed into the account's evidence.
  minLength: 1
  maxLength: 100
  pattern: '\S'
  examples: [示例律师事务所]

SignIn:
  type: object
  additionalProperties: false
  required: [loginName, password]
  properties:
    loginName: { $ref: '#/LoginName' }
    password:
      { type: string, format: password, minLength: 1, maxLength: 256, examples: [an-example-password] }

Account:
  type: object
  required: [id, loginName, displayName, role, notaryId, holderName, holderVerified]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    loginName: { $ref: '#/LoginName' }
    displayName: { $ref: '#/DisplayName' }
    role: { $ref: '../common/schemas.yaml#/Role' }
    notaryId: { type: string, description: The platform of this login., examples: [default] }
    holderName: { $ref: '#/DisplayName' }
    holderVerified: { type: boolean, description: Whether anyone has checked the holder's name. }

Login:
  type: object
  required: [token, expiresAt, account]
  properties:
    token: { type: string, examples: [yzl_an-example-token] }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    account: { $ref: '#/Account' }

NewAccount:
  type: object
  additionalProperties: false
  required: [loginName, displayName]
  properties:
    loginName: { $ref: '#/LoginName' }
    displayName: { $ref: '#/DisplayName' }

NamedAccount:
  type: object
  additionalProperties: false
  required: [loginName]
  properties:
    loginName: { $ref: '#/LoginName' }

IssuedPassword:
  type: object
  required: [loginName, password]
  properties:
    loginName: { $ref: '#/LoginName' }
    password: { type: string, format: password, examples: [an-example-password] }

IssuedKey:
  type: object
  required: [loginName, key]
  properties:
    loginName: { $ref: '#/LoginName' }
    key: { type: string, format: password, examples: [yzk_an-example-key] }
