x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]
  reader: &reader
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  person: &person
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  manager: &manager
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  enforcer: &enforcer
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [enforcer]

/api/attestation/process:
  post:
    operationId: createProcess
    x-mock: { sets: { type: process, method: remoteBrowser, status: collecting } }
    summary: Open a recorded remote browser
    x-audit: { zh: 打开远程浏览器, en: Opened a remote browser }
    tags: [live]
    <<: *person
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewProcess' } }
    responses:
      '200':
        description: It waits for a free browser.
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
  delete:
    operationId: deleteProcess
    x-alias-of: deleteAttestation
    summary: 'The same as deleteAttestation, for a recording'
    x-audit: { zh: 删除证据, en: Deleted evidence }
    tags: [live]
    <<: *manager
    parameters:
      - *notaryId
      - { name: id, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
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

/api/attestation/process/info:
  post:
    operationId: getProcess
    x-alias-of: getAttestation
    summary: 'The same as getAttestation, for a recording'
    tags: [live]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: The recording.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../evidence/schemas.yaml#/AttestationDetail' } },
                  }
      <<: *errors

/api/attestation/process/list:
  post:
    operationId: listProcesses
    x-mock: { where: { type: [process, mobile] } }
    summary: 'Remote browser and phone recordings, filtered and paged'
    tags: [live]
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

/api/attestation/process/cancel:
  post:
    operationId: cancelProcess
    summary: Abandon a recording
    x-audit: { zh: 放弃过程取证, en: Abandoned a recording }
    description: Nothing is kept or charged.
    tags: [live]
    <<: *person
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

/api/attestation/process/stop:
  post:
    operationId: stopProcess
    x-mock: { sets: { status: collected } }
    summary: Finish a recording and seal it
    x-audit: { zh: 结束过程取证, en: Finished a recording }
    tags: [live]
    <<: *person
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: It is sealed a moment later.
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

/api/attestation/process/time:
  post:
    operationId: getProcessTime
    x-mock: { rows: Attestation }
    summary: Elapsed and remaining time
    description: This is the heartbeat. A recording without one for two minutes is sealed.
    tags: [live]
    <<: *person
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: Where it stands.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ProcessTime' } } }
      <<: *errors

/api/attestation/process/link:
  post:
    operationId: getProcessLink
    summary: Attach to a running remote browser
    description: Only for the person who opened it. docs/remote-browser.md describes the messages.
    tags: [live]
    <<: *person
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: The path of a WebSocket.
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
                        - url: /api/attestation/process/socket/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f?ticket=an-example
                          expiresAt: '2026-03-02T08:15:30.000Z'
      <<: *errors

/api/attestation/process/batch:
  post:
    operationId: runBatchInProcess
    x-mock: false
    summary: Capture a batch's flagged rows in this browser's sign-in
    x-audit: { zh: 借用登录状态运行批量任务, en: Ran a batch in a sign-in }
    tags: [live]
    <<: *person
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: The batch as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../capture/schemas.yaml#/Batch' } } }
      <<: *errors

/api/attestation/process/userinfo/{id}:
  get:
    operationId: getProcessOperator
    summary: The number and names that the video shows
    tags: [live]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: Who operated it.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Operator' } } }
      <<: *errors

/api/attestation/process/{id}:
  put:
    operationId: updateProcess
    x-alias-of: updateCapture
    summary: 'The same as updateCapture, for a recording'
    x-audit: { zh: 修改证据备注, en: Changed evidence's notes }
    tags: [live]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationChanges' } }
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

/api/evidence/recording/{id}:
  put:
    operationId: startRecording
    summary: 'Announce an on-site recording, whose parts then go to uploadPart under the same id'
    description: 'It may be repeated, to add the position. One that gets no part for a day is sealed as far as it came.'
    tags: [live]
    <<: *person
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/RecordingStart' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors
  delete:
    operationId: discardRecording
    summary: Discard a recording that has not been sealed
    x-audit: { zh: 丢弃现场录制, en: Discarded an on-site recording }
    tags: [live]
    <<: *person
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/shimakaze/evidence/baoquan:
  post:
    operationId: sealRecording
    summary: 'Seal an on-site photo, video, sound or screen recording'
    x-audit: { zh: 保全现场录制, en: Sealed an on-site recording }
    tags: [live]
    <<: *person
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/RecordingEnd' } }
    responses:
      '200':
        description: The attestation. Repeating the call returns it again.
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

/shimakaze/evidence/info/{id}:
  get:
    operationId: getScene
    x-alias-of: getAttestation
    summary: 'The same as getAttestation, for on-site evidence'
    tags: [live]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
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
                    properties: { data: { $ref: '../evidence/schemas.yaml#/AttestationDetail' } },
                  }
      <<: *errors

/api/enforcer/bind/device:
  get:
    operationId: findDevice
    summary: Look a device up by its binding code
    tags: [live]
    <<: *enforcer
    parameters:
      - *notaryId
      - { name: bindingCode, in: query, required: true, schema: { $ref: 'schemas.yaml#/BindingCode' } }
    responses:
      '200':
        description: The device.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Recorder' } } }
      <<: *errors

/api/enforcer/bind/list:
  get:
    operationId: listDevices
    summary: Bound devices
    tags: [live]
    <<: *enforcer
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/RecorderList' } } }
      <<: *errors

/api/enforcer/bind/info/{id}:
  get:
    operationId: getDevice
    summary: One bound device
    tags: [live]
    <<: *enforcer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The device.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Recorder' } } }
      <<: *errors

/api/enforcer/bind:
  post:
    operationId: bindDevice
    summary: Bind a device
    x-audit: { zh: 绑定设备, en: Bound a device }
    tags: [live]
    <<: *enforcer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/DeviceBinding' } }
    responses:
      '200':
        description: The device.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Recorder' } } }
      <<: *errors

/api/enforcer/unBind:
  put:
    operationId: unbindDevice
    x-mock: { rows: Recorder, does: delete }
    summary: 'Unbind a device, whose key then stops working'
    x-audit: { zh: 解绑设备, en: Unbound a device }
    tags: [live]
    <<: *enforcer
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../evidence/schemas.yaml#/AttestationId' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/enforcer/attestation/list:
  post:
    operationId: listDeviceRecordings
    x-mock: { where: { type: [recorder] } }
    summary: What the devices sent
    tags: [live]
    <<: *enforcer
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

/api/enforcer/attestation/{id}:
  get:
    operationId: getDeviceRecording
    x-alias-of: getAttestation
    summary: "The same as getAttestation, for a device's recording"
    tags: [live]
    <<: *enforcer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The recording.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../evidence/schemas.yaml#/AttestationDetail' } },
                  }
      <<: *errors
  delete:
    operationId: deleteUnpaidRecording
    summary: Delete a recording that has not been paid for
    x-audit: { zh: 删除证据, en: Deleted evidence }
    tags: [live]
    <<: *enforcer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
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

/api/enforcer/pay/{id}:
  put:
    operationId: payForRecording
    x-alias-of: payForAttestation
    x-mock: { sets: { status: collected } }
    summary: The same as payForAttestation
    x-audit: { zh: 为证据付费, en: Paid for evidence }
    tags: [live]
    <<: *enforcer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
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

/api/device/register:
  post:
    operationId: registerDevice
    summary: A device asks for a binding code
    description: It is authorised by the device's signature.
    tags: [live]
    <<: *anyone
    x-rate-limit: 30
    parameters:
      - *notaryId
      - { name: key, in: query, required: true, schema: { $ref: 'schemas.yaml#/DeviceKey' } }
      - { name: time, in: query, required: true, schema: { $ref: 'schemas.yaml#/DeviceTime' } }
      - { name: nonce, in: query, required: true, schema: { $ref: 'schemas.yaml#/Nonce' } }
      - { name: signature, in: query, required: true, schema: { $ref: 'schemas.yaml#/DeviceSignature' } }
      - { name: name, in: query, required: true, schema: { $ref: '../evidence/schemas.yaml#/DeviceText' } }
    responses:
      '200':
        description: Its code.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DeviceRegistration' } } }
      <<: *errors

/api/device/recording:
  post:
    operationId: sendDeviceRecording
    summary: A bound device sends one file
    x-audit: { zh: 设备上传文件, en: A device sent a file }
    description: It is authorised by the device's signature.
    tags: [live]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: key, in: query, required: true, schema: { $ref: 'schemas.yaml#/DeviceKey' } }
      - { name: time, in: query, required: true, schema: { $ref: 'schemas.yaml#/DeviceTime' } }
      - { name: nonce, in: query, required: true, schema: { $ref: 'schemas.yaml#/Nonce' } }
      - { name: signature, in: query, required: true, schema: { $ref: 'schemas.yaml#/DeviceSignature' } }
      - { name: name, in: query, required: true, schema: { $ref: '../evidence/schemas.yaml#/FileName' } }
      - { name: sha256, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Digest' } }
      - { name: modified, in: query, required: true, schema: { $ref: 'schemas.yaml#/DeviceModified' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DeviceReceipt' } } }
      <<: *errors
