x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  id: &id { $ref: '../common/parameters.yaml#/id' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  extension: &extension
    tags: [live]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [extension] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]

/api/extension/download:
  get:
    operationId: downloadExtension
    summary: The browser extension, set to talk to this platform alone
    tags: [live]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
    parameters: [*notaryId]
    responses:
      '200':
        description: A ZIP file, to unpack and load in Chrome or Edge.
        content:
          application/zip: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/extension/context:
  get:
    operationId: getExtensionContext
    summary: Whom the extension preserves for, into which cases, and at what price
    <<: *extension
    parameters: [*notaryId]
    responses:
      '200':
        description: It holds names, and no evidence.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ExtensionContext' } } }
      <<: *errors

/api/extension/walled-rows:
  get:
    operationId: listWalledRows
    summary: The rows of recent batches that met a sign-in, a challenge, a paywall or a pointer to an app
    <<: *extension
    parameters: [*notaryId]
    responses:
      '200':
        description: The ten latest batches, without those that have no such row.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/WalledBatchList' } } }
      <<: *errors

/api/extension/captures/{id}/code:
  post:
    operationId: issueCaptureCode
    summary: A one-time code, for a capture that is about to be made in the holder's browser
    description: "The client chooses the id, which is also that of the upload's parts. Repeating the call gives the same code."
    <<: *extension
    parameters: [*notaryId, *id]
    responses:
      '200':
        description: It is remembered for 90 days.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CaptureCode' } } }
      <<: *errors

/api/extension/captures/{id}/seal:
  post:
    operationId: sealHolderCapture
    summary: Seal a capture from the holder's browser, once its parts have been sent with uploadPart
    x-audit: { zh: 保全浏览器扩展程序的取证, en: Sealed a capture from the browser extension }
    description: The platform first visits the address itself. Repeat the call to learn when the record is sealed.
    <<: *extension
    parameters: [*notaryId, *id]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/HolderCaptureEnd' } }
    responses:
      '200':
        description: Its record.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/HolderCapture' } } }
      <<: *errors
