JudicialService: { type: string, enum: [notarization, appraisal, seal, purchase] }

OfficeKind: { type: string, enum: [notary, appraisal] }

JudicialStatus:
  {
    type: string,
    enum:
      [
        unsigned,
        unpaid,
        checking,
        submitted,
        incomplete,
        accepted,
        supplementing,
        ordered,
        goodsPaid,
        received,
        unboxed,
        goodsSealed,
        cosigning,
        reviewing,
        sealing,
        posting,
        issued,
        abandoned,
        refused,
        failedCheck,
      ],
  }

JudicialMove:
  {
    type: string,
    enum:
      [
        apply,
        edit,
        sign,
        pay,
        pass,
        failCheck,
        accept,
        assign,
        askForMore,
        supplement,
        extend,
        order,
        payGoods,
        receive,
        unbox,
        sealGoods,
        draft,
        cosign,
        sendBack,
        approve,
        deliver,
        print,
        post,
        abandon,
        refuse,
        message,
      ],
  }

PurchaseStep: { type: string, enum: [order, payGoods, receive, unbox, sealGoods] }

DeliveryWay: { type: string, enum: [electronic, paper] }

FormKind:
  {
    type: string,
    enum: [apply, acceptance, inform, inquiry, commission],
    description: What an applicant signs.,
  }

DocumentKind:
  {
    type: string,
    enum:
      [apply, acceptance, inform, inquiry, commission, material, accepted, refusal, issued, countersigned],
  }

CheckVerdict: { type: string, enum: [verified, unknownSigner, altered, unreadable] }

OnlineMethod: { type: string, enum: [notaryAlipay, notaryWechat] }

OrderNumber: { type: string, format: code, examples: [J20260302A1B2C3D4] }

RegisterNumber: { type: string, examples: [（2026）示例证字第1号] }

Version:
  {
    type: integer,
    minimum: 0,
    maximum: 1000000,
    examples: [1],
    description: 'Of the order as it was read. If it has changed since, the call is refused.',
  }

ShortText: { type: string, minLength: 1, maxLength: 60, pattern: '\S', examples: [示例] }

Prose:
  {
    type: string,
    format: multiline,
    minLength: 1,
    maxLength: 2000,
    pattern: '\S',
    examples: [用于商标侵权诉讼。],
  }

LongProse:
  { type: string, format: multiline, minLength: 1, maxLength: 20000, pattern: '\S', examples: [兹证明……] }

Pem: { type: string, format: multiline, minLength: 1, maxLength: 12000, examples: ['-----BEGIN …'] }

Percent: { type: integer, minimum: 0, maximum: 100, examples: [50] }

OrderEvidence:
  {
    type: array,
    minItems: 1,
    maxItems: 200,
    uniqueItems: true,
    items: { $ref: '../common/schemas.yaml#/Id' },
  }

Materials: { type: array, maxItems: 20, items: { $ref: '#/Material' } }

Questions: { type: array, maxItems: 20, items: { $ref: '../evidence/schemas.yaml#/Name' } }

Office:
  type: object
  description: 'A notary office serves notarization, the seal and purchases. An appraisal institute serves appraisal.'
  required: [id, kind, officeName, officeAddress, phone, licenceNo, registerMark, keptPercent, isOpen]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    kind: { $ref: '#/OfficeKind' }
    officeName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    officeAddress: { $ref: '../addresses/schemas.yaml#/Street' }
    phone: { $ref: '../addresses/schemas.yaml#/ContactPhone' }
    licenceNo: { $ref: '#/ShortText' }
    registerMark: { $ref: '#/ShortText' }
    keptPercent: { $ref: '#/Percent' }
    isOpen: { type: boolean, examples: [true] }
    fingerprint:
      {
        $ref: '../common/schemas.yaml#/Digest',
        description: SHA-256 of the certificate that it seals with. Without one it takes no orders.,
      }
    isSelfIssued: { type: boolean }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }
    staffCount: { $ref: '../common/schemas.yaml#/Count', description: 'Its active staff. For the operator.' }
    staffNeeded:
      {
        $ref: '../common/schemas.yaml#/Count',
        description: 'With fewer, it takes no order that they could not finish. For the operator.',
      }

OfficeList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Office' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

OfficeInput:
  type: object
  additionalProperties: false
  required: [kind, officeName, officeAddress, phone, licenceNo, registerMark, keptPercent, isOpen]
  properties:
    kind: { $ref: '#/OfficeKind' }
    officeName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    officeAddress: { $ref: '../addresses/schemas.yaml#/Street' }
    phone: { $ref: '../addresses/schemas.yaml#/ContactPhone' }
    licenceNo: { $ref: '#/ShortText' }
    registerMark: { $ref: '#/ShortText', description: Stands between the year and the serial number. }
    keptPercent:
      { $ref: '#/Percent', description: 'Of the fee, when an order is abandoned after its acceptance.' }
    isOpen: { type: boolean }
    removesKey:
      {
        type: boolean,
        description: 'Must be true to rename an office that has a key, which is then removed.',
      }

OfficeKey:
  type: object
  description: 'Both, or neither. With neither, the platform makes a key and a self-issued certificate.'
  additionalProperties: false
  properties:
    certificatePem: { $ref: '#/Pem' }
    privateKeyPem: { $ref: '#/Pem', x-secret: true }

ServiceTermsList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/ServiceTerms' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

ServiceTerms:
  type: object
  required: [service, isOffered, isOpen, fee, postage, workingDays, dueOn, isCalendarKnown]
  properties:
    service: { $ref: '#/JudicialService' }
    isOffered: { type: boolean, description: False while the dictionary turns it off., examples: [true] }
    isOpen: { type: boolean, description: Whether it takes orders now., examples: [true] }
    office: { $ref: '#/Office' }
    fee: { $ref: '../common/schemas.yaml#/Fen' }
    postage: { $ref: '../common/schemas.yaml#/Fen' }
    workingDays: { $ref: '../common/schemas.yaml#/Count' }
    dueOn: { $ref: '../common/schemas.yaml#/Day', description: If an order were accepted today. }
    isCalendarKnown:
      {
        type: boolean,
        description: False when the due date lies in a year whose holidays are not entered yet.,
        examples: [true],
      }

MatterTemplate:
  type: object
  required: [id, service, name, questions, notice, wording, isActive]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    service: { $ref: '#/JudicialService' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    questions: { $ref: '#/Questions' }
    notice: { $ref: '#/LongProse' }
    wording: { $ref: '#/LongProse' }
    isActive: { type: boolean, examples: [true] }

MatterTemplateList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/MatterTemplate' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

MatterTemplateInput:
  type: object
  additionalProperties: false
  required: [service, name, notice, wording, isActive]
  properties:
    service: { $ref: '#/JudicialService' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    questions: { $ref: '#/Questions' }
    notice: { $ref: '#/LongProse' }
    wording:
      {
        $ref: '#/LongProse',
        description: "Starts the office's text. Like the notice, it may hold {applicant}, {holder}, {date}, {count} and {purpose}. Any other placeholder must be written out in the draft.",
      }
    isActive: { type: boolean }

CalendarDay:
  type: object
  required: [day, isWorking, name, isEdited]
  properties:
    day: { $ref: '../common/schemas.yaml#/Day' }
    isWorking: { type: boolean }
    name: { $ref: '#/ShortText' }
    isEdited: { type: boolean, description: 'Set by the operator, and not built in.' }

CalendarDayList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/CalendarDay' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

CalendarChange:
  type: object
  additionalProperties: false
  required: [firstDay, name]
  properties:
    firstDay: { $ref: '../common/schemas.yaml#/Day' }
    lastDay: { $ref: '../common/schemas.yaml#/Day' }
    name: { $ref: '#/ShortText' }
    isWorking: { type: boolean }

Material:
  type: object
  additionalProperties: false
  required: [fileId, name]
  properties:
    fileId: { $ref: '../common/schemas.yaml#/Id', description: From uploadMaterial. }
    name: { $ref: '../evidence/schemas.yaml#/FileName' }

Answer:
  type: object
  additionalProperties: false
  required: [question, answer]
  properties:
    question: { $ref: '../evidence/schemas.yaml#/Name' }
    answer: { $ref: '../common/schemas.yaml#/Explanation' }

Application:
  type: object
  additionalProperties: false
  required: [templateId, purpose, phone, delivery]
  properties:
    service: { $ref: '#/JudicialService', description: Notarization unless given. A change cannot alter it. }
    attestationIds: { $ref: '#/OrderEvidence', description: 'Needed, except for a purchase.' }
    templateId: { $ref: '../common/schemas.yaml#/Id' }
    purpose: { $ref: '../common/schemas.yaml#/Explanation' }
    phone: { $ref: '../addresses/schemas.yaml#/ContactPhone' }
    agentName:
      {
        $ref: '../identity/schemas.yaml#/LegalName',
        description: 'With agentIdcard and attorneyId, when an agent applies.',
      }
    agentIdcard: { $ref: '../identity/schemas.yaml#/IdentityNumber' }
    attorneyId:
      { $ref: '../common/schemas.yaml#/Id', description: 'The power of attorney, from uploadMaterial.' }
    materials: { $ref: '#/Materials' }
    answers:
      {
        type: array,
        maxItems: 20,
        items: { $ref: '#/Answer' },
        description: "One for each of the template's questions, in order.",
      }
    delivery: { $ref: '#/DeliveryWay' }
    addressId: { $ref: '../common/schemas.yaml#/Id', description: 'From the address book, for paper.' }
    goods: { $ref: '../common/schemas.yaml#/Explanation', description: These three are for a purchase. }
    shop: { $ref: '../common/schemas.yaml#/Explanation' }
    budget: { $ref: '../common/schemas.yaml#/Amount' }
    caseId:
      {
        $ref: '../cases/schemas.yaml#/CaseId',
        description: 'Unless given, a case that holds all its evidence. A change keeps the earlier one.',
      }
    clientId:
      $ref: '../common/schemas.yaml#/Id'
      description: >-
        Makes this client the applicant, in place of the account. It must be the client of the order's case, and have
        its number and at least one paper, which are copied. `agentName`, `agentIdcard` and `attorneyId` are then needed.
      examples: []

JudicialOrder:
  type: object
  required:
    [id, no, service, status, name, purpose, applicantName, actorName, cost, handlers, isOverdue, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    no: { $ref: '#/OrderNumber' }
    service: { $ref: '#/JudicialService' }
    status: { $ref: '#/JudicialStatus' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    purpose: { $ref: '../common/schemas.yaml#/Explanation', examples: [用于商标侵权诉讼。] }
    applicantName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    firmName:
      $ref: '../accounts/schemas.yaml#/DisplayName'
      description: >-
        Only on an application in a client's name: the name of the account that made it.
        The platform has not verified such an applicant.
      examples: []
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    cost:
      {
        $ref: '../common/schemas.yaml#/Fen',
        description: 'Fee, postage and budget, less what has been returned.',
      }
    handlers: { type: array, items: { $ref: '../accounts/schemas.yaml#/DisplayName' } }
    deadline:
      {
        $ref: '../common/schemas.yaml#/Day',
        description: "For the office's next duty, which is to answer, and then to issue.",
      }
    isOverdue: { type: boolean }
    registerNo: { $ref: '#/RegisterNumber' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    caseId: { $ref: '../cases/schemas.yaml#/CaseId', description: Never given to an office's staff. }
    updatedAt:
      { $ref: '../common/schemas.yaml#/Instant', description: 'Of its last move, message or document.' }

JudicialOrderList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/JudicialOrder' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

OrderEvent:
  type: object
  required: [move, at, isByOffice]
  properties:
    move: { $ref: '#/JudicialMove' }
    at: { $ref: '../common/schemas.yaml#/Instant' }
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    isByOffice: { type: boolean }
    confirmsAuthority:
      {
        type: boolean,
        description: "With this acceptance, the office confirmed the agent's authority.",
        examples: [],
      }
    note: { $ref: '#/Prose' }

OrderDocument:
  type: object
  required: [id, kind, name, sha256, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    kind: { $ref: '#/DocumentKind' }
    name: { $ref: '../evidence/schemas.yaml#/FileName' }
    sha256: { $ref: '../common/schemas.yaml#/Digest' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

JudicialFacts:
  type: object
  required:
    [
      version,
      moves,
      isBusy,
      officeName,
      phone,
      answers,
      itemCount,
      fee,
      keptPercent,
      workingDays,
      isCalendarKnown,
      delivery,
      forms,
      documents,
      events,
    ]
  properties:
    version: { $ref: '#/Version' }
    moves:
      {
        type: array,
        items: { $ref: '#/JudicialMove' },
        description: What this caller may do now.,
        examples: [[edit, sign, accept, assign, askForMore, draft, approve, abandon, refuse, message]],
      }
    isBusy: { type: boolean, description: 'Evidence is being verified, or a document sealed.' }
    officeName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    phone: { $ref: '../addresses/schemas.yaml#/ContactPhone' }
    agentName: { $ref: '../identity/schemas.yaml#/LegalName' }
    isByOperator:
      type: boolean
      description: Made by an operator of the platform, who settles its costs with the office directly.
      examples: []
    answers: { type: array, items: { $ref: '#/Answer' } }
    goods: { $ref: '../common/schemas.yaml#/Explanation', examples: [示例牌运动鞋一双] }
    shop: { $ref: '../common/schemas.yaml#/Explanation', examples: [示例旗舰店] }
    itemCount: { $ref: '../common/schemas.yaml#/Count' }
    fee: { $ref: '../common/schemas.yaml#/Fen' }
    postage: { $ref: '../common/schemas.yaml#/Fen' }
    budget: { $ref: '../common/schemas.yaml#/Fen' }
    spent: { $ref: '../common/schemas.yaml#/Fen' }
    returned: { $ref: '../common/schemas.yaml#/Fen', description: To the balance. }
    keptPercent: { $ref: '#/Percent' }
    workingDays: { $ref: '../common/schemas.yaml#/Count' }
    dueOn:
      {
        $ref: '../common/schemas.yaml#/Day',
        description: 'Until the order is accepted, as if that were today.',
      }
    isCalendarKnown: { type: boolean }
    delivery: { $ref: '#/DeliveryWay' }
    address: { $ref: '#/Prose', examples: [北京市 朝阳区 示例路 1 号] }
    carrier: { $ref: '#/ShortText' }
    trackingNo: { $ref: '#/ShortText' }
    forms: { type: array, items: { $ref: '#/FormKind' } }
    statement:
      { $ref: '#/LongProse', description: "For staff. Before the first draft, it is the template's wording." }
    conclusion: { $ref: '#/LongProse' }
    documents: { type: array, items: { $ref: '#/OrderDocument' } }
    events: { type: array, items: { $ref: '#/OrderEvent' } }

JudicialOrderDetail: { allOf: [{ $ref: '#/JudicialOrder' }, { $ref: '#/JudicialFacts' }] }

CheckLine:
  type: object
  required: [title, status, findings]
  properties:
    title: { $ref: '../common/schemas.yaml#/Text' }
    status: { type: string, examples: [passed], description: 'passed, untrusted, failed or skipped.' }
    findings: { type: array, items: { $ref: '../common/schemas.yaml#/Text' } }

OrderItem:
  type: object
  required: [id, orderId, attestationId, no, name, type, outcome, manifestSha256, checks]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    orderId: { $ref: '../common/schemas.yaml#/Id' }
    attestationId: { $ref: '../common/schemas.yaml#/Id' }
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    name: { $ref: '../evidence/schemas.yaml#/Name', description: As it was when the order took it. }
    type: { $ref: '../evidence/schemas.yaml#/EvidenceType' }
    outcome: { $ref: '../evidence/schemas.yaml#/Outcome' }
    manifestSha256: { $ref: '../common/schemas.yaml#/Digest' }
    step: { $ref: '#/PurchaseStep' }
    verdict: { $ref: '#/CheckVerdict', description: Missing until the verifier has run. }
    checkedAt: { $ref: '../common/schemas.yaml#/Instant' }
    checks: { type: array, items: { $ref: '#/CheckLine' } }

OrderItemList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/OrderItem' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

OrderOffice:
  type: object
  required: [office, handlers]
  properties:
    office: { $ref: '#/Office' }
    handlers: { type: array, items: { $ref: '../accounts/schemas.yaml#/DisplayName' } }

FormLinks:
  type: object
  description: Where each document that the applicant signs is downloaded.
  properties:
    apply: { $ref: '#/Path' }
    acceptance: { $ref: '#/Path' }
    inform: { $ref: '#/Path' }
    inquiry: { $ref: '#/Path' }
    commission: { $ref: '#/Path' }

Path: { type: string, examples: ['/api/judicial/form/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f?kind=apply'] }

PngData:
  {
    type: string,
    maxLength: 400000,
    pattern: '^data:image/png;base64,',
    examples: ['data:image/png;base64,iVBORw0KGgo='],
    x-secret: true,
  }

SealImage:
  type: object
  required: [imgUrl]
  properties:
    imgUrl: { $ref: '#/PngData' }

OrderChoice:
  type: object
  additionalProperties: false
  required: [id]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }

OrderSignature:
  type: object
  additionalProperties: false
  required: [id, version, smsCode, codeTicket]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    version: { $ref: '#/Version' }
    drawing: { $ref: '#/PngData', description: 'Without it, the generated seal is used.' }
    smsCode: { $ref: '../common/schemas.yaml#/Digits' }
    codeTicket: { $ref: '../common/schemas.yaml#/Ticket' }

OrderVersion:
  type: object
  additionalProperties: false
  required: [version]
  properties:
    version: { $ref: '#/Version' }

OrderNote:
  type: object
  additionalProperties: false
  required: [note]
  properties:
    note: { $ref: '#/Prose' }

OrderReason:
  type: object
  additionalProperties: false
  required: [version, reason]
  properties:
    version: { $ref: '#/Version' }
    reason: { $ref: '#/Prose' }

Supplement:
  type: object
  additionalProperties: false
  required: [note]
  properties:
    note: { $ref: '#/Prose' }
    materials: { $ref: '#/Materials' }
    attestationIds: { $ref: '#/OrderEvidence' }

Assignment:
  type: object
  additionalProperties: false
  required: [version, handlerIds]
  properties:
    version: { $ref: '#/Version' }
    handlerIds:
      &handlerIds {
        type: array,
        minItems: 1,
        maxItems: 2,
        uniqueItems: true,
        items: { $ref: '../common/schemas.yaml#/Id' },
        description: 'One notary, or two appraisers.',
      }

Acceptance:
  type: object
  additionalProperties: false
  required: [version, handlerIds]
  properties:
    version: { $ref: '#/Version' }
    handlerIds: *handlerIds
    confirmsAuthority:
      type: boolean
      description: >-
        Must be true for an application in a client's name. It says that the office has checked the applicant's
        papers, the agent's identity and the power of attorney.
      examples: []

OrderRefusal:
  type: object
  additionalProperties: false
  required: [version, reason]
  properties:
    version: { $ref: '#/Version' }
    reason: { $ref: '#/Prose' }
    keptFee:
      { $ref: '../money/schemas.yaml#/ListPrice', description: Only after acceptance. Nothing unless given. }
    spent:
      {
        $ref: '../money/schemas.yaml#/ListPrice',
        description: 'What the goods have cost, if that is not what was recorded.',
      }

StepRecord:
  type: object
  additionalProperties: false
  required: [version, step, note, attestationIds]
  properties:
    version: { $ref: '#/Version' }
    step: { $ref: '#/PurchaseStep' }
    note: { $ref: '#/Prose' }
    attestationIds: { $ref: '#/OrderEvidence', description: The notary's own evidence of this step. }
    spent: { $ref: '../common/schemas.yaml#/Amount', description: Needed for payGoods. }

Draft:
  type: object
  additionalProperties: false
  required: [version, statement]
  properties:
    version: { $ref: '#/Version' }
    statement: { $ref: '#/LongProse' }
    conclusion: { $ref: '#/LongProse', description: Needed for an appraisal. }
    practiceNo: { $ref: '#/ShortText', description: The appraiser's own. Needed for an appraisal. }

Cosignature:
  type: object
  additionalProperties: false
  required: [version, practiceNo]
  properties:
    version: { $ref: '#/Version' }
    practiceNo: { $ref: '#/ShortText' }

Dispatch:
  type: object
  additionalProperties: false
  required: [version, carrier, trackingNo]
  properties:
    version: { $ref: '#/Version' }
    carrier: { $ref: '#/ShortText' }
    trackingNo: { $ref: '#/ShortText' }

Colleague:
  type: object
  required: [id, displayName, openOrders]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    displayName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    openOrders: { $ref: '../common/schemas.yaml#/Count' }

ColleagueList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Colleague' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

CourtFacts:
  type: object
  required: [no, name, holderName, platform, sealedAt, files, proof, trustFingerprint]
  properties:
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    name: { $ref: '../evidence/schemas.yaml#/Name' }
    holderName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    platform: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    sealedAt: { $ref: '../common/schemas.yaml#/Instant' }
    files: { type: array, items: { $ref: '../evidence/schemas.yaml#/StoredFile' } }
    proof: { $ref: '../evidence/schemas.yaml#/Proof' }
    trustFingerprint: { $ref: '../common/schemas.yaml#/Digest' }
    queryUrl:
      {
        type: string,
        examples: ['https://evidence.example.com/website-show/query?no=YZ-7K3M9-QWDX2-BFH4T-C8N5R'],
      }
