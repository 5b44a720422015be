x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  payer: &payer
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, enforcer]
    x-in-person: true
  payerOrOperator: &payerOrOperator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, enforcer, operator]
    x-in-person: true
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

/api/invoice/header:
  get:
    operationId: listInvoiceHeaders
    summary: Invoice headers
    tags: [invoices]
    <<: *payer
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/InvoiceHeaderList' } } }
      <<: *errors
  post:
    operationId: createInvoiceHeader
    summary: Add an invoice header
    x-audit: { zh: 添加发票抬头, en: Added an invoice header }
    tags: [invoices]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/InvoiceHeaderInput' } }
    responses:
      '200':
        description: The new header.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/InvoiceHeader' } } }
      <<: *errors

/api/invoice/header/info/{id}:
  get:
    operationId: getInvoiceHeader
    summary: One invoice header
    tags: [invoices]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The header.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/InvoiceHeader' } } }
      <<: *errors

/api/invoice/header/{id}:
  put:
    operationId: updateInvoiceHeader
    summary: Replace an invoice header; invoices keep their copy
    x-audit: { zh: 修改发票抬头, en: Changed an invoice header }
    tags: [invoices]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/InvoiceHeaderInput' } }
    responses:
      '200':
        description: The header as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/InvoiceHeader' } } }
      <<: *errors
  delete:
    operationId: deleteInvoiceHeader
    summary: Delete an invoice header
    x-audit: { zh: 删除发票抬头, en: Deleted an invoice header }
    tags: [invoices]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/invoice:
  post:
    operationId: applyForInvoice
    summary: Apply for one invoice over paid recharges
    x-audit: { zh: 申请发票, en: Applied for an invoice }
    tags: [invoices]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/InvoiceApplication' } }
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invoice' } } }
      <<: *errors

/api/invoice/list:
  post:
    operationId: listInvoices
    summary: Invoices, filtered and paged
    tags: [invoices]
    <<: *payer
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/InvoiceQuery' } }
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/InvoiceList' } } }
      <<: *errors

/api/invoice/info/{id}:
  get:
    operationId: getInvoice
    summary: One invoice
    tags: [invoices]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The invoice.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invoice' } } }
      <<: *errors

/api/invoice/reapply/{id}:
  post:
    operationId: reapplyForInvoice
    summary: Apply again after a rejection, over the same orders
    x-audit: { zh: 重新申请发票, en: Applied again for an invoice }
    tags: [invoices]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Reapplication' } }
    responses:
      '200':
        description: The application as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invoice' } } }
      <<: *errors

/api/invoice/file/{id}:
  get:
    operationId: downloadInvoice
    summary: The file that the operator attached
    tags: [invoices]
    <<: *payerOrOperator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The file.
        content:
          '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/admin/invoice:
  get:
    operationId: listAllInvoices
    summary: The platform's invoices, with applications first
    tags: [invoices]
    <<: *operator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/InvoiceStatus' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/InvoiceList' } } }
      <<: *errors

/api/admin/invoice/{id}:
  get:
    operationId: getAnyInvoice
    summary: One of the platform's invoices
    tags: [invoices]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The invoice.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invoice' } } }
      <<: *errors

/api/admin/invoice/file:
  post:
    operationId: uploadInvoiceFile
    summary: Upload the tax system's PDF, OFD, XML or ZIP file
    tags: [invoices]
    <<: *operator
    parameters: [*notaryId]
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
                - { required: [data], properties: { data: { $ref: '../identity/schemas.yaml#/Attachment' } } }
      <<: *errors

/api/admin/invoice/issue/{id}:
  post:
    operationId: issueInvoice
    summary: Attach the tax system's file and number
    x-audit: { zh: 开具发票, en: Issued an invoice }
    tags: [invoices]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/InvoiceIssue' } }
    responses:
      '200':
        description: The invoice as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invoice' } } }
      <<: *errors

/api/admin/invoice/reject/{id}:
  post:
    operationId: rejectInvoice
    summary: Reject an application, which frees its orders
    x-audit: { zh: 驳回发票申请, en: Rejected an invoice }
    tags: [invoices]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../identity/schemas.yaml#/Refusal' } }
    responses:
      '200':
        description: The invoice as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invoice' } } }
      <<: *errors

/api/admin/invoice/reverse/{id}:
  post:
    operationId: reverseInvoice
    summary: Record a red-letter reversal, which frees its orders
    x-audit: { zh: 红冲发票, en: Reversed an invoice }
    tags: [invoices]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/InvoiceReversal' } }
    responses:
      '200':
        description: The invoice as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Invoice' } } }
      <<: *errors
