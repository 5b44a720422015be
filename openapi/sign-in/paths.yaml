x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]
  signedIn: &signedIn
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  byCookie: &byCookie
    security: [{ loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  inPerson: &inPerson
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
    x-in-person: true

/api/login/bean:
  get:
    operationId: getSignInWays
    summary: The ways to sign in that this platform has open
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The ways.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SignInWays' } } }
      <<: *errors

/api/login:
  post:
    operationId: signIn
    summary: Sign in with a password or an SMS code
    x-audit: { zh: 登录, en: Sign-in }
    description: Also sets the login cookies. Wrong passwords are limited for each login name and each address.
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/SignIn' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/SignIn' } }
    responses:
      '200':
        description: The new login, or the next step.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SignInResult' } } }
      <<: *errors

/api/login/totp:
  post:
    operationId: completeSecondFactor
    summary: Finish a sign-in with the authenticator's code
    x-audit: { zh: 登录（二次验证）, en: 'Sign-in, second factor' }
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/SecondFactor' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/SecondFactor' } }
    responses:
      '200':
        description: The new login.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SignInResult' } } }
      <<: *errors

/api/logout:
  post:
    operationId: signOut
    summary: End this login
    x-audit: { zh: 退出登录, en: Signed out }
    tags: [sign-in]
    <<: *signedIn
    parameters: [*notaryId]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/token/old:
  get:
    operationId: getHeaderToken
    summary: The cookie's login as a header token, for a new tab
    tags: [sign-in]
    <<: *byCookie
    parameters: [*notaryId]
    responses:
      '200':
        description: The token.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/HeaderToken' } } }
      <<: *errors

/api/login/msgCode:
  post:
    operationId: sendSignInCode
    summary: Send a sign-in code
    description: The reply is the same whether or not the phone has an account.
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PhoneNumber' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/PhoneNumber' } }
    responses:
      '200':
        description: It was sent.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SentCode' } } }
      <<: *errors

/api/user/msgCode:
  post:
    operationId: sendRegistrationCode
    summary: Send a registration code
    description: The reply is the same whether or not the phone has an account.
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PhoneNumber' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/PhoneNumber' } }
    responses:
      '200':
        description: It was sent.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SentCode' } } }
      <<: *errors

/api/password/msgCode:
  post:
    operationId: sendResetCode
    summary: Send a code that resets the password
    description: The reply is the same whether or not the phone has an account.
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PhoneNumber' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/PhoneNumber' } }
    responses:
      '200':
        description: It was sent.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SentCode' } } }
      <<: *errors

/api/msgCode/check:
  get:
    operationId: checkCode
    summary: Check a code without using it up
    description: It counts as one of the code's attempts.
    tags: [sign-in]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: phone, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Phone' } }
      - { name: purpose, in: query, required: true, schema: { $ref: 'schemas.yaml#/CodePurpose' } }
      - { name: smsCode, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Digits' } }
      - { name: codeTicket, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Ticket' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/password:
  post:
    operationId: resetPassword
    summary: Set a password with a code, and end the account's logins and API keys
    x-audit: { zh: 凭验证码重置密码, en: Reset the password by code }
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PasswordReset' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/PasswordReset' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors
  put:
    operationId: changePassword
    summary: Change the password, and end the other logins
    x-audit: { zh: 修改密码, en: Changed the password }
    tags: [sign-in]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../accounts/schemas.yaml#/PasswordChange' } }
        application/x-www-form-urlencoded: { schema: { $ref: '../accounts/schemas.yaml#/PasswordChange' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/register:
  post:
    operationId: register
    summary: Register an account holder
    x-audit: { zh: 注册, en: Registered }
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Registration' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Registration' } }
    responses:
      '200':
        description: The new account.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Registered' } } }
      <<: *errors

/api/app/register:
  post:
    operationId: registerAndSignIn
    summary: Register, and sign in
    x-audit: { zh: 注册并登录, en: Registered and signed in }
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Registration' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Registration' } }
    responses:
      '200':
        description: The new login.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SignInResult' } } }
      <<: *errors

/api/third/start:
  post:
    operationId: startThirdPartySignIn
    summary: Begin a WeChat or OpenID Connect sign-in
    description: A cookie ties it to this browser. The provider sends the browser back to /bridge-login. Inside WeChat, the official account asks, if one is set up.
    tags: [sign-in]
    <<: *anyone
    x-rate-limit: 30
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ProviderChoice' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/ProviderChoice' } }
    responses:
      '200':
        description: Where to send the browser.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../common/schemas.yaml#/OutsideLink' } } }
      <<: *errors

/api/third/login:
  post:
    operationId: finishThirdPartySignIn
    summary: Finish a WeChat or OpenID Connect sign-in
    x-audit: { zh: 第三方登录, en: Third-party sign-in }
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ProviderAnswer' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/ProviderAnswer' } }
    responses:
      '200':
        description: The new login, or the next step.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SignInResult' } } }
      <<: *errors

/api/third/register:
  post:
    operationId: registerThirdParty
    summary: Make an account for a third-party user who has none
    x-audit: { zh: 以第三方账号注册, en: Registered with a third party }
    tags: [sign-in]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ThirdPartyRegistration' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/ThirdPartyRegistration' } }
    responses:
      '200':
        description: The new login.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SignInResult' } } }
      <<: *errors

/api/token/swap:
  post:
    operationId: swapBridgeTicket
    summary: Exchange a host site's one-time ticket for a login
    x-audit: { zh: 从宿主网站登录, en: Sign-in from the host site }
    description: The user's first ticket makes the account, even while registration is closed.
    tags: [sign-in]
    <<: *anyone
    x-rate-limit: 120
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/BridgeTicket' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/BridgeTicket' } }
    responses:
      '200':
        description: The new login, or the next step.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SignInResult' } } }
      <<: *errors

/api/login/appId:
  get:
    operationId: startQrSignIn
    summary: Begin a QR sign-in
    description: A cookie ties it to this browser.
    tags: [sign-in]
    <<: *anyone
    x-rate-limit: 30
    parameters: [*notaryId]
    responses:
      '200':
        description: What the QR code should hold.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/QrSignIn' } } }
      <<: *errors

/api/login/authorize/{appId}:
  get:
    operationId: pollQrSignIn
    summary: How far a QR sign-in is
    x-audit: { zh: 扫码登录, en: Sign-in by QR code }
    description: Any browser but the one that began it is told `expired`.
    tags: [sign-in]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: appId, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Ticket' } }
    responses:
      '200':
        description: Its state.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/QrProgress' } } }
      <<: *errors
  post:
    operationId: answerQrSignIn
    summary: Approve or refuse a scanned QR sign-in
    x-audit: { zh: 答复扫码登录, en: Answered a QR sign-in }
    tags: [sign-in]
    <<: *inPerson
    parameters:
      - *notaryId
      - { name: appId, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Ticket' } }
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/QrAnswer' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/QrAnswer' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/login/scan/{appId}:
  post:
    operationId: scanQrSignIn
    summary: See who asks for a QR sign-in
    tags: [sign-in]
    <<: *inPerson
    parameters:
      - *notaryId
      - { name: appId, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Ticket' } }
    responses:
      '200':
        description: The browser that showed the code.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/QrRequester' } } }
      <<: *errors
