Overview:
  type: object
  required:
    [
      accounts,
      pendingVerifications,
      unansweredFeedback,
      failedJobs,
      pendingTransfers,
      pendingRefunds,
      pendingInvoices,
    ]
  properties:
    accounts: { $ref: '../common/schemas.yaml#/Count' }
    pendingVerifications: { $ref: '../common/schemas.yaml#/Count' }
    unansweredFeedback: { $ref: '../common/schemas.yaml#/Count' }
    pendingTransfers: { $ref: '../common/schemas.yaml#/Count' }
    pendingRefunds: { $ref: '../common/schemas.yaml#/Count' }
    pendingInvoices: { $ref: '../common/schemas.yaml#/Count' }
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
    networkAddress: { type: string, examples: ['192.0.2.1'] }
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
