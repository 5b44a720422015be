x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  id: &id { $ref: '../common/parameters.yaml#/id' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  examiner: &examiner
    tags: [evidence]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  manager: &manager
    tags: [evidence]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  anyone: &anyone
    tags: [sharing]
    security: []
    x-roles: [visitor]

/api/file/copy/{id}:
  get:
    operationId: getReadingCopy
    summary: The reading copy of a sealed file
    description: Files of the roles `original`, `download` and `video` have one.
    <<: *examiner
    parameters: [*notaryId, *id]
    responses: &copy
      '200':
        description: The copy, or why there is none.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ReadingCopy' } } }
      <<: *errors
  put:
    operationId: attachReadingCopy
    summary: Give a copy of your own for a file that has none
    x-audit: { zh: 附上阅读副本, en: Attached a reading copy }
    <<: *manager
    parameters: [*notaryId, *id]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OwnCopy' } }
    responses: *copy
  delete:
    operationId: resetReadingCopy
    summary: Drop a reading copy, and make it again from the original
    x-audit: { zh: 重新生成阅读副本, en: Made a reading copy again }
    <<: *manager
    parameters: [*notaryId, *id]
    responses: *copy

/api/share/copy/{id}:
  get:
    operationId: getSharedCopy
    summary: The reading copy of one of a share's files
    <<: *anyone
    parameters:
      - *notaryId
      - *id
      - { name: pass, in: query, required: true, schema: { $ref: '../sharing/schemas.yaml#/Pass' } }
    responses: *copy
