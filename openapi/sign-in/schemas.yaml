SignInWay: { type: string, enum: [password, sms, qr, wechat, oidc, bridge] }

ThirdParty: { type: string, enum: [wechat, oidc] }

BindingProvider: { type: string, enum: [wechat, oidc, bridge] }

SmsChannel:
  type: string
  description: With `console` no SMS is sent, and codes are printed on the server's console.
  enum: [console, aliyun]

SignInWays:
  type: object
  required: [ways, registrationOpen, smsChannel]
  properties:
    ways: { type: array, items: { $ref: '#/SignInWay' } }
    oidcName:
      { type: string, examples: [示例统一登录], description: What to call the OpenID Connect provider. }
    worksInWechat:
      { type: boolean, examples: [true], description: WeChat's sign-in needs no QR code inside WeChat. }
    registrationOpen: { type: boolean, examples: [true] }
    smsChannel: { $ref: '#/SmsChannel' }

SignIn:
  type: object
  description: Needs `loginName` and `password`, or else `phone`, `smsCode` and `codeTicket`.
  additionalProperties: false
  properties:
    loginName: { $ref: '../accounts/schemas.yaml#/LoginName', description: Or the account's phone. }
    password: { $ref: '../accounts/schemas.yaml#/Password' }
    phone: { $ref: '../common/schemas.yaml#/Phone' }
    smsCode: { $ref: '../common/schemas.yaml#/Digits' }
    codeTicket: { $ref: '../common/schemas.yaml#/Ticket' }

SignInStep: { type: string, enum: [done, secondFactor, registration] }

SignInResult:
  type: object
  description: At `done` it holds the login. At another step it holds the ticket for completeSecondFactor or registerThirdParty.
  required: [step]
  properties:
    step: { $ref: '#/SignInStep' }
    token: { type: string, examples: [yzl_an-example-token], x-secret: true }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    account: { $ref: '../accounts/schemas.yaml#/Account' }
    stepTicket: { $ref: '../common/schemas.yaml#/Ticket', examples: [] }
    suggestedName: { type: string, examples: [示例用户], description: The provider's name for the user. }
    mayHaveAccount:
      type: boolean
      description: Some WeChat bindings are known only by QR code so far, and this user's may be among them.
      examples: []

SecondFactor:
  type: object
  additionalProperties: false
  required: [stepTicket, totp]
  properties:
    stepTicket: { $ref: '../common/schemas.yaml#/Ticket' }
    totp: { $ref: '../common/schemas.yaml#/Digits' }

PhoneNumber:
  type: object
  additionalProperties: false
  required: [phone]
  properties:
    phone: { $ref: '../common/schemas.yaml#/Phone' }

SentCode:
  type: object
  required: [code, expiresAt, resendSeconds]
  properties:
    code:
      {
        $ref: '../common/schemas.yaml#/Ticket',
        description: Send it back as the code's ticket. It is never the code itself.,
      }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    resendSeconds: { type: integer, format: seconds, examples: [60] }

CodePurpose: { type: string, enum: [signIn, registration, reset] }

PasswordReset:
  type: object
  additionalProperties: false
  required: [phone, smsCode, codeTicket, newPassword]
  properties:
    phone: { $ref: '../common/schemas.yaml#/Phone' }
    smsCode: { $ref: '../common/schemas.yaml#/Digits' }
    codeTicket: { $ref: '../common/schemas.yaml#/Ticket' }
    newPassword: { $ref: '../accounts/schemas.yaml#/NewPassword' }

InvitationCode: { type: string, maxLength: 40, examples: [7K3M9QWD], x-secret: true }

Agreed:
  {
    type: boolean,
    description: Must be true. It accepts the service agreement and the privacy policy.,
    examples: [true],
  }

Registration:
  type: object
  additionalProperties: false
  required: [phone, smsCode, codeTicket, displayName, newPassword, agreed]
  properties:
    phone: { $ref: '../common/schemas.yaml#/Phone' }
    smsCode: { $ref: '../common/schemas.yaml#/Digits' }
    codeTicket: { $ref: '../common/schemas.yaml#/Ticket' }
    displayName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    newPassword: { $ref: '../accounts/schemas.yaml#/NewPassword' }
    invitation: { $ref: '#/InvitationCode' }
    agreed: { $ref: '#/Agreed' }

Registered:
  type: object
  required: [id, loginName]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    loginName:
      { $ref: '../accounts/schemas.yaml#/LoginName', description: Generated. The phone signs in too. }

ProviderChoice:
  type: object
  additionalProperties: false
  required: [provider]
  properties:
    provider: { $ref: '#/ThirdParty' }

ProviderAnswer:
  type: object
  description: The query that the provider sent the browser back with.
  additionalProperties: false
  required: [state]
  properties:
    state: { $ref: '../common/schemas.yaml#/Ticket' }
    code:
      {
        type: string,
        description: Absent if the user refused.,
        maxLength: 4000,
        examples: [an-example-code],
        x-secret: true,
      }
    iss: { type: string, maxLength: 500, examples: ['https://login.example.com'] }

ThirdPartyRegistration:
  type: object
  additionalProperties: false
  required: [stepTicket, displayName, agreed]
  properties:
    stepTicket: { $ref: '../common/schemas.yaml#/Ticket' }
    displayName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    invitation: { $ref: '#/InvitationCode' }
    agreed: { $ref: '#/Agreed' }

BridgeTicket:
  type: object
  additionalProperties: false
  required: [ticket]
  properties:
    ticket:
      {
        type: string,
        description: A JWT that the host site signed with the bridge secret.,
        maxLength: 4000,
        examples: [an.example.ticket],
        x-secret: true,
      }

QrSignIn:
  type: object
  required: [appId, link, expiresAt]
  properties:
    appId: { $ref: '../common/schemas.yaml#/Ticket' }
    link: { $ref: '../common/schemas.yaml#/PageLink' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

QrState: { type: string, enum: [waiting, scanned, approved, refused, expired] }

QrProgress:
  type: object
  required: [state]
  properties:
    state: { $ref: '#/QrState' }
    login: { $ref: '#/SignInResult', description: 'Given once, with `approved`.', examples: [] }

QrRequester:
  type: object
  description: The browser that asks to be signed in.
  required: [networkAddress, createdAt]
  properties:
    client: { type: string, examples: ['Chrome 140 · Windows'] }
    networkAddress: { type: string, examples: ['192.0.2.1'], x-secret: true }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

QrAnswer:
  type: object
  additionalProperties: false
  required: [approve]
  properties:
    approve: { type: boolean }

HeaderToken:
  type: object
  required: [token]
  properties:
    token: { type: string, examples: [yzl_an-example-token], x-secret: true }
