x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  signedIn: &signedIn
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  inPerson: &inPerson
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
    x-in-person: true
  integrator: &integrator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, operator]
    x-in-person: true

/api/user/news:
  post:
    operationId: listMessages
    summary: Messages, filtered and paged
    tags: [notifications]
    <<: *signedIn
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/MessageQuery' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/MessageQuery' } }
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MessageList' } } }
      <<: *errors
  delete:
    operationId: deleteMessages
    x-mock: { where: { isRead: [true] } }
    summary: Delete one message, or all that have been read
    tags: [notifications]
    <<: *signedIn
    parameters:
      - *notaryId
      - { name: id, in: query, schema: { $ref: '../common/schemas.yaml#/Id' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/news/read:
  put:
    operationId: markMessagesRead
    x-mock: { rows: Message, does: update, sets: { isRead: true } }
    summary: Mark one message read, or all
    tags: [notifications]
    <<: *signedIn
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/MessageChoice' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/MessageChoice' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/news/count:
  get:
    operationId: countUnreadMessages
    summary: How many messages are unread
    tags: [notifications]
    <<: *signedIn
    parameters: [*notaryId]
    responses:
      '200':
        description: The count.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/UnreadCount' } } }
      <<: *errors

/api/user/news/latest:
  get:
    operationId: listLatestMessages
    summary: The five newest messages
    tags: [notifications]
    <<: *signedIn
    parameters: [*notaryId]
    responses:
      '200':
        description: The messages.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MessageList' } } }
      <<: *errors

/api/user/email:
  get:
    operationId: getMailbox
    summary: Where messages are sent by e-mail
    tags: [notifications]
    <<: *inPerson
    parameters: [*notaryId]
    responses:
      '200':
        description: The address, if there is one.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Mailbox' } } }
      <<: *errors
  put:
    operationId: bindEmail
    summary: Have messages sent by e-mail, in the language of this request
    x-audit: { zh: 绑定邮箱, en: Bound an e-mail address }
    tags: [notifications]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/EmailBinding' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/EmailBinding' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors
  delete:
    operationId: unbindEmail
    summary: Stop the e-mails
    x-audit: { zh: 解绑邮箱, en: Removed the e-mail address }
    tags: [notifications]
    <<: *inPerson
    parameters: [*notaryId]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/user/email/code:
  post:
    operationId: sendEmailCode
    summary: Send a code to an e-mail address that is about to be bound
    tags: [notifications]
    <<: *inPerson
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/EmailAddress' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/EmailAddress' } }
    responses:
      '200':
        description: It was sent.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../sign-in/schemas.yaml#/SentCode' } } }
      <<: *errors

/api/webhooks:
  get:
    operationId: listWebhooks
    summary: Webhooks, with those of the sub-accounts
    tags: [notifications]
    <<: *integrator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/WebhookList' } } }
      <<: *errors
  post:
    operationId: createWebhook
    summary: Add a webhook
    x-audit: { zh: 添加 Webhook, en: Added a webhook }
    description: Takes no idempotency key, because the reply is a secret.
    tags: [notifications]
    <<: *integrator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/WebhookSettings' } }
    responses:
      '200':
        description: Its signing secret, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/WebhookSecret' } } }
      <<: *errors

/api/webhooks/{id}:
  get:
    operationId: getWebhook
    summary: One webhook
    tags: [notifications]
    <<: *integrator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The webhook.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Webhook' } } }
      <<: *errors
  put:
    operationId: updateWebhook
    summary: Change a webhook's address or events
    x-audit: { zh: 修改 Webhook, en: Changed a webhook }
    tags: [notifications]
    <<: *integrator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/WebhookSettings' } }
    responses:
      '200':
        description: The webhook as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Webhook' } } }
      <<: *errors
  delete:
    operationId: deleteWebhook
    summary: Delete a webhook and its deliveries
    x-audit: { zh: 删除 Webhook, en: Deleted a webhook }
    tags: [notifications]
    <<: *integrator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/webhooks/{id}/ping:
  post:
    operationId: pingWebhook
    summary: Send a test event
    x-audit: { zh: 测试 Webhook, en: Tested a webhook }
    tags: [notifications]
    <<: *integrator
    x-rate-limit: 30
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/webhooks/{id}/deliveries:
  get:
    operationId: listDeliveries
    summary: A webhook's deliveries of the last 30 days
    tags: [notifications]
    <<: *integrator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/DeliveryStatus' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DeliveryList' } } }
      <<: *errors

/api/webhooks/redeliver/{id}:
  post:
    operationId: redeliver
    summary: Send a delivery again now
    x-audit: { zh: 重发 Webhook, en: Sent a webhook again }
    tags: [notifications]
    <<: *integrator
    x-rate-limit: 60
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors
