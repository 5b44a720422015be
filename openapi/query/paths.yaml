x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]

/shimakaze/query/attestation/file:
  get:
    operationId: lookUpDigest
    summary: Find evidence by the digest of a file or a manifest
    tags: [query]
    <<: *anyone
    x-rate-limit: 60
    parameters:
      - *notaryId
      - { name: digest, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/TypedDigest' } }
    responses:
      '200':
        description: The earliest 20 records. Their numbers are masked.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PublicRecordList' } } }
      <<: *errors

/shimakaze/query/attestation/idAndNumber:
  get:
    operationId: lookUpNumber
    summary: Find evidence by its preservation number
    tags: [query]
    <<: *anyone
    x-rate-limit: 60
    parameters:
      - *notaryId
      - name: no
        in: query
        required: true
        description: The number, or a text or link that holds one. Case, width, spaces and hyphens do not matter.
        schema: { type: string, format: code, maxLength: 1000, examples: [YZ-7K3M9-QWDX2-BFH4T-C8N5R] }
      - { name: id, in: query, schema: { $ref: '../common/schemas.yaml#/Id' } }
    responses:
      '200':
        description: The record.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PublicRecord' } } }
      <<: *errors

/api/query/certificate-signers:
  get:
    operationId: listCertificateSigners
    summary: The keys that have signed this platform's certificates
    tags: [query]
    <<: *anyone
    x-rate-limit: 60
    parameters: [*notaryId]
    responses:
      '200':
        description: Retired keys too.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CertificateSigners' } } }
      <<: *errors

/shimakaze/getHashByFile:
  post:
    operationId: computeDigests
    summary: The digests of a file, which is not stored
    tags: [query]
    <<: *anyone
    x-rate-limit: 10
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: The digests.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FileDigests' } } }
      <<: *errors
