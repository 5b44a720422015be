Overview:
  type: object
  required:
    [
      accounts,
      pendingVerifications,
      unansweredFeedback,
      failedJobs,
      damage,
      pendingTransfers,
      pendingRefunds,
      pendingInvoices,
      waitingCases,
    ]
  properties:
    missingHolidayYear:
      type: integer
      description: This year, or the next within 60 days of it, while its holidays are not known.
      examples: []
    accounts: { $ref: '../common/schemas.yaml#/Count' }
    pendingVerifications: { $ref: '../common/schemas.yaml#/Count' }
    unansweredFeedback: { $ref: '../common/schemas.yaml#/Count' }
    pendingTransfers: { $ref: '../common/schemas.yaml#/Count' }
    pendingRefunds: { $ref: '../common/schemas.yaml#/Count' }
    pendingInvoices: { $ref: '../common/schemas.yaml#/Count' }
    waitingCases: { $ref: '../common/schemas.yaml#/Count' }
    damage: { $ref: '../common/schemas.yaml#/Count' }
    failedJobs: { $ref: '../common/schemas.yaml#/Count' }

AccountReset:
  type: object
  description: Resetting an operator takes a Confirmation.
  additionalProperties: false
  required: [loginName]
  properties:
    loginName: { $ref: '../accounts/schemas.yaml#/LoginName' }
    <<: &confirmation
      currentPassword: { $ref: '../accounts/schemas.yaml#/Password' }
      confirmCode: { $ref: '../common/schemas.yaml#/Digits' }
      confirmTicket: { $ref: '../common/schemas.yaml#/Ticket' }

NewAccount:
  type: object
  description: Creating an operator takes a Confirmation.
  additionalProperties: false
  required: [loginName, displayName]
  properties:
    loginName: { $ref: '../accounts/schemas.yaml#/LoginName' }
    displayName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    role: { $ref: '../accounts/schemas.yaml#/AssignableRole', description: An account holder unless given. }
    <<: *confirmation

AccountChanges:
  type: object
  description: What is left out stays as it is. A new role ends the account's logins and API keys. Promotion to operator takes a Confirmation.
  additionalProperties: false
  properties:
    displayName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    role: { $ref: '../common/schemas.yaml#/Role' }
    <<: *confirmation

NamedAccount:
  type: object
  additionalProperties: false
  required: [loginName]
  properties:
    loginName: { $ref: '../accounts/schemas.yaml#/LoginName' }

EvidenceOpening:
  type: object
  additionalProperties: false
  required: [no, reason]
  properties:
    no: { $ref: '../evidence/schemas.yaml#/PreservationNumber' }
    reason:
      {
        $ref: '../common/schemas.yaml#/Explanation',
        description: 'It enters the custody chain, where the holder sees it.',
      }

OpenedEvidence:
  type: object
  required: [id, expiresAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    expiresAt: { $ref: '../common/schemas.yaml#/Instant' }

AuditEvent:
  type: object
  required: [id, action, subjects, networkAddress, createdAt]
  properties:
    id: { type: string, examples: ['1042'] }
    action: { $ref: '../common/schemas.yaml#/Text' }
    actorName: { $ref: '../accounts/schemas.yaml#/DisplayName', description: Absent for a visitor. }
    actingAs: { $ref: '../accounts/schemas.yaml#/DisplayName' }
    subjects:
      type: array
      description: The first few accounts, evidence numbers or settings that it concerned.
      items: { $ref: '../common/schemas.yaml#/Text' }
    networkAddress: { type: string, examples: ['192.0.2.1'], x-secret: true }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

AuditEventList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/AuditEvent' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

FailedJob:
  type: object
  required: [id, job, problem, attempts, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    job: { $ref: '../common/schemas.yaml#/Text' }
    problem: { type: string, examples: [connect ECONNREFUSED] }
    attempts: { $ref: '../common/schemas.yaml#/Count' }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    nextAttemptAt: { $ref: '../common/schemas.yaml#/Instant', description: Absent once it has been given up. }

FailedJobList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/FailedJob' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

IntegrityCursor:
  type: string
  description: A place in a pass. Its form may change between versions.
  pattern: '^(log/\d{1,9}/\d{1,15}|entries/\d{1,9}|ledger/[^\x00-\x20]{1,100}|(record|file)/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$'
  examples: [log/1/0]

IntegrityRequest:
  type: object
  additionalProperties: false
  properties:
    cursor: { $ref: '#/IntegrityCursor' }
    limit:
      type: integer
      description: The most records, files, ledgers or stretches of the log to check. A slice also ends after about two seconds.
      minimum: 1
      maximum: 500
      examples: [100]

IntegrityFault:
  type: object
  required: [code, subject, problem]
  properties:
    code: { type: string, description: The kind of fault., examples: [fileChanged] }
    subject: &faultSubject
      type: string
      description: A preservation number, a log's origin or a platform's id.
      examples: [YZ0123456789ABCDEFGHJK]
    problem: &faultProblem
      $ref: '../common/schemas.yaml#/Text'
      examples:
        [{ zh: files/001-original.pdf 已不在存储中。, en: files/001-original.pdf is missing from the store. }]

IntegrityCounts:
  type: object
  required: [logEntries, checkpoints, ledgers, records, files, bytes]
  properties:
    logEntries: { $ref: '../common/schemas.yaml#/Count' }
    checkpoints: { $ref: '../common/schemas.yaml#/Count' }
    ledgers: { $ref: '../common/schemas.yaml#/Count' }
    records: { $ref: '../common/schemas.yaml#/Count' }
    files: { $ref: '../common/schemas.yaml#/Count' }
    bytes: { $ref: '../common/schemas.yaml#/Count' }

IntegritySlice:
  type: object
  required: [checked, faults]
  properties:
    checked: { $ref: '#/IntegrityCounts' }
    faults: { type: array, items: { $ref: '#/IntegrityFault' } }
    next: { $ref: '#/IntegrityCursor', description: Absent at the end of the pass. }

Damage:
  type: object
  required: [id, subject, problem, createdAt, checkedAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    subject: *faultSubject
    problem: *faultProblem
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }
    checkedAt: { $ref: '../common/schemas.yaml#/Instant' }

DamageList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Damage' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Scrub:
  type: object
  properties:
    runningSince: { $ref: '../common/schemas.yaml#/Instant', description: Absent between passes. }
    lastPass:
      type: object
      required: [startedAt, finishedAt, checked]
      properties:
        startedAt: { $ref: '../common/schemas.yaml#/Instant' }
        finishedAt: { $ref: '../common/schemas.yaml#/Instant' }
        checked: { $ref: '#/IntegrityCounts' }

CheckupFinding:
  type: object
  required: [check, status, message]
  properties:
    check: { type: string, examples: [failed jobs] }
    status: { type: string, enum: [ok, warning, problem, skipped] }
    message: { type: string, examples: [No job has failed.] }
    advice: { type: string, description: What to do about a warning or a problem., examples: [] }

Checkup:
  type: object
  required: [findings]
  properties:
    findings: { type: array, items: { $ref: '#/CheckupFinding' } }
