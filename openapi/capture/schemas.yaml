Device:
  type: string
  description: '`desktop` unless given. A phone is emulated by the same browser.'
  enum: [desktop, phone]

Following:
  {
    type: string,
    description: What became of a linked page.,
    enum: [preserved, partial, notReached, notLinked],
  }

Extracted:
  type: object
  description: Derived. The platform's reading of the page, which is never the evidence itself.
  properties:
    platform: { type: string, description: "A known site's id, or else the host.", examples: [taobao] }
    title: { type: string, examples: [示例商品] }
    price: { type: string, description: A decimal or a range., examples: ['59.00'] }
    currency: { type: string, examples: [CNY] }
    seller: { type: string, examples: [示例旗舰店] }
    productId: { type: string, examples: ['100012043978'] }
    sales:
      {
        type: string,
        description: 'As shown, with its label, which may name a period.',
        examples: [已售 1.2万+],
      }
    salesAtLeast: { type: integer, minimum: 0, examples: [12000] }
    reviews: { type: string, description: The count as shown., examples: [2000+] }
    dispatchPlace: { type: string, examples: [浙江杭州] }
    company: { type: string, description: From the seller's licence., examples: [示例商贸有限公司] }
    creditCode: { type: string, examples: [91350100M000100Y43] }
    companyAddress: { type: string, examples: [示例市示例路 1 号] }
    author: { type: string, examples: [示例账号] }
    authorId: { type: string, examples: [example2026] }
    published:
      type: string
      description: Begins with `YYYY-MM-DD`. A time of day is the page's own, in whatever zone it uses.
      examples: ['2026-03-05 14:30']
    reads: { type: string, description: The count of reads or plays as shown., examples: [10万+] }
    likes: { type: string, description: The count as shown., examples: ['328'] }
    substituteFont:
      type: array
      description: The values above that are left out, because the page draws their digits through a substitute font.
      items: { type: string, examples: [price] }
    caption: { type: string, format: multiline, examples: [示例视频] }
    shopPage: { $ref: '#/Following' }
    licence: { $ref: '#/Following' }

ScreenshotQuery:
  type: object
  additionalProperties: false
  required: [id]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }

Screenshot:
  allOf:
    - $ref: '../evidence/schemas.yaml#/StoredFile'
    - type: object
      required: [path, thumbnailPath]
      properties:
        path: { type: string, examples: [/api/file/preview/0b8e7c52-91d4-4f3a-8a66-2c5d9e1f7a30] }
        thumbnailPath: { type: string, examples: [/api/file/thumbnail/0b8e7c52-91d4-4f3a-8a66-2c5d9e1f7a30] }

ScreenshotList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Screenshot' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

FeedbackReason: { type: string, enum: [missingContent, wrongPage, wrongReading, unplayable, other] }

FeedbackText: { type: string, format: multiline, maxLength: 2000, examples: [评论区没有截到。] }

NewFeedback:
  type: object
  additionalProperties: false
  required: [id, reason]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    reason: { $ref: '#/FeedbackReason' }
    message: { $ref: '#/FeedbackText' }

FeedbackAnswer:
  type: object
  additionalProperties: false
  required: [answer]
  properties:
    answer:
      { type: string, format: multiline, maxLength: 2000, pattern: '\S', examples: [已修复，请重新取证。] }

Feedback:
  type: object
  required: [id, no, source, warnings, actorName, reason, message, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    source: { type: string, examples: ['https://example.com/item/1'] }
    warnings: { type: array, items: { $ref: '../evidence/schemas.yaml#/Warning' } }
    actorName: { type: string, examples: [示例律师事务所] }
    reason: { $ref: '#/FeedbackReason' }
    message: { $ref: '#/FeedbackText' }
    answer: { type: string, format: multiline, examples: [已修复，请重新取证。] }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

FeedbackList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Feedback' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ActivityQuery:
  type: object
  additionalProperties: false
  properties:
    days:
      {
        type: integer,
        description: 'Ending today; 30 unless given.',
        minimum: 1,
        maximum: 366,
        examples: [30],
      }
    timeZone:
      {
        type: string,
        description: "Where a day begins. The platform's unless given.",
        maxLength: 64,
        examples: [Asia/Shanghai],
      }

Activity:
  type: object
  required: [list, total]
  properties:
    list:
      type: array
      items:
        type: object
        required: [day, counts]
        properties:
          day: { type: string, examples: ['2026-03-02'] }
          counts:
            type: array
            description: Sealed evidence that is not deleted. A type with none is left out.
            items:
              type: object
              required: [type, count]
              properties:
                type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
                count: { $ref: '../common/schemas.yaml#/Count' }
    total: { $ref: '../common/schemas.yaml#/Count' }

Place:
  type: object
  required: [row]
  properties:
    row: { type: integer, description: As the spreadsheet program numbers it., examples: [2] }
    sheet: { type: string, description: Only when several sheets have links., examples: [淘宝] }

ImportRow:
  allOf:
    - $ref: '#/Place'
    - type: object
      required: [url, name, label, labels, remark, type]
      properties:
        url: { type: string, examples: ['https://example.com/item/1'] }
        name: { type: string, examples: [涉嫌侵权的商品页] }
        label: { type: string, deprecated: true, description: The first of `labels`., examples: [商标案] }
        labels:
          $ref: '../evidence/schemas.yaml#/Labels'
          description: Those of every row with this link, so that none is lost with a duplicate.
        remark: { type: string, examples: [客户提供的链接] }
        cases:
          type: array
          description: From the columns for a case and a client.
          items: { $ref: '#/RowCase' }
          examples: []
        type: { $ref: '../evidence/schemas.yaml#/CaptureType', description: What the link's site suggests. }
        duplicateOf: { $ref: '#/Place' }
        hasUnclearEnd:
          type: boolean
          description: The link ends in words that may be a private comment, which `notes` quotes. It is left out by default.
        notes:
          type: array
          description: What to check, such as a name that was cut short. The row is imported all the same.
          items: { $ref: '../common/schemas.yaml#/Text' }

RowCase:
  type: object
  properties:
    name: { type: string, description: A case's name or number., examples: [示例商标侵权案] }
    client: { type: string, examples: [示例品牌有限公司] }

ImportCase:
  type: object
  description: Where the rows that name it will be filed.
  required: [name, isNew, rows]
  properties:
    name: { type: string, examples: [示例商标侵权案] }
    clientName:
      { type: string, description: The rows are sealed on its behalf., examples: [示例品牌有限公司] }
    isNew: { type: boolean }
    rows: { $ref: '../common/schemas.yaml#/Count' }
    problem: { $ref: '../common/schemas.yaml#/Text', description: Why they cannot be., examples: [] }

SkippedRow:
  allOf:
    - $ref: '#/Place'
    - type: object
      required: [text, message]
      properties:
        text: { type: string, description: What the row holds., examples: [待补充] }
        message: { $ref: '../common/schemas.yaml#/Text' }

SkippedRowList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/SkippedRow' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Import:
  type: object
  required: [id, rows, problems, notes, cases]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    rows: { type: array, items: { $ref: '#/ImportRow' } }
    problems: { type: array, items: { $ref: '#/SkippedRow' } }
    notes:
      type: array
      description: What to check in the file as a whole, such as columns that were not imported, or a hidden sheet.
      items: { $ref: '../common/schemas.yaml#/Text' }
    cases: { type: array, items: { $ref: '#/ImportCase' } }

NewBatch:
  type: object
  additionalProperties: false
  required: [importId]
  properties:
    importId: { $ref: '../common/schemas.yaml#/Id' }
    omit:
      type: array
      description: Positions in the import's `rows`, from 0, to leave out. Unless given, the duplicates and the links with an unclear end are.
      items: { type: integer, minimum: 0, examples: [3] }
    name: { $ref: '../evidence/schemas.yaml#/Name', description: The file's name unless given. }
    type: { $ref: '../evidence/schemas.yaml#/CaptureType' }
    labels:
      {
        type: array,
        description: Added to each row's own.,
        maxItems: 19,
        items: { $ref: '../evidence/schemas.yaml#/Label' },
      }
    onBehalfOf: { $ref: '../evidence/schemas.yaml#/OnBehalfOf' }
    device: { $ref: '#/Device' }
    print: { type: boolean, description: Also print each page to a PDF. }
    open: { $ref: '#/Open' }
    caseId:
      {
        $ref: '../cases/schemas.yaml#/CaseId',
        description: 'Every row is filed in it, as well as in its own.',
      }
    usesRowCases:
      type: boolean
      description: Unless false, each row is filed in the cases that it names. A case or a client that is missing is made.
      examples: [true]

Open:
  type: boolean
  description: Unless false, tabs, folded text, more comments, carousels and following pages are opened and preserved too.

PageKind:
  type: string
  description: >-
    What a captured page was: its content, or what the site showed in its place. `gone` is a deleted or delisted item.
    Only `content` and `gone` are charged. A capture from before this was judged may have none.
  enum: [content, gone, signIn, challenge, paywall, appOnly, error]

RowState:
  type: string
  description: Status and outcome in one word. `gone` is a page that the site has taken down. `flagged` stands for partial, failed and cancelled together.
  enum: [queued, running, complete, gone, partial, failed, cancelled, deleted, flagged]

BatchStatus:
  type: string
  description: '`paused` while the server has no network. It goes on by itself.'
  enum: [running, paused, finished]

BatchAction:
  type: string
  enum: [submit, retry, cancel]

Batch:
  type: object
  required: [id, name, status, total, progress, skipped, slowedHosts, actorName, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    status: { $ref: '#/BatchStatus' }
    total: { $ref: '../common/schemas.yaml#/Count' }
    progress:
      type: object
      description: How many rows are in each state. They add up to `total`.
      required: [queued, running, complete, gone, partial, failed, cancelled, deleted]
      properties:
        queued: { $ref: '../common/schemas.yaml#/Count' }
        running: { $ref: '../common/schemas.yaml#/Count' }
        complete: { $ref: '../common/schemas.yaml#/Count' }
        gone: { $ref: '../common/schemas.yaml#/Count' }
        partial: { $ref: '../common/schemas.yaml#/Count' }
        failed: { $ref: '../common/schemas.yaml#/Count' }
        cancelled: { $ref: '../common/schemas.yaml#/Count' }
        deleted: { $ref: '../common/schemas.yaml#/Count' }
    skipped: { $ref: '../common/schemas.yaml#/Count' }
    pending:
      type: object
      description: >-
        A large submission, retry or cancellation is carried out in steps, and this is set until the last of them.
        Meanwhile listBatchRows lacks the rows that are still to be submitted, and shows the others as they were.
      required: [action, rows]
      examples: []
      properties:
        action: { $ref: '#/BatchAction' }
        rows: { $ref: '../common/schemas.yaml#/Count', description: How many rows are left. }
    slowedHosts:
      type: array
      description: Hosts of queued rows that are being asked less often, because they pushed back.
      items: { type: string, examples: [item.example.com] }
    actorName: { type: string, examples: [示例律师事务所] }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }

BatchList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Batch' } }
    total: { $ref: '../common/schemas.yaml#/Count' }
