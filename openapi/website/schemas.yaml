ContentKind: { type: string, enum: [news, banner, product, help, announcement, popUp, field] }

ContentState: { type: string, enum: [live, draft, scheduled, ended] }

SitePlace: { type: string, enum: [home, services, lawyers, workbench] }

HelpTopic: { type: string, enum: [start, evidence, verification, judicial, monitoring, account] }

Emblem: { type: string, enum: [page, shop, video, file, browser, camera, monitor, notary] }

Direction: { type: string, enum: [up, down, first] }

CaseStatus: { type: string, enum: [waiting, answered] }

ContentNumber:
  {
    type: integer,
    minimum: 1,
    maximum: 1000000000,
    examples: [1],
    description: 'Counted within its kind, and never used again.',
  }

Headline: { type: string, maxLength: 100, examples: [示例标题] }

Teaser: { type: string, format: multiline, maxLength: 300, examples: [一两句话的摘要。] }

RichText:
  {
    type: string,
    format: multiline,
    maxLength: 50000,
    examples: ['**示例**正文。'],
    description: 'Markdown, which may hold HTML.',
  }

SiteLink:
  {
    type: string,
    format: siteLink,
    maxLength: 2000,
    examples: [/website-show/service],
    description: 'A path of this site, or a web address.',
  }

SitePicturePath:
  {
    type: string,
    maxLength: 300,
    examples: [/api/website/picture/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f],
    description: From uploadSitePicture.,
  }

PersonName: { type: string, minLength: 1, maxLength: 50, pattern: '\S', examples: [示例姓名] }

FirmName: { type: string, minLength: 1, maxLength: 100, pattern: '\S', examples: [示例律师事务所] }

CityName: { type: string, minLength: 1, maxLength: 40, pattern: '\S', examples: [杭州] }

LawyerLicence: { type: string, maxLength: 40, examples: ['00000000000000000'] }

CaseText:
  {
    type: string,
    format: multiline,
    minLength: 1,
    maxLength: 5000,
    pattern: '\S',
    examples: [有店铺未经许可使用我们的商标。],
  }

CaseEmail:
  { type: string, format: emailAddress, x-secret: true, maxLength: 200, examples: [someone@example.com] }

Wording:
  type: object
  required: [zh, en]
  properties:
    zh: { type: string, examples: [如何保全网页] }
    en: { type: string, examples: [How to preserve a web page] }

SafeHtml:
  type: object
  description: 'Sanitised, so a page can insert it as it is.'
  required: [zh, en]
  properties:
    zh: { type: string, examples: [<p>示例正文。</p>] }
    en: { type: string, examples: [<p>An example.</p>] }

Article:
  type: object
  description: 'A piece of the website, as a visitor gets it.'
  required: [id, title, summary]
  properties:
    id: { $ref: '#/ContentNumber' }
    title: { $ref: '#/Wording' }
    summary: { $ref: '#/Wording' }
    html: { $ref: '#/SafeHtml', description: Left out of the lists of news and help. }
    link: { $ref: '#/SiteLink' }
    picture: { $ref: '#/SitePicturePath' }
    topic: { $ref: '#/HelpTopic' }
    emblem: { $ref: '#/Emblem' }
    publishedAt: { $ref: '../common/schemas.yaml#/Instant', description: Starter content has none. }

ArticleList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Article' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ArticleQuery:
  type: object
  additionalProperties: false
  properties:
    q:
      {
        type: string,
        maxLength: 200,
        examples: [示例],
        description: 'Words that must all occur, in either language.',
      }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }

DuePopUp:
  type: object
  properties:
    popUp: { $ref: '#/Article', examples: [] }

SiteFigures:
  type: object
  required: [records, captures, bytes, logSize]
  properties:
    records:
      {
        $ref: '../common/schemas.yaml#/Count',
        description: 'Sealed on this platform, deleted ones included.',
      }
    captures: { $ref: '../common/schemas.yaml#/Count', description: Those of them that are captured pages. }
    bytes: { $ref: '../common/schemas.yaml#/Bytes', description: Of the evidence that is still kept. }
    logSize: { $ref: '../common/schemas.yaml#/Count', description: Entries in the installation's log. }

SitePicture:
  type: object
  required: [picture]
  properties:
    picture: { $ref: '#/SitePicturePath' }

Content:
  type: object
  description: 'A piece of the website, as the operator edits it.'
  required: [id, kind, number, state, updatedAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    kind: { $ref: '#/ContentKind' }
    number: { $ref: '#/ContentNumber' }
    state: { $ref: '#/ContentState' }
    titleZh: { $ref: '#/Headline' }
    titleEn: { $ref: '#/Headline', examples: [An example] }
    summaryZh: { $ref: '#/Teaser' }
    summaryEn: { $ref: '#/Teaser' }
    bodyZh: { $ref: '#/RichText' }
    bodyEn: { $ref: '#/RichText' }
    link: { $ref: '#/SiteLink' }
    picture: { $ref: '#/SitePicturePath' }
    place: { $ref: '#/SitePlace' }
    topic: { $ref: '#/HelpTopic' }
    emblem: { $ref: '#/Emblem' }
    isPublished: { type: boolean, examples: [true] }
    publishFrom: { $ref: '../common/schemas.yaml#/Instant' }
    publishUntil: { $ref: '../common/schemas.yaml#/Instant', examples: [] }
    updatedAt: { $ref: '../common/schemas.yaml#/Instant' }

ContentList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Content' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

NewContent:
  type: object
  additionalProperties: false
  required: [kind]
  properties:
    kind: { $ref: '#/ContentKind' }
    titleZh:
      {
        $ref: '#/Headline',
        description: It needs a title in one language. A language that is left out shows the other.,
      }
    titleEn: { $ref: '#/Headline', examples: [An example] }
    summaryZh: { $ref: '#/Teaser' }
    summaryEn: { $ref: '#/Teaser' }
    bodyZh: { $ref: '#/RichText' }
    bodyEn: { $ref: '#/RichText' }
    link: { $ref: '#/SiteLink' }
    picture: { $ref: '#/SitePicturePath' }
    place: { $ref: '#/SitePlace', description: A banner or a pop-up needs it. }
    topic: { $ref: '#/HelpTopic', description: A help article needs it. }
    emblem: { $ref: '#/Emblem' }
    isPublished: { type: boolean, examples: [true] }
    publishFrom: { $ref: '../common/schemas.yaml#/Instant' }
    publishUntil: { $ref: '../common/schemas.yaml#/Instant', examples: [] }

ContentChanges:
  type: object
  description: What is left out is cleared.
  additionalProperties: false
  properties:
    titleZh:
      {
        $ref: '#/Headline',
        description: It needs a title in one language. A language that is left out shows the other.,
      }
    titleEn: { $ref: '#/Headline', examples: [An example] }
    summaryZh: { $ref: '#/Teaser' }
    summaryEn: { $ref: '#/Teaser' }
    bodyZh: { $ref: '#/RichText' }
    bodyEn: { $ref: '#/RichText' }
    link: { $ref: '#/SiteLink' }
    picture: { $ref: '#/SitePicturePath' }
    place: { $ref: '#/SitePlace', description: A banner or a pop-up needs it. }
    topic: { $ref: '#/HelpTopic', description: A help article needs it. }
    emblem: { $ref: '#/Emblem' }
    isPublished: { type: boolean, examples: [true] }
    publishFrom: { $ref: '../common/schemas.yaml#/Instant' }
    publishUntil: { $ref: '../common/schemas.yaml#/Instant', examples: [] }

ContentMove:
  type: object
  additionalProperties: false
  required: [direction]
  properties:
    direction: { $ref: '#/Direction' }

PracticeField:
  type: object
  required: [fid, name]
  properties:
    fid: { $ref: '#/ContentNumber' }
    name: { $ref: '#/Wording', examples: [{ zh: 著作权, en: Copyright }] }

PracticeFieldList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/PracticeField' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

City:
  type: object
  required: [name]
  properties:
    name: { $ref: '#/CityName' }

CityList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/City' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Lawyer:
  type: object
  required: [id, name, firm, city, fields]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '#/PersonName' }
    firm: { $ref: '#/FirmName' }
    city: { $ref: '#/CityName' }
    practiceNo: { $ref: '#/LawyerLicence' }
    fields: { type: array, items: { $ref: '#/PracticeField' } }
    picture: { $ref: '#/SitePicturePath' }

LawyerList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Lawyer' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

LawyerDetail:
  type: object
  required: [lawyer, html, colleagues]
  properties:
    lawyer: { $ref: '#/Lawyer' }
    html: { $ref: '#/SafeHtml' }
    colleagues:
      { type: array, items: { $ref: '#/Lawyer' }, description: A few others in the field that was asked for. }

LawyerQuery:
  type: object
  additionalProperties: false
  properties:
    fid: { $ref: '#/ContentNumber' }
    city: { $ref: '#/CityName' }
    q: { $ref: '../common/schemas.yaml#/Keywords' }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }

LawyerEntry:
  type: object
  description: 'A lawyer, as the operator edits it.'
  required: [id, state, name, firm, city, fids, updatedAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    state: { $ref: '#/ContentState' }
    name: { $ref: '#/PersonName' }
    firm: { $ref: '#/FirmName' }
    city: { $ref: '#/CityName' }
    practiceNo: { $ref: '#/LawyerLicence' }
    fids: { type: array, minItems: 1, maxItems: 20, uniqueItems: true, items: { $ref: '#/ContentNumber' } }
    picture: { $ref: '#/SitePicturePath' }
    bodyZh: { $ref: '#/RichText' }
    bodyEn: { $ref: '#/RichText' }
    isPublished: { type: boolean, examples: [true] }
    publishFrom: { $ref: '../common/schemas.yaml#/Instant' }
    publishUntil: { $ref: '../common/schemas.yaml#/Instant', examples: [] }
    updatedAt: { $ref: '../common/schemas.yaml#/Instant' }

LawyerEntryList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/LawyerEntry' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

LawyerInput:
  type: object
  description: 'In an edit, what is left out is cleared.'
  additionalProperties: false
  required: [name, firm, city, fids]
  properties:
    name: { $ref: '#/PersonName' }
    firm: { $ref: '#/FirmName' }
    city: { $ref: '#/CityName' }
    practiceNo: { $ref: '#/LawyerLicence' }
    fids: { type: array, minItems: 1, maxItems: 20, uniqueItems: true, items: { $ref: '#/ContentNumber' } }
    picture: { $ref: '#/SitePicturePath' }
    bodyZh: { $ref: '#/RichText' }
    bodyEn: { $ref: '#/RichText' }
    isPublished: { type: boolean, examples: [true] }
    publishFrom: { $ref: '../common/schemas.yaml#/Instant' }
    publishUntil: { $ref: '../common/schemas.yaml#/Instant', examples: [] }

NewCase:
  type: object
  additionalProperties: false
  required: [name, phone, description, agreed]
  properties:
    name: { $ref: '#/PersonName' }
    phone: { $ref: '../addresses/schemas.yaml#/ContactPhone' }
    email: { $ref: '#/CaseEmail', description: 'It gets the answer, if the platform sends e-mail.' }
    fid: { $ref: '#/ContentNumber' }
    city: { $ref: '#/CityName' }
    lawyerId: { $ref: '../common/schemas.yaml#/Id' }
    description: { $ref: '#/CaseText' }
    shareLinks:
      {
        type: array,
        maxItems: 10,
        items:
          {
            x-secret: true,
            type: string,
            maxLength: 2000,
            examples: ['https://evidence.example.com/attestation-share/an-example-share-token-0 7K3M9Q'],
          },
        description: Open shares of this platform. An extraction code follows its link.,
      }
    agreed:
      { type: boolean, const: true, description: 'That staff may read the case, and pass it to a lawyer.' }

CaseReceipt:
  type: object
  required: [token, link]
  properties:
    token: { $ref: '../common/schemas.yaml#/Ticket', description: It alone opens the case. }
    link: { $ref: '../common/schemas.yaml#/PageLink' }

CaseKey:
  type: object
  additionalProperties: false
  required: [token]
  properties:
    token: { $ref: '../common/schemas.yaml#/Ticket' }

SentCase:
  type: object
  required: [status, description, shareCount, createdAt, eraseAt]
  properties:
    status: { $ref: '#/CaseStatus' }
    field: { $ref: '#/Wording', examples: [{ zh: 商标, en: Trade marks }] }
    lawyerName: { $ref: '#/PersonName' }
    description: { $ref: '#/CaseText' }
    shareCount: { $ref: '../common/schemas.yaml#/Count' }
    answer: { $ref: '#/CaseText', examples: [已收到，律师会与您联系。] }
    answeredAt: { $ref: '../common/schemas.yaml#/Instant' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    eraseAt: { $ref: '../common/schemas.yaml#/Instant', examples: ['2026-08-29T08:15:30.000Z'] }

LawCase:
  type: object
  description: A case in the staff's queue.
  required: [id, status, name, phone, description, shareCount, createdAt, eraseAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    status: { $ref: '#/CaseStatus' }
    name: { $ref: '#/PersonName' }
    phone: { $ref: '../addresses/schemas.yaml#/ContactPhone' }
    email: { $ref: '#/CaseEmail' }
    field: { $ref: '#/Wording', examples: [{ zh: 商标, en: Trade marks }] }
    city: { $ref: '#/CityName' }
    lawyerName: { $ref: '#/PersonName' }
    description: { $ref: '#/CaseText' }
    shareCount: { $ref: '../common/schemas.yaml#/Count' }
    shares:
      { type: array, items: { $ref: '../sharing/schemas.yaml#/Share' }, description: Left out of the list. }
    answer: { $ref: '#/CaseText', examples: [已收到，律师会与您联系。] }
    answeredAt: { $ref: '../common/schemas.yaml#/Instant' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    eraseAt: { $ref: '../common/schemas.yaml#/Instant', examples: ['2026-08-29T08:15:30.000Z'] }

LawCaseList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/LawCase' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

CaseAnswer:
  type: object
  additionalProperties: false
  required: [answer]
  properties:
    answer: { $ref: '#/CaseText', examples: [已收到，律师会与您联系。] }
