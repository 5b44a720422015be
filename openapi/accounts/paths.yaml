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
  identified: &identified
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

login:
  post:
    operationId: signIn
    summary: Sign in with a password
    description: Also sets the login cookies. Wrong passwords are limited for each login name and each address.
    tags: [accounts]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/SignIn' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/SignIn' } }
    responses:
      '200':
        description: The new login.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Login' } } }
      <<: *errors

logout:
  post:
    operationId: signOut
    summary: End this login
    tags: [accounts]
    <<: *signedIn
    parameters: [*notaryId]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

account:
  get: &getAccount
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

accountAlias:
  get:
    <<: *getAccount
    operationId: getAccountAlias
    summary: The same as getAccount

adminAccount:
  post:
    operationId: createAccount
    summary: Create an account holder
    description: Takes no idempotency key, because the reply is a secret that is never stored. Login names are unique.
    tags: [accounts]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewAccount' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/NewAccount' } }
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

adminPassword:
  post:
    operationId: resetAccountPassword
    summary: Give an account a new password, and end its logins and API keys
    tags: [accounts]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NamedAccount' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/NamedAccount' } }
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

adminKey:
  post:
    operationId: createAccountKey
    summary: Issue an API key for an account
    description: Takes no idempotency key, because the reply is a secret that is never stored.
    tags: [accounts]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NamedAccount' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/NamedAccount' } }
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
