x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  applicant: &applicant
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [orders] }]
    x-roles: [holder, subAccount, enforcer, operator]
  signer: &signer
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, operator]
  uploader: &uploader
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [orders] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  payer: &payer
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, enforcer]
  party: &party
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [orders] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  staff: &staff
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [notary, appraiser]
  notary: &notary
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [notary]
  appraiser: &appraiser
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [appraiser]
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]
  keeper: &keeper
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  anyone: &anyone
    security: []
    x-roles: [visitor]

/api/judicial/services:
  get:
    operationId: listJudicialServices
    summary: The terms of each judicial service
    tags: [judicial]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The four services.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ServiceTermsList' } } }
      <<: *errors

/api/notarization/template:
  get:
    operationId: listOpenTemplates
    summary: List the matters and their inquiry questions
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - { name: service, in: query, schema: { $ref: 'schemas.yaml#/JudicialService' } }
    responses:
      '200':
        description: The templates in use.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MatterTemplateList' } } }
      <<: *errors

/shimakaze/notarization/attestation/list:
  get:
    operationId: listEligibleEvidence
    summary: List the evidence that an order or a bundle can take
    tags: [judicial]
    <<: *keeper
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../evidence/schemas.yaml#/Search' } }
      - { name: label, in: query, schema: { $ref: '../evidence/schemas.yaml#/Label' } }
      - { name: batchId, in: query, schema: { $ref: '../common/schemas.yaml#/Id' } }
      - name: withDigests
        in: query
        description: Also lists attested digests, which a bundle can take and an order cannot.
        schema: { type: boolean }
      - $ref: '../common/parameters.yaml#/caseId'
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of evidence.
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

/api/judicial/material:
  post:
    operationId: uploadMaterial
    summary: Upload a PDF or a picture for an application or a client
    tags: [judicial]
    <<: *uploader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: The stored file.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../identity/schemas.yaml#/Attachment' } } }
      <<: *errors

/shimakaze/evidence/judicial:
  post:
    operationId: createJudicialOrder
    summary: Apply for a judicial service
    x-audit: { zh: 申请司法服务, en: Applied for a judicial service }
    description: The evidence is held from now on. Nothing is charged until the order is paid.
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Application' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/shimakaze/notarization:
  post:
    operationId: createNotarization
    x-alias-of: createJudicialOrder
    summary: 'Apply, as createJudicialOrder does'
    x-audit: { zh: 申请司法服务, en: Applied for a judicial service }
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Application' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/notarization:
  post:
    operationId: createNotarizationAlias
    x-alias-of: createJudicialOrder
    summary: 'Apply, under the common prefix'
    x-audit: { zh: 申请司法服务, en: Applied for a judicial service }
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Application' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/judicial/list:
  get:
    operationId: listJudicialOrders
    summary: List the orders of every service
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - { name: service, in: query, schema: { $ref: 'schemas.yaml#/JudicialService' } }
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/JudicialStatus' } }
      - $ref: '../common/parameters.yaml#/caseId'
      - $ref: '../common/parameters.yaml#/changedSince'
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of orders.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderList' } } }
      <<: *errors

/shimakaze/notarization/list:
  get:
    operationId: listNotarizations
    x-mock: { where: { service: [notarization] } }
    summary: List notarizations
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/JudicialStatus' } }
      - $ref: '../common/parameters.yaml#/caseId'
      - $ref: '../common/parameters.yaml#/changedSince'
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of orders.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderList' } } }
      <<: *errors

/api/buynotarize/list:
  get:
    operationId: listPurchases
    x-mock: { where: { service: [purchase] } }
    summary: List notarized purchases
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/JudicialStatus' } }
      - $ref: '../common/parameters.yaml#/caseId'
      - $ref: '../common/parameters.yaml#/changedSince'
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of orders.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderList' } } }
      <<: *errors

/shimakaze/notarization/info/{id}:
  get:
    operationId: getJudicialOrder
    summary: Read an order of any service
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/notarization/{id}:
  get:
    operationId: getJudicialOrderAlias
    x-alias-of: getJudicialOrder
    summary: 'Read an order, under the common prefix'
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors
  put:
    operationId: changeJudicialOrder
    summary: Change an application that is not signed yet
    x-audit: { zh: 修改申请, en: Changed an application }
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Application' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/shimakaze/notarization/attestation/order/list:
  get:
    operationId: listOrderItems
    summary: List the evidence in an order
    tags: [judicial]
    <<: *party
    parameters:
      - *notaryId
      - { name: id, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of items.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OrderItemList' } } }
      <<: *errors

/api/judicial/item/{id}:
  get:
    operationId: examineOrderItem
    summary: "Open an order's evidence, with the verifier's report"
    description: 'Whoever does not own the evidence may then read it for an hour, and enters its custody chain.'
    tags: [judicial]
    <<: *party
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The item.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OrderItem' } } }
      <<: *errors

/shimakaze/notarization/admin:
  post:
    operationId: getOrderOffice
    summary: The office and staff in charge of an order
    tags: [judicial]
    <<: *party
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderChoice' } }
    responses:
      '200':
        description: Who is in charge.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OrderOffice' } } }
      <<: *errors

/shimakaze/notarization/pdf:
  post:
    operationId: getOrderForms
    summary: Where to read what the applicant signs
    tags: [judicial]
    <<: *applicant
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderChoice' } }
    responses:
      '200':
        description: The documents.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FormLinks' } } }
      <<: *errors

/api/judicial/form/{id}:
  get:
    operationId: downloadOrderForm
    summary: Read a document that the applicant signs
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: kind, in: query, required: true, schema: { $ref: 'schemas.yaml#/FormKind' } }
    responses:
      '200':
        description: 'The document, signed or still to sign.'
        content:
          'application/pdf': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/shimakaze/notarization/seal/image:
  get:
    operationId: getApplicantSeal
    summary: A seal made from the verified name
    description: It is the account's own, also on an application in a client's name.
    tags: [judicial]
    <<: *signer
    parameters: [*notaryId]
    responses:
      '200':
        description: The picture.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SealImage' } } }
      <<: *errors

/shimakaze/notarization/message:
  post:
    operationId: sendSignatureCode
    summary: Send the code that confirms a signature
    description: "It goes to the phone that is bound to the signer's account, and works for this order only."
    tags: [judicial]
    <<: *signer
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderChoice' } }
    responses:
      '200':
        description: The ticket.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../sign-in/schemas.yaml#/SentCode' } } }
      <<: *errors

/shimakaze/notarization/sign/pdf:
  post:
    operationId: signJudicialOrder
    x-mock: { sets: { status: unpaid } }
    summary: Sign the documents
    x-audit: { zh: 签署申请文书, en: Signed an application }
    tags: [judicial]
    <<: *signer
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderSignature' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/shimakaze/notarization/pay:
  post:
    operationId: payJudicialOrder
    x-mock: { sets: { status: submitted } }
    summary: 'Pay from the balance, and submit'
    x-audit: { zh: 支付司法订单, en: Paid for a judicial order }
    tags: [judicial]
    <<: *signer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderChoice' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/shimakaze/notarization/online/pay/{type}:
  post:
    operationId: payJudicialOrderOnline
    x-mock: { does: create }
    summary: Pay by Alipay or WeChat Pay
    x-audit: { zh: 在线支付司法订单, en: Began paying for a judicial order online }
    description: "It opens a recharge of the order's sum. When that arrives, the order is paid from it. If it was paid or ended meanwhile, the money stays in the balance."
    tags: [judicial]
    <<: *payer
    parameters:
      - *notaryId
      - { name: type, in: path, required: true, schema: { $ref: 'schemas.yaml#/OnlineMethod' } }
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderChoice' } }
    responses:
      '200':
        description: The recharge to pay.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../money/schemas.yaml#/Order' } } }
      <<: *errors

/shimakaze/notarization/abandon/{id}:
  post:
    operationId: abandonJudicialOrder
    summary: Abandon an order
    x-audit: { zh: 放弃司法订单, en: Abandoned a judicial order }
    description: Before acceptance everything is returned. Afterwards the office keeps `keptPercent` of the fee.
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderVersion' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/judicial/supplement/{id}:
  post:
    operationId: supplementJudicialOrder
    summary: Give what the office asked for
    x-audit: { zh: 补充材料, en: Supplemented an order }
    tags: [judicial]
    <<: *applicant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Supplement' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/judicial/message/{id}:
  post:
    operationId: writeOnOrder
    summary: Write to the other side of an order
    x-audit: { zh: 在订单上留言, en: Wrote on an order }
    tags: [judicial]
    <<: *party
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderNote' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/judicial/document/{id}:
  get:
    operationId: downloadOrderDocument
    summary: Download one of an order's documents
    tags: [judicial]
    <<: *party
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The file.
        content:
          '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/judicial/download/{id}:
  get:
    operationId: downloadOrderFile
    summary: Download all of an order
    tags: [judicial]
    <<: *party
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The documents and the packages.
        content:
          'application/zip': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/admin/judicial/orders:
  get:
    operationId: listDesk
    summary: "The office's orders, the nearest deadline first"
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - { name: service, in: query, schema: { $ref: 'schemas.yaml#/JudicialService' } }
      - { name: isMine, in: query, schema: { type: boolean } }
      - { name: isRegistered, in: query, schema: { type: boolean } }
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/JudicialStatus' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of orders.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderList' } } }
      <<: *errors

/api/admin/judicial/orders/{id}:
  get:
    operationId: getDeskOrder
    summary: Read an order as staff
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/colleagues:
  get:
    operationId: listColleagues
    summary: "List the office's staff, with their load"
    tags: [judicial]
    <<: *staff
    parameters: [*notaryId]
    responses:
      '200':
        description: The staff.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ColleagueList' } } }
      <<: *errors

/api/admin/judicial/accept/{id}:
  post:
    operationId: acceptOrder
    summary: 'Accept an order, and name who handles it'
    x-audit: { zh: 受理订单, en: Accepted an order }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Acceptance' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/assign/{id}:
  post:
    operationId: assignOrder
    summary: Hand an order to others
    x-audit: { zh: 改派订单, en: Reassigned an order }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Assignment' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/ask/{id}:
  post:
    operationId: askForMore
    summary: 'Ask for a supplement, which stops the clock'
    x-audit: { zh: 要求补充材料, en: Asked for a supplement }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderReason' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/extend/{id}:
  post:
    operationId: extendOrder
    summary: 'Extend an appraisal once, by 30 working days'
    x-audit: { zh: 延长鉴定时限, en: Extended an appraisal }
    tags: [judicial]
    <<: *appraiser
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderReason' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/refuse/{id}:
  post:
    operationId: refuseOrder
    summary: 'Refuse or terminate an order, with a written reason'
    x-audit: { zh: 不予办理或终止, en: Refused or terminated an order }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderRefusal' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/step/{id}:
  post:
    operationId: recordPurchaseStep
    summary: Record the next step of a purchase
    x-audit: { zh: 记录购买过程, en: Recorded a step of a purchase }
    tags: [judicial]
    <<: *notary
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/StepRecord' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/recheck/{id}:
  post:
    operationId: recheckOrder
    summary: Verify all of an order's evidence again
    x-audit: { zh: 重新核验证据, en: Verified an order's evidence again }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/draft/{id}:
  post:
    operationId: draftDocument
    summary: 'Write the testimony or the opinion, and pass it on'
    x-audit: { zh: 提交文书草稿, en: Drafted a document }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Draft' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors
  get:
    operationId: previewDocument
    summary: Read the document as it would be issued
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: 'The draft, without number or seal.'
        content:
          'application/pdf': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/admin/judicial/cosign/{id}:
  post:
    operationId: cosignOpinion
    summary: Sign an opinion as its second appraiser
    x-audit: { zh: 会签鉴定意见, en: Co-signed an opinion }
    tags: [judicial]
    <<: *appraiser
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Cosignature' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/sendBack/{id}:
  post:
    operationId: sendDraftBack
    summary: Send a draft back to its author
    x-audit: { zh: 退回草稿, en: Sent a draft back }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderReason' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/approve/{id}:
  post:
    operationId: approveOrder
    summary: 'Approve, number and seal the document'
    x-audit: { zh: 批准出具文书, en: Approved a document }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OrderVersion' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/post/{id}:
  post:
    operationId: postOrder
    summary: Record that the paper copy was posted
    x-audit: { zh: 寄出文书, en: Posted a document }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Dispatch' } }
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/JudicialOrderDetail' } } }
      <<: *errors

/api/admin/judicial/templates:
  get:
    operationId: listTemplates
    summary: List the office's templates
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of templates.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MatterTemplateList' } } }
      <<: *errors
  post:
    operationId: createTemplate
    summary: Add a template
    x-audit: { zh: 添加模板, en: Added a template }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/MatterTemplateInput' } }
    responses:
      '200':
        description: The template.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MatterTemplate' } } }
      <<: *errors

/api/admin/judicial/templates/{id}:
  get:
    operationId: getTemplate
    summary: Read a template
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The template.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MatterTemplate' } } }
      <<: *errors
  put:
    operationId: updateTemplate
    summary: 'Change a template, for later orders'
    x-audit: { zh: 修改模板, en: Changed a template }
    tags: [judicial]
    <<: *staff
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/MatterTemplateInput' } }
    responses:
      '200':
        description: The template.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MatterTemplate' } } }
      <<: *errors

/api/admin/judicial/offices:
  get:
    operationId: listOffices
    summary: List the platform's offices
    tags: [judicial]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: The offices.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OfficeList' } } }
      <<: *errors
  post:
    operationId: createOffice
    summary: Set up the notary office or the appraisal institute
    x-audit: { zh: 设立机构, en: Set up an office }
    tags: [judicial]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OfficeInput' } }
    responses:
      '200':
        description: The office.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Office' } } }
      <<: *errors

/api/admin/judicial/offices/{id}:
  get:
    operationId: getOffice
    summary: Read an office
    tags: [judicial]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The office.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Office' } } }
      <<: *errors
  put:
    operationId: updateOffice
    summary: 'Change an office, apart from its kind'
    x-audit: { zh: 修改机构, en: Changed an office }
    tags: [judicial]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OfficeInput' } }
    responses:
      '200':
        description: The office.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Office' } } }
      <<: *errors

/api/admin/judicial/offices/{id}/key:
  put:
    operationId: setOfficeKey
    summary: 'Give an office its key, or a new one'
    x-audit: { zh: 设置机构密钥, en: Set an office's key }
    tags: [judicial]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OfficeKey' } }
    responses:
      '200':
        description: The office.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Office' } } }
      <<: *errors

/api/judicial/office/{id}/certificate:
  get:
    operationId: downloadOfficeCertificate
    summary: Download the certificate that an office seals with
    tags: [judicial]
    <<: *anyone
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The chain.
        content:
          'application/x-pem-file': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/admin/judicial/calendar:
  get:
    operationId: listCalendar
    summary: 'List holidays and worked weekends, the latest first'
    tags: [judicial]
    <<: *operator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of days.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CalendarDayList' } } }
      <<: *errors
  put:
    operationId: setCalendarDays
    summary: Mark days as holidays or as working days
    x-audit: { zh: 修改节假日, en: Changed the calendar }
    description: Open orders get their deadlines anew.
    tags: [judicial]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CalendarChange' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/judicial/calendar/{day}:
  delete:
    operationId: resetCalendarDay
    summary: Undo the change to a day
    x-audit: { zh: 修改节假日, en: Changed the calendar }
    tags: [judicial]
    <<: *operator
    parameters:
      - *notaryId
      - { name: day, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Day' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/shimakaze/attestation/netcourt/{id}:
  get:
    operationId: getCourtFacts
    summary: What a court needs to check one attestation
    tags: [judicial]
    <<: *keeper
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The facts.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CourtFacts' } } }
      <<: *errors
