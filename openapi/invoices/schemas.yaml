BuyerKind: { type: string, enum: [company, person] }

InvoiceType: { type: string, enum: [ordinary, special] }

InvoiceHeaderInput:
  type: object
  description: A company needs a tax number, and only a company can have a special invoice.
  additionalProperties: false
  required: [buyerKind, invoiceType, buyerName]
  properties: &header
    buyerKind: { $ref: '#/BuyerKind' }
    invoiceType: { $ref: '#/InvoiceType' }
    buyerName: { $ref: '../identity/schemas.yaml#/LegalName' }
    taxNumber: { $ref: '../identity/schemas.yaml#/CreditCode' }
    registeredAddress: { type: string, maxLength: 200, examples: [示例路 1 号] }
    registeredPhone: { $ref: '../addresses/schemas.yaml#/ContactPhone' }
    bankName: { type: string, maxLength: 100, examples: [示例银行] }
    bankAccountNo: { type: string, maxLength: 50, examples: ['0000000000000000'], x-secret: true }

InvoiceHeader:
  type: object
  required: [id, buyerKind, invoiceType, buyerName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    <<: *header
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

InvoiceHeaderList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/InvoiceHeader' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

InvoiceStatus: { type: string, enum: [pending, issued, rejected, reversed] }

InvoiceNumber:
  type: string
  format: invoiceNumber
  description: 20 digits, or the 8 of an older invoice.
  maxLength: 60
  examples: ['26000000000000000001']

InvoiceApplication:
  type: object
  additionalProperties: false
  required: [headerId, orderIds]
  properties:
    headerId: { $ref: '../common/schemas.yaml#/Id' }
    orderIds:
      {
        type: array,
        minItems: 1,
        maxItems: 200,
        uniqueItems: true,
        items: { $ref: '../common/schemas.yaml#/Id' },
      }
    remark: { type: string, format: multiline, maxLength: 200, examples: [请备注案号] }

Reapplication:
  type: object
  additionalProperties: false
  required: [headerId]
  properties:
    headerId: { $ref: '../common/schemas.yaml#/Id' }

Invoice:
  type: object
  description: Its header is a copy, made when it was applied for.
  required: [id, status, amount, buyerKind, invoiceType, buyerName, orderNos, holderName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    status: { $ref: '#/InvoiceStatus' }
    amount: { $ref: '../common/schemas.yaml#/Fen' }
    <<: *header
    orderNos: { type: array, items: { type: string, examples: [R20260302A1B2C3D4E5F6] } }
    remark: { type: string, format: multiline, examples: [请备注案号] }
    invoiceNo: { $ref: '#/InvoiceNumber' }
    fileName:
      { type: string, description: Of downloadInvoice's file., examples: ['26000000000000000001.pdf'] }
    reversalNo: { $ref: '#/InvoiceNumber', examples: [] }
    reason: { $ref: '../common/schemas.yaml#/Explanation', examples: [] }
    holderName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    decidedAt: { $ref: '../common/schemas.yaml#/Instant' }

InvoiceList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Invoice' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

InvoiceQuery:
  type: object
  additionalProperties: false
  properties:
    q:
      {
        $ref: '../common/schemas.yaml#/Keywords',
        description: Part of the buyer's name or of the invoice's number.,
      }
    status: { $ref: '#/InvoiceStatus' }
    sortType: { $ref: '../common/schemas.yaml#/SortType' }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }

InvoiceIssue:
  type: object
  additionalProperties: false
  required: [invoiceNo, fileId]
  properties:
    invoiceNo: { $ref: '#/InvoiceNumber' }
    fileId: { $ref: '../common/schemas.yaml#/Id', description: From uploadInvoiceFile. }

InvoiceReversal:
  type: object
  additionalProperties: false
  required: [reversalNo, reason]
  properties:
    reversalNo: { $ref: '#/InvoiceNumber', description: Of the red-letter invoice. }
    reason: { $ref: '../common/schemas.yaml#/Explanation' }
