x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  reader: &reader
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, operator]
  manager: &manager
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, operator]
  writer: &writer
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [preserve] }]
    x-roles: [holder, subAccount, enforcer, operator]

/api/monitor/options:
  get:
    operationId: getMonitoringOptions
    summary: Say where monitors can look
    tags: [monitoring]
    <<: *reader
    parameters: [*notaryId]
    responses:
      '200':
        description: What is on offer.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MonitoringOptions' } } }
      <<: *errors

/api/monitor/monitorList:
  post:
    operationId: listMonitors
    summary: List monitors
    tags: [monitoring]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/MonitorQuery' } }
    responses:
      '200':
        description: The monitors.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MonitorList' } } }
      <<: *errors

/api/monitor/addAttestationList:
  post:
    operationId: listWatchableEvidence
    summary: List the evidence that a monitor can start from
    tags: [monitoring]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/WatchableQuery' } }
    responses:
      '200':
        description: The evidence.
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

/api/monitor/addMonitorAttestation:
  post:
    operationId: createWebsiteMonitor
    summary: Monitor a page for changes
    x-audit: { zh: 创建网页监测, en: Started to monitor a page }
    tags: [monitoring]
    <<: *writer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewWebsiteMonitor' } }
    responses:
      '200':
        description: 'The monitor, whose first run is due.'
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors

/api/monitor/addMonitorArticle:
  post:
    operationId: createArticleMonitor
    x-mock: { sets: { type: article } }
    summary: Look for copies of an article
    x-audit: { zh: 创建文章监测, en: Started to monitor an article }
    tags: [monitoring]
    <<: *writer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewArticleMonitor' } }
    responses:
      '200':
        description: 'The monitor, whose first run is due.'
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors

/api/monitor/addMonitorPicture:
  post:
    operationId: createPictureMonitor
    x-mock: { sets: { type: picture } }
    summary: Look for copies of a picture
    x-audit: { zh: 创建图片监测, en: Started to monitor a picture }
    tags: [monitoring]
    <<: *writer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewPictureMonitor' } }
    responses:
      '200':
        description: 'The monitor, whose first run is due.'
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors

/api/monitor/item/{id}:
  get:
    operationId: getMonitor
    summary: Get a monitor
    tags: [monitoring]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The monitor.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors
  put:
    operationId: updateMonitor
    summary: Change a monitor
    x-audit: { zh: 修改监测, en: Changed a monitor }
    tags: [monitoring]
    <<: *writer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/MonitorChanges' } }
    responses:
      '200':
        description: The monitor.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors
  delete:
    operationId: deleteMonitor
    summary: Delete a monitor with its findings
    x-audit: { zh: 删除监测, en: Deleted a monitor }
    description: Evidence that it preserved stays.
    tags: [monitoring]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/monitor/monitorDetailsContent/{id}/{monitorType}:
  get:
    operationId: getMonitorContent
    summary: Get what a monitor watches for
    tags: [monitoring]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: monitorType, in: path, required: true, schema: { $ref: 'schemas.yaml#/MonitorType' } }
    responses:
      '200':
        description: What it compares with.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MonitorContent' } } }
      <<: *errors

/api/monitor/picture/{id}:
  get:
    operationId: getMonitorPicture
    summary: Get the picture that a monitor compares with
    tags: [monitoring]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The picture.
        content:
          'image/jpeg': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/monitor/stop/{id}:
  post:
    operationId: stopMonitor
    x-mock: { sets: { status: ended } }
    summary: End a monitor now
    x-audit: { zh: 停止监测, en: Stopped a monitor }
    tags: [monitoring]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The monitor.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors

/api/monitor/extend/{id}:
  post:
    operationId: extendMonitor
    summary: Extend a monitor
    x-audit: { zh: 延长监测, en: Extended a monitor }
    description: One that has ended starts again from today.
    tags: [monitoring]
    <<: *writer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/MonitorExtension' } }
    responses:
      '200':
        description: The monitor.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors

/api/monitor/run/{id}:
  post:
    operationId: runMonitor
    summary: Run a monitor now
    x-audit: { zh: 立即运行监测, en: Ran a monitor }
    description: It does nothing while a run is under way.
    tags: [monitoring]
    <<: *writer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The monitor.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Monitor' } } }
      <<: *errors

/api/monitor/runs:
  get:
    operationId: listMonitorRuns
    summary: List a monitor's runs
    tags: [monitoring]
    <<: *reader
    parameters:
      - *notaryId
      - { name: id, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: The runs.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MonitorRunList' } } }
      <<: *errors

/api/monitor/monitorAttestationDetailsList:
  post:
    operationId: listPageFindings
    summary: List the changes found on a page
    tags: [monitoring]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/FindingQuery' } }
    responses:
      '200':
        description: The findings.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FindingList' } } }
      <<: *errors

/api/monitor/monitorArticleDetailsList:
  post:
    operationId: listArticleFindings
    summary: List the copies found of an article
    tags: [monitoring]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/FindingQuery' } }
    responses:
      '200':
        description: The findings.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FindingList' } } }
      <<: *errors

/api/monitor/monitorPictureDetailsList:
  post:
    operationId: listPictureFindings
    summary: List the copies found of a picture
    tags: [monitoring]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/FindingQuery' } }
    responses:
      '200':
        description: The findings.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FindingList' } } }
      <<: *errors

/api/monitor/finding/{id}/picture:
  get:
    operationId: getFindingPicture
    summary: Get one of a finding's two pictures
    description: 'They are for reading, and are not evidence.'
    tags: [monitoring]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: side, in: query, required: true, schema: { $ref: 'schemas.yaml#/FindingSide' } }
    responses:
      '200':
        description: The picture.
        content:
          'image/jpeg': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/monitor/finding/{id}/dismiss:
  post:
    operationId: dismissFinding
    x-mock: { sets: { isDismissed: true } }
    summary: Dismiss a finding
    x-audit: { zh: 忽略监测发现, en: Dismissed a finding }
    description: It is not reported again.
    tags: [monitoring]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Finding' } } }
      <<: *errors

/api/monitor/finding/{id}/restore:
  post:
    operationId: restoreFinding
    x-mock: { sets: { isDismissed: false } }
    summary: Undo a dismissal
    x-audit: { zh: 恢复监测发现, en: Restored a finding }
    tags: [monitoring]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The finding.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Finding' } } }
      <<: *errors

/api/attestation/url/monitor/result:
  post:
    operationId: preserveFindings
    summary: Preserve findings as evidence
    x-audit: { zh: 保全监测发现, en: Preserved findings }
    description: Each is an ordinary paid capture of the page as it is now. One that is preserved already is passed over.
    tags: [monitoring]
    <<: *writer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/FindingChoice' } }
    responses:
      '200':
        description: 'The findings, each with its capture.'
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FindingList' } } }
      <<: *errors
