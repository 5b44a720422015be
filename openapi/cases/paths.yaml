x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  id: &id { $ref: '../common/parameters.yaml#/id' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  reader: &reader
    tags: [cases]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  keeper: &keeper
    tags: [cases]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [cases] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  manager: &manager
    tags: [cases]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]

/api/clients:
  get:
    operationId: listCaseClients
    summary: The firm's clients
    description: A sub-account sees the clients of its cases, and its own that have no case yet.
    <<: *keeper
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: kind, in: query, schema: { $ref: 'schemas.yaml#/ClientKind' } }
      - $ref: '../common/parameters.yaml#/changedSince'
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CaseClientList' } } }
      <<: *errors
  post:
    operationId: createCaseClient
    summary: Add a client
    x-audit: { zh: 添加客户, en: Added a client }
    <<: *keeper
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CaseClientInput' } }
    responses: &oneClient
      '200':
        description: The client.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CaseClient' } } }
      <<: *errors

/api/clients/{id}:
  get:
    operationId: getCaseClient
    summary: One client
    <<: *keeper
    parameters: [*notaryId, *id]
    responses: *oneClient
  put:
    operationId: updateCaseClient
    summary: Change a client
    x-audit: { zh: 修改客户, en: Changed a client }
    description: Evidence that is sealed keeps the name that the client had then.
    <<: *keeper
    parameters: [*notaryId, *id]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CaseClientInput' } }
    responses: *oneClient
  delete:
    operationId: deleteCaseClient
    summary: Delete a client that has no case
    x-audit: { zh: 删除客户, en: Deleted a client }
    <<: *keeper
    parameters: [*notaryId, *id]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/clients/{id}/papers/{fileId}:
  get:
    operationId: downloadClientPaper
    summary: One of a client's papers
    <<: *keeper
    parameters:
      - *notaryId
      - *id
      - { name: fileId, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
    responses:
      '200':
        description: A PDF or a JPEG file.
        content:
          '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/firm/members:
  get:
    operationId: listFirmMembers
    summary: The sub-accounts that can be members of a case
    <<: *keeper
    parameters: [*notaryId]
    responses:
      '200':
        description: All that are active.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FirmMemberList' } } }
      <<: *errors

/api/cases:
  get:
    operationId: listCaseFiles
    summary: The firm's cases, most recently active first
    description: Archived cases are listed only by `status` or `changedSince`.
    <<: *reader
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/CaseFileStatus' } }
      - { name: clientId, in: query, schema: { $ref: '../common/schemas.yaml#/Id', examples: [] } }
      - { name: access, in: query, schema: { $ref: 'schemas.yaml#/CaseAccess' } }
      - $ref: '../common/parameters.yaml#/changedSince'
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CaseFileList' } } }
      <<: *errors
  post:
    operationId: createCaseFile
    summary: Open a case
    x-audit: { zh: 新建案件, en: Opened a case }
    <<: *keeper
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CaseFileInput' } }
    responses: &oneCase
      '200':
        description: The case.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CaseFile' } } }
      <<: *errors

/api/cases/from-label:
  post:
    operationId: createCaseFromLabel
    summary: Open a case named after a label, and file in it the evidence that has the label
    x-audit: { zh: 将标签转为案件, en: Made a case from a label }
    description: The label stays. Much evidence is filed in steps, which listBulkActions shows.
    <<: *keeper
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/LabelToCase' } }
    responses: *oneCase

/api/cases/{id}:
  get:
    operationId: getCaseFile
    summary: One case
    <<: *reader
    parameters: [*notaryId, *id]
    responses: *oneCase
  put:
    operationId: updateCaseFile
    summary: Change a case or its members
    x-audit: { zh: 修改案件, en: Changed a case }
    <<: *keeper
    parameters: [*notaryId, *id]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CaseFileInput' } }
    responses: *oneCase
  delete:
    operationId: deleteCaseFile
    summary: Delete a case that holds nothing
    x-audit: { zh: 删除案件, en: Deleted a case }
    <<: *keeper
    parameters: [*notaryId, *id]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/cases/{id}/close:
  post:
    operationId: closeCaseFile
    summary: Close a case
    x-audit: { zh: 结案, en: Closed a case }
    description: Batches and monitors that are running go on filing their evidence in it.
    <<: *keeper
    parameters: [*notaryId, *id]
    responses: *oneCase

/api/cases/{id}/archive:
  post:
    operationId: archiveCaseFile
    summary: Archive a case
    x-audit: { zh: 归档案件, en: Archived a case }
    <<: *keeper
    parameters: [*notaryId, *id]
    responses: *oneCase

/api/cases/{id}/reopen:
  post:
    operationId: reopenCaseFile
    x-mock: { sets: { status: open } }
    summary: Open a closed or archived case again
    x-audit: { zh: 重新打开案件, en: Reopened a case }
    <<: *keeper
    parameters: [*notaryId, *id]
    responses: *oneCase

/api/cases/{id}/totals:
  get:
    operationId: getCaseTotals
    summary: How much a case holds, and what it has cost
    <<: *reader
    parameters: [*notaryId, *id]
    responses:
      '200':
        description: The totals.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CaseTotals' } } }
      <<: *errors

/api/cases/{id}/shares:
  get:
    operationId: listCaseShares
    summary: The shares that were made of a case, or from its page
    <<: *manager
    parameters: [*notaryId, *id]
    responses:
      '200':
        description: Newest first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../sharing/schemas.yaml#/ShareList' } } }
      <<: *errors

/api/attention:
  get:
    operationId: getAttention
    summary: What waits for the caller
    <<: *reader
    parameters: [*notaryId]
    responses:
      '200':
        description: The counts.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attention' } } }
      <<: *errors
