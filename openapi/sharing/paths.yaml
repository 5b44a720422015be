x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]
  manager: &manager
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]

/api/share:
  post:
    operationId: createShare
    summary: Share evidence by a link
    x-audit: { zh: 分享证据, en: Shared evidence }
    tags: [sharing]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewShare' } }
    responses:
      '200':
        description: The share.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Share' } } }
      <<: *errors
  get:
    operationId: listShares
    summary: The shares of one attestation
    tags: [sharing]
    <<: *manager
    parameters:
      - *notaryId
      - { name: id, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
    responses:
      '200':
        description: Newest first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ShareList' } } }
      <<: *errors

/api/share/collection:
  post:
    operationId: createCollectionShare
    summary: Share several records by one link, with one code
    x-audit: { zh: 分享多份证据, en: Shared several records }
    description: It covers these records, and none that is filed with them later.
    tags: [sharing]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewCollectionShare' } }
    responses:
      '200':
        description: The share.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Share' } } }
      <<: *errors

/api/share/disclosure:
  get:
    operationId: getDisclosure
    summary: What a share of this attestation would tell its recipient
    tags: [sharing]
    <<: *manager
    parameters:
      - *notaryId
      - { name: id, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
    responses:
      '200':
        description: As of now. A share also hands out the custody events that follow.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Disclosure' } } }
      <<: *errors

/api/share/{id}:
  delete:
    operationId: revokeShare
    summary: Revoke a share
    x-audit: { zh: 撤销分享, en: Revoked a share }
    tags: [sharing]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The share as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Share' } } }
      <<: *errors

/shimakaze/evidence/attestation/info:
  post:
    operationId: viewShare
    summary: An attestation as its share link shows it
    description: Each view is a custody event.
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 60
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ShareRequest' } }
    responses:
      '200':
        description: What the link shows.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ShareView' } } }
      <<: *errors

/api/attestation/collect/download/{id}/check:
  get:
    operationId: checkExtractionCode
    summary: Check a share's extraction code
    description: The id is the share's token. A share takes ten wrong codes in a quarter of an hour.
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 30
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Ticket' } }
      - { name: extractionCode, in: query, required: true, schema: { $ref: 'schemas.yaml#/ExtractionCode' } }
    responses:
      '200':
        description: For viewShare.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SharePass' } } }
      <<: *errors

/api/attestation/collect/download/{id}:
  get:
    operationId: downloadShared
    summary: "A share's evidence package, with the originals"
    description: The id is the share's token.
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 30
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Ticket' } }
      - { name: pass, in: query, required: true, schema: { $ref: 'schemas.yaml#/Pass' } }
      - {
          name: no,
          in: query,
          schema: { $ref: '../evidence/schemas.yaml#/PreservationNumber', examples: [] },
        }
    responses:
      '200':
        description: The evidence package. For a share of several and no `no`, all their packages with an index sheet.
        content:
          'application/zip': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/share/paper/certificate:
  get:
    operationId: getSharedCertificate
    summary: A shared record's signed certificate
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 30
    parameters:
      - *notaryId
      - { name: pass, in: query, required: true, schema: { $ref: 'schemas.yaml#/Pass' } }
      - name: no
        in: query
        required: true
        schema: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    responses:
      '200':
        description: The current edition.
        content:
          application/pdf: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/share/paper/cleanliness:
  get:
    operationId: getSharedCleanlinessStatement
    summary: A shared record's signed statement of how it was obtained
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 30
    parameters:
      - *notaryId
      - { name: pass, in: query, required: true, schema: { $ref: 'schemas.yaml#/Pass' } }
      - name: no
        in: query
        required: true
        schema: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    responses:
      '200':
        description: The statement.
        content:
          application/pdf: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/share/file/{id}:
  get:
    operationId: getSharedFile
    summary: "One of a share's files, or a range of it"
    tags: [sharing]
    <<: *anyone
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: pass, in: query, required: true, schema: { $ref: 'schemas.yaml#/Pass' } }
      - { name: download, in: query, schema: { type: boolean } }
      - { name: Range, in: header, schema: { type: string, examples: ['bytes=0-1023'] } }
    responses:
      '200':
        description: The file.
        content:
          '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      '206':
        description: The range that was asked for.
        content:
          '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors
