Service:
  {
    type: string,
    enum:
      [
        web,
        shop,
        video,
        file,
        hash,
        process,
        mobile,
        photo,
        footage,
        sound,
        screen,
        recorder,
        notarization,
        appraisal,
        seal,
        purchase,
        postage,
      ],
  }

Expense:
  type: string
  description: A service, or the `goods` of a notarized purchase, which have no list price.
  enum:
    [
      web,
      shop,
      video,
      file,
      hash,
      process,
      mobile,
      photo,
      footage,
      sound,
      screen,
      recorder,
      notarization,
      appraisal,
      seal,
      purchase,
      postage,
      goods,
    ]

ListPrice:
  {
    type: integer,
    format: fen,
    description: In fen. 0 is free.,
    minimum: 0,
    maximum: 100000000,
    examples: [500],
  }

Quantity: { type: integer, minimum: 1, maximum: 1000000, examples: [10] }

Price:
  type: object
  required: [service, price]
  properties:
    service: { $ref: '#/Service' }
    price: { $ref: '#/ListPrice' }

PriceList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Price' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ServiceChoice:
  type: object
  additionalProperties: false
  required: [service]
  properties:
    service: { $ref: '#/Service' }

PriceChange:
  type: object
  additionalProperties: false
  required: [service, price]
  properties:
    service: { $ref: '#/Service' }
    price: { $ref: '#/ListPrice' }

PriceRules:
  type: object
  required: [prices, offers, invitationReward, rules]
  properties:
    prices: { type: array, items: { $ref: '#/Price' } }
    offers: { type: array, items: { $ref: '#/Offer' } }
    invitationReward: { $ref: '../common/schemas.yaml#/Fen' }
    rules: { type: array, items: { $ref: '../common/schemas.yaml#/Text' } }

QuoteItem:
  type: object
  additionalProperties: false
  required: [service, quantity]
  properties:
    service: { $ref: '#/Service' }
    quantity: { $ref: '#/Quantity' }

QuoteRequest:
  type: object
  additionalProperties: false
  required: [items]
  properties:
    items: { type: array, minItems: 1, maxItems: 20, items: { $ref: '#/QuoteItem' } }

Quote:
  type: object
  required: [total]
  properties:
    total: { $ref: '../common/schemas.yaml#/Fen', description: 'At the prices in force, before packages.' }

Trade:
  type: object
  description: A sub-account gets only `total`.
  required: [total]
  properties:
    total: { $ref: '../common/schemas.yaml#/Fen', description: 'At the prices in force, before packages.' }
    fromPackages:
      { $ref: '../common/schemas.yaml#/Count', description: How many of the actions packages would cover. }
    due: { $ref: '../common/schemas.yaml#/Fen', description: What the balance would pay. }
    shortfall: { $ref: '../common/schemas.yaml#/Fen' }

Balance:
  type: object
  description: A sub-account gets only its own limit and spending.
  required: [spentThisMonth]
  properties:
    available: { $ref: '../common/schemas.yaml#/Fen' }
    held: { $ref: '../common/schemas.yaml#/Fen', description: For work that has not ended. }
    rewards:
      {
        $ref: '../common/schemas.yaml#/Fen',
        description: 'The part of `available` that came from invitations. It is spent first, and never refunded or invoiced.',
      }
    monthlyLimit: { $ref: '../common/schemas.yaml#/Fen', description: For a sub-account that has one. }
    spentThisMonth: { $ref: '../common/schemas.yaml#/Fen', description: 'By this user, at list prices.' }

Offer:
  type: object
  description: A package on the operator's list.
  required: [id, name, service, quantity, price, validDays, isOnSale]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    service: { $ref: '#/Service' }
    quantity: { $ref: '#/Quantity' }
    price: { $ref: '../common/schemas.yaml#/Amount' }
    validDays: { $ref: '#/ValidDays' }
    isOnSale: { type: boolean, examples: [true] }

OfferList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Offer' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ValidDays: { type: integer, minimum: 1, maximum: 3650, examples: [365] }

OfferInput:
  type: object
  additionalProperties: false
  required: [name, service, quantity, price, validDays, isOnSale]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    service: { $ref: '#/Service' }
    quantity: { $ref: '#/Quantity' }
    price: { $ref: '../common/schemas.yaml#/Amount' }
    validDays: { $ref: '#/ValidDays' }
    isOnSale: { type: boolean }

OfferChanges:
  type: object
  description: 'What a package holds never changes, so that nobody buys other terms than they saw.'
  additionalProperties: false
  required: [name, price, isOnSale]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    price: { $ref: '../common/schemas.yaml#/Amount' }
    isOnSale: { type: boolean }

OwnedPackage:
  type: object
  required: [id, name, service, quantity, remaining, isExpired, createdAt, expiresAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    service: { $ref: '#/Service' }
    quantity: { $ref: '#/Quantity' }
    remaining: { $ref: '../common/schemas.yaml#/Count' }
    isExpired: { type: boolean }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

OwnedPackageList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/OwnedPackage' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

PackagePurchase:
  type: object
  additionalProperties: false
  required: [id, price]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id', description: The offer. }
    price:
      {
        $ref: '../common/schemas.yaml#/Amount',
        description: 'As it was shown. If it has changed since, the purchase is refused.',
      }

RechargeMethod: { type: string, enum: [wechat, alipay, bank] }

PayMethod: { type: string, enum: [wechat, alipay, bank, balance] }

OrderStatus:
  type: string
  description: '`reviewing` is a bank transfer that waits for the operator. A late payment still takes `closed` to `paid`.'
  enum: [pending, reviewing, paid, closed, rejected]

RechargeWays:
  type: object
  required: [methods]
  properties:
    methods: { type: array, items: { $ref: '#/RechargeMethod' } }
    hasWechatH5: { type: boolean, description: WeChat Pay works in a phone's browser., examples: [true] }
    hasWechatJsapi: { type: boolean, description: WeChat Pay works inside WeChat., examples: [true] }
    bankAccountName: { type: string, examples: [示例公司] }
    bankName: { type: string, examples: [示例银行] }
    bankAccountNo: { type: string, format: code, examples: ['0000000000000000'] }

WechatAnswer:
  type: object
  description: The query that WeChat sent the browser back with, or nothing before that.
  additionalProperties: false
  properties:
    state: { $ref: '../common/schemas.yaml#/Ticket', examples: [] }
    code: { type: string, minLength: 1, maxLength: 4000, examples: [], x-secret: true }

WechatPayRequest:
  type: object
  description: The argument of `WeixinJSBridge.invoke('getBrandWCPayRequest', …)`.
  required: [appId, timeStamp, nonceStr, package, signType, paySign]
  properties:
    appId: { type: string, examples: [wx0000000000000000] }
    timeStamp: { type: string, examples: ['1772416800'] }
    nonceStr: { type: string, examples: [an-example-nonce] }
    package: { type: string, examples: [prepay_id=an-example], x-secret: true }
    signType: { type: string, examples: [RSA] }
    paySign: { type: string, examples: [an-example-signature], x-secret: true }

PhonePayment:
  type: object
  description: One of the two.
  properties:
    url:
      type: string
      description: Where to send the browser, with the platform's origin as its Referer.
      examples: ['https://pay.example.com/checkmweb?prepay_id=an-example']
      x-secret: true
    request: { $ref: '#/WechatPayRequest' }

Recharge:
  type: object
  additionalProperties: false
  required: [amount, method]
  properties:
    amount: { $ref: '../common/schemas.yaml#/Amount' }
    method: { $ref: '#/RechargeMethod' }
    payerName: { $ref: '../accounts/schemas.yaml#/DisplayName', description: Needed for a bank transfer. }
    voucherId:
      { $ref: '../common/schemas.yaml#/Id', description: From uploadPicture. Needed for a bank transfer. }

Order:
  type: object
  required: [id, no, method, status, amount, refunded, refundable, invoiceable, holderName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    no: { type: string, format: code, examples: [R20260302A1B2C3D4E5F6] }
    method: { $ref: '#/PayMethod' }
    status: { $ref: '#/OrderStatus' }
    amount: { $ref: '../common/schemas.yaml#/Fen' }
    packageName:
      {
        $ref: '../evidence/schemas.yaml#/Name',
        description: 'Set for a package, which is paid from the balance. Any other order is a recharge.',
      }
    refunded: { $ref: '../common/schemas.yaml#/Fen', description: With refunds that are under way. }
    refundable:
      {
        $ref: '../common/schemas.yaml#/Fen',
        description: 'What is left of it, as far as recharged money is still unspent.',
      }
    invoiceable: { $ref: '../common/schemas.yaml#/Fen', description: Nothing while a refund is undecided. }
    invoiceId: { $ref: '../common/schemas.yaml#/Id' }
    payerName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    tradeNo:
      {
        type: string,
        format: code,
        description: The provider's or the bank's reference.,
        examples: ['4200000000000001'],
      }
    reportedAmount:
      {
        $ref: '../common/schemas.yaml#/Fen',
        description: 'A provider said that another amount was paid, so nothing was credited.',
        examples: [],
      }
    isOnPhone:
      type: boolean
      description: Its payment by WeChat was begun on a phone, so an earlier QR code no longer works.
      examples: []
    reason: { $ref: '../common/schemas.yaml#/Explanation', examples: [] }
    holderName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    paidAt: { $ref: '../common/schemas.yaml#/Instant' }

OrderList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Order' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

TransferConfirmation:
  type: object
  additionalProperties: false
  required: [receivedAmount, tradeNo]
  properties:
    receivedAmount:
      {
        $ref: '../common/schemas.yaml#/Amount',
        description: As the bank's statement shows it. It must be the order's.,
      }
    tradeNo:
      {
        type: string,
        description: The bank's reference. Each can confirm one order.,
        minLength: 1,
        maxLength: 64,
        pattern: '\S',
        examples: ['20260302000001'],
      }

RefundStatus: { type: string, enum: [requested, processing, succeeded, rejected] }

RefundRequest:
  type: object
  additionalProperties: false
  required: [amount, reason]
  properties:
    amount: { $ref: '../common/schemas.yaml#/Amount' }
    reason: { $ref: '../common/schemas.yaml#/Explanation' }

Refund:
  type: object
  required: [id, orderId, no, method, status, amount, reason, holderName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    orderId: { $ref: '../common/schemas.yaml#/Id' }
    no: { type: string, format: code, description: The order's number., examples: [R20260302A1B2C3D4E5F6] }
    method: { $ref: '#/PayMethod' }
    status: { $ref: '#/RefundStatus' }
    amount: { $ref: '../common/schemas.yaml#/Fen' }
    reason: { $ref: '../common/schemas.yaml#/Explanation' }
    problem:
      {
        $ref: '../common/schemas.yaml#/Text',
        description: 'Why it was rejected, or what the provider last said.',
        examples: [],
      }
    holderName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

RefundList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Refund' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Movement:
  {
    type: string,
    enum: [recharge, reward, hold, settlement, release, purchase, refund, refundPaid, refundReturned],
  }

StatementLine:
  type: object
  required: [id, movement, subject, amount, change, available, actorName, createdAt]
  properties:
    id: { type: string, examples: ['1042'] }
    movement: { $ref: '#/Movement' }
    service: { $ref: '#/Expense' }
    subject:
      { type: string, examples: [YZ-7K3M9-QWDX2-BFH4T-C8N5R], description: An evidence or order number. }
    amount: { $ref: '../common/schemas.yaml#/Fen' }
    change:
      {
        $ref: '../common/schemas.yaml#/Fen',
        description: Of the available balance. A settlement takes what was held already.,
      }
    available: { $ref: '../common/schemas.yaml#/Fen', description: Afterwards. }
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

StatementLineList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/StatementLine' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ChargeStatus: { type: string, enum: [held, settled, released] }

Charge:
  type: object
  required: [id, subject, service, status, price, fromPackage, actorName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    subject: { type: string, examples: [YZ-7K3M9-QWDX2-BFH4T-C8N5R] }
    service: { $ref: '#/Expense' }
    status: { $ref: '#/ChargeStatus' }
    price: { $ref: '../common/schemas.yaml#/Fen', description: When the action was accepted. }
    fromPackage: { type: boolean }
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

ChargeList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Charge' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

MonthlySpending:
  type: object
  required: [month, actions, packages]
  properties:
    month: { type: string, examples: ['2026-03'], description: In Beijing time. }
    actions: { $ref: '../common/schemas.yaml#/Fen' }
    packages: { $ref: '../common/schemas.yaml#/Fen' }

MonthlySpendingList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/MonthlySpending' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

SpendingLimit:
  type: object
  required: [id, displayName, spentThisMonth]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id', description: The sub-account. }
    displayName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    monthlyLimit: { $ref: '../common/schemas.yaml#/Fen' }
    spentThisMonth: { $ref: '../common/schemas.yaml#/Fen' }

SpendingLimitList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/SpendingLimit' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

LimitChange:
  type: object
  additionalProperties: false
  properties:
    monthlyLimit: { $ref: '#/ListPrice', description: Without it there is no limit. }

Book: { type: string, enum: [bank, alipay, wechat, promotion, cash, rewards, held, refunding, revenue] }

BookCheck:
  type: object
  required: [book, ledger, records]
  properties:
    book: { $ref: '#/Book' }
    ledger: { $ref: '../common/schemas.yaml#/Fen', description: The sum of its entries. }
    records:
      {
        $ref: '../common/schemas.yaml#/Fen',
        description: 'What the orders, charges, refunds and wallets say that it should be.',
      }

Reconciliation:
  type: object
  required: [books, wrongWallets, disputed, isBalanced]
  properties:
    books: { type: array, items: { $ref: '#/BookCheck' } }
    wrongWallets:
      {
        $ref: '../common/schemas.yaml#/Count',
        description: Accounts whose balance differs from their entries.,
      }
    disputed: { type: array, items: { $ref: '#/Order' }, description: Orders with a `reportedAmount`. }
    isBalanced: { type: boolean, examples: [true] }
