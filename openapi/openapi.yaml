openapi: 3.1.0
info:
  title: Yinzheng API
  version: 0.1.0
  description: |
    Preserves electronic evidence and proves it unaltered.

    Every JSON reply is `{flag, data, statusCode}`. A failure adds `errorMessage` (in the language of
    `Accept-Language`), `fieldErrors` and `showType`. `x-roles` names who may call an operation, and
    `x-rate-limit` how many calls one network address may make in a minute.
  license: { name: Apache-2.0, identifier: Apache-2.0 }
servers:
  - url: /
tags:
  - { name: accounts, description: Signing in and managing accounts. }
  - { name: platforms, description: Branding and what a platform offers. }
  - { name: evidence, description: 'Captures, files, digests and their proofs.' }
  - { name: capture, description: 'Screenshots, feedback, imports and batches.' }
  - { name: query, description: Public checks of evidence. }
  - { name: log, description: The public Merkle log. }
paths:
  /api/login: { $ref: 'accounts/paths.yaml#/login' }
  /api/logout: { $ref: 'accounts/paths.yaml#/logout' }
  /api/account/info: { $ref: 'accounts/paths.yaml#/account' }
  /shimakaze/account/info: { $ref: 'accounts/paths.yaml#/accountAlias' }
  /api/admin/account: { $ref: 'accounts/paths.yaml#/adminAccount' }
  /api/admin/account/password: { $ref: 'accounts/paths.yaml#/adminPassword' }
  /api/admin/account/key: { $ref: 'accounts/paths.yaml#/adminKey' }

  /api/platform/dictionary: { $ref: 'platforms/paths.yaml#/dictionary' }

  /api/attestation/url: { $ref: 'evidence/paths.yaml#/captures' }
  /api/attestation/url/list: { $ref: 'capture/paths.yaml#/captureList' }
  /api/attestation/url/confirm: { $ref: 'evidence/paths.yaml#/captureConfirmation' }
  /api/attestation/urlRetry: { $ref: 'evidence/paths.yaml#/captureRetry' }
  /api/attestation/url/{id}: { $ref: 'evidence/paths.yaml#/capture' }
  /api/file/upload: { $ref: 'evidence/paths.yaml#/upload' }
  /api/file: { $ref: 'evidence/paths.yaml#/files' }
  /api/file/hash: { $ref: 'evidence/paths.yaml#/digest' }
  /api/file/list: { $ref: 'evidence/paths.yaml#/rightsConfirmationList' }
  /api/file/preview/{id}: { $ref: 'evidence/paths.yaml#/storedFile' }
  /api/attestation/file/{id}: { $ref: 'evidence/paths.yaml#/rightsConfirmation' }
  /shimakaze/attestation/composite/list: { $ref: 'evidence/paths.yaml#/attestationList' }
  /api/attestation/info: { $ref: 'evidence/paths.yaml#/attestationDetail' }
  /api/attestation/{id}: { $ref: 'evidence/paths.yaml#/attestation' }
  /api/attestation/restore/{id}: { $ref: 'evidence/paths.yaml#/restoration' }
  /api/attestation/label/{id}: { $ref: 'evidence/paths.yaml#/labels' }
  /api/attestation/composite/labels: { $ref: 'evidence/paths.yaml#/labelList' }
  /api/attestation/download/list: { $ref: 'evidence/paths.yaml#/downloadList' }
  /api/attestation/inner/cert: { $ref: 'evidence/paths.yaml#/certificate' }
  /api/attestation/pdf/download: { $ref: 'evidence/paths.yaml#/certificatePdf' }
  /api/attestation/zip/{attestationNo}: { $ref: 'evidence/paths.yaml#/package' }
  /api/attestation/trust/download/{ano}: { $ref: 'evidence/paths.yaml#/timestampLink' }
  /api/attestation/trust/download/{ano}/byte: { $ref: 'evidence/paths.yaml#/timestamp' }
  /api/attestation/signature/{ano}: { $ref: 'evidence/paths.yaml#/signatures' }

  /api/attestation/ecommerce/web: { $ref: 'capture/paths.yaml#/shopCaptures' }
  /api/attestation/url/cancel: { $ref: 'capture/paths.yaml#/cancellation' }
  /api/attestation/url/images: { $ref: 'capture/paths.yaml#/screenshots' }
  /api/attestation/url/images/v2: { $ref: 'capture/paths.yaml#/screenshotPage' }
  /shimakaze/attestaion/url/img: { $ref: 'capture/paths.yaml#/screenshotLink' }
  /api/file/thumbnail/{id}: { $ref: 'capture/paths.yaml#/thumbnail' }
  /api/attestation/feedback: { $ref: 'capture/paths.yaml#/feedback' }
  /api/attestation/url/feedback: { $ref: 'capture/paths.yaml#/feedbackWithdrawal' }
  /api/admin/feedback: { $ref: 'capture/paths.yaml#/feedbackList' }
  /api/admin/feedback/{id}: { $ref: 'capture/paths.yaml#/feedbackAnswer' }
  /api/attestation/behavior/stats: { $ref: 'capture/paths.yaml#/activity' }
  /api/attestation/excel/template: { $ref: 'capture/paths.yaml#/template' }
  /api/attestation/excel/clean: { $ref: 'capture/paths.yaml#/import' }
  /api/attestation/batch/submit: { $ref: 'capture/paths.yaml#/batchSubmission' }
  /api/attestation/batch/list: { $ref: 'capture/paths.yaml#/batchList' }
  /api/attestation/batch/info/{id}: { $ref: 'capture/paths.yaml#/batch' }
  /api/attestation/batch/skipped/{id}: { $ref: 'capture/paths.yaml#/batchSkipped' }
  /api/attestation/batch/retry/{id}: { $ref: 'capture/paths.yaml#/batchRetry' }
  /api/attestation/batch/cancel/{id}: { $ref: 'capture/paths.yaml#/batchCancellation' }
  /api/attestation/batch/sheet/{id}: { $ref: 'capture/paths.yaml#/batchSheet' }
  /api/attestation/batch/zip/{id}: { $ref: 'capture/paths.yaml#/batchZip' }

  /shimakaze/query/attestation/file: { $ref: 'query/paths.yaml#/byDigest' }
  /shimakaze/query/attestation/idAndNumber: { $ref: 'query/paths.yaml#/byNumber' }
  /shimakaze/getHashByFile: { $ref: 'query/paths.yaml#/digests' }

  /shimakaze/chain/info: { $ref: 'log/paths.yaml#/chain' }
  /api/trust: { $ref: 'log/paths.yaml#/trust' }
  /api/log/entries: { $ref: 'log/paths.yaml#/entries' }
  /api/log/checkpoints: { $ref: 'log/paths.yaml#/checkpoints' }
  /api/log/inclusion: { $ref: 'log/paths.yaml#/inclusion' }
  /api/log/consistency: { $ref: 'log/paths.yaml#/consistency' }
components:
  securitySchemes:
    loginHeader: { type: apiKey, in: header, name: x-auth-token, description: A login token. }
    loginBearer: { type: http, scheme: bearer, description: A login token. }
    loginCookie:
      type: apiKey
      in: cookie
      name: bq-x-token
      description: A login token. A write must also repeat the cookie `XSRF-TOKEN` in the header `X-XSRF-TOKEN`.
    apiKey: { type: http, scheme: bearer, description: An API key. }
    signedLink: { type: apiKey, in: query, name: ticket, description: Opens one path for a few minutes. }
