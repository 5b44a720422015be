x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  identified: &identified
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  inPerson: &inPerson
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
    x-in-person: true
  selfNamed: &selfNamed
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, operator]
    x-in-person: true
  mainAccount: &mainAccount
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder]
    x-in-person: true
  members: &members
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount]
  signedIn: &signedIn
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  integrator: &integrator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, operator]
    x-in-person: true
  anyone: &anyone
    security: []
    x-roles: [visitor]
  byLink: &byLink
    security: [{ signedLink: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
    x-in-person: true

/api/account/info:
  get:
    operationId: getAccount
    summary: The account that is signed in
    tags: [accounts]
    <<: *identified
    parameters: [*notaryId]
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Account' } } }
      <<: *errors

/shimakaze/account/info:
  get:
    operationId: getAccountAlias
    x-alias-of: getAccount
    summary: The same as getAccount
    tags: [accounts]
    <<: *identified
    parameters: [*notaryId]
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Account' } } }
      <<: *errors

/api/user/profile:
  get:
    operationId: getProfile
    summary: The account's ways in
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    responses:
      '200':
        description: The profile.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Profile' } } }
      <<: *errors
  put:
    operationId: renameAccount
    summary: Change the account's name
    x-audit: { zh: 修改名称, en: Changed the name }
    description: Refused once a verified name has replaced it.
    tags: [accounts]
    <<: *selfNamed
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Renaming' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Renaming' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/sub/msgCode:
  post:
    operationId: sendConfirmationCode
    summary: Send the account's own phone a code that confirms a change
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    responses:
      '200':
        description: It was sent.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../sign-in/schemas.yaml#/SentCode' } } }
      <<: *errors

/api/sms/send:
  post:
    operationId: sendPhoneCode
    summary: Send a code to a phone that is about to be bound
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../sign-in/schemas.yaml#/PhoneNumber' } }
        application/x-www-form-urlencoded: { schema: { $ref: '../sign-in/schemas.yaml#/PhoneNumber' } }
    responses:
      '200':
        description: It was sent.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../sign-in/schemas.yaml#/SentCode' } } }
      <<: *errors

/api/user/phone/bind:
  post:
    operationId: bindPhone
    summary: Bind a phone, or change it
    x-audit: { zh: 绑定手机号, en: Bound a phone }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PhoneBinding' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/PhoneBinding' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/third/bind/start:
  post:
    operationId: startBinding
    summary: Begin binding a WeChat or OpenID Connect account
    x-audit: { zh: 开始绑定第三方账号, en: Began binding a third-party account }
    description: The provider sends the browser back to /bridge-login, with the values for bindThirdParty or rebindThirdParty.
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/BindingStart' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/BindingStart' } }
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

/api/third/bind:
  put:
    operationId: bindThirdParty
    summary: Bind a third-party account
    x-audit: { zh: 绑定第三方账号, en: Bound a third-party account }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../sign-in/schemas.yaml#/ProviderAnswer' } }
        application/x-www-form-urlencoded: { schema: { $ref: '../sign-in/schemas.yaml#/ProviderAnswer' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/third/rebind:
  put:
    operationId: rebindThirdParty
    summary: Replace the bound third-party account
    x-audit: { zh: 换绑第三方账号, en: Replaced a third-party account }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../sign-in/schemas.yaml#/ProviderAnswer' } }
        application/x-www-form-urlencoded: { schema: { $ref: '../sign-in/schemas.yaml#/ProviderAnswer' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/third/unbind:
  put:
    operationId: unbindThirdParty
    summary: Remove a third-party account, unless it is the last way in
    x-audit: { zh: 解绑第三方账号, en: Removed a third-party account }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../sign-in/schemas.yaml#/ProviderChoice' } }
        application/x-www-form-urlencoded: { schema: { $ref: '../sign-in/schemas.yaml#/ProviderChoice' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/totp:
  post:
    operationId: startSecondFactor
    summary: Make a secret for an authenticator app
    x-audit: { zh: 开始设置二次验证, en: Began setting up a second factor }
    description: It has no effect until enableSecondFactor.
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Confirmation' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Confirmation' } }
    responses:
      '200':
        description: The secret, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SecondFactorSecret' } } }
      <<: *errors
  put:
    operationId: enableSecondFactor
    summary: Turn the second factor on, and end the other logins
    x-audit: { zh: 开启二次验证, en: Turned the second factor on }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AuthenticatorCode' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/AuthenticatorCode' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/totp/remove:
  post:
    operationId: disableSecondFactor
    summary: Turn the second factor off
    x-audit: { zh: 关闭二次验证, en: Turned the second factor off }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AuthenticatorCode' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/AuthenticatorCode' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/logins:
  get:
    operationId: listLogins
    summary: The account's active logins
    tags: [accounts]
    <<: *inPerson
    parameters:
      - *notaryId
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ActiveLoginList' } } }
      <<: *errors
  delete:
    operationId: endOtherLogins
    summary: End every login but this one
    x-audit: { zh: 结束其他登录, en: Ended the other logins }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/logins/{id}:
  delete:
    operationId: endLogin
    summary: End one login
    x-audit: { zh: 结束一个登录, en: Ended a login }
    tags: [accounts]
    <<: *inPerson
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/sub:
  post:
    operationId: createSubAccount
    x-mock: { sets: { role: subAccount } }
    summary: Add a sub-account
    x-audit: { zh: 添加子账户, en: Added a sub-account }
    description: Takes no idempotency key, because the reply is a secret that is never stored. Login names are unique.
    tags: [accounts]
    <<: *mainAccount
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewSubAccount' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/NewSubAccount' } }
    responses:
      '200':
        description: Its first password, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/IssuedPassword' } } }
      <<: *errors

/api/user/sub/info/list:
  get:
    operationId: listSubAccounts
    x-mock: { where: { role: [subAccount] } }
    summary: The sub-accounts
    tags: [accounts]
    <<: *mainAccount
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/AccountStatus' } }
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MemberList' } } }
      <<: *errors

/api/user/sub/info/{id}:
  get:
    operationId: getSubAccount
    summary: One sub-account
    tags: [accounts]
    <<: *mainAccount
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The sub-account.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Member' } } }
      <<: *errors
  put:
    operationId: updateSubAccount
    summary: Rename a sub-account
    x-audit: { zh: 修改子账户, en: Renamed a sub-account }
    tags: [accounts]
    <<: *mainAccount
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Renaming' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Renaming' } }
    responses:
      '200':
        description: The sub-account as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Member' } } }
      <<: *errors

/api/user/sub/disable/{id}:
  post:
    operationId: disableSubAccount
    summary: End a sub-account's logins, and refuse its sign-ins and API keys
    x-audit: { zh: 停用子账户, en: Disabled a sub-account }
    tags: [accounts]
    <<: *mainAccount
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The sub-account as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Member' } } }
      <<: *errors

/api/user/sub/enable/{id}:
  post:
    operationId: enableSubAccount
    summary: Let a disabled sub-account in again
    x-audit: { zh: 启用子账户, en: Enabled a sub-account }
    tags: [accounts]
    <<: *mainAccount
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The sub-account as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Member' } } }
      <<: *errors

/api/user/sub/password:
  post:
    operationId: resetSubAccountPassword
    summary: Give a sub-account a new password, and remove its other ways in
    x-audit: { zh: 重置子账户, en: Reset a sub-account }
    description: Its logins, API keys, webhooks, e-mail address, phone, bindings and second factor all go.
    tags: [accounts]
    <<: *mainAccount
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/SubAccountReset' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/SubAccountReset' } }
    responses:
      '200':
        description: The new password, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/IssuedPassword' } } }
      <<: *errors

/api/user/info/phone:
  post:
    operationId: findMemberByPhone
    summary: Find a colleague by phone
    description: A phone outside the caller's own organisation is answered like one that has no account.
    tags: [accounts]
    <<: *members
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../sign-in/schemas.yaml#/PhoneNumber' } }
        application/x-www-form-urlencoded: { schema: { $ref: '../sign-in/schemas.yaml#/PhoneNumber' } }
    responses:
      '200':
        description: The account, with its phone masked.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Member' } } }
      <<: *errors

/api/login/switch/list:
  get:
    operationId: listSwitchTargets
    summary: The accounts that this login may act as
    tags: [accounts]
    <<: *signedIn
    parameters: [*notaryId]
    responses:
      '200':
        description: The login's own account, then its active sub-accounts.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SwitchTargetList' } } }
      <<: *errors

/api/login/switch/{userId}:
  post:
    operationId: switchAccount
    summary: Act as a sub-account, or go back
    x-audit: { zh: 切换账户, en: Switched account }
    description: The login keeps its token. Evidence and custody name the main account as the one who acted, and the audit trail names both.
    tags: [accounts]
    <<: *signedIn
    parameters:
      - *notaryId
      - { name: userId, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
    responses:
      '200':
        description: The account that the login now acts as.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Account' } } }
      <<: *errors

/api/user/keys:
  get:
    operationId: listApiKeys
    summary: API keys, with those of the sub-accounts
    tags: [accounts]
    <<: *integrator
    parameters:
      - *notaryId
      - { name: scope, in: query, schema: { $ref: 'schemas.yaml#/Scope', examples: [] } }
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ApiKeyList' } } }
      <<: *errors
  post:
    operationId: createApiKey
    summary: Make an API key
    x-audit: { zh: 创建 API 密钥, en: Made an API key }
    description: Takes no idempotency key, because the reply is a secret that is never stored.
    tags: [accounts]
    <<: *integrator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewApiKey' } }
    responses:
      '200':
        description: The key, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/IssuedKey' } } }
      <<: *errors

/api/user/keys/{id}:
  delete:
    operationId: revokeApiKey
    summary: Revoke an API key
    x-audit: { zh: 吊销 API 密钥, en: Revoked an API key }
    tags: [accounts]
    <<: *integrator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/invitation:
  get:
    operationId: getInvitation
    summary: The account's invitation code and link
    tags: [accounts]
    <<: *mainAccount
    parameters: [*notaryId]
    responses:
      '200':
        description: The invitation.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invitation' } } }
      <<: *errors

/api/user/invited/list:
  get:
    operationId: listInvited
    summary: Those who registered by the account's invitation
    tags: [accounts]
    <<: *mainAccount
    parameters:
      - *notaryId
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FriendList' } } }
      <<: *errors

/api/agreement/{kind}:
  get:
    operationId: getAgreement
    summary: The platform's service agreement or privacy policy
    tags: [accounts]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: kind, in: path, required: true, schema: { $ref: 'schemas.yaml#/AgreementKind' } }
    responses:
      '200':
        description: The current text.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Agreement' } } }
      <<: *errors

/api/user/agreements:
  get:
    operationId: listAgreements
    summary: The current agreements, and every text that the account has accepted
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    responses:
      '200':
        description: The current ones first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AgreementList' } } }
      <<: *errors
  post:
    operationId: acceptAgreements
    summary: Accept the current agreements
    x-audit: { zh: 同意协议, en: Accepted the agreements }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/export:
  post:
    operationId: requestExport
    summary: Get a link to all of the account's data
    x-audit: { zh: 导出全部数据, en: Exported all data }
    tags: [accounts]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Confirmation' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Confirmation' } }
    responses:
      '200':
        description: A link to downloadExport, which lasts five minutes.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../evidence/schemas.yaml#/ShortLink' } } }
      <<: *errors
  get:
    operationId: downloadExport
    summary: All of the account's data, with its evidence packages, streamed
    tags: [accounts]
    <<: *byLink
    parameters: [*notaryId]
    responses:
      '200':
        description: The export.
        content:
          application/zip: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/user/close:
  post:
    operationId: closeAccount
    summary: Close the account and its sub-accounts
    x-audit: { zh: 注销账户, en: Closed the account }
    description: Their logins end at once. At `eraseAt` their evidence files and personal data are removed.
    tags: [accounts]
    <<: *mainAccount
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Confirmation' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Confirmation' } }
    responses:
      '200':
        description: It is closed.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Closure' } } }
      <<: *errors
