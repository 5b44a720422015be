openapi: 3.1.0
info:
  title: Yinzheng API
  version: 0.1.0
  description: |
    Preserves electronic evidence and proves it unaltered.

    Every JSON reply is `{flag, data, statusCode}`. A failure adds `errorMessage` (in the language of
    `Accept-Language`), `fieldErrors` and `showType`. `x-roles` names who may call an operation (with `visitor` among others, a login is optional), and
    `x-rate-limit` how many calls one network address may make in a minute. `x-in-person` refuses a login
    that is acting as a sub-account. A paid call may name the prices that its user saw, in fen, as
    `X-Quoted-Prices: web=500&shop=800`, and is then refused if one has risen.
  license: { name: Apache-2.0, identifier: Apache-2.0 }
servers:
  - url: /
tags:
  - { name: evidence, description: 'Captures, files, digests and their proofs.' }
  - { name: capture, description: 'Screenshots, feedback, imports and batches.' }
  - { name: live, description: 'The remote browser, on-site recordings and devices.' }
  - { name: sharing, description: Links that show evidence to others. }
  - { name: query, description: Public checks of evidence. }
  - { name: log, description: The public Merkle log. }
  - { name: sign-in, description: Registration and the ways in. }
  - { name: accounts, description: 'The account, its sub-accounts and its API keys.' }
  - { name: identity, description: Real-name verification. }
  - { name: notifications, description: 'Messages, e-mail and webhooks.' }
  - { name: money, description: 'Prices, the balance, orders and refunds.' }
  - { name: invoices, description: Invoices and their headers. }
  - {
      name: judicial,
      description: 'Notarization, appraisal, the official seal, notarized purchases and court bundles.',
    }
  - { name: monitoring, description: 'Monitors of pages, articles and pictures, and their findings.' }
  - { name: website, description: 'The public website, the lawyer directory and its cases.' }
  - { name: addresses, description: The address book and the divisions of China. }
  - { name: platforms, description: Platforms and their dictionaries. }
  - { name: admin, description: The operator's console. }
paths:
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
  /api/query/certificate-signers: { $ref: 'query/paths.yaml#/certificateSigners' }
  /shimakaze/getHashByFile: { $ref: 'query/paths.yaml#/digests' }

  /shimakaze/chain/info: { $ref: 'log/paths.yaml#/chain' }
  /api/trust: { $ref: 'log/paths.yaml#/trust' }
  /api/log/entries: { $ref: 'log/paths.yaml#/entries' }
  /api/log/checkpoints: { $ref: 'log/paths.yaml#/checkpoints' }
  /api/log/inclusion: { $ref: 'log/paths.yaml#/inclusion' }
  /api/log/consistency: { $ref: 'log/paths.yaml#/consistency' }
  /api/admin/independence: { $ref: 'log/paths.yaml#/independence' }
  /api/admin/independence/timestamps: { $ref: 'log/paths.yaml#/missingTimestamps' }

  /api/account/info: { $ref: 'accounts/paths.yaml#/getAccount' }
  /shimakaze/account/info: { $ref: 'accounts/paths.yaml#/getAccountAlias' }
  /api/user/profile: { $ref: 'accounts/paths.yaml#/getProfile' }
  /api/user/sub/msgCode: { $ref: 'accounts/paths.yaml#/sendConfirmationCode' }
  /api/sms/send: { $ref: 'accounts/paths.yaml#/sendPhoneCode' }
  /api/user/phone/bind: { $ref: 'accounts/paths.yaml#/bindPhone' }
  /api/third/bind/start: { $ref: 'accounts/paths.yaml#/startBinding' }
  /api/third/bind: { $ref: 'accounts/paths.yaml#/bindThirdParty' }
  /api/third/rebind: { $ref: 'accounts/paths.yaml#/rebindThirdParty' }
  /api/third/unbind: { $ref: 'accounts/paths.yaml#/unbindThirdParty' }
  /api/user/totp: { $ref: 'accounts/paths.yaml#/startSecondFactor' }
  /api/user/totp/remove: { $ref: 'accounts/paths.yaml#/disableSecondFactor' }
  /api/user/logins: { $ref: 'accounts/paths.yaml#/listLogins' }
  /api/user/logins/{id}: { $ref: 'accounts/paths.yaml#/endLogin' }
  /api/user/sub: { $ref: 'accounts/paths.yaml#/createSubAccount' }
  /api/user/sub/info/list: { $ref: 'accounts/paths.yaml#/listSubAccounts' }
  /api/user/sub/info/{id}: { $ref: 'accounts/paths.yaml#/getSubAccount' }
  /api/user/sub/disable/{id}: { $ref: 'accounts/paths.yaml#/disableSubAccount' }
  /api/user/sub/enable/{id}: { $ref: 'accounts/paths.yaml#/enableSubAccount' }
  /api/user/sub/password: { $ref: 'accounts/paths.yaml#/resetSubAccountPassword' }
  /api/user/info/phone: { $ref: 'accounts/paths.yaml#/findMemberByPhone' }
  /api/login/switch/list: { $ref: 'accounts/paths.yaml#/listSwitchTargets' }
  /api/login/switch/{userId}: { $ref: 'accounts/paths.yaml#/switchAccount' }
  /api/user/keys: { $ref: 'accounts/paths.yaml#/listApiKeys' }
  /api/user/keys/{id}: { $ref: 'accounts/paths.yaml#/revokeApiKey' }
  /api/user/invitation: { $ref: 'accounts/paths.yaml#/getInvitation' }
  /api/user/invited/list: { $ref: 'accounts/paths.yaml#/listInvited' }
  /api/agreement/{kind}: { $ref: 'accounts/paths.yaml#/getAgreement' }
  /api/user/agreements: { $ref: 'accounts/paths.yaml#/listAgreements' }
  /api/user/export: { $ref: 'accounts/paths.yaml#/requestExport' }
  /api/user/close: { $ref: 'accounts/paths.yaml#/closeAccount' }

  /api/login/bean: { $ref: 'sign-in/paths.yaml#/getSignInWays' }
  /api/login: { $ref: 'sign-in/paths.yaml#/signIn' }
  /api/login/totp: { $ref: 'sign-in/paths.yaml#/completeSecondFactor' }
  /api/logout: { $ref: 'sign-in/paths.yaml#/signOut' }
  /api/token/old: { $ref: 'sign-in/paths.yaml#/getHeaderToken' }
  /api/login/msgCode: { $ref: 'sign-in/paths.yaml#/sendSignInCode' }
  /api/user/msgCode: { $ref: 'sign-in/paths.yaml#/sendRegistrationCode' }
  /api/password/msgCode: { $ref: 'sign-in/paths.yaml#/sendResetCode' }
  /api/msgCode/check: { $ref: 'sign-in/paths.yaml#/checkCode' }
  /api/password: { $ref: 'sign-in/paths.yaml#/resetPassword' }
  /api/register: { $ref: 'sign-in/paths.yaml#/register' }
  /api/app/register: { $ref: 'sign-in/paths.yaml#/registerAndSignIn' }
  /api/third/start: { $ref: 'sign-in/paths.yaml#/startThirdPartySignIn' }
  /api/third/login: { $ref: 'sign-in/paths.yaml#/finishThirdPartySignIn' }
  /api/third/register: { $ref: 'sign-in/paths.yaml#/registerThirdParty' }
  /api/token/swap: { $ref: 'sign-in/paths.yaml#/swapBridgeTicket' }
  /api/login/appId: { $ref: 'sign-in/paths.yaml#/startQrSignIn' }
  /api/login/authorize/{appId}: { $ref: 'sign-in/paths.yaml#/pollQrSignIn' }
  /api/login/scan/{appId}: { $ref: 'sign-in/paths.yaml#/scanQrSignIn' }

  /api/admin/overview: { $ref: 'admin/paths.yaml#/getOverview' }
  /api/admin/account: { $ref: 'admin/paths.yaml#/listAccounts' }
  /api/admin/account/{id}: { $ref: 'admin/paths.yaml#/getManagedAccount' }
  /api/admin/account/disable/{id}: { $ref: 'admin/paths.yaml#/disableAccount' }
  /api/admin/account/enable/{id}: { $ref: 'admin/paths.yaml#/enableAccount' }
  /api/admin/account/password: { $ref: 'admin/paths.yaml#/resetAccountPassword' }
  /api/admin/account/key: { $ref: 'admin/paths.yaml#/createAccountKey' }
  /api/admin/keys: { $ref: 'keys/paths.yaml#/list' }
  /api/admin/keys/rotate: { $ref: 'keys/paths.yaml#/rotate' }
  /api/admin/keys/import: { $ref: 'keys/paths.yaml#/import' }
  /api/admin/backup: { $ref: 'keys/paths.yaml#/backup' }
  /api/admin/evidence: { $ref: 'admin/paths.yaml#/openEvidence' }
  /api/admin/audit: { $ref: 'admin/paths.yaml#/listAuditEvents' }
  /api/admin/jobs: { $ref: 'admin/paths.yaml#/listFailedJobs' }
  /api/admin/jobs/{id}: { $ref: 'admin/paths.yaml#/retryJob' }
  /api/admin/integrity: { $ref: 'admin/paths.yaml#/checkIntegrity' }
  /api/admin/damage: { $ref: 'admin/paths.yaml#/listDamage' }
  /api/admin/damage/{id}: { $ref: 'admin/paths.yaml#/recheckDamage' }
  /api/admin/scrub: { $ref: 'admin/paths.yaml#/getScrub' }
  /api/admin/checkup: { $ref: 'admin/paths.yaml#/getCheckup' }

  /api/platform/dictionary: { $ref: 'platforms/paths.yaml#/getDictionary' }
  /api/notary/name: { $ref: 'platforms/paths.yaml#/getPlatformName' }
  /api/openapi.json: { $ref: 'platforms/paths.yaml#/downloadContract' }
  /api/dictionary: { $ref: 'platforms/paths.yaml#/getDictionaryEntry' }
  /api/dictionary/list: { $ref: 'platforms/paths.yaml#/listDictionary' }
  /api/front/file/upload: { $ref: 'platforms/paths.yaml#/uploadBrandingFile' }
  /api/front/file/{id}: { $ref: 'platforms/paths.yaml#/getBrandingFile' }
  /api/admin/platform: { $ref: 'platforms/paths.yaml#/listPlatforms' }
  /api/admin/platform/{id}: { $ref: 'platforms/paths.yaml#/getPlatform' }
  /api/admin/platform/enter/{id}: { $ref: 'platforms/paths.yaml#/enterPlatform' }

  /shimakaze/upload/img: { $ref: 'identity/paths.yaml#/uploadPicture' }
  /api/certify/info: { $ref: 'identity/paths.yaml#/getIdentity' }
  /api/certify/status: { $ref: 'identity/paths.yaml#/getIdentityState' }
  /api/certify/images: { $ref: 'identity/paths.yaml#/applyWithCard' }
  /api/certify/images/v2: { $ref: 'identity/paths.yaml#/applyWithCardPictures' }
  /api/certify/enterprise/image: { $ref: 'identity/paths.yaml#/uploadLicence' }
  /api/certify/enterprise: { $ref: 'identity/paths.yaml#/applyAsEnterprise' }
  /api/certify/withdraw: { $ref: 'identity/paths.yaml#/withdrawVerification' }
  /api/certify/personal: { $ref: 'identity/paths.yaml#/startFaceCheck' }
  /api/certify/personal/redirect: { $ref: 'identity/paths.yaml#/getFaceCheckLink' }
  /api/certify/personal/query: { $ref: 'identity/paths.yaml#/queryFaceCheck' }
  /api/admin/verification: { $ref: 'identity/paths.yaml#/listVerifications' }
  /api/admin/verification/{id}: { $ref: 'identity/paths.yaml#/getVerification' }
  /api/admin/verification/reveal/{id}: { $ref: 'identity/paths.yaml#/revealVerification' }
  /api/admin/verification/approve/{id}: { $ref: 'identity/paths.yaml#/approveVerification' }
  /api/admin/verification/reject/{id}: { $ref: 'identity/paths.yaml#/rejectVerification' }
  /api/admin/verification/revoke/{id}: { $ref: 'identity/paths.yaml#/revokeVerification' }

  /api/user/news: { $ref: 'notifications/paths.yaml#/listMessages' }
  /api/user/news/read: { $ref: 'notifications/paths.yaml#/markMessagesRead' }
  /api/user/news/count: { $ref: 'notifications/paths.yaml#/countUnreadMessages' }
  /api/user/news/latest: { $ref: 'notifications/paths.yaml#/listLatestMessages' }
  /api/user/email: { $ref: 'notifications/paths.yaml#/getMailbox' }
  /api/user/email/code: { $ref: 'notifications/paths.yaml#/sendEmailCode' }
  /api/webhooks: { $ref: 'notifications/paths.yaml#/listWebhooks' }
  /api/webhooks/{id}: { $ref: 'notifications/paths.yaml#/getWebhook' }
  /api/webhooks/{id}/ping: { $ref: 'notifications/paths.yaml#/pingWebhook' }
  /api/webhooks/{id}/deliveries: { $ref: 'notifications/paths.yaml#/listDeliveries' }
  /api/webhooks/redeliver/{id}: { $ref: 'notifications/paths.yaml#/redeliver' }

  /api/address: { $ref: 'addresses/paths.yaml#/listAddresses' }
  /api/address/{id}: { $ref: 'addresses/paths.yaml#/getAddress' }
  /api/province: { $ref: 'addresses/paths.yaml#/listProvinces' }
  /api/region/{id}: { $ref: 'addresses/paths.yaml#/listRegions' }
  /api/region/name/{name}: { $ref: 'addresses/paths.yaml#/findRegions' }

  /api/price/base: { $ref: 'money/paths.yaml#/getListPrice' }
  /api/price/base/info: { $ref: 'money/paths.yaml#/getPriceRules' }
  /api/price/current: { $ref: 'money/paths.yaml#/listCurrentPrices' }
  /api/price: { $ref: 'money/paths.yaml#/quote' }
  /api/price/trade: { $ref: 'money/paths.yaml#/quoteTrade' }
  /api/user/balance: { $ref: 'money/paths.yaml#/getBalance' }
  /api/user/meal: { $ref: 'money/paths.yaml#/listOwnedPackages' }
  /api/user/statement: { $ref: 'money/paths.yaml#/listStatement' }
  /api/user/statement/sheet: { $ref: 'money/paths.yaml#/downloadStatement' }
  /api/user/charges: { $ref: 'money/paths.yaml#/listCharges' }
  /api/user/spending: { $ref: 'money/paths.yaml#/listMonthlySpending' }
  /api/user/sub/limit: { $ref: 'money/paths.yaml#/listSpendingLimits' }
  /api/user/sub/limit/{id}: { $ref: 'money/paths.yaml#/setSpendingLimit' }
  /api/order/ways: { $ref: 'money/paths.yaml#/getRechargeWays' }
  /api/order: { $ref: 'money/paths.yaml#/listOrders' }
  /api/order/{id}: { $ref: 'money/paths.yaml#/getOrder' }
  /api/order/pay/{id}: { $ref: 'money/paths.yaml#/getPaymentLink' }
  /api/order/check/{id}: { $ref: 'money/paths.yaml#/checkOrder' }
  /api/order/close/{id}: { $ref: 'money/paths.yaml#/closeOrder' }
  /api/order/refund/{id}: { $ref: 'money/paths.yaml#/requestRefund' }
  /api/refund: { $ref: 'money/paths.yaml#/listRefunds' }
  /api/pay/alipay/{platform}: { $ref: 'money/paths.yaml#/takeAlipayNotification' }
  /api/pay/wechat/{platform}: { $ref: 'money/paths.yaml#/takeWechatNotification' }
  /api/admin/price: { $ref: 'money/paths.yaml#/listPrices' }
  /api/admin/offer: { $ref: 'money/paths.yaml#/listOffers' }
  /api/admin/offer/{id}: { $ref: 'money/paths.yaml#/updateOffer' }
  /api/admin/order: { $ref: 'money/paths.yaml#/listAllOrders' }
  /api/admin/order/{id}: { $ref: 'money/paths.yaml#/getAnyOrder' }
  /api/admin/order/voucher/{id}: { $ref: 'money/paths.yaml#/getVoucher' }
  /api/admin/order/confirm/{id}: { $ref: 'money/paths.yaml#/confirmTransfer' }
  /api/admin/order/reject/{id}: { $ref: 'money/paths.yaml#/rejectTransfer' }
  /api/admin/order/refund/{id}: { $ref: 'money/paths.yaml#/openRefund' }
  /api/admin/refund: { $ref: 'money/paths.yaml#/listAllRefunds' }
  /api/admin/refund/approve/{id}: { $ref: 'money/paths.yaml#/approveRefund' }
  /api/admin/refund/reject/{id}: { $ref: 'money/paths.yaml#/rejectRefund' }
  /api/admin/reconciliation: { $ref: 'money/paths.yaml#/reconcile' }

  /api/invoice/header: { $ref: 'invoices/paths.yaml#/listInvoiceHeaders' }
  /api/invoice/header/info/{id}: { $ref: 'invoices/paths.yaml#/getInvoiceHeader' }
  /api/invoice/header/{id}: { $ref: 'invoices/paths.yaml#/updateInvoiceHeader' }
  /api/invoice: { $ref: 'invoices/paths.yaml#/applyForInvoice' }
  /api/invoice/list: { $ref: 'invoices/paths.yaml#/listInvoices' }
  /api/invoice/info/{id}: { $ref: 'invoices/paths.yaml#/getInvoice' }
  /api/invoice/reapply/{id}: { $ref: 'invoices/paths.yaml#/reapplyForInvoice' }
  /api/invoice/file/{id}: { $ref: 'invoices/paths.yaml#/downloadInvoice' }
  /api/admin/invoice: { $ref: 'invoices/paths.yaml#/listAllInvoices' }
  /api/admin/invoice/{id}: { $ref: 'invoices/paths.yaml#/getAnyInvoice' }
  /api/admin/invoice/file: { $ref: 'invoices/paths.yaml#/uploadInvoiceFile' }
  /api/admin/invoice/issue/{id}: { $ref: 'invoices/paths.yaml#/issueInvoice' }
  /api/admin/invoice/reject/{id}: { $ref: 'invoices/paths.yaml#/rejectInvoice' }
  /api/admin/invoice/reverse/{id}: { $ref: 'invoices/paths.yaml#/reverseInvoice' }

  /api/refund/withdraw/{id}: { $ref: 'money/paths.yaml#/withdrawRefund' }
  /api/admin/order/dispute/{id}: { $ref: 'money/paths.yaml#/endDispute' }

  /api/file/parts/{id}: { $ref: 'evidence/paths.yaml#/listParts' }
  /api/file/join/{id}: { $ref: 'evidence/paths.yaml#/joinParts' }
  /api/attestation/pay/{id}: { $ref: 'evidence/paths.yaml#/payForAttestation' }

  /api/attestation/process: { $ref: 'live/paths.yaml#/createProcess' }
  /api/attestation/process/info: { $ref: 'live/paths.yaml#/getProcess' }
  /api/attestation/process/list: { $ref: 'live/paths.yaml#/listProcesses' }
  /api/attestation/process/cancel: { $ref: 'live/paths.yaml#/cancelProcess' }
  /api/attestation/process/stop: { $ref: 'live/paths.yaml#/stopProcess' }
  /api/attestation/process/time: { $ref: 'live/paths.yaml#/getProcessTime' }
  /api/attestation/process/link: { $ref: 'live/paths.yaml#/getProcessLink' }
  /api/attestation/process/batch: { $ref: 'live/paths.yaml#/runBatchInProcess' }
  /api/attestation/process/userinfo/{id}: { $ref: 'live/paths.yaml#/getProcessOperator' }
  /api/attestation/process/{id}: { $ref: 'live/paths.yaml#/updateProcess' }
  /api/evidence/recording/{id}: { $ref: 'live/paths.yaml#/startRecording' }
  /shimakaze/evidence/baoquan: { $ref: 'live/paths.yaml#/sealRecording' }
  /shimakaze/evidence/info/{id}: { $ref: 'live/paths.yaml#/getScene' }
  /api/enforcer/bind/device: { $ref: 'live/paths.yaml#/findDevice' }
  /api/enforcer/bind/list: { $ref: 'live/paths.yaml#/listDevices' }
  /api/enforcer/bind/info/{id}: { $ref: 'live/paths.yaml#/getDevice' }
  /api/enforcer/bind: { $ref: 'live/paths.yaml#/bindDevice' }
  /api/enforcer/unBind: { $ref: 'live/paths.yaml#/unbindDevice' }
  /api/enforcer/attestation/list: { $ref: 'live/paths.yaml#/listDeviceRecordings' }
  /api/enforcer/attestation/{id}: { $ref: 'live/paths.yaml#/getDeviceRecording' }
  /api/enforcer/pay/{id}: { $ref: 'live/paths.yaml#/payForRecording' }
  /api/device/register: { $ref: 'live/paths.yaml#/registerDevice' }
  /api/device/recording: { $ref: 'live/paths.yaml#/sendDeviceRecording' }

  /api/share: { $ref: 'sharing/paths.yaml#/createShare' }
  /api/share/disclosure: { $ref: 'sharing/paths.yaml#/disclosure' }
  /api/share/{id}: { $ref: 'sharing/paths.yaml#/revokeShare' }
  /shimakaze/evidence/attestation/info: { $ref: 'sharing/paths.yaml#/viewShare' }
  /api/attestation/collect/download/{id}/check: { $ref: 'sharing/paths.yaml#/checkExtractionCode' }
  /api/attestation/collect/download/{id}: { $ref: 'sharing/paths.yaml#/downloadShared' }
  /api/share/file/{id}: { $ref: 'sharing/paths.yaml#/getSharedFile' }

  /api/app/manifest: { $ref: 'platforms/paths.yaml#/getWebAppManifest' }

  /api/judicial/services: { $ref: 'judicial/paths.yaml#/listJudicialServices' }
  /api/notarization/template: { $ref: 'judicial/paths.yaml#/listOpenTemplates' }
  /shimakaze/notarization/attestation/list: { $ref: 'judicial/paths.yaml#/listEligibleEvidence' }
  /api/judicial/material: { $ref: 'judicial/paths.yaml#/uploadMaterial' }
  /shimakaze/evidence/judicial: { $ref: 'judicial/paths.yaml#/createJudicialOrder' }
  /shimakaze/notarization: { $ref: 'judicial/paths.yaml#/createNotarization' }
  /api/notarization: { $ref: 'judicial/paths.yaml#/createNotarizationAlias' }
  /api/judicial/list: { $ref: 'judicial/paths.yaml#/listJudicialOrders' }
  /shimakaze/notarization/list: { $ref: 'judicial/paths.yaml#/listNotarizations' }
  /api/buynotarize/list: { $ref: 'judicial/paths.yaml#/listPurchases' }
  /shimakaze/notarization/info/{id}: { $ref: 'judicial/paths.yaml#/getJudicialOrder' }
  /api/notarization/{id}: { $ref: 'judicial/paths.yaml#/getJudicialOrderAlias' }
  /shimakaze/notarization/attestation/order/list: { $ref: 'judicial/paths.yaml#/listOrderItems' }
  /api/judicial/item/{id}: { $ref: 'judicial/paths.yaml#/examineOrderItem' }
  /shimakaze/notarization/admin: { $ref: 'judicial/paths.yaml#/getOrderOffice' }
  /shimakaze/notarization/pdf: { $ref: 'judicial/paths.yaml#/getOrderForms' }
  /api/judicial/form/{id}: { $ref: 'judicial/paths.yaml#/downloadOrderForm' }
  /shimakaze/notarization/seal/image: { $ref: 'judicial/paths.yaml#/getApplicantSeal' }
  /shimakaze/notarization/message: { $ref: 'judicial/paths.yaml#/sendSignatureCode' }
  /shimakaze/notarization/sign/pdf: { $ref: 'judicial/paths.yaml#/signJudicialOrder' }
  /shimakaze/notarization/pay: { $ref: 'judicial/paths.yaml#/payJudicialOrder' }
  /shimakaze/notarization/online/pay/{type}: { $ref: 'judicial/paths.yaml#/payJudicialOrderOnline' }
  /shimakaze/notarization/abandon/{id}: { $ref: 'judicial/paths.yaml#/abandonJudicialOrder' }
  /api/judicial/supplement/{id}: { $ref: 'judicial/paths.yaml#/supplementJudicialOrder' }
  /api/judicial/message/{id}: { $ref: 'judicial/paths.yaml#/writeOnOrder' }
  /api/judicial/document/{id}: { $ref: 'judicial/paths.yaml#/downloadOrderDocument' }
  /api/judicial/download/{id}: { $ref: 'judicial/paths.yaml#/downloadOrderFile' }
  /api/admin/judicial/orders: { $ref: 'judicial/paths.yaml#/listDesk' }
  /api/admin/judicial/orders/{id}: { $ref: 'judicial/paths.yaml#/getDeskOrder' }
  /api/admin/judicial/colleagues: { $ref: 'judicial/paths.yaml#/listColleagues' }
  /api/admin/judicial/accept/{id}: { $ref: 'judicial/paths.yaml#/acceptOrder' }
  /api/admin/judicial/assign/{id}: { $ref: 'judicial/paths.yaml#/assignOrder' }
  /api/admin/judicial/ask/{id}: { $ref: 'judicial/paths.yaml#/askForMore' }
  /api/admin/judicial/extend/{id}: { $ref: 'judicial/paths.yaml#/extendOrder' }
  /api/admin/judicial/refuse/{id}: { $ref: 'judicial/paths.yaml#/refuseOrder' }
  /api/admin/judicial/step/{id}: { $ref: 'judicial/paths.yaml#/recordPurchaseStep' }
  /api/admin/judicial/recheck/{id}: { $ref: 'judicial/paths.yaml#/recheckOrder' }
  /api/admin/judicial/draft/{id}: { $ref: 'judicial/paths.yaml#/draftDocument' }
  /api/admin/judicial/cosign/{id}: { $ref: 'judicial/paths.yaml#/cosignOpinion' }
  /api/admin/judicial/sendBack/{id}: { $ref: 'judicial/paths.yaml#/sendDraftBack' }
  /api/admin/judicial/approve/{id}: { $ref: 'judicial/paths.yaml#/approveOrder' }
  /api/admin/judicial/post/{id}: { $ref: 'judicial/paths.yaml#/postOrder' }
  /api/admin/judicial/templates: { $ref: 'judicial/paths.yaml#/listTemplates' }
  /api/admin/judicial/templates/{id}: { $ref: 'judicial/paths.yaml#/getTemplate' }
  /api/admin/judicial/offices: { $ref: 'judicial/paths.yaml#/listOffices' }
  /api/admin/judicial/offices/{id}: { $ref: 'judicial/paths.yaml#/getOffice' }
  /api/admin/judicial/offices/{id}/key: { $ref: 'judicial/paths.yaml#/setOfficeKey' }
  /api/judicial/office/{id}/certificate: { $ref: 'judicial/paths.yaml#/downloadOfficeCertificate' }
  /api/admin/judicial/calendar: { $ref: 'judicial/paths.yaml#/listCalendar' }
  /api/admin/judicial/calendar/{day}: { $ref: 'judicial/paths.yaml#/resetCalendarDay' }
  /shimakaze/attestation/netcourt/{id}: { $ref: 'judicial/paths.yaml#/getCourtFacts' }
  /api/bundle: { $ref: 'judicial/paths.yaml#/listBundles' }
  /api/bundle/{id}: { $ref: 'judicial/paths.yaml#/getBundle' }
  /api/bundle/{id}/download: { $ref: 'judicial/paths.yaml#/downloadBundle' }

  /api/monitor/options: { $ref: 'monitoring/paths.yaml#/getMonitoringOptions' }
  /api/monitor/monitorList: { $ref: 'monitoring/paths.yaml#/listMonitors' }
  /api/monitor/addAttestationList: { $ref: 'monitoring/paths.yaml#/listWatchableEvidence' }
  /api/monitor/addMonitorAttestation: { $ref: 'monitoring/paths.yaml#/createWebsiteMonitor' }
  /api/monitor/addMonitorArticle: { $ref: 'monitoring/paths.yaml#/createArticleMonitor' }
  /api/monitor/addMonitorPicture: { $ref: 'monitoring/paths.yaml#/createPictureMonitor' }
  /api/monitor/item/{id}: { $ref: 'monitoring/paths.yaml#/getMonitor' }
  /api/monitor/monitorDetailsContent/{id}/{monitorType}: { $ref: 'monitoring/paths.yaml#/getMonitorContent' }
  /api/monitor/picture/{id}: { $ref: 'monitoring/paths.yaml#/getMonitorPicture' }
  /api/monitor/stop/{id}: { $ref: 'monitoring/paths.yaml#/stopMonitor' }
  /api/monitor/extend/{id}: { $ref: 'monitoring/paths.yaml#/extendMonitor' }
  /api/monitor/run/{id}: { $ref: 'monitoring/paths.yaml#/runMonitor' }
  /api/monitor/runs: { $ref: 'monitoring/paths.yaml#/listMonitorRuns' }
  /api/monitor/monitorAttestationDetailsList: { $ref: 'monitoring/paths.yaml#/listPageFindings' }
  /api/monitor/monitorArticleDetailsList: { $ref: 'monitoring/paths.yaml#/listArticleFindings' }
  /api/monitor/monitorPictureDetailsList: { $ref: 'monitoring/paths.yaml#/listPictureFindings' }
  /api/monitor/finding/{id}/picture: { $ref: 'monitoring/paths.yaml#/getFindingPicture' }
  /api/monitor/finding/{id}/dismiss: { $ref: 'monitoring/paths.yaml#/dismissFinding' }
  /api/monitor/finding/{id}/restore: { $ref: 'monitoring/paths.yaml#/restoreFinding' }
  /api/attestation/url/monitor/result: { $ref: 'monitoring/paths.yaml#/preserveFindings' }

  /shimakaze/content/banner/list/{position}: { $ref: 'website/paths.yaml#/listBanners' }
  /shimakaze/product/list: { $ref: 'website/paths.yaml#/listProducts' }
  /shimakaze/product/news/list: { $ref: 'website/paths.yaml#/listNews' }
  /shimakaze/product/news/{id}: { $ref: 'website/paths.yaml#/getNews' }
  /api/website/help/list: { $ref: 'website/paths.yaml#/listHelp' }
  /api/website/help/{id}: { $ref: 'website/paths.yaml#/getHelp' }
  /api/announcement/list: { $ref: 'website/paths.yaml#/listAnnouncements' }
  /shimakaze/user/homepage/att: { $ref: 'website/paths.yaml#/getSiteFigures' }
  /shimakaze/activity/pop/{id}: { $ref: 'website/paths.yaml#/getPopUp' }
  /shimakaze/activity/pop/hide/{id}: { $ref: 'website/paths.yaml#/hidePopUp' }
  /api/website/picture/{id}: { $ref: 'website/paths.yaml#/getSitePicture' }
  /robots.txt: { $ref: 'website/paths.yaml#/getRobots' }
  /sitemap.xml: { $ref: 'website/paths.yaml#/getSitemap' }
  /shimakaze/lawyer/list: { $ref: 'website/paths.yaml#/listLawyers' }
  /shimakaze/lawyer/getFieldInfo: { $ref: 'website/paths.yaml#/listPracticeFields' }
  /shimakaze/lawyer/getCityList: { $ref: 'website/paths.yaml#/listLawyerCities' }
  /shimakaze/lawyer/details/{id}/{fid}: { $ref: 'website/paths.yaml#/getLawyer' }
  /shimakaze/lawyer/DoCaseForm: { $ref: 'website/paths.yaml#/sendCase' }
  /api/website/case/view: { $ref: 'website/paths.yaml#/viewCase' }
  /api/website/case/withdraw: { $ref: 'website/paths.yaml#/withdrawCase' }
  /api/admin/content: { $ref: 'website/paths.yaml#/listContent' }
  /api/admin/content/{id}: { $ref: 'website/paths.yaml#/getContent' }
  /api/admin/content/{id}/move: { $ref: 'website/paths.yaml#/moveContent' }
  /api/admin/website/preview: { $ref: 'website/paths.yaml#/previewContent' }
  /api/admin/website/picture: { $ref: 'website/paths.yaml#/uploadSitePicture' }
  /api/admin/lawyers: { $ref: 'website/paths.yaml#/listLawyerEntries' }
  /api/admin/lawyers/{id}: { $ref: 'website/paths.yaml#/getLawyerEntry' }
  /api/admin/lawyers/{id}/move: { $ref: 'website/paths.yaml#/moveLawyerEntry' }
  /api/admin/cases: { $ref: 'website/paths.yaml#/listCases' }
  /api/admin/cases/{id}: { $ref: 'website/paths.yaml#/getCase' }
  /api/admin/cases/{id}/answer: { $ref: 'website/paths.yaml#/answerCase' }
components:
  securitySchemes:
    loginHeader: { type: apiKey, in: header, name: x-auth-token, description: A login token. }
    loginBearer: { type: http, scheme: bearer, description: A login token. }
    loginCookie:
      type: apiKey
      in: cookie
      name: bq-x-token
      description: A login token. A write must also repeat the cookie `XSRF-TOKEN` in the header `X-XSRF-TOKEN`.
    apiKey: { type: http, scheme: bearer, description: An API key with the scope that the operation lists. }
    signedLink: { type: apiKey, in: query, name: ticket, description: Opens one path for a few minutes. }
