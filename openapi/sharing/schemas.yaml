NewShare:
  type: object
  additionalProperties: false
  required: [id, validDays]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id', description: The attestation. }
    validDays: &validDays { type: integer, minimum: 1, maximum: 365, examples: [7] }
    needsCode:
      &needsCode {
        type: boolean,
        description: Whether the platform makes an extraction code that a visitor must also enter.,
      }
    recipient:
      &recipient {
        type: string,
        maxLength: 100,
        examples: [示例法院],
        description: 'Whom it is for. It is a private note, and no visitor or package learns it.',
      }

NewCollectionShare:
  type: object
  additionalProperties: false
  required: [attestationIds, validDays]
  properties:
    attestationIds:
      type: array
      minItems: 1
      maxItems: 200
      uniqueItems: true
      items: { $ref: '../common/schemas.yaml#/Id' }
    title: &title { type: string, maxLength: 200, description: The recipient sees it., examples: [示例证据] }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId', description: The case on whose page it is listed. }
    validDays: *validDays
    needsCode: *needsCode
    recipient: *recipient

NewBundleShare:
  type: object
  additionalProperties: false
  required: [validDays]
  properties:
    validDays: *validDays
    needsCode: *needsCode
    recipient: *recipient

ShareStatus: { type: string, enum: [open, expired, revoked] }

ExtractionCode:
  {
    type: string,
    format: code,
    minLength: 1,
    maxLength: 40,
    examples: [7K3M9Q],
    description: Case and spaces do not matter.,
    x-secret: true,
  }

Share:
  type: object
  required: [id, status, count, views, createdAt, expiresAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    status: { $ref: '#/ShareStatus' }
    recipient: { type: string, examples: [示例法院] }
    link: { $ref: '../common/schemas.yaml#/PageLink', description: While it is open. }
    extractionCode: { $ref: '#/ExtractionCode' }
    views: { $ref: '../common/schemas.yaml#/Count' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    title: *title
    count: { $ref: '../common/schemas.yaml#/Count', description: How many records it covers. }

ShareList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Share' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Pass:
  {
    type: string,
    maxLength: 200,
    examples: [an-example-pass],
    description: 'Shows for twelve hours that the share was opened, with its code if it has one.',
    x-secret: true,
  }

SharePass:
  type: object
  required: [pass]
  properties:
    pass: { $ref: '#/Pass' }

ShareRequest:
  type: object
  additionalProperties: false
  required: [token]
  properties:
    token: { $ref: '../common/schemas.yaml#/Ticket' }
    pass: { $ref: '#/Pass' }
    no:
      $ref: '../evidence/schemas.yaml#/PreservationNumber'
      description: One record of a share of several.
      examples: []

SharedEvidence:
  type: object
  required:
    [
      no,
      name,
      type,
      method,
      holderName,
      holderVerified,
      obtainedFrom,
      obtainedUntil,
      outcome,
      warnings,
      files,
      proof,
      expiresAt,
      pass,
    ]
  properties:
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
    method: { $ref: '../evidence/schemas.yaml#/Method' }
    device: { $ref: '../capture/schemas.yaml#/Device' }
    holderName: { type: string, examples: [示例律师事务所] }
    holderVerified: { type: boolean }
    source: { type: string, examples: ['https://example.com/item/1'] }
    obtainedFrom: { $ref: '../common/schemas.yaml#/Instant' }
    obtainedUntil: { $ref: '../common/schemas.yaml#/Instant' }
    outcome: { $ref: '../evidence/schemas.yaml#/Outcome' }
    page: { $ref: '../capture/schemas.yaml#/PageKind' }
    warnings: { type: array, items: { $ref: '../evidence/schemas.yaml#/Warning' } }
    claims: { $ref: '../evidence/schemas.yaml#/Claims' }
    observations: { $ref: '../evidence/schemas.yaml#/Observations', examples: [] }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    sm3: { $ref: '../common/schemas.yaml#/Digest' }
    files: { type: array, items: { $ref: '../evidence/schemas.yaml#/StoredFile' } }
    proof: { $ref: '../evidence/schemas.yaml#/Proof' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant', description: Of the share. }
    pass: { $ref: '#/Pass' }

SharedCollection:
  type: object
  required: [records, expiresAt, pass]
  properties:
    title: *title
    records:
      type: array
      items:
        type: object
        required: [no, name, type, outcome, sealedAt]
        properties:
          no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
          name: { $ref: '../evidence/schemas.yaml#/Name' }
          type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
          outcome: { $ref: '../evidence/schemas.yaml#/Outcome' }
          page: { $ref: '../capture/schemas.yaml#/PageKind' }
          thumbnailId: { $ref: '../common/schemas.yaml#/Id', description: For getSharedFile. }
          sealedAt: { $ref: '../common/schemas.yaml#/Instant' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    pass: { $ref: '#/Pass' }

ShareView:
  type: object
  properties:
    evidence: { $ref: '#/SharedEvidence', description: Absent until the extraction code has been given. }
    collection:
      $ref: '#/SharedCollection'
      description: In place of `evidence`, for a share of several records when no `no` is given.
      examples: []
    bundle:
      type: object
      description: In place of `evidence`, for a share of a court bundle. Its pass is for getSharedBundle.
      examples: []
      required: [expiresAt, pass]
      properties:
        expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
        pass: { $ref: '#/Pass' }

Disclosure:
  type: object
  description: What the share page, the certificate and the package say of the holder, beyond the evidence's content.
  required: [name, holderName, actorName, links, fileNames, notes, server, signedIn, custody]
  properties:
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    holderName: { type: string, examples: [示例律师事务所] }
    actorName: { type: string, examples: [示例律师事务所] }
    onBehalfOf: { type: string, examples: [示例品牌有限公司] }
    links:
      type: array
      description: The link that was asked for, where it led, and each page that a remote browser opened.
      items: { type: string, examples: ['https://example.com/item/1'] }
    fileNames:
      type: array
      description: Of files that the holder gave or downloaded.
      items: { type: string, examples: [合同.pdf] }
    notes:
      type: array
      description: What a remote browser's log quotes, such as screenshots' notes, choices from lists, and dialogs.
      items: { type: string, examples: [商品详情] }
    pasted:
      type: string
      description: The text that held the link. Only release 0.1.0 sealed it.
      examples: ['看看这个 https://example.com/item/1']
    networkAddress:
      type: string
      description: The holder's, when the capture was asked for. Only release 0.1.0 sealed it.
      examples: [203.0.113.7]
    server:
      type: array
      description: The capturing machine's system, time zone, resolvers, proxy and hosts entries.
      items: { type: string, examples: [Asia/Shanghai] }
    signedIn:
      type: boolean
      description: Whether the pages may show an account that the holder signed in to.
    recordingNo:
      {
        $ref: '../evidence/schemas.yaml#/PreservationNumber',
        description: The recording that lent its sign-in.,
      }
    claims: { $ref: '../evidence/schemas.yaml#/Claims' }
    photo:
      type: object
      description: What the EXIF data of the holder's picture says.
      properties:
        position: { type: string, description: Latitude and longitude., examples: ['30.250000, 120.150000'] }
        camera: { type: string, examples: [Example X1] }
        author: { type: string, examples: [示例律师事务所] }
    custody:
      type: object
      required: [events, people, reasons, numbers, shares, extracted]
      properties:
        events: { $ref: '../common/schemas.yaml#/Count' }
        people:
          {
            type: array,
            description: Whoever has acted on it.,
            items: { type: string, examples: [示例律师事务所] },
          }
        reasons:
          { type: array, description: Why staff opened it., items: { type: string, examples: [法院调取] } }
        numbers:
          type: array
          description: Of the judicial orders that it was in, and of later attempts.
          items: { type: string, examples: [YZ-7K3M9-QWDX2-BFH4T-C8N5R] }
        shares: { $ref: '../common/schemas.yaml#/Count', description: 'Earlier shares, which stay nameless.' }
        extracted:
          $ref: '../common/schemas.yaml#/Count'
          description: Events that go out as an extract, because the chain names a recipient from there on.
