PageKey:
  type: string
  pattern: '^[\w.-]{1,40}$'
  description: From `listExhibitPages`. Or a `StillKey`, for a still of one of the exhibit's videos at any moment.
  examples: [3f9a1c07-1]

StillKey:
  type: string
  pattern: '^at-\d{1,6}(\.\d{1,3})?(-[\da-f]{8})?$'
  description: "`at-`, a number of seconds, `-` and the first eight digits of the video's file id. Without the last part, the first video."
  examples: [at-12.5]

StillNote:
  type: string
  minLength: 1
  maxLength: 100
  pattern: '\S'
  description: A bundle prints it with the still, as the party's own words.
  examples: [对方的个人资料页，可见其微信号]

NotedStillInput:
  type: object
  additionalProperties: false
  required: [key, note]
  properties:
    key: { $ref: '#/StillKey' }
    note: { $ref: '#/StillNote' }

NotedStill:
  type: object
  description: A moment of a video that a user has marked. It is not sealed, and is in no package.
  required: [key, videoId, seconds, note, actorName, notedAt]
  properties:
    key: { $ref: '#/StillKey' }
    videoId: { $ref: '../common/schemas.yaml#/Id', description: One of the record's files. }
    seconds: { type: number, examples: [12.5] }
    note: { $ref: '#/StillNote' }
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName', description: Who last wrote the note. }
    notedAt: { $ref: '../common/schemas.yaml#/Instant' }

NotedStillList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/NotedStill' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Fraction: { type: number, minimum: 0, maximum: 1, examples: [0.25] }

Area:
  type: object
  description: A part of a page's picture, measured from its top left corner as fractions of its width and height.
  additionalProperties: false
  required: [x, y, width, height]
  properties:
    x: { $ref: '#/Fraction' }
    y: { $ref: '#/Fraction' }
    width: { $ref: '#/Fraction' }
    height: { $ref: '#/Fraction' }

MarkKind:
  type: string
  description: A `box` is drawn round the area. A `mask` removes what is beneath it.
  enum: [box, mask]

Mark:
  type: object
  additionalProperties: false
  required: [kind, page, area]
  properties:
    kind: { $ref: '#/MarkKind' }
    page: { $ref: '#/PageKey' }
    area: { $ref: '#/Area' }

ExhibitForm: { type: string, description: What the list calls the exhibit., enum: [original, copy] }

Exhibit:
  type: object
  description: It has either `attestationId` or `orderId`.
  additionalProperties: false
  required: [name, proves]
  x-shown: [attestationId]
  properties:
    attestationId: { $ref: '../common/schemas.yaml#/Id' }
    orderId:
      {
        $ref: '../common/schemas.yaml#/Id',
        description: 'The order whose issued document is the exhibit.',
        examples: [],
      }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    proves: { $ref: '../common/schemas.yaml#/Explanation' }
    group:
      type: string
      minLength: 1
      maxLength: 50
      pattern: '\S'
      description: A group's exhibits stand together, and have the same `proves`.
      examples: [权利证据]
    source:
      type: string
      maxLength: 200
      description: Where the party got it. A captured page's address is given as well.
      examples: [国家知识产权局]
    form: { $ref: '#/ExhibitForm', description: 'Unless given, `copy` for an upload or a digest.' }
    pages:
      type: array
      description: 'The pages to print. Unless given, all that are listed, with the noted stills. They print in their own order.'
      minItems: 1
      maxItems: 2000
      uniqueItems: true
      items: { $ref: '#/PageKey' }
      examples: []
    marks: { type: array, maxItems: 200, items: { $ref: '#/Mark' }, examples: [] }
    withoutOriginal:
      type: boolean
      description: >-
        Leaves out its package, its file for the disc and an office's documents about it, which hold all of its content.
        Unless given, true if it has a mask or `pages` leaves out a page.
      examples: []

Compared:
  type: object
  additionalProperties: false
  required: [exhibitId, page]
  properties:
    exhibitId:
      {
        $ref: '../common/schemas.yaml#/Id',
        description: The `attestationId` or `orderId` of one of the exhibits.,
      }
    page: { $ref: '#/PageKey', description: One that the exhibit prints. }
    area: { $ref: '#/Area', description: 'Unless given, the whole page.' }

Comparison:
  type: object
  description: A row of the comparison table (侵权比对表).
  additionalProperties: false
  required: [own, accused, remark]
  properties:
    own: { $ref: '#/Compared' }
    accused: { $ref: '#/Compared' }
    remark: { $ref: '../common/schemas.yaml#/Explanation' }

PartSize:
  type: integer
  minimum: 3
  maximum: 200
  description: 'The largest PDF that the court takes, in millions of bytes.'
  examples: [20]

BundleInput:
  type: object
  additionalProperties: false
  required: [name, party, partMegabytes, exhibits]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    party: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    court: { type: string, maxLength: 100, examples: [示例人民法院] }
    caseNo: { type: string, maxLength: 100, examples: [（2026）示例民初1号] }
    partMegabytes: { $ref: '#/PartSize' }
    exhibits: { type: array, minItems: 1, maxItems: 200, items: { $ref: '#/Exhibit' } }
    comparisons: { type: array, maxItems: 50, items: { $ref: '#/Comparison' }, examples: [] }
    screenshotsPerPage: &screenshotsPerPage
      type: integer
      minimum: 2
      maximum: 4
      description: 'How many phone screenshots share a page. Unless given, 2.'
      examples: [2]
    withDeclaration: &withDeclaration
      type: boolean
      description: Adds the draft of a declaration for a court in the United States.
      examples: [false]
    caseId:
      $ref: '../cases/schemas.yaml#/CaseId'
      description: 'Unless given, a case that holds all its exhibits.'

Bundle:
  type: object
  required:
    [
      id,
      name,
      party,
      partMegabytes,
      exhibits,
      comparisons,
      screenshotsPerPage,
      withDeclaration,
      itemCount,
      bytes,
      createdAt,
    ]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    party: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    court: { type: string, examples: [示例人民法院] }
    caseNo: { type: string, examples: [（2026）示例民初1号] }
    partMegabytes: { $ref: '#/PartSize' }
    exhibits: { type: array, items: { $ref: '#/Exhibit' } }
    comparisons: { type: array, items: { $ref: '#/Comparison' }, examples: [[]] }
    screenshotsPerPage: *screenshotsPerPage
    withDeclaration: *withDeclaration
    itemCount: { $ref: '../common/schemas.yaml#/Count' }
    bytes: { $ref: '../common/schemas.yaml#/Bytes', description: Of the evidence. The download is larger. }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    updatedAt: { $ref: '../common/schemas.yaml#/Instant' }

BundleList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Bundle' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ExhibitIds:
  type: object
  additionalProperties: false
  required: [ids]
  properties:
    ids:
      type: array
      description: Of records, or of orders.
      minItems: 1
      maxItems: 200
      items: { $ref: '../common/schemas.yaml#/Id' }

ExhibitState:
  type: string
  description: >-
    `waiting`: its reading copy is still being made, and a build waits for it. `blank`: the volume can show none of its
    content. `unusable`: it is deleted, unpaid or not the caller's, and a build is refused.
  enum: [ready, waiting, blank, unusable]

ExhibitCheck:
  type: object
  required: [id, state]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    state: { $ref: '#/ExhibitState' }
    problem:
      {
        $ref: '../common/schemas.yaml#/Text',
        description: 'Why it is blank or unusable, or what of it is missing.',
        examples: [],
      }
    type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
    source:
      {
        type: string,
        description: What the list gives unless the exhibit has its own.,
        examples: [提交人提供],
      }
    form: { $ref: '#/ExhibitForm', description: Likewise. }
    thumbnailId: { $ref: '../common/schemas.yaml#/Id', description: For getFile., examples: [] }
    videos:
      type: array
      description: Those that stills can be taken from.
      items: { $ref: '#/ExhibitVideo' }
      examples: []

ExhibitVideo:
  type: object
  required: [id, name, number]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id', description: For getFile. }
    name: { type: string, examples: [开箱.mp4] }
    number: { type: integer, description: 'As the captions count the videos, from 1.', examples: [1] }

ExhibitCheckList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/ExhibitCheck' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ExhibitPage:
  type: object
  required: [key, label, width, height]
  properties:
    key: { $ref: '#/PageKey' }
    label: { $ref: '../common/schemas.yaml#/Text' }
    note: { $ref: '#/StillNote', examples: [] }
    width: { type: number, description: With `height` it gives the shape., examples: [595] }
    height: { type: number, examples: [842] }

ExhibitPageList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/ExhibitPage' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

IssuedDocument:
  type: object
  required: [orderId, name]
  properties:
    orderId: { $ref: '../common/schemas.yaml#/Id' }
    name: { type: string, examples: [（2026）示例证字第1号 公证书] }

IssuedDocumentList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/IssuedDocument' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

BundleNumber: { type: string, description: Of one edition., examples: [ZC-7K3M9-QWDX2-BFH4T-C8N5R] }

TypedBundleReference: { type: string, minLength: 1, maxLength: 300, examples: [ZC-7K3M9-QWDX2-BFH4T-C8N5R] }

PageNumber:
  { type: integer, minimum: 1, maximum: 1000000, description: As printed in the volumes., examples: [1] }

BundlePath:
  { type: string, minLength: 1, maxLength: 300, description: In the download., examples: [2-证据册-01.pdf] }

BundleFileRole:
  type: string
  enum: [volume, list, exhibit, comparison, statement, guide, declaration, viewer, disc, document]

BundleFile:
  type: object
  required: [path, role, mediaType, bytes, sha256]
  properties:
    path: { $ref: '#/BundlePath' }
    role: { $ref: '#/BundleFileRole' }
    mediaType: { type: string, examples: [application/pdf] }
    bytes: { $ref: '../common/schemas.yaml#/Bytes' }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    firstPage: { $ref: '#/PageNumber', description: Of a volume. }
    lastPage: { $ref: '#/PageNumber' }

BuiltExhibit:
  type: object
  required: [number, name, proves, firstPage, lastPage, paths, notes]
  properties:
    number: { type: integer, examples: [1] }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    group: { type: string, examples: [权利证据] }
    proves: { $ref: '../common/schemas.yaml#/Explanation' }
    firstPage: { $ref: '#/PageNumber' }
    lastPage: { $ref: '#/PageNumber' }
    no:
      { $ref: '../evidence/schemas.yaml#/PreservationNumber', description: Absent for an office's document. }
    manifestSha256: { $ref: '../common/schemas.yaml#/Digest' }
    package:
      {
        $ref: '#/BundlePath',
        description: Absent if the original was left out.,
        examples: [packages/YZ-7K3M9-QWDX2-BFH4T-C8N5R.zip],
      }
    paths:
      type: array
      description: "Its own PDFs, its files for the disc, and an office's documents."
      items: { $ref: '#/BundlePath' }
    notes:
      type: array
      description: 'What the list declares of it: marks, pages left out, and content that could not be printed.'
      items: { $ref: '../common/schemas.yaml#/Text' }
      examples: [[]]

BundleContents:
  type: object
  required: [name, party, pages, exhibits, files]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    party: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    court: { type: string, examples: [示例人民法院] }
    caseNo: { type: string, examples: [（2026）示例民初1号] }
    pages: { $ref: '#/PageNumber', description: The last page of the volumes. }
    exhibits: { type: array, items: { $ref: '#/BuiltExhibit' } }
    files: { type: array, items: { $ref: '#/BundleFile' } }

NewBundleEdition:
  type: object
  additionalProperties: false
  properties:
    isPreview:
      type: boolean
      description: 'A preview says so on every page. It is not signed or logged, holds no evidence, and is kept for a day.'
      examples: [false]

BuildStatus: { type: string, enum: [ready, building, failed] }

BundleEdition:
  type: object
  required: [id, bundleId, isPreview, status, percent, isCurrent, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    bundleId: { $ref: '../common/schemas.yaml#/Id' }
    isPreview: { type: boolean, examples: [false] }
    edition: { type: integer, description: 'From 1. A preview has none, and no `no`.', examples: [1] }
    no: { $ref: '#/BundleNumber' }
    status: { $ref: '#/BuildStatus' }
    percent: { type: integer, minimum: 0, maximum: 100, examples: [100] }
    problem: { $ref: '../common/schemas.yaml#/Text', description: Why it failed., examples: [] }
    isCurrent:
      {
        type: boolean,
        description: Whether it was built from the bundle as it is arranged now.,
        examples: [true],
      }
    sha256:
      {
        $ref: '../common/schemas.yaml#/Digest',
        description: 'Of `proof/bundle.json`, which lists every file. The log holds it.',
      }
    bytes: { $ref: '../common/schemas.yaml#/Bytes', description: About the size of its download. }
    contents: { $ref: '#/BundleContents', description: 'Once it is ready. A list of editions leaves it out.' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    issuedAt: { $ref: '../common/schemas.yaml#/Instant' }

BundleEditionList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/BundleEdition' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

PublicBundle:
  type: object
  description: Proof and time only. Never content or names.
  required: [no, edition, sha256, issuedAt, exhibits, pages, logOrigin, logIndex, isKept, hasLaterEdition]
  properties:
    no: { $ref: '#/BundleNumber' }
    edition: { type: integer, examples: [1] }
    sha256:
      {
        $ref: '../common/schemas.yaml#/Digest',
        description: Of `proof/bundle.json`. Its first 24 digits are the short fingerprint.,
      }
    issuedAt: { $ref: '../common/schemas.yaml#/Instant' }
    exhibits: { $ref: '../common/schemas.yaml#/Count' }
    pages: { $ref: '../common/schemas.yaml#/Count' }
    logOrigin: { type: string, examples: [yinzheng/0123456789abcdef] }
    logIndex: { $ref: '../common/schemas.yaml#/Count' }
    isKept: { type: boolean, description: Whether the platform holds its files today., examples: [true] }
    hasLaterEdition: { type: boolean, examples: [false] }

PublicBundleList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/PublicBundle' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

SharedBundle:
  type: object
  required: [edition, contents, independentParties, unvouched]
  properties:
    edition: { $ref: '#/PublicBundle' }
    contents: { $ref: '#/BundleContents' }
    independentParties:
      type: array
      description: Who vouched for the time of some or all of its records when it was built.
      items: { type: string, examples: [示例时间戳服务] }
    unvouched:
      {
        $ref: '../common/schemas.yaml#/Count',
        description: How many of its records none of them vouched for.,
      }
