x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]
  spender: &spender
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  payer: &payer
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, enforcer]
    x-in-person: true
  main: &main
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder]
    x-in-person: true
  members: &members
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer]
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

/api/price/base:
  post:
    operationId: getListPrice
    summary: The list price of one service
    tags: [money]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ServiceChoice' } }
    responses:
      '200':
        description: The price.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Price' } } }
      <<: *errors

/api/price/base/info:
  post:
    operationId: getPriceRules
    summary: The price list, with its packages and rules
    tags: [money]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The list.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PriceRules' } } }
      <<: *errors

/api/price/current:
  get:
    operationId: listCurrentPrices
    summary: The prices in force for this account
    description: An operator pays nothing.
    tags: [money]
    <<: *spender
    parameters: [*notaryId]
    responses:
      '200':
        description: One for each service.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PriceList' } } }
      <<: *errors

/api/price:
  post:
    operationId: quote
    summary: What some actions would cost
    tags: [money]
    <<: *spender
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/QuoteRequest' } }
    responses:
      '200':
        description: The total.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Quote' } } }
      <<: *errors

/api/price/trade:
  post:
    operationId: quoteTrade
    summary: What would be due for some actions, after packages
    tags: [money]
    <<: *spender
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/QuoteRequest' } }
    responses:
      '200':
        description: The amounts.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Trade' } } }
      <<: *errors

/api/user/balance:
  get:
    operationId: getBalance
    summary: The balance, or a sub-account's own limit and spending
    tags: [money]
    <<: *spender
    parameters: [*notaryId]
    responses:
      '200':
        description: The balance.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Balance' } } }
      <<: *errors

/api/user/meal:
  get:
    operationId: listOwnedPackages
    summary: Purchased packages, and what is left of them
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OwnedPackageList' } } }
      <<: *errors
  post:
    operationId: buyPackage
    x-mock: { does: create }
    summary: Buy a package from the balance
    x-audit: { zh: 购买套餐, en: Bought a package }
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PackagePurchase' } }
    responses:
      '200':
        description: The paid order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/user/statement:
  get:
    operationId: listStatement
    summary: The account's ledger entries
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - {
          name: q,
          in: query,
          schema: { $ref: '../common/schemas.yaml#/Keywords', description: Part of a number. },
        }
      - { name: movement, in: query, schema: { $ref: 'schemas.yaml#/Movement' } }
      - { name: createdFrom, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
      - { name: createdBefore, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/StatementLineList' } } }
      <<: *errors

/api/user/statement/sheet:
  get:
    operationId: downloadStatement
    summary: The same as a spreadsheet
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - {
          name: q,
          in: query,
          schema: { $ref: '../common/schemas.yaml#/Keywords', description: Part of a number. },
        }
      - { name: movement, in: query, schema: { $ref: 'schemas.yaml#/Movement' } }
      - { name: createdFrom, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
      - { name: createdBefore, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
    responses:
      '200':
        description: Up to 100,000 lines.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/user/charges:
  get:
    operationId: listCharges
    summary: What each paid action cost
    tags: [money]
    <<: *members
    parameters:
      - *notaryId
      - {
          name: q,
          in: query,
          schema: { $ref: '../common/schemas.yaml#/Keywords', description: Part of a number. },
        }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/ChargeStatus' } }
      - { name: service, in: query, schema: { $ref: 'schemas.yaml#/Expense' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ChargeList' } } }
      <<: *errors

/api/user/spending:
  get:
    operationId: listMonthlySpending
    summary: Spending in each of the last twelve months
    tags: [money]
    <<: *payer
    parameters: [*notaryId]
    responses:
      '200':
        description: Oldest first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/MonthlySpendingList' } } }
      <<: *errors

/api/user/sub/limit:
  get:
    operationId: listSpendingLimits
    summary: The sub-accounts' monthly limits
    tags: [money]
    <<: *main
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SpendingLimitList' } } }
      <<: *errors

/api/user/sub/limit/{id}:
  put:
    operationId: setSpendingLimit
    summary: Set or lift a sub-account's monthly limit
    x-audit: { zh: 设置子账户限额, en: Set a sub-account's limit }
    tags: [money]
    <<: *main
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/LimitChange' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/order/ways:
  get:
    operationId: getRechargeWays
    summary: The ways to recharge that are open
    tags: [money]
    <<: *payer
    x-roles: [holder, enforcer, operator]
    parameters: [*notaryId]
    responses:
      '200':
        description: The ways.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/RechargeWays' } } }
      <<: *errors

/api/order:
  get:
    operationId: listOrders
    summary: Orders, filtered and paged
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/OrderStatus' } }
      - { name: method, in: query, schema: { $ref: 'schemas.yaml#/PayMethod' } }
      - { name: invoiceable, in: query, schema: { type: boolean } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OrderList' } } }
      <<: *errors
  post:
    operationId: createRecharge
    summary: Begin a recharge
    x-audit: { zh: 发起充值, en: Began a recharge }
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Recharge' } }
    responses:
      '200':
        description: The new order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/order/{id}:
  get:
    operationId: getOrder
    summary: One order
    tags: [money]
    <<: *payer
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/order/pay/{id}:
  post:
    operationId: getPaymentLink
    summary: Alipay's page for an order, or what its WeChat QR code should hold
    description: Alipay's page suits the browser that asks. Asking for WeChat's code ends a payment that was begun on a phone.
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The link.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../common/schemas.yaml#/OutsideLink' } } }
      <<: *errors

/api/order/phone/{id}:
  post:
    operationId: startPhonePayment
    summary: Pay an order by WeChat Pay on the phone that asks
    description: >-
      A phone's browser gets the page of an H5 payment. WeChat's own browser first gets the page that
      tells who the payer is, and then, with that page's answer, the request for a JSAPI payment.
      The order's earlier QR code or payment is closed.
    tags: [money]
    <<: *payer
    x-rate-limit: 60
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/WechatAnswer' } }
    responses:
      '200':
        description: The next step.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PhonePayment' } } }
      <<: *errors

/api/order/check/{id}:
  post:
    operationId: checkOrder
    summary: Ask the provider whether an order has been paid
    tags: [money]
    <<: *payer
    x-rate-limit: 60
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The order as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/order/close/{id}:
  post:
    operationId: closeOrder
    summary: Close an order that has not been paid
    x-audit: { zh: 关闭订单, en: Closed an order }
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The order as it is now, which is `paid` if the payment came first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/order/refund/{id}:
  post:
    operationId: requestRefund
    summary: Ask for unspent money back, by the way that it came
    x-audit: { zh: 申请退款, en: Asked for a refund }
    description: The amount leaves the balance at once, and returns if the operator rejects the request.
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/RefundRequest' } }
    responses:
      '200':
        description: The refund.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Refund' } } }
      <<: *errors

/api/refund:
  get:
    operationId: listRefunds
    summary: The account's refunds
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/RefundStatus' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/RefundList' } } }
      <<: *errors

/api/pay/alipay/{platform}:
  post:
    operationId: takeAlipayNotification
    summary: Alipay's notification of a payment
    tags: [money]
    <<: *anyone
    parameters:
      - *notaryId
      - {
          name: platform,
          in: path,
          required: true,
          schema: { $ref: '../platforms/schemas.yaml#/PlatformId' },
        }
    requestBody:
      required: true
      content:
        '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: The word `success`.
        content:
          text/plain: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/pay/wechat/{platform}:
  post:
    operationId: takeWechatNotification
    summary: WeChat Pay's notification of a payment
    tags: [money]
    <<: *anyone
    parameters:
      - *notaryId
      - {
          name: platform,
          in: path,
          required: true,
          schema: { $ref: '../platforms/schemas.yaml#/PlatformId' },
        }
    requestBody:
      required: true
      content:
        '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/price:
  get:
    operationId: listPrices
    summary: The platform's list prices
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One for each service.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PriceList' } } }
      <<: *errors
  put:
    operationId: setPrice
    summary: Set one service's price
    x-audit: { zh: 修改价格, en: Changed a price }
    tags: [money]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PriceChange' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/offer:
  get:
    operationId: listOffers
    summary: The platform's packages
    tags: [money]
    <<: *operator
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OfferList' } } }
      <<: *errors
  post:
    operationId: createOffer
    summary: Add a package
    x-audit: { zh: 添加套餐, en: Added a package }
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OfferInput' } }
    responses:
      '200':
        description: The new package.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Offer' } } }
      <<: *errors

/api/admin/offer/{id}:
  put:
    operationId: updateOffer
    summary: Change a package, or take it off sale
    x-audit: { zh: 修改套餐, en: Changed a package }
    description: Those that were bought stay as they are.
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/OfferChanges' } }
    responses:
      '200':
        description: The package as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Offer' } } }
      <<: *errors

/api/admin/order:
  get:
    operationId: listAllOrders
    summary: The platform's orders, with transfers to confirm first
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/OrderStatus' } }
      - { name: method, in: query, schema: { $ref: 'schemas.yaml#/PayMethod' } }
      - { name: invoiceable, in: query, schema: { type: boolean } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OrderList' } } }
      <<: *errors

/api/admin/order/{id}:
  get:
    operationId: getAnyOrder
    summary: One of the platform's orders
    tags: [money]
    <<: *operator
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/admin/order/voucher/{id}:
  get:
    operationId: getVoucher
    summary: A bank transfer's voucher
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The picture.
        content:
          image/jpeg: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/admin/order/confirm/{id}:
  post:
    operationId: confirmTransfer
    x-mock: { sets: { status: paid } }
    summary: Credit a bank transfer that has arrived
    x-audit: { zh: 确认转账, en: Confirmed a transfer }
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/TransferConfirmation' } }
    responses:
      '200':
        description: The order as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/admin/order/reject/{id}:
  post:
    operationId: rejectTransfer
    summary: Reject a bank transfer
    x-audit: { zh: 驳回转账, en: Rejected a transfer }
    tags: [money]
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
        description: The order as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors

/api/admin/order/refund/{id}:
  post:
    operationId: openRefund
    summary: Open a refund for an account holder, as requestRefund does
    x-audit: { zh: 发起退款, en: Opened a refund }
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/RefundRequest' } }
    responses:
      '200':
        description: The refund, which still has to be approved.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Refund' } } }
      <<: *errors

/api/admin/refund:
  get:
    operationId: listAllRefunds
    summary: The platform's refunds, with requests first
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/RefundStatus' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/RefundList' } } }
      <<: *errors

/api/admin/refund/approve/{id}:
  post:
    operationId: approveRefund
    x-mock: { sets: { status: succeeded } }
    summary: Have the provider pay a refund, or record that the bank has
    x-audit: { zh: 批准退款, en: Approved a refund }
    tags: [money]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The refund as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Refund' } } }
      <<: *errors

/api/admin/refund/reject/{id}:
  post:
    operationId: rejectRefund
    summary: Return a refund to the balance
    x-audit: { zh: 驳回退款, en: Rejected a refund }
    description: One that is `processing` is rejected only if the provider says that it has not paid it.
    tags: [money]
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
        description: The refund as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Refund' } } }
      <<: *errors

/api/admin/reconciliation:
  get:
    operationId: reconcile
    summary: The ledger against the records that it should agree with
    tags: [money]
    <<: *operator
    parameters: [*notaryId]
    responses:
      '200':
        description: The comparison.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Reconciliation' } } }
      <<: *errors

/api/refund/withdraw/{id}:
  post:
    operationId: withdrawRefund
    summary: Withdraw a refund that has not been approved
    x-audit: { zh: 撤回退款申请, en: Withdrew a refund }
    tags: [money]
    <<: *payer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The refund as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Refund' } } }
      <<: *errors

/api/admin/order/dispute/{id}:
  post:
    operationId: endDispute
    summary: Say how a payment of the wrong amount was settled with the provider
    x-audit: { zh: 处理金额不符的付款, en: Settled a payment of the wrong amount }
    description: 'The order is rejected with that reason, and nothing is credited.'
    tags: [money]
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
        description: The order as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Order' } } }
      <<: *errors
