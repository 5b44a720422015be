x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  examiners: &examiners [holder, subAccount, enforcer, notary, appraiser, operator]
  reader: &reader
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  preserver: &preserver
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [preserve] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  manager: &manager
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]
  readerOrLink: &readerOrLink
    security:
      [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [read] }, { signedLink: [] }]
    x-roles: [holder, subAccount, enforcer, notary, operator]

/api/attestation/url:
  post:
    operationId: createCaptures
    x-mock: { each: { of: urls, as: source } }
    summary: Queue the capture of one or more web pages
    x-audit: { zh: 发起取证, en: Asked for captures }
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewCaptures' } }
    responses:
      '200':
        description: One queued attestation for each link, in the same order.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AttestationList' } } }
      <<: *errors

/api/attestation/url/confirm:
  post:
    operationId: confirmCapture
    x-mock: { sets: { status: collected } }
    summary: Accept a previewed capture, which releases its downloads
    x-audit: { zh: 确认取证, en: Confirmed a capture }
    tags: [evidence]
    <<: *preserver
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors

/api/attestation/urlRetry:
  post:
    operationId: retryCapture
    x-mock: { sets: { status: collected } }
    summary: Capture again
    x-audit: { zh: 重试取证, en: Retried a capture }
    description: A failed or cancelled capture is queued again. A partial one stays sealed, and the reply is a new attestation.
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors

/api/attestation/url/{id}:
  put: &updateCapture
    operationId: updateCapture
    summary: Change a capture's name, labels or remark, none of which is sealed
    x-audit: { zh: 修改证据备注, en: Changed evidence's notes }
    tags: [evidence]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AttestationChanges' } }
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors

/api/attestation/file/{id}:
  put:
    <<: *updateCapture
    operationId: updateRightsConfirmation
    x-alias-of: updateCapture
    summary: The same as updateCapture, for a file or a digest
    x-audit: { zh: 修改证据备注, en: Changed evidence's notes }

/api/file/upload:
  post:
    operationId: uploadFile
    summary: Stream one file in
    description: The file is not evidence until attestFiles names it. One that is never named is removed after `expiresAt`.
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - { name: name, in: query, required: true, schema: { $ref: 'schemas.yaml#/FileName' } }
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: The file is on disk.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/UploadedFile' } } }
      <<: *errors

/api/file:
  post:
    operationId: attestFiles
    x-mock: { each: { of: fileIds, as: thumbnailId }, sets: { type: file, method: upload } }
    summary: Attest uploaded files
    x-audit: { zh: 保全文件, en: Attested files }
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewFileAttestations' } }
    responses:
      '200':
        description: One attestation for each file, in the same order, or one for them all.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AttestationList' } } }
      <<: *errors

/api/file/hash:
  post:
    operationId: attestDigest
    x-mock: { sets: { type: hash, method: statedDigest } }
    summary: Attest a digest, while the file stays with its owner
    x-audit: { zh: 保全摘要, en: Attested a digest }
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewDigestAttestation' } }
    responses:
      '200':
        description: The new attestation.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors

/api/file/list:
  get:
    operationId: listRightsConfirmations
    x-mock: { where: { type: [file, hash] } }
    summary: Attested files and digests, filtered and paged
    tags: [evidence]
    <<: *reader
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: 'schemas.yaml#/Search' } }
      - { name: type, in: query, schema: { $ref: 'schemas.yaml#/EvidenceType' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/Status' } }
      - { name: outcome, in: query, schema: { $ref: 'schemas.yaml#/Outcome' } }
      - { name: label, in: query, schema: { $ref: 'schemas.yaml#/Label' } }
      - { name: createdFrom, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
      - { name: createdBefore, in: query, schema: { $ref: '../common/schemas.yaml#/Instant' } }
      - { name: deleted, in: query, schema: { type: boolean } }
      - $ref: '../common/parameters.yaml#/caseId'
      - { name: externalId, in: query, schema: { $ref: 'schemas.yaml#/ExternalId' } }
      - $ref: '../common/parameters.yaml#/changedSince'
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AttestationList' } } }
      <<: *errors

/api/file/preview/{id}:
  get:
    operationId: getFile
    summary: A stored file, or a range of it
    description: Only pictures, sound, video and plain text are shown in place. Anything else is a download.
    tags: [evidence]
    <<: *readerOrLink
    x-roles: *examiners
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: download, in: query, schema: { type: boolean } }
      - { name: Range, in: header, schema: { type: string, examples: ['bytes=0-1023'] } }
    responses:
      '200':
        description: The file.
        content:
          '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      '206':
        description: The range that was asked for.
        content:
          '*/*': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/shimakaze/attestation/composite/list:
  post:
    operationId: listAttestations
    summary: Evidence of every type, filtered and paged
    tags: [evidence]
    <<: *reader
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AttestationQuery' } }
    responses:
      '200':
        description: One page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AttestationList' } } }
      <<: *errors

/api/attestation/info:
  post:
    operationId: getAttestation
    summary: One attestation with its files, proof and custody events
    tags: [evidence]
    <<: *reader
    x-roles: *examiners
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AttestationId' } }
    responses:
      '200':
        description: The attestation.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AttestationDetail' } } }
      <<: *errors

/api/attestation/{id}:
  delete:
    operationId: deleteAttestation
    x-mock: { sets: { purgeAt: '2026-04-01T08:15:30.000Z' } }
    summary: Delete evidence
    x-audit: { zh: 删除证据, en: Deleted evidence }
    description: Can be undone until `purgeAt`. Then the files are removed; the log entry never is.
    tags: [evidence]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors

/api/attestation/restore/{id}:
  post:
    operationId: restoreAttestation
    x-mock: { sets: { purgeAt: null } }
    summary: Undo a deletion
    x-audit: { zh: 恢复证据, en: Restored evidence }
    tags: [evidence]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors

/api/attestation/label/{id}:
  put:
    operationId: setLabels
    summary: Replace an attestation's labels
    x-audit: { zh: 修改标签, en: Changed labels }
    tags: [evidence]
    <<: *manager
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/LabelChange' } }
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors

/api/attestation/composite/labels:
  get:
    operationId: listLabels
    summary: The account's labels, with counts
    tags: [evidence]
    <<: *reader
    parameters: [*notaryId]
    responses:
      '200':
        description: The labels, most used first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LabelList' } } }
      <<: *errors

/api/attestation/download/list:
  get:
    operationId: listDownloads
    summary: What can be downloaded, with sizes
    tags: [evidence]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idInQuery'
    responses:
      '200':
        description: The downloads.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DownloadList' } } }
      <<: *errors

/api/attestation/inner/cert:
  get:
    operationId: getCertificate
    summary: The certificate's content as data
    tags: [evidence]
    <<: *reader
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idInQuery'
    responses:
      '200':
        description: The current edition.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Certificate' } } }
      <<: *errors

/api/attestation/pdf/download:
  get:
    operationId: downloadCertificate
    summary: The signed certificate
    tags: [evidence]
    <<: *reader
    x-roles: *examiners
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idInQuery'
      - { name: edition, in: query, schema: { type: integer, minimum: 1, maximum: 1000000, examples: [1] } }
    responses:
      '200':
        description: The edition asked for, else the current one.
        content:
          application/pdf: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/cleanliness/download:
  get:
    operationId: downloadCleanlinessStatement
    summary: The signed statement of how it was obtained (取证过程及清洁性说明)
    description: Only a capture or a remote browser's recording has one. It is in Chinese.
    tags: [evidence]
    <<: *reader
    x-roles: *examiners
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idInQuery'
    responses:
      '200':
        description: The statement.
        content:
          application/pdf: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/zip/{attestationNo}:
  get:
    operationId: downloadPackage
    summary: The evidence package, streamed
    tags: [evidence]
    <<: *reader
    x-roles: *examiners
    parameters:
      - *notaryId
      - {
          name: attestationNo,
          in: path,
          required: true,
          schema: { $ref: 'schemas.yaml#/PreservationNumber' },
        }
    responses:
      '200':
        description: The package.
        content:
          application/zip: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/trust/download/{ano}:
  get:
    operationId: getTimestampLink
    summary: A short-lived link to the timestamp
    tags: [evidence]
    <<: *reader
    parameters:
      - *notaryId
      - { name: ano, in: path, required: true, schema: { $ref: 'schemas.yaml#/PreservationNumber' } }
    responses:
      '200':
        description: A link that needs no other credential.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ShortLink' } } }
      <<: *errors

/api/attestation/trust/download/{ano}/byte:
  get:
    operationId: downloadTimestamp
    summary: The RFC 3161 timestamp over the manifest
    tags: [evidence]
    <<: *readerOrLink
    x-roles: *examiners
    parameters:
      - *notaryId
      - { name: ano, in: path, required: true, schema: { $ref: 'schemas.yaml#/PreservationNumber' } }
    responses:
      '200':
        description: The response, in DER.
        content:
          application/timestamp-reply: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/signature/{ano}:
  get:
    operationId: getSignatures
    summary: Who signed the certificate, the timestamp and the log
    tags: [evidence]
    <<: *reader
    parameters:
      - *notaryId
      - { name: ano, in: path, required: true, schema: { $ref: 'schemas.yaml#/PreservationNumber' } }
    responses:
      '200':
        description: The signers.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Signatures' } } }
      <<: *errors

/api/file/parts/{id}:
  get:
    operationId: listParts
    summary: The parts of an upload that have arrived
    description: "The client chooses the id. It is the caller's own, so an unknown one is an empty list."
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: 'Those that are stored, in order.'
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PartList' } } }
      <<: *errors
  post:
    operationId: uploadPart
    x-mock: false
    summary: 'Send one part of an upload, of at most 16 MiB'
    description: 'Parts may come in any order, and a repeated index replaces the earlier part. They are kept for a week.'
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: index, in: query, required: true, schema: { $ref: 'schemas.yaml#/PartNumber' } }
      - { name: sha256, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Digest' } }
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: It is stored.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Part' } } }
      <<: *errors

/api/file/join/{id}:
  post:
    operationId: joinParts
    summary: Join the parts of an upload
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Joining' } }
    responses:
      '200':
        description: 'The whole file, for attestFiles.'
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/UploadedFile' } } }
      <<: *errors

/api/attestation/pay/{id}:
  post:
    operationId: payForAttestation
    x-mock: { sets: { status: collected } }
    summary: 'Pay for evidence that was sealed on arrival, which releases its downloads'
    x-audit: { zh: 为证据付费, en: Paid for evidence }
    tags: [evidence]
    <<: *preserver
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The attestation as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attestation' } } }
      <<: *errors
