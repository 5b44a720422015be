x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  reader: &reader
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  preserver: &preserver
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [preserve] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  manager: &manager
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

/api/attestation/ecommerce/web:
  post:
    operationId: createShopCaptures
    x-mock: { each: { of: urls, as: source }, sets: { type: shop } }
    summary: Queue the capture of product pages
    x-audit: { zh: 发起电商取证, en: Asked for shop captures }
    description: The same as createCaptures, but `type` is `shop` unless given.
    tags: [capture]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/NewCaptures' } }
    responses:
      '200':
        description: One queued attestation for each link, in the same order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../evidence/schemas.yaml#/AttestationList' } },
                  }
      <<: *errors

/api/attestation/url/cancel:
  post:
    operationId: cancelCapture
    summary: Stop a capture that is queued or running
    x-audit: { zh: 取消取证, en: Cancelled a capture }
    tags: [capture]
    <<: *preserver
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../evidence/schemas.yaml#/Attestation' } },
                  }
      <<: *errors

/api/attestation/url/images:
  post:
    operationId: listScreenshots
    summary: A capture's screenshots, from top to bottom
    tags: [capture]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: All of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ScreenshotList' } } }
      <<: *errors

/api/attestation/url/images/v2:
  post:
    operationId: pageScreenshots
    summary: The same as listScreenshots, paged
    tags: [capture]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ScreenshotQuery' } }
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ScreenshotList' } } }
      <<: *errors

/shimakaze/attestaion/url/img:
  get:
    operationId: getScreenshotLink
    summary: A short-lived link to one screenshot
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idInQuery'
    responses:
      '200':
        description: A link that needs no other credential.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - required: [data]
                  properties:
                    data:
                      $ref: '../evidence/schemas.yaml#/ShortLink'
                      examples:
                        - url: /api/file/preview/0b8e7c52-91d4-4f3a-8a66-2c5d9e1f7a30?ticket=an-example
                          expiresAt: '2026-03-02T08:15:30.000Z'
      <<: *errors

/api/file/thumbnail/{id}:
  get:
    operationId: getThumbnail
    summary: A small copy of the top of a screenshot, which is not evidence
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The picture.
        content:
          image/jpeg: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/feedback:
  post:
    operationId: giveFeedback
    summary: Report a poor capture to the operator
    x-audit: { zh: 反馈取证问题, en: Reported a poor capture }
    description: The operator sees the link, the warnings and the message, but not what was captured.
    tags: [capture]
    <<: *manager
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewFeedback' } }
    responses:
      '200':
        description: The report. It replaces an earlier one on the same capture.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Feedback' } } }
      <<: *errors

/api/attestation/url/feedback:
  delete:
    operationId: withdrawFeedback
    summary: Withdraw the report on a capture
    x-audit: { zh: 撤回反馈, en: Withdrew a report }
    tags: [capture]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idInQuery'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/feedback:
  get:
    operationId: listFeedback
    summary: The platform's reports of poor captures
    tags: [capture]
    <<: *operator
    parameters:
      - *notaryId
      - { name: unanswered, in: query, schema: { type: boolean } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FeedbackList' } } }
      <<: *errors

/api/admin/feedback/{id}:
  put:
    operationId: answerFeedback
    summary: Answer a report
    x-audit: { zh: 答复反馈, en: Answered a report }
    tags: [capture]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/FeedbackAnswer' } }
    responses:
      '200':
        description: The report with its answer.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Feedback' } } }
      <<: *errors

/api/attestation/behavior/stats:
  post:
    operationId: getActivity
    summary: The account's new evidence by day and type
    tags: [capture]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ActivityQuery' } }
    responses:
      '200':
        description: Every day of the range, oldest first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Activity' } } }
      <<: *errors

/api/attestation/excel/template:
  get:
    operationId: downloadImportTemplate
    summary: An empty spreadsheet to fill with links
    tags: [capture]
    <<: *preserver
    parameters: [*notaryId]
    responses:
      '200':
        description: In the language of `Accept-Language`.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/excel/clean:
  post:
    operationId: readImport
    summary: Read a spreadsheet or a text of links, and preview its rows
    description: Nothing is captured until submitBatch names the import. It is kept for a day.
    tags: [capture]
    <<: *preserver
    parameters:
      - *notaryId
      - { name: name, in: query, required: true, schema: { $ref: '../evidence/schemas.yaml#/FileName' } }
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: What was read.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Import' } } }
      <<: *errors

/api/attestation/batch/submit:
  post:
    operationId: submitBatch
    summary: Queue an import's rows
    x-audit: { zh: 提交批量任务, en: Submitted a batch }
    tags: [capture]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewBatch' } }
    responses:
      '200':
        description: The new batch.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Batch' } } }
      <<: *errors

/api/attestation/batch/list:
  get:
    operationId: listBatches
    summary: Batches with their progress
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../evidence/schemas.yaml#/Search' } }
      - $ref: '../common/parameters.yaml#/caseId'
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/BatchList' } } }
      <<: *errors

/api/attestation/batch/info/{id}:
  get:
    operationId: getBatch
    summary: One batch with its progress
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The batch.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Batch' } } }
      <<: *errors

/api/attestation/url/list:
  post:
    operationId: listCaptures
    x-mock: { where: { type: [web, shop, video] } }
    summary: Captures, filtered and paged
    tags: [evidence]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationQuery' } }
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../evidence/schemas.yaml#/AttestationList' } },
                  }
      <<: *errors
  get:
    operationId: listBatchRows
    summary: A batch's links with their states, in the file's order
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - { name: batchId, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
      - { name: q, in: query, schema: { $ref: '../evidence/schemas.yaml#/Search' } }
      - { name: state, in: query, schema: { $ref: 'schemas.yaml#/RowState' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: The latest attempt at each row.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../evidence/schemas.yaml#/AttestationList' } },
                  }
      <<: *errors

/api/attestation/batch/skipped/{id}:
  get:
    operationId: listSkippedRows
    summary: The rows of the file that were not captured, and why
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SkippedRowList' } } }
      <<: *errors

/api/attestation/batch/retry/{id}:
  post:
    operationId: retryBatch
    summary: Capture the failed, partial and cancelled rows again
    x-audit: { zh: 重试批量任务, en: Retried a batch }
    tags: [capture]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    responses:
      '200':
        description: The batch as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Batch' } } }
      <<: *errors

/api/attestation/batch/cancel/{id}:
  post:
    operationId: cancelBatch
    summary: Stop the rows that are queued or running
    x-audit: { zh: 取消批量任务, en: Cancelled a batch }
    tags: [capture]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The batch as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Batch' } } }
      <<: *errors

/api/attestation/batch/sheet/{id}:
  get:
    operationId: downloadBatchSheet
    summary: The result sheet, grouped by seller
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: In the language of `Accept-Language`.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/batch/zip/{id}:
  get:
    operationId: downloadBatch
    summary: Every sealed package of a batch and its result sheet, streamed
    tags: [capture]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: A ZIP file whose length is not known in advance.
        content:
          application/zip: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors
