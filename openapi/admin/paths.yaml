x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

/api/admin/overview:
  get:
    operationId: getOverview
    summary: What waits for the operator
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    responses:
      '200':
        description: The counts.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Overview' } } }
      <<: *errors

/api/admin/account:
  get:
    operationId: listAccounts
    summary: The platform's accounts, and the operators
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - {
          name: q,
          in: query,
          schema:
            { $ref: '../common/schemas.yaml#/Keywords', description: 'Part of a name, or a whole phone.' },
        }
      - { name: role, in: query, schema: { $ref: '../common/schemas.yaml#/Role' } }
      - { name: status, in: query, schema: { $ref: '../accounts/schemas.yaml#/AccountStatus' } }
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../accounts/schemas.yaml#/MemberList' } } }
      <<: *errors
  post:
    operationId: createAccount
    summary: Create an account
    x-audit: { zh: 创建账户, en: Created an account }
    description: Takes no idempotency key, because the reply is a secret that is never stored. Login names are unique.
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewAccount' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/NewAccount' } }
    responses:
      '200':
        description: Its first password, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../accounts/schemas.yaml#/IssuedPassword' } },
                  }
      <<: *errors

/api/admin/account/{id}:
  get:
    operationId: getManagedAccount
    summary: One account
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../accounts/schemas.yaml#/Member' } } }
      <<: *errors
  put:
    operationId: updateAccount
    summary: Change an account's name or role
    x-audit: { zh: 修改账户或角色, en: Changed an account or its role }
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AccountChanges' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/AccountChanges' } }
    responses:
      '200':
        description: The account as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../accounts/schemas.yaml#/Member' } } }
      <<: *errors

/api/admin/account/disable/{id}:
  post:
    operationId: disableAccount
    summary: Shut out an account and its sub-accounts
    x-audit: { zh: 停用账户, en: Disabled an account }
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The account as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../accounts/schemas.yaml#/Member' } } }
      <<: *errors

/api/admin/account/enable/{id}:
  post:
    operationId: enableAccount
    summary: Let a disabled account in again, or reopen a closed one
    x-audit: { zh: 启用账户, en: Enabled an account }
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The account as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../accounts/schemas.yaml#/Member' } } }
      <<: *errors

/api/admin/account/password:
  post:
    operationId: resetAccountPassword
    summary: Give an account a new password, and end its logins, API keys and second factor
    x-audit: { zh: 重置账户密码, en: Reset an account's password }
    description: Its webhooks and e-mail address go too. Only the command line may reset its own account.
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AccountReset' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/AccountReset' } }
    responses:
      '200':
        description: The new password, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../accounts/schemas.yaml#/IssuedPassword' } },
                  }
      <<: *errors

/api/admin/account/key:
  post:
    operationId: createAccountKey
    summary: Issue an API key with every scope for an account
    x-audit: { zh: 在命令行签发 API 密钥, en: Issued an API key on the command line }
    description: Only the command line on the server's own data folder may call it, because the key acts in the account's name.
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NamedAccount' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/NamedAccount' } }
    responses:
      '200':
        description: The key, shown once.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../accounts/schemas.yaml#/IssuedKey' } } }
      <<: *errors

/api/admin/evidence:
  post:
    operationId: openEvidence
    summary: Open someone's evidence for an hour
    x-audit: { zh: 调阅他人证据, en: Opened someone's evidence }
    description: It leaves a custody event and tells the holder. The evidence can then be read and downloaded, but not changed.
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/EvidenceOpening' } }
    responses:
      '200':
        description: Its id, for getAttestation.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/OpenedEvidence' } } }
      <<: *errors

/api/admin/audit:
  get:
    operationId: listAuditEvents
    summary: The platform's audit trail
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - {
          name: q,
          in: query,
          schema:
            {
              $ref: '../common/schemas.yaml#/Keywords',
              description: "Part of an action or of an account's name, a network address, or an evidence number.",
            },
        }
      - { name: createdFrom, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
      - { name: createdBefore, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of it.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AuditEventList' } } }
      <<: *errors

/api/admin/jobs:
  get:
    operationId: listFailedJobs
    summary: The installation's jobs that have failed
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/FailedJobList' } } }
      <<: *errors

/api/admin/jobs/{id}:
  post:
    operationId: retryJob
    x-mock: { does: delete }
    summary: Run a failed job again now
    x-audit: { zh: 重试任务, en: Retried a job }
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors
  delete:
    operationId: discardJob
    summary: Give a failed job up
    x-audit: { zh: 放弃任务, en: Gave a job up }
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/integrity:
  post:
    operationId: checkIntegrity
    x-mock: false
    summary: Recheck one slice of the installation's log, ledger, records and files
    x-audit: { zh: 复核完整性, en: Rechecked integrity }
    description: Send each reply's `next` as the cursor, until a reply has none. What is found also updates the list of damage.
    tags: [admin]
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [operator]
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/IntegrityRequest' }
    responses:
      '200':
        description: What the slice held.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/IntegritySlice' } } }
      <<: *errors

/api/admin/damage:
  get:
    operationId: listDamage
    summary: The installation's faults that have not been mended
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DamageList' } } }
      <<: *errors

/api/admin/damage/{id}:
  post:
    operationId: recheckDamage
    x-mock: false
    summary: Check a fault again now, and clear it if it has been mended
    x-audit: { zh: 重新检查损坏, en: Checked a fault again }
    tags: [admin]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/scrub:
  get:
    operationId: getScrub
    summary: How far the scheduled scrub has come
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    responses:
      '200':
        description: Its passes.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Scrub' } } }
      <<: *errors

/api/admin/checkup:
  get:
    operationId: getCheckup
    x-mock: false
    summary: The checks of `yinzheng doctor`, as this server sees them
    tags: [admin]
    <<: *operator
    parameters: [*notaryId]
    responses:
      '200':
        description: One finding for each check.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Checkup' } } }
      <<: *errors
