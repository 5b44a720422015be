x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  id: &id { $ref: '../common/parameters.yaml#/id' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  reader: &reader
    tags: [evidence]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  manager: &manager
    tags: [evidence]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]

/api/selections:
  post:
    operationId: createSelection
    summary: Select records, to act on them together
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewSelection' } }
    responses:
      '200':
        description: The selection.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Selection' } } }
      <<: *errors

/api/selections/{id}:
  get:
    operationId: getSelectionContents
    summary: The records of a selection of at most 200
    <<: *reader
    parameters: [*notaryId, *id]
    responses:
      '200':
        description: Oldest first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SelectionContents' } } }
      <<: *errors

/api/selections/{id}/download:
  get:
    operationId: downloadSelection
    summary: The packages of a selection, with an index sheet
    <<: *reader
    parameters: [*notaryId, *id]
    responses:
      '200':
        description: One ZIP file, streamed. The sheet and MISSING.txt name what was left out.
        content:
          application/zip: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/bulk-actions:
  get:
    operationId: listBulkActions
    summary: The caller's bulk actions that have not finished, or that left something out in the last two days
    <<: *manager
    parameters: [*notaryId]
    responses:
      '200':
        description: Oldest first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/BulkActionList' } } }
      <<: *errors
  post:
    operationId: createBulkAction
    summary: File, label or delete a selection
    x-audit: { zh: 批量处理证据, en: Acted on many records }
    description: Up to 100 records are done at once. More are done in steps, which go on after a restart.
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewBulkAction' } }
    responses: &oneAction
      '200':
        description: The action, as far as it has come.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/BulkAction' } } }
      <<: *errors

/api/bulk-actions/{id}:
  get:
    operationId: getBulkAction
    summary: The progress of a bulk action
    <<: *manager
    parameters: [*notaryId, *id]
    responses: *oneAction
