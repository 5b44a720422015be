PreservationNumber:
  type: string
  format: code
  description: On input, case, spaces and hyphens do not matter.
  maxLength: 64
  examples: [YZ-7K3M9-QWDX2-BFH4T-C8N5R]

EvidenceType:
  type: string
  description: '`process` is a remote browser, `mobile` the screen of an emulated or a real phone, `footage` a video taken on site, and `recorder` what a bound device sent.'
  enum: [web, shop, video, file, hash, process, mobile, photo, footage, sound, screen, recorder]

SceneType: { type: string, enum: [photo, footage, sound, screen] }

UploadType:
  type: string
  description: What the holder says that the files are. `file` unless given.
  enum: [file, photo, footage, sound, screen, mobile]

CaptureType:
  type: string
  description: Unless given, a known shop's or video site's link gets that type, and any other `web`.
  enum: [web, shop, video]

Status:
  type: string
  description: '`uploading` lasts from the moment the bytes are safe until the log entry and timestamp exist.'
  enum: [collected, queued, collecting, uploading, awaitingConfirmation, awaitingPayment, failed, cancelled]

Stage:
  type: string
  description: How far a running capture is.
  enum: [preparing, loading, scrolling, recording, archiving]

Outcome:
  type: string
  description: Apart from the status. A partial capture is sealed and `collected`.
  enum: [complete, partial, failed]

Name: { type: string, minLength: 1, maxLength: 200, pattern: '\S', examples: [涉嫌侵权的商品页] }

FileName: { type: string, minLength: 1, maxLength: 255, pattern: '\S', examples: [设计稿.pdf] }

Label: { type: string, minLength: 1, maxLength: 50, pattern: '\S', examples: [商标案] }

Labels:
  type: array
  description: Tags for the holder's own filing.
  maxItems: 20
  items: { $ref: '#/Label' }

Remark: { type: string, format: multiline, maxLength: 2000, examples: [客户提供的链接] }

OnBehalfOf:
  type: string
  description: Sealed as the holder's own claim. With `caseId`, it is the case's client unless given.
  maxLength: 100
  examples: [示例品牌有限公司]

ExternalId:
  type: string
  description: Your own system's id for it. It is not sealed, and need not be unique.
  minLength: 1
  maxLength: 200
  examples: []

Search:
  {
    type: string,
    description: 'Words of its content, notes, readings, case or client, or the start of a digest.',
    maxLength: 200,
    examples: [商品],
  }

IndependentParties:
  type: array
  description: Who vouches for records, apart from the platform itself. Empty when nobody does.
  items: { type: string, examples: [Example Timestamp Authority] }

Warning:
  type: object
  required: [code, zh, en]
  properties:
    code: { type: string, examples: [missingResources] }
    zh: { type: string, examples: [有 1 个资源未能加载。] }
    en: { type: string, examples: [1 resource did not load.] }

AttestationId:
  type: object
  additionalProperties: false
  required: [id]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }

NewCaptures:
  type: object
  additionalProperties: false
  required: [urls]
  properties:
    urls:
      type: array
      minItems: 1
      maxItems: 100
      description: Each is a link, or a share text that holds one.
      items: { type: string, format: link, maxLength: 8000, examples: ['https://example.com/item/1'] }
    type: { $ref: '#/CaptureType' }
    name: { $ref: '#/Name' }
    labels: { $ref: '#/Labels' }
    remark: { $ref: '#/Remark' }
    onBehalfOf: { $ref: '#/OnBehalfOf' }
    preview: { type: boolean, description: 'Seal at once, but hold the downloads until confirmCapture.' }
    device: { $ref: '../capture/schemas.yaml#/Device' }
    print: { type: boolean, description: Also print the page to a PDF. }
    open: { $ref: '../capture/schemas.yaml#/Open' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '#/ExternalId' }

NewFileAttestations:
  type: object
  additionalProperties: false
  required: [fileIds]
  properties:
    fileIds:
      type: array
      minItems: 1
      maxItems: 200
      uniqueItems: true
      items: { $ref: '../common/schemas.yaml#/Id' }
    type: { $ref: '#/UploadType' }
    name: { $ref: '#/Name' }
    labels: { $ref: '#/Labels' }
    remark: { $ref: '#/Remark' }
    onBehalfOf: { $ref: '#/OnBehalfOf' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '#/ExternalId' }
    asOne: { type: boolean, description: 'Makes one record of all the files, in their order.' }

NewDigestAttestation:
  type: object
  description: Needs `sha256`, `sm3` or both.
  x-shown: [sha256]
  additionalProperties: false
  required: [name]
  properties:
    sha256: { $ref: '../common/schemas.yaml#/TypedDigest' }
    sm3: { $ref: '../common/schemas.yaml#/TypedDigest' }
    fileName: { $ref: '#/FileName' }
    name: { $ref: '#/Name' }
    labels: { $ref: '#/Labels' }
    remark: { $ref: '#/Remark' }
    onBehalfOf: { $ref: '#/OnBehalfOf' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '#/ExternalId' }

AttestationChanges:
  type: object
  description: What is left out stays as it is.
  additionalProperties: false
  properties:
    name: { $ref: '#/Name' }
    labels: { $ref: '#/Labels' }
    remark: { $ref: '#/Remark' }
    externalId: { $ref: '#/ExternalId' }

LabelChange:
  type: object
  additionalProperties: false
  required: [labels]
  properties:
    labels: { $ref: '#/Labels' }

AttestationQuery:
  type: object
  additionalProperties: false
  properties:
    q: { $ref: '#/Search' }
    type: { $ref: '#/EvidenceType' }
    status: { $ref: '#/Status' }
    outcome: { $ref: '#/Outcome' }
    label: { $ref: '#/Label' }
    createdFrom: { $ref: '../common/schemas.yaml#/Instant' }
    createdBefore: { $ref: '../common/schemas.yaml#/Instant' }
    deleted: { type: boolean, description: List deletions that can still be undone instead. }
    sortType: { $ref: '../common/schemas.yaml#/SortType' }
    page: { $ref: '../common/schemas.yaml#/Page' }
    pageSize: { $ref: '../common/schemas.yaml#/PageSize' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId' }
    externalId: { $ref: '#/ExternalId' }
    changedSince: { $ref: '../common/schemas.yaml#/ChangedSince' }

Attestation:
  type: object
  required: [id, no, type, method, name, labels, remark, status, warnings, actorName, createdAt, updatedAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    no: { $ref: '#/PreservationNumber' }
    type: { $ref: '#/EvidenceType' }
    method: { $ref: '#/Method' }
    name: { $ref: '#/Name' }
    labels: { $ref: '#/Labels' }
    remark: { $ref: '#/Remark' }
    status: { $ref: '#/Status' }
    stage: { $ref: '#/Stage', examples: [] }
    outcome: { $ref: '#/Outcome' }
    warnings: { type: array, items: { $ref: '#/Warning' }, examples: [[]] }
    source:
      { type: string, description: The link or the file's name., examples: ['https://example.com/item/1'] }
    httpStatus:
      { type: integer, description: The site's answer. An error page is evidence too., examples: [200] }
    page: { $ref: '../capture/schemas.yaml#/PageKind' }
    bytes: { $ref: '../common/schemas.yaml#/Bytes' }
    duration: { type: integer, format: seconds, description: How long it took to obtain., examples: [4] }
    actorName: { type: string, description: Who acted., examples: [示例律师事务所] }
    thumbnailId: { $ref: '../common/schemas.yaml#/Id' }
    extracted: { $ref: '../capture/schemas.yaml#/Extracted' }
    batchId: { $ref: '../common/schemas.yaml#/Id' }
    place: { $ref: '../capture/schemas.yaml#/Place', description: Where the batch's file had the link. }
    nextAttemptId:
      {
        $ref: '../common/schemas.yaml#/Id',
        description: The capture that retried this partial one.,
        examples: [],
      }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    sealedAt: { $ref: '../common/schemas.yaml#/Instant' }
    purgeAt: { $ref: '../common/schemas.yaml#/Instant', examples: [] }
    externalId: { $ref: '#/ExternalId' }
    cases:
      type: array
      description: Those of its cases that the caller sees.
      items: { $ref: '../cases/schemas.yaml#/CaseMention' }
    hit: { $ref: '../reading/schemas.yaml#/SearchHit', examples: [] }
    updatedAt:
      $ref: '../common/schemas.yaml#/Instant'
      description: When its status, notes, cases or thumbnail last changed, or it was deleted or restored.

AttestationList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Attestation' } }
    total: { $ref: '../common/schemas.yaml#/Count' }
    totalIsLowerBound:
      type: boolean
      description: >-
        Set when counting stopped early, in a long list. At least `total` match, and there is a next page.
        Without it `total` is exact, as it always is for the rows of a batch.
      examples: [false]

AttestationDetail:
  allOf:
    - $ref: '#/Attestation'
    - type: object
      required: [holderName, holderVerified, files, custody]
      properties:
        holderName: { type: string, examples: [示例律师事务所] }
        holderVerified: { type: boolean }
        readOnly:
          {
            type: boolean,
            description: 'Set for the evidence of another account, such as what staff have opened.',
          }
        onBehalfOf: { $ref: '#/OnBehalfOf' }
        finalUrl: { type: string, examples: ['https://example.com/item/1'] }
        device: { $ref: '../capture/schemas.yaml#/Device' }
        pasted:
          {
            type: string,
            format: multiline,
            description: 'The text that the link was taken from. It is a private note: not sealed, and not shared.',
            examples: ['看看这个 https://example.com/item/1'],
          }
        earlierAttemptId:
          {
            $ref: '../common/schemas.yaml#/Id',
            description: The partial capture that this one retried.,
            examples: [],
          }
        feedback: { $ref: '../capture/schemas.yaml#/Feedback', examples: [] }
        claims: { $ref: '#/Claims', examples: [] }
        observations: { $ref: '#/Observations', examples: [] }
        obtainedFrom:
          {
            $ref: '../common/schemas.yaml#/Instant',
            description: "By the server's clock, like `obtainedUntil`.",
          }
        obtainedUntil: { $ref: '../common/schemas.yaml#/Instant' }
        sha256: { $ref: '../common/schemas.yaml#/Digest' }
        sm3: { $ref: '../common/schemas.yaml#/Digest' }
        files: { type: array, items: { $ref: '#/StoredFile' } }
        proof: { $ref: '#/Proof' }
        custody: { type: array, items: { $ref: '#/CustodyEvent' } }

FileRole:
  type: string
  enum:
    [
      screenshot,
      dom,
      text,
      archive,
      report,
      download,
      video,
      print,
      original,
      audio,
      actions,
      derived,
      linked,
      copy,
      sockets,
      ownVisit,
    ]

StoredFile:
  type: object
  required: [id, name, role, mediaType, bytes, sha256, sm3]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '#/FileName' }
    role: { $ref: '#/FileRole' }
    mediaType: { type: string, examples: [image/png] }
    bytes: { $ref: '../common/schemas.yaml#/Bytes' }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    sm3: { $ref: '../common/schemas.yaml#/Digest' }

UploadedFile:
  type: object
  required: [id, name, bytes, sha256, sm3, expiresAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '#/FileName' }
    bytes: { $ref: '../common/schemas.yaml#/Bytes' }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    sm3: { $ref: '../common/schemas.yaml#/Digest' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

Proof:
  type: object
  required:
    [
      manifestSha256,
      logOrigin,
      logIndex,
      logSize,
      logRoot,
      timestampAt,
      timestampBy,
      independentParties,
      outsideProofs,
    ]
  properties:
    manifestSha256: { $ref: '../common/schemas.yaml#/Digest' }
    logOrigin: { $ref: '../log/schemas.yaml#/Origin' }
    logIndex: { $ref: '../common/schemas.yaml#/Count' }
    logSize: { $ref: '../common/schemas.yaml#/Count' }
    logRoot: { $ref: '../common/schemas.yaml#/Digest' }
    timestampAt: { $ref: '../common/schemas.yaml#/Instant' }
    timestampBy: { type: string, examples: [Yinzheng self-issued timestamps 1a2b3c4d] }
    independentParties: { $ref: '#/IndependentParties' }
    outsideProofs:
      type: array
      description: They are added after sealing, so at first the list is empty.
      items: { $ref: '#/OutsideProof' }

OutsideProof:
  type: object
  description: The party vouches that the record existed by `time`, and for no earlier time.
  required: [kind, party, time]
  properties:
    kind: { $ref: '../log/schemas.yaml#/PartyKind' }
    party: { type: string, examples: [Example Timestamp Authority] }
    time: { $ref: '../common/schemas.yaml#/Instant' }
    transaction: { type: string, description: Only of a chain. Its hash., examples: [] }
    blockNumber: { type: integer, description: Only of a chain., examples: [] }
    explorerUrl: { type: string, description: The transaction's page in a block explorer., examples: [] }

CustodyAction:
  type: string
  enum:
    [
      created,
      sealed,
      confirmed,
      paid,
      cancelled,
      retried,
      edited,
      viewed,
      opened,
      submitted,
      withdrawn,
      shared,
      unshared,
      viewedByShare,
      downloadedByShare,
      downloaded,
      deleted,
      restored,
      purged,
    ]

CustodyEvent:
  type: object
  required: [seq, at, event]
  properties:
    seq: { $ref: '../common/schemas.yaml#/Count' }
    at: { $ref: '../common/schemas.yaml#/Instant' }
    event: { $ref: '#/CustodyAction' }
    actorName:
      { type: string, description: Absent when the platform itself acted., examples: [示例律师事务所] }
    detail: { type: string, examples: [certificate.pdf] }
    operatorAccess: { $ref: '../accounts/schemas.yaml#/OperatorAccess', examples: [] }

LabelList:
  type: object
  required: [list, total]
  properties:
    list:
      type: array
      items:
        type: object
        required: [label, count]
        properties:
          label: { $ref: '#/Label' }
          count: { $ref: '../common/schemas.yaml#/Count' }
    total: { $ref: '../common/schemas.yaml#/Count' }

DownloadList:
  type: object
  required: [list, total]
  properties:
    list:
      type: array
      items:
        type: object
        required: [kind, name, bytes, path]
        properties:
          kind: { type: string, enum: [package, certificate, statement, timestamp, file] }
          name: { $ref: '#/FileName' }
          bytes:
            $ref: '../common/schemas.yaml#/Bytes'
            description: A package grows a little with each custody event.
          path: { type: string, examples: [/api/attestation/zip/YZ-7K3M9-QWDX2-BFH4T-C8N5R] }
    total: { $ref: '../common/schemas.yaml#/Count' }

CertificateContent:
  type: object
  required:
    [
      no,
      platformName,
      name,
      type,
      holderName,
      holderVerified,
      actorName,
      method,
      requestedAt,
      finishedAt,
      outcome,
      warnings,
      digests,
      proof,
    ]
  properties:
    no: { $ref: '#/PreservationNumber' }
    platformName: { type: string, examples: [印证 Yinzheng] }
    name: { $ref: '#/Name' }
    type: { $ref: '#/EvidenceType' }
    holderName: { type: string, examples: [示例律师事务所] }
    holderVerified: { type: boolean }
    actorName: { type: string, examples: [示例律师事务所] }
    onBehalfOf: { $ref: '#/OnBehalfOf' }
    method: { $ref: '#/Method' }
    device: { $ref: '../capture/schemas.yaml#/Device' }
    claims: { $ref: '#/Claims' }
    observations: { $ref: '#/Observations', examples: [] }
    source: { type: string, examples: ['https://example.com/item/1'] }
    finalUrl: { type: string, examples: ['https://example.com/item/1'] }
    httpStatus: { type: integer, examples: [200] }
    page: { $ref: '../capture/schemas.yaml#/PageKind' }
    requestedAt: { $ref: '../common/schemas.yaml#/Instant' }
    finishedAt: { $ref: '../common/schemas.yaml#/Instant' }
    outcome: { $ref: '#/Outcome' }
    warnings: { type: array, items: { $ref: '#/Warning' } }
    digests:
      type: array
      items:
        type: object
        properties:
          name: { $ref: '#/FileName' }
          bytes: { $ref: '../common/schemas.yaml#/Bytes' }
          sha256: { $ref: '../common/schemas.yaml#/Digest' }
          sm3: { $ref: '../common/schemas.yaml#/Digest' }
    proof: { $ref: '#/Proof' }
    queryUrl:
      type: string
      description: Absent when the platform has no public address.
      examples: ['https://evidence.example.com/website-show/query?no=YZ-7K3M9-QWDX2-BFH4T-C8N5R']

Method:
  type: string
  description: How the evidence was obtained.
  enum:
    [
      browser,
      signedInBrowser,
      bundledSample,
      remoteBrowser,
      holderBrowser,
      upload,
      recordedHere,
      guidedRecording,
      device,
      statedDigest,
    ]

Certificate:
  allOf:
    - $ref: '#/CertificateContent'
    - type: object
      required: [edition, issuedAt]
      properties:
        edition: { type: integer, description: Rises when the content or the layout changes., examples: [1] }
        issuedAt: { $ref: '../common/schemas.yaml#/Instant' }

ShortLink:
  type: object
  required: [url, expiresAt]
  properties:
    url:
      type: string
      description: Only a path when the platform has no public address.
      examples: ['/api/attestation/trust/download/YZ-7K3M9-QWDX2-BFH4T-C8N5R/byte?ticket=an-example']
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

SigningCertificate:
  type: object
  required: [subject, issuer, notBefore, notAfter, fingerprint]
  properties:
    subject: { type: string, examples: [Yinzheng certificates 1a2b3c4d] }
    issuer: { type: string, examples: [Yinzheng root 1a2b3c4d] }
    notBefore: { $ref: '../common/schemas.yaml#/Instant' }
    notAfter: { $ref: '../common/schemas.yaml#/Instant' }
    fingerprint: { $ref: '../common/schemas.yaml#/Digest' }

Signatures:
  type: object
  required: [certificateChain, certificateSignedAt, timestampChain, timestampAt, logKey]
  properties:
    certificateChain: { type: array, items: { $ref: '#/SigningCertificate' } }
    certificateSignedAt: { $ref: '../common/schemas.yaml#/Instant' }
    timestampChain: { type: array, items: { $ref: '#/SigningCertificate' } }
    timestampAt: { $ref: '../common/schemas.yaml#/Instant' }
    logKey: { $ref: '../log/schemas.yaml#/LogKey' }

DeviceText: { type: string, minLength: 1, maxLength: 300, pattern: '\S', examples: [Example BWC-1] }

Position:
  type: object
  description: As the browser's Geolocation API gave it.
  additionalProperties: false
  required: [latitude, longitude, accuracy]
  properties:
    latitude: { type: number, minimum: -90, maximum: 90, examples: [30.25] }
    longitude: { type: number, minimum: -180, maximum: 180, examples: [120.15] }
    accuracy: { type: number, minimum: 0, maximum: 100000000, examples: [12], description: In metres. }
    foundAt:
      { $ref: '../common/schemas.yaml#/Instant', description: "When the fix arrived, by the device's clock." }

Claims:
  type: object
  description: 'What a device said of itself. It is sealed as a claim, and the platform cannot check it.'
  additionalProperties: false
  properties:
    deviceName: { $ref: '#/DeviceText' }
    sensors:
      { $ref: '#/DeviceText', description: 'The camera, microphone or screen, as the browser names it.' }
    deviceStartedAt: { $ref: '../common/schemas.yaml#/Instant' }
    deviceFinishedAt: { $ref: '../common/schemas.yaml#/Instant' }
    clockOffset:
      {
        type: integer,
        examples: [2],
        description: How many seconds the device's clock was ahead of the server's when it reported.,
      }
    position: { $ref: '#/Position' }
    browser: { $ref: '#/BrowserClaims', examples: [] }

BrowserClaims:
  type: object
  description: What the extension saw of its surroundings.
  additionalProperties: false
  required: [pageLoadedAt, wasInspected, isAutomated, isEditable, isTranslated]
  properties:
    timeZone: { type: string, examples: [Asia/Shanghai] }
    siteAddress:
      { type: string, description: The address that the browser connected to., examples: [203.0.113.7] }
    pageLoadedAt: { $ref: '../common/schemas.yaml#/Instant' }
    wasInspected: { type: boolean, description: Developer tools or another debugger had the tab open. }
    isAutomated: { type: boolean, description: A program was driving the browser. }
    isEditable: { type: boolean, description: The whole page could be edited by typing. }
    isTranslated: { type: boolean, description: The browser had translated the page. }

Observations:
  type: array
  description: What the platform itself saw or checked, about content that the holder's device supplied. It is sealed.
  items: { $ref: '#/Observation' }

Observation:
  type: object
  required: [code, result, zh, en]
  properties:
    code: { type: string, examples: [arrival] }
    result: { $ref: '#/ObservationResult' }
    zh: { type: string, examples: [平台于北京时间 2026-01-05 10:30:00 收到全部内容。] }
    en:
      {
        type: string,
        examples: ['The platform had received all of it by 2026-01-05 10:30:00, Beijing time.'],
      }

ObservationResult:
  type: string
  description: '`noted` is a fact that was compared with nothing.'
  enum: [noted, agrees, differs, notChecked]

PartNumber: { type: integer, minimum: 0, maximum: 99999, examples: [0], description: Counted from 0. }

Part:
  type: object
  required: [index, bytes, sha256, receivedAt]
  properties:
    index: { $ref: '#/PartNumber' }
    bytes: { $ref: '../common/schemas.yaml#/Bytes' }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    receivedAt: { $ref: '../common/schemas.yaml#/Instant' }

PartList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Part' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

PartsDigest:
  {
    type: string,
    pattern: '^[0-9a-f]{64}$',
    examples: [2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824],
    description: "The SHA-256 of the parts' SHA-256 digests, in hex, joined in order with nothing between.",
  }

PartCount: { type: integer, minimum: 1, maximum: 100000, examples: [1] }

Joining:
  type: object
  additionalProperties: false
  required: [name, partCount, partsDigest]
  properties:
    name: { $ref: '#/FileName' }
    partCount: { $ref: '#/PartCount' }
    partsDigest: { $ref: '#/PartsDigest' }
