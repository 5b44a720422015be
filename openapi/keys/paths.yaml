x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  command: &command
    description: Only the command line on the server's own data folder may call it.
    tags: [admin]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]
    parameters: [*notaryId]
  keys: &keys
    application/json:
      schema:
        allOf:
          - *success
          - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SigningKeyList' } } }

/api/admin/keys:
  get:
    operationId: listSigningKeys
    summary: The installation's signing keys, retired ones too
    <<: *command
    responses:
      '200': { description: 'The keys, oldest first.', content: *keys }
      <<: *errors

/api/admin/keys/rotate:
  post:
    operationId: rotateSigningKey
    summary: Retire a signing key, and make its successor
    x-audit: { zh: 轮换签名密钥, en: Rotated a signing key }
    <<: *command
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/KeyRotation' } }
    responses:
      '200': { description: The new keys., content: *keys }
      <<: *errors

/api/admin/keys/import:
  post:
    operationId: importSigningKey
    summary: Sign PDF certificates with the operator's own certificate
    x-audit: { zh: 导入签名证书, en: Imported a signing certificate }
    <<: *command
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/KeyImport' } }
    responses:
      '200': { description: The new key., content: *keys }
      <<: *errors

/api/admin/backup:
  post:
    operationId: makeBackup
    summary: A backup of the whole installation, with its master key, streamed
    x-audit: { zh: 开始备份, en: Started a backup }
    <<: *command
    responses:
      '200':
        description: The backup.
        content:
          application/x-tar: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors
