LoginName:
  type: string
  description: Case and full-width characters do not matter.
  minLength: 1
  maxLength: 64
  pattern: '\S'
  examples: [operator]

DisplayName:
  type: string
  description: The name that is sealed into the account's evidence, until a verified name replaces it.
  minLength: 1
  maxLength: 100
  pattern: '\S'
  examples: [示例律师事务所]

Password:
  {
    type: string,
    format: password,
    minLength: 1,
    maxLength: 256,
    examples: [an-example-password],
    x-secret: true,
  }

NewPassword:
  type: string
  format: newPassword
  description: At least 8 characters, and not only digits or a few repeated characters.
  maxLength: 256
  examples: [an-example-password]
  x-secret: true

AccountStatus: { type: string, enum: [active, disabled, closed] }

AssignableRole: { type: string, enum: [holder, enforcer, notary, appraiser, operator] }

Scope:
  type: string
  description: '`read` lists, shows and downloads; `preserve` makes evidence; `manage` edits and deletes it. `cases` keeps cases and clients, `bundles` court bundles, and `orders` judicial orders. `extension` sends captures from the browser extension, and reads the names of open cases and the addresses of walled rows.'
  enum: [read, preserve, manage, cases, bundles, orders, extension]

Confirmation:
  type: object
  description: The current password, or a code from sendConfirmationCode with its ticket. An account with neither password nor phone needs a login under ten minutes old.
  additionalProperties: false
  properties: &confirmation
    currentPassword: { $ref: '#/Password' }
    confirmCode: { $ref: '../common/schemas.yaml#/Digits' }
    confirmTicket: { $ref: '../common/schemas.yaml#/Ticket' }

Account:
  type: object
  required: [id, loginName, displayName, role, notaryId, holderName, holderVerified]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    loginName: { $ref: '#/LoginName' }
    displayName: { $ref: '#/DisplayName' }
    role: { $ref: '../common/schemas.yaml#/Role' }
    notaryId: { type: string, examples: [default], description: The platform of this login. }
    holderName: { $ref: '#/DisplayName' }
    holderVerified:
      {
        type: boolean,
        description: Whether the holder's name has passed real-name verification.,
        examples: [true],
      }
    signedInAs:
      {
        $ref: '#/DisplayName',
        description: 'The main account, while it acts as this sub-account.',
        examples: [],
      }
    operatorAccess:
      {
        $ref: '#/OperatorAccess',
        description: Present while this login's custody events are marked.,
        examples: [],
      }

OperatorWay: { type: string, enum: [reset, firstPassword, key, code, settings] }

OperatorAccess:
  type: object
  description: How and when the operator gained a way into the account.
  required: [way, at]
  properties:
    way: { $ref: '#/OperatorWay' }
    at: { $ref: '../common/schemas.yaml#/Instant' }

Profile:
  type: object
  required: [hasPassword, hasSecondFactor, bindings, createdAt]
  properties:
    phone: { $ref: '../common/schemas.yaml#/MaskedPhone' }
    hasPassword: { type: boolean, examples: [true] }
    hasSecondFactor: { type: boolean }
    bindings: { type: array, items: { $ref: '#/Binding' } }
    operatorAccesses:
      { type: array, items: { $ref: '#/OperatorAccess' }, description: Newest first. None can be removed. }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

Binding:
  type: object
  required: [provider, createdAt]
  properties:
    provider: { $ref: '../sign-in/schemas.yaml#/BindingProvider' }
    name: { type: string, examples: [示例用户], description: What the provider calls the user. }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

Renaming:
  type: object
  additionalProperties: false
  required: [displayName]
  properties:
    displayName: { $ref: '#/DisplayName' }

PasswordChange:
  type: object
  additionalProperties: false
  required: [newPassword]
  properties:
    newPassword: { $ref: '#/NewPassword' }
    <<: *confirmation

PhoneBinding:
  type: object
  additionalProperties: false
  required: [phone, smsCode, codeTicket]
  properties:
    phone: { $ref: '../common/schemas.yaml#/Phone' }
    smsCode: { $ref: '../common/schemas.yaml#/Digits' }
    codeTicket: { $ref: '../common/schemas.yaml#/Ticket' }
    <<: *confirmation

BindingStart:
  type: object
  additionalProperties: false
  required: [provider]
  properties:
    provider: { $ref: '../sign-in/schemas.yaml#/ThirdParty' }
    <<: *confirmation

SecondFactorSecret:
  type: object
  required: [secret, uri]
  properties:
    secret:
      { type: string, format: code, description: In base 32., examples: [JBSWY3DPEHPK3PXP], x-secret: true }
    uri:
      {
        type: string,
        examples: ['otpauth://totp/Example:operator?secret=JBSWY3DPEHPK3PXP'],
        description: For a QR code.,
        x-secret: true,
      }

AuthenticatorCode:
  type: object
  additionalProperties: false
  required: [totp]
  properties:
    totp: { $ref: '../common/schemas.yaml#/Digits' }

ActiveLogin:
  type: object
  required: [id, way, networkAddress, isCurrent, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    way: { $ref: '../sign-in/schemas.yaml#/SignInWay' }
    client:
      {
        type: string,
        examples: ['Chrome 140 · Windows'],
        description: 'Browser and system, as the browser described itself.',
      }
    networkAddress: { type: string, examples: ['192.0.2.1'], x-secret: true }
    isCurrent: { type: boolean }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    lastUsedAt: { $ref: '../common/schemas.yaml#/Instant' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

ActiveLoginList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/ActiveLogin' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Member:
  type: object
  description: An account, as its main account or the operator sees it.
  required: [id, loginName, displayName, role, status, hasSecondFactor, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    loginName: { $ref: '#/LoginName' }
    displayName: { $ref: '#/DisplayName' }
    verifiedName: { $ref: '#/DisplayName' }
    role: { $ref: '../common/schemas.yaml#/Role' }
    status: { $ref: '#/AccountStatus' }
    phone: { $ref: '../common/schemas.yaml#/MaskedPhone' }
    mainAccountName: { $ref: '#/DisplayName', examples: [] }
    hasSecondFactor: { type: boolean }
    isFirstOperator: { type: boolean, description: It cannot be disabled or given another role. }
    isCurrent: { type: boolean, description: Whether it is the asking operator's own. }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    lastSignInAt: { $ref: '../common/schemas.yaml#/Instant' }
    eraseAt:
      {
        $ref: '../common/schemas.yaml#/Instant',
        description: Until then a closed account can be reopened.,
        examples: [],
      }

MemberList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Member' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

NewSubAccount:
  type: object
  additionalProperties: false
  required: [loginName, displayName]
  properties:
    loginName: { $ref: '#/LoginName' }
    displayName: { $ref: '#/DisplayName' }
    <<: *confirmation

SubAccountReset:
  type: object
  additionalProperties: false
  required: [id]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    <<: *confirmation

SwitchTarget:
  type: object
  required: [id, displayName, role, isCurrent]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    displayName: { $ref: '#/DisplayName' }
    role: { $ref: '../common/schemas.yaml#/Role' }
    isCurrent: { type: boolean }

SwitchTargetList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/SwitchTarget' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

IssuedPassword:
  type: object
  required: [loginName, password]
  properties:
    loginName: { $ref: '#/LoginName' }
    password: { $ref: '#/Password' }

ApiKey:
  type: object
  required: [id, name, scopes, ending, actorName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    scopes: { type: array, items: { $ref: '#/Scope' } }
    ending: { type: string, examples: [x7Qk], description: The key's last four characters., x-secret: true }
    actorName: { $ref: '#/DisplayName' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    lastUsedAt: { $ref: '../common/schemas.yaml#/Instant', description: To the minute. }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

ApiKeyList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/ApiKey' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

NewApiKey:
  type: object
  additionalProperties: false
  required: [name, scopes]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    scopes: { type: array, minItems: 1, uniqueItems: true, items: { $ref: '#/Scope' } }
    validDays:
      {
        type: integer,
        description: Without it the key lasts until it is revoked.,
        minimum: 1,
        maximum: 3650,
        examples: [365],
      }

IssuedKey:
  type: object
  required: [id, key]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    key: { type: string, format: password, examples: [yzk_an-example-key], x-secret: true }

Invitation:
  type: object
  required: [code, link]
  properties:
    code: { type: string, format: code, examples: [7K3M9QWD], x-secret: true }
    link: { $ref: '../common/schemas.yaml#/PageLink' }

Friend:
  type: object
  required: [id, displayName, verified, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    displayName: { type: string, examples: ['示***'], description: Masked. }
    verified: { type: boolean }
    reward: { $ref: '../common/schemas.yaml#/Fen' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

FriendList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Friend' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

AgreementKind:
  { type: string, enum: [agreement, privacy, personalData, thirdParties, permissions, retention] }

Agreement:
  type: object
  required: [kind, version, text, isCurrent]
  properties:
    kind: { $ref: '#/AgreementKind' }
    version: { $ref: '../common/schemas.yaml#/Digest', description: The SHA-256 of the text. }
    text: { $ref: '../common/schemas.yaml#/Text' }
    isCurrent: { type: boolean }
    acceptedAt: { $ref: '../common/schemas.yaml#/Instant' }

AgreementList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Agreement' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Closure:
  type: object
  required: [eraseAt]
  properties:
    eraseAt:
      {
        $ref: '../common/schemas.yaml#/Instant',
        description: Until then the operator can reopen the account.,
      }
