x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

/shimakaze/chain/info:
  get:
    operationId: getChainInfo
    summary: The state of the log
    tags: [log]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The latest signed state.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ChainInfo' } } }
      <<: *errors

/api/trust:
  get:
    operationId: getTrust
    summary: This installation's public keys as a trust file
    tags: [log]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The file and its fingerprint.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/TrustFile' } } }
      <<: *errors

/api/log/entries:
  get:
    operationId: listLogEntries
    summary: Entries, newest first
    tags: [log]
    <<: *anyone
    parameters:
      - *notaryId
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LogEntryList' } } }
      <<: *errors

/api/log/checkpoints:
  get:
    operationId: listCheckpoints
    summary: Signed checkpoints, newest first
    tags: [log]
    <<: *anyone
    parameters:
      - *notaryId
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CheckpointList' } } }
      <<: *errors

/api/log/inclusion:
  get:
    operationId: getInclusionProof
    summary: Proof that an entry is in the latest checkpoint
    tags: [log]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: index, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Count' } }
    responses:
      '200':
        description: The proof.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/InclusionProof' } } }
      <<: *errors

/api/log/consistency:
  get:
    operationId: getConsistencyProof
    summary: Proof that the log only grew between two sizes
    tags: [log]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: from, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Count' } }
      - { name: to, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Count' } }
    responses:
      '200':
        description: The proof.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ConsistencyProof' } } }
      <<: *errors

/api/admin/independence:
  get:
    operationId: getIndependence
    x-mock: false
    summary: How the independent parties are doing
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    responses:
      '200':
        description: Their state, for the whole installation.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Independence' } } }
      <<: *errors

/api/admin/independence/timestamps:
  post:
    operationId: addMissingTimestamps
    x-mock: false
    summary: Ask the outside authorities for every token that existing evidence lacks
    x-audit: { zh: 为已有证据补盖时间戳, en: Asked for missing timestamps }
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    responses:
      '200':
        description: How many tokens are now awaited. Each will bear the time at which it is given.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AwaitedTimestamps' } } }
      <<: *errors
