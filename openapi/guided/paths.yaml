x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  id: &id { $ref: '../common/parameters.yaml#/id' }
  token: &token { name: token, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Ticket' } }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  person: &person
    tags: [live]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  phone: &phone
    tags: [live]
    security: []
    x-roles: [visitor]
    x-mock: false

/api/guided-recordings:
  get:
    operationId: listGuidedRecordings
    summary: The caller's guided phone recordings, newest first
    <<: *person
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: scene, in: query, schema: { $ref: 'schemas.yaml#/GuidedScene' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/GuidedRecordingList' } } }
      <<: *errors
  post:
    operationId: createGuidedRecording
    summary: Prepare a guided recording of a phone's screen
    description: It fixes the price, and charges nothing until the upload is sealed.
    x-audit: { zh: 准备手机录屏取证, en: Prepared a guided phone recording }
    <<: *person
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/NewGuidedRecording' }
    responses:
      '200':
        description: getGuidedRecording gives the phone's link.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/GuidedRecording' } } }
      <<: *errors

/api/guided-recordings/{id}:
  get:
    operationId: getGuidedRecording
    summary: A guided recording, with the link to its page for the phone
    <<: *person
    parameters: [*notaryId, *id]
    responses:
      '200':
        description: The recording.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/GuidedRecordingDetail' } } }
      <<: *errors
  delete:
    operationId: deleteGuidedRecording
    summary: End a guided recording and its link
    description: Its evidence stays. It is refused while an upload is being checked.
    x-audit: { zh: 删除手机录屏取证任务, en: Deleted a guided phone recording }
    <<: *person
    parameters: [*notaryId, *id]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/guided-recordings/{id}/reopen:
  post:
    operationId: reopenGuidedRecording
    x-mock: { sets: { status: waiting } }
    summary: Replace the link with a new one, which takes an upload with the same codes
    description: After an earlier upload, the next is a further record, at today's price.
    x-audit: { zh: 重新开放手机录屏取证, en: Reopened a guided phone recording }
    <<: *person
    parameters: [*notaryId, *id]
    responses:
      '200':
        description: It waits for an upload.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/GuidedRecording' } } }
      <<: *errors

/api/guide/{token}:
  get:
    operationId: viewGuide
    summary: A guided recording as its phone sees it
    <<: *phone
    x-rate-limit: 600
    parameters: [*notaryId, *token]
    responses:
      '200':
        description: Its scene and how far it has come.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Guide' } } }
      <<: *errors

/api/guide/{token}/steps:
  put:
    operationId: tickGuideSteps
    summary: Say which steps of the checklist were done
    <<: *phone
    x-rate-limit: 300
    parameters: [*notaryId, *token]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            {
              type: object,
              additionalProperties: false,
              required: [ticked],
              properties: { ticked: { $ref: 'schemas.yaml#/TickedSteps' } },
            }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/guide/{token}/codes:
  post:
    operationId: issueGuideCode
    summary: Issue a new code, and enter it in the log
    description: Show it as a QR code at once, and for no more than three seconds from the request.
    <<: *phone
    x-rate-limit: 600
    parameters: [*notaryId, *token]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            {
              type: object,
              additionalProperties: false,
              required: [phase],
              properties: { phase: { $ref: 'schemas.yaml#/CodePhase' } },
            }
    responses:
      '200':
        description: The code.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/GuidedCode' } } }
      <<: *errors

/api/guide/{token}/parts/{id}:
  get:
    operationId: listGuideParts
    summary: The same as listParts, for a guided recording
    <<: *phone
    parameters: [*notaryId, *token, *id]
    responses:
      '200':
        description: The parts that have arrived.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../evidence/schemas.yaml#/PartList' } } }
      <<: *errors
  post:
    operationId: uploadGuidePart
    summary: The same as uploadPart, for a guided recording
    <<: *phone
    parameters:
      - *notaryId
      - *token
      - *id
      - { name: index, in: query, required: true, schema: { $ref: '../evidence/schemas.yaml#/PartNumber' } }
      - { name: sha256, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Digest' } }
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: It is stored.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../evidence/schemas.yaml#/Part' } } }
      <<: *errors

/api/guide/{token}/upload:
  post:
    operationId: finishGuide
    summary: Hand in the recording, to be checked and sealed
    description: Repeating the call with the same files changes nothing.
    x-audit: { zh: 提交手机录屏, en: Handed in a guided phone recording }
    <<: *phone
    x-rate-limit: 60
    parameters: [*notaryId, *token]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/GuidedUpload' }
    responses:
      '200':
        description: It is being checked.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Guide' } } }
      <<: *errors
