CaseId:
  type: string
  format: uuid
  pattern: '^[0-9a-f-]{36}$'
  description: A case, from listCaseFiles.
  examples: []

ClientKind: { type: string, enum: [organization, person] }

ClientName: { type: string, minLength: 1, maxLength: 100, pattern: '\S', examples: [示例品牌有限公司] }

ClientPaper:
  type: object
  additionalProperties: false
  required: [fileId, name]
  properties:
    fileId: { $ref: '../common/schemas.yaml#/Id', description: From uploadMaterial. }
    name: { $ref: '../evidence/schemas.yaml#/FileName' }

CaseClientInput:
  type: object
  additionalProperties: false
  required: [name, kind]
  properties:
    name: { $ref: '#/ClientName' }
    kind: { $ref: '#/ClientKind' }
    idcard: &idcard
      type: string
      format: identityNumber
      description: Of a person.
      maxLength: 40
      examples: []
      x-secret: true
    creditCode: &creditCode
      type: string
      format: creditCode
      description: Of an organization.
      maxLength: 40
      examples: [91350100M000100Y43]
    representative: &representative { type: string, maxLength: 100, examples: [示例代表人] }
    papers: { type: array, maxItems: 20, items: { $ref: '#/ClientPaper' }, examples: [[]] }
    remark: { $ref: '../evidence/schemas.yaml#/Remark' }

CaseClient:
  type: object
  required: [id, name, kind, papers, remark, createdAt, updatedAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: { $ref: '#/ClientName' }
    kind: { $ref: '#/ClientKind' }
    idcard: *idcard
    creditCode: *creditCode
    representative: *representative
    papers: { type: array, items: { $ref: '#/ClientPaper' } }
    remark: { $ref: '../evidence/schemas.yaml#/Remark' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    updatedAt: { $ref: '../common/schemas.yaml#/Instant' }

CaseClientList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/CaseClient' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

CaseFileStatus:
  type: string
  description: A closed case takes no new evidence. An archived one is also left out of lists, unless they ask for it.
  enum: [open, closed, archived]

CaseAccess: { type: string, enum: [write, read] }

CaseMember:
  type: object
  additionalProperties: false
  required: [memberId, access]
  properties:
    memberId: { $ref: '../common/schemas.yaml#/Id', description: From listFirmMembers. }
    access: { $ref: '#/CaseAccess' }
    name:
      {
        $ref: '../accounts/schemas.yaml#/DisplayName',
        description: 'Given in replies, and ignored in requests.',
      }

CaseFileInput:
  type: object
  additionalProperties: false
  required: [name]
  properties:
    name: &caseName { type: string, minLength: 1, maxLength: 200, pattern: '\S', examples: [示例商标侵权案] }
    clientId: { $ref: '../common/schemas.yaml#/Id', examples: [] }
    opponents: &opponents
      type: array
      maxItems: 50
      items: { type: string, minLength: 1, maxLength: 100, pattern: '\S', examples: [示例商贸有限公司] }
    cause: &cause { type: string, maxLength: 100, examples: [侵害商标权纠纷] }
    court: &court { type: string, maxLength: 100, examples: [示例人民法院] }
    caseNo: &caseNo { type: string, maxLength: 100, examples: [（2026）示例民初1号] }
    members:
      type: array
      description: >-
        Sub-accounts. If left out, they stay as they are. Only the main account and the case's maker change them.
        A sub-account that makes a case is always a member who writes.
      maxItems: 500
      items: { $ref: '#/CaseMember' }
      examples: []
    notes: &notes { type: string, format: multiline, maxLength: 10000, examples: [下月开庭。] }

CaseFile:
  type: object
  description: A firm's case.
  required:
    [id, name, status, opponents, members, notes, access, managesMembers, createdAt, updatedAt, activeAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: *caseName
    status: { $ref: '#/CaseFileStatus' }
    clientId: { $ref: '../common/schemas.yaml#/Id' }
    clientName: { $ref: '#/ClientName' }
    opponents: *opponents
    cause: *cause
    court: *court
    caseNo: *caseNo
    members: { type: array, items: { $ref: '#/CaseMember' } }
    notes: *notes
    access: { $ref: '#/CaseAccess', description: The caller's own. }
    managesMembers:
      { type: boolean, description: Whether the caller may change the members., examples: [true] }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    updatedAt: { $ref: '../common/schemas.yaml#/Instant', description: When these fields last changed. }
    activeAt:
      $ref: '../common/schemas.yaml#/Instant'
      description: When something was last filed in it, to the minute. Lists are in this order.

CaseFileList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/CaseFile' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

CaseMention:
  type: object
  required: [id, name, access]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    name: *caseName
    access: { $ref: '#/CaseAccess' }

FirmMember:
  type: object
  required: [id, displayName]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    displayName: { $ref: '../accounts/schemas.yaml#/DisplayName' }

FirmMemberList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/FirmMember' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

CaseTotals:
  type: object
  required: [evidence, batches, monitors, orders, bundles, spending]
  properties:
    evidence: { $ref: '../common/schemas.yaml#/Count' }
    batches: { $ref: '../common/schemas.yaml#/Count' }
    monitors: { $ref: '../common/schemas.yaml#/Count' }
    orders: { $ref: '../common/schemas.yaml#/Count' }
    bundles: { $ref: '../common/schemas.yaml#/Count' }
    spending:
      type: array
      description: For its evidence and orders. Evidence that is in several cases counts in each.
      items:
        type: object
        required: [service, count, paid, held, fromPackages]
        properties:
          service: { $ref: '../money/schemas.yaml#/Expense' }
          count: { $ref: '../common/schemas.yaml#/Count' }
          paid: { $ref: '../common/schemas.yaml#/Fen' }
          held: { $ref: '../common/schemas.yaml#/Fen', description: For work that has not ended. }
          fromPackages:
            $ref: '../common/schemas.yaml#/Count'
            description: How many of them prepaid packages covered. Those are not in the sums.

LabelToCase:
  type: object
  additionalProperties: false
  required: [label]
  properties:
    label: { $ref: '../evidence/schemas.yaml#/Label' }
    clientId: { $ref: '../common/schemas.yaml#/Id', examples: [] }

Attention:
  type: object
  description: What waits for the caller.
  required: [toConfirm, toPay, failed, partial, findings, orders, since]
  properties:
    toConfirm: { $ref: '../common/schemas.yaml#/Count' }
    toPay: { $ref: '../common/schemas.yaml#/Count' }
    failed: { $ref: '../common/schemas.yaml#/Count' }
    partial: { $ref: '../common/schemas.yaml#/Count', description: Without those that were captured again. }
    findings: { $ref: '../common/schemas.yaml#/Count', description: Neither dismissed nor preserved. }
    orders: { $ref: '../common/schemas.yaml#/Count', description: 'To sign, pay or supplement.' }
    since:
      $ref: '../common/schemas.yaml#/Instant'
      description: Failed and partial captures, and findings, are counted from then.
