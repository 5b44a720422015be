// Generated from openapi/ by `npm run generate`. Do not edit.

export const SignIn = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "password": {"kind":"password","label":"password","required":true,"minLength":1,"maxLength":256},
} as const;

export const Success = {
  "flag": {"kind":"boolean","label":"flag","required":true},
  "statusCode": {"kind":"text","label":"statusCode","required":true},
} as const;

export const Account = {
  "id": {"kind":"id","label":"id","required":true},
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "role": {"kind":"enum","label":"role","required":true,"enum":"Role"},
  "notaryId": {"kind":"text","label":"notaryId","required":true},
  "holderName": {"kind":"text","label":"holderName","required":true,"minLength":1,"maxLength":100},
  "holderVerified": {"kind":"boolean","label":"holderVerified","required":true},
} as const;

export const Login = {
  "token": {"kind":"text","label":"token","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
  "account": {"kind":"object","label":"account","required":true},
} as const;

export const FieldError = {
  "field": {"kind":"text","label":"field","required":true},
  "message": {"kind":"text","label":"message","required":true},
} as const;

export const Failure = {
  "flag": {"kind":"boolean","label":"flag","required":true},
  "data": {"kind":"null","label":"data","required":true},
  "statusCode": {"kind":"text","label":"statusCode","required":true},
  "errorMessage": {"kind":"text","label":"errorMessage","required":true},
  "showType": {"kind":"integer","label":"showType","required":true},
  "fieldErrors": {"kind":"object","label":"fieldErrors","required":false,"list":true},
} as const;

export const NewAccount = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
} as const;

export const IssuedPassword = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "password": {"kind":"password","label":"password","required":true},
} as const;

export const NamedAccount = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
} as const;

export const IssuedKey = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "key": {"kind":"password","label":"key","required":true},
} as const;

export const BasicInfo = {
  "notaryId": {"kind":"text","label":"notaryId","required":true},
  "platformServerName": {"kind":"text","label":"platformServerName","required":true},
  "maxUploadBytes": {"kind":"bytes","label":"maxUploadBytes","required":true,"minimum":0},
  "undoDays": {"kind":"number","label":"undoDays","required":true},
} as const;

export const BrandingFiles = {
  "ico": {"kind":"text","label":"ico","required":false},
  "logo": {"kind":"text","label":"logo","required":false},
  "logoWhite": {"kind":"text","label":"logoWhite","required":false},
} as const;

export const Contact = {
  "notaryName": {"kind":"text","label":"notaryName","required":false},
  "telephone": {"kind":"text","label":"telephone","required":false},
  "technologyTelephone": {"kind":"text","label":"technologyTelephone","required":false},
  "mailAddress": {"kind":"text","label":"mailAddress","required":false},
  "workTime": {"kind":"text","label":"workTime","required":false},
  "address": {"kind":"text","label":"address","required":false},
} as const;

export const Dictionary = {
  "frontPlatformInfo": {"kind":"object","label":"frontPlatformInfo","required":true},
  "pay": {"kind":"object","label":"pay","required":true},
  "notary-pay": {"kind":"object","label":"notary-pay","required":true},
  "notary": {"kind":"object","label":"notary","required":true},
  "service": {"kind":"object","label":"service","required":true},
} as const;

export const NewCaptures = {
  "urls": {"kind":"link","label":"urls","required":true,"list":true,"maxLength":8000,"maxItems":100},
  "type": {"kind":"enum","label":"type","required":false,"enum":"CaptureType"},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "preview": {"kind":"boolean","label":"preview","required":false},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "print": {"kind":"boolean","label":"print","required":false},
} as const;

export const Warning = {
  "code": {"kind":"text","label":"code","required":true},
  "zh": {"kind":"text","label":"zh","required":true},
  "en": {"kind":"text","label":"en","required":true},
} as const;

export const Extracted = {
  "platform": {"kind":"text","label":"platform","required":false},
  "title": {"kind":"text","label":"title","required":false},
  "price": {"kind":"text","label":"price","required":false},
  "currency": {"kind":"text","label":"currency","required":false},
  "seller": {"kind":"text","label":"seller","required":false},
  "productId": {"kind":"text","label":"productId","required":false},
  "author": {"kind":"text","label":"author","required":false},
  "caption": {"kind":"multiline","label":"caption","required":false},
  "shopPage": {"kind":"enum","label":"shopPage","required":false,"enum":"Following"},
  "licence": {"kind":"enum","label":"licence","required":false,"enum":"Following"},
} as const;

export const Place = {
  "row": {"kind":"integer","label":"row","required":true},
  "sheet": {"kind":"text","label":"sheet","required":false},
} as const;

export const Attestation = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":true,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":true,"maxLength":2000},
  "status": {"kind":"enum","label":"status","required":true,"enum":"Status"},
  "stage": {"kind":"enum","label":"stage","required":false,"enum":"Stage"},
  "outcome": {"kind":"enum","label":"outcome","required":false,"enum":"Outcome"},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "source": {"kind":"text","label":"source","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "bytes": {"kind":"bytes","label":"bytes","required":false,"minimum":0},
  "duration": {"kind":"seconds","label":"duration","required":false},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "thumbnailId": {"kind":"id","label":"thumbnailId","required":false},
  "extracted": {"kind":"object","label":"extracted","required":false},
  "batchId": {"kind":"id","label":"batchId","required":false},
  "place": {"kind":"object","label":"place","required":false},
  "nextAttemptId": {"kind":"id","label":"nextAttemptId","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "sealedAt": {"kind":"instant","label":"sealedAt","required":false},
  "purgeAt": {"kind":"instant","label":"purgeAt","required":false},
} as const;

export const AttestationList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const AttestationQuery = {
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":false,"enum":"EvidenceType"},
  "status": {"kind":"enum","label":"status","required":false,"enum":"Status"},
  "outcome": {"kind":"enum","label":"outcome","required":false,"enum":"Outcome"},
  "label": {"kind":"text","label":"label","required":false,"minLength":1,"maxLength":50},
  "createdFrom": {"kind":"instant","label":"createdFrom","required":false},
  "createdBefore": {"kind":"instant","label":"createdBefore","required":false},
  "deleted": {"kind":"boolean","label":"deleted","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const AttestationId = {
  "id": {"kind":"id","label":"id","required":true},
} as const;

export const AttestationChanges = {
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
} as const;

export const UploadedFile = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "sm3": {"kind":"digest","label":"sm3","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const NewFileAttestations = {
  "fileIds": {"kind":"id","label":"fileIds","required":true,"list":true,"maxItems":200},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
} as const;

export const NewDigestAttestation = {
  "sha256": {"kind":"text","label":"sha256","required":false,"maxLength":200},
  "sm3": {"kind":"text","label":"sm3","required":false,"maxLength":200},
  "fileName": {"kind":"text","label":"fileName","required":false,"minLength":1,"maxLength":255},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
} as const;

export const Feedback = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "source": {"kind":"text","label":"source","required":true},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "reason": {"kind":"enum","label":"reason","required":true,"enum":"FeedbackReason"},
  "message": {"kind":"multiline","label":"message","required":true,"maxLength":2000},
  "answer": {"kind":"multiline","label":"answer","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const StoredFile = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "role": {"kind":"enum","label":"role","required":true,"enum":"FileRole"},
  "mediaType": {"kind":"text","label":"mediaType","required":true},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "sm3": {"kind":"digest","label":"sm3","required":true},
} as const;

export const Proof = {
  "manifestSha256": {"kind":"digest","label":"manifestSha256","required":true},
  "logOrigin": {"kind":"code","label":"logOrigin","required":true},
  "logIndex": {"kind":"integer","label":"logIndex","required":true,"minimum":0,"maximum":9007199254740991},
  "logSize": {"kind":"integer","label":"logSize","required":true,"minimum":0,"maximum":9007199254740991},
  "logRoot": {"kind":"digest","label":"logRoot","required":true},
  "timestampAt": {"kind":"instant","label":"timestampAt","required":true},
  "timestampBy": {"kind":"text","label":"timestampBy","required":true},
  "independentParties": {"kind":"text","label":"independentParties","required":true,"list":true},
} as const;

export const CustodyEvent = {
  "seq": {"kind":"integer","label":"seq","required":true,"minimum":0,"maximum":9007199254740991},
  "at": {"kind":"instant","label":"at","required":true},
  "event": {"kind":"enum","label":"event","required":true,"enum":"CustodyAction"},
  "actorName": {"kind":"text","label":"actorName","required":false},
  "detail": {"kind":"text","label":"detail","required":false},
} as const;

export const AttestationDetail = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":true,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":true,"maxLength":2000},
  "status": {"kind":"enum","label":"status","required":true,"enum":"Status"},
  "stage": {"kind":"enum","label":"stage","required":false,"enum":"Stage"},
  "outcome": {"kind":"enum","label":"outcome","required":false,"enum":"Outcome"},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "source": {"kind":"text","label":"source","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "bytes": {"kind":"bytes","label":"bytes","required":false,"minimum":0},
  "duration": {"kind":"seconds","label":"duration","required":false},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "thumbnailId": {"kind":"id","label":"thumbnailId","required":false},
  "extracted": {"kind":"object","label":"extracted","required":false},
  "batchId": {"kind":"id","label":"batchId","required":false},
  "place": {"kind":"object","label":"place","required":false},
  "nextAttemptId": {"kind":"id","label":"nextAttemptId","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "sealedAt": {"kind":"instant","label":"sealedAt","required":false},
  "purgeAt": {"kind":"instant","label":"purgeAt","required":false},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "holderVerified": {"kind":"boolean","label":"holderVerified","required":true},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "finalUrl": {"kind":"text","label":"finalUrl","required":false},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "pasted": {"kind":"multiline","label":"pasted","required":false},
  "earlierAttemptId": {"kind":"id","label":"earlierAttemptId","required":false},
  "feedback": {"kind":"object","label":"feedback","required":false},
  "sha256": {"kind":"digest","label":"sha256","required":false},
  "sm3": {"kind":"digest","label":"sm3","required":false},
  "files": {"kind":"object","label":"files","required":true,"list":true},
  "proof": {"kind":"object","label":"proof","required":false},
  "custody": {"kind":"object","label":"custody","required":true,"list":true},
} as const;

export const LabelChange = {
  "labels": {"kind":"text","label":"labels","required":true,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
} as const;

export const LabelList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const DownloadList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CertificateContent = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "platformName": {"kind":"text","label":"platformName","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "holderVerified": {"kind":"boolean","label":"holderVerified","required":true},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "method": {"kind":"enum","label":"method","required":true,"enum":"Method"},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "source": {"kind":"text","label":"source","required":false},
  "finalUrl": {"kind":"text","label":"finalUrl","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "requestedAt": {"kind":"instant","label":"requestedAt","required":true},
  "finishedAt": {"kind":"instant","label":"finishedAt","required":true},
  "outcome": {"kind":"enum","label":"outcome","required":true,"enum":"Outcome"},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "digests": {"kind":"object","label":"digests","required":true,"list":true},
  "proof": {"kind":"object","label":"proof","required":true},
  "queryUrl": {"kind":"text","label":"queryUrl","required":false},
} as const;

export const Certificate = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "platformName": {"kind":"text","label":"platformName","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "holderVerified": {"kind":"boolean","label":"holderVerified","required":true},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "method": {"kind":"enum","label":"method","required":true,"enum":"Method"},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "source": {"kind":"text","label":"source","required":false},
  "finalUrl": {"kind":"text","label":"finalUrl","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "requestedAt": {"kind":"instant","label":"requestedAt","required":true},
  "finishedAt": {"kind":"instant","label":"finishedAt","required":true},
  "outcome": {"kind":"enum","label":"outcome","required":true,"enum":"Outcome"},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "digests": {"kind":"object","label":"digests","required":true,"list":true},
  "proof": {"kind":"object","label":"proof","required":true},
  "queryUrl": {"kind":"text","label":"queryUrl","required":false},
  "edition": {"kind":"integer","label":"edition","required":true},
  "issuedAt": {"kind":"instant","label":"issuedAt","required":true},
} as const;

export const ShortLink = {
  "url": {"kind":"text","label":"url","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const SigningCertificate = {
  "subject": {"kind":"text","label":"subject","required":true},
  "issuer": {"kind":"text","label":"issuer","required":true},
  "notBefore": {"kind":"instant","label":"notBefore","required":true},
  "notAfter": {"kind":"instant","label":"notAfter","required":true},
  "fingerprint": {"kind":"digest","label":"fingerprint","required":true},
} as const;

export const Signatures = {
  "certificateChain": {"kind":"object","label":"certificateChain","required":true,"list":true},
  "certificateSignedAt": {"kind":"instant","label":"certificateSignedAt","required":true},
  "timestampChain": {"kind":"object","label":"timestampChain","required":true,"list":true},
  "timestampAt": {"kind":"instant","label":"timestampAt","required":true},
  "logKey": {"kind":"code","label":"logKey","required":true},
} as const;

export const Screenshot = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "role": {"kind":"enum","label":"role","required":true,"enum":"FileRole"},
  "mediaType": {"kind":"text","label":"mediaType","required":true},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "sm3": {"kind":"digest","label":"sm3","required":true},
  "path": {"kind":"text","label":"path","required":true},
  "thumbnailPath": {"kind":"text","label":"thumbnailPath","required":true},
} as const;

export const ScreenshotList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ScreenshotQuery = {
  "id": {"kind":"id","label":"id","required":true},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const NewFeedback = {
  "id": {"kind":"id","label":"id","required":true},
  "reason": {"kind":"enum","label":"reason","required":true,"enum":"FeedbackReason"},
  "message": {"kind":"multiline","label":"message","required":false,"maxLength":2000},
} as const;

export const FeedbackList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const FeedbackAnswer = {
  "answer": {"kind":"multiline","label":"answer","required":true,"maxLength":2000},
} as const;

export const ActivityQuery = {
  "days": {"kind":"integer","label":"days","required":false,"minimum":1,"maximum":366},
  "timeZone": {"kind":"text","label":"timeZone","required":false,"maxLength":64},
} as const;

export const Activity = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Text = {
  "zh": {"kind":"text","label":"zh","required":true},
  "en": {"kind":"text","label":"en","required":true},
} as const;

export const ImportRow = {
  "row": {"kind":"integer","label":"row","required":true},
  "sheet": {"kind":"text","label":"sheet","required":false},
  "url": {"kind":"text","label":"url","required":true},
  "name": {"kind":"text","label":"name","required":true},
  "label": {"kind":"text","label":"label","required":true},
  "remark": {"kind":"text","label":"remark","required":true},
  "type": {"kind":"enum","label":"type","required":true,"enum":"CaptureType"},
  "duplicateOf": {"kind":"object","label":"duplicateOf","required":false},
  "notes": {"kind":"object","label":"notes","required":false,"list":true},
} as const;

export const SkippedRow = {
  "row": {"kind":"integer","label":"row","required":true},
  "sheet": {"kind":"text","label":"sheet","required":false},
  "text": {"kind":"text","label":"text","required":true},
  "message": {"kind":"object","label":"message","required":true},
} as const;

export const Import = {
  "id": {"kind":"id","label":"id","required":true},
  "rows": {"kind":"object","label":"rows","required":true,"list":true},
  "problems": {"kind":"object","label":"problems","required":true,"list":true},
} as const;

export const NewBatch = {
  "importId": {"kind":"id","label":"importId","required":true},
  "omit": {"kind":"integer","label":"omit","required":false,"list":true,"minimum":0},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":false,"enum":"CaptureType"},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":19},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "print": {"kind":"boolean","label":"print","required":false},
} as const;

export const Batch = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":true,"enum":"BatchStatus"},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
  "progress": {"kind":"object","label":"progress","required":true},
  "skipped": {"kind":"integer","label":"skipped","required":true,"minimum":0,"maximum":9007199254740991},
  "slowedHosts": {"kind":"text","label":"slowedHosts","required":true,"list":true},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const BatchList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const SkippedRowList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const PublicRecord = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "outcome": {"kind":"enum","label":"outcome","required":true,"enum":"Outcome"},
  "filesKept": {"kind":"boolean","label":"filesKept","required":true},
  "proof": {"kind":"object","label":"proof","required":true},
} as const;

export const PublicRecordList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const FileDigests = {
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "sm3": {"kind":"digest","label":"sm3","required":true},
} as const;

export const ChainInfo = {
  "chainMode": {"kind":"enum","label":"chainMode","required":true,"enum":"ChainMode"},
  "chainCount": {"kind":"integer","label":"chainCount","required":true,"minimum":0,"maximum":9007199254740991},
  "chainTime": {"kind":"instant","label":"chainTime","required":false},
  "explorerUrl": {"kind":"text","label":"explorerUrl","required":true},
  "logOrigin": {"kind":"code","label":"logOrigin","required":true},
  "logKey": {"kind":"code","label":"logKey","required":true},
} as const;

export const TrustFile = {
  "content": {"kind":"text","label":"content","required":true},
  "fingerprint": {"kind":"digest","label":"fingerprint","required":true},
} as const;

export const LogEntry = {
  "index": {"kind":"integer","label":"index","required":true,"minimum":0,"maximum":9007199254740991},
  "digest": {"kind":"digest","label":"digest","required":true},
  "enteredAt": {"kind":"instant","label":"enteredAt","required":true},
} as const;

export const LogEntryList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Checkpoint = {
  "size": {"kind":"integer","label":"size","required":true,"minimum":0,"maximum":9007199254740991},
  "root": {"kind":"digest","label":"root","required":true},
  "note": {"kind":"text","label":"note","required":true},
  "signedAt": {"kind":"instant","label":"signedAt","required":true},
} as const;

export const CheckpointList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const InclusionProof = {
  "proof": {"kind":"text","label":"proof","required":true},
} as const;

export const ConsistencyProof = {
  "hashes": {"kind":"digest","label":"hashes","required":true,"list":true},
} as const;

export const fieldsOf = {
signIn: { input: SignIn, row: Login },
signOut: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Account },
getAccountAlias: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Account },
createAccount: { input: NewAccount, row: IssuedPassword },
resetAccountPassword: { input: NamedAccount, row: IssuedPassword },
createAccountKey: { input: NamedAccount, row: IssuedKey },
getDictionary: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Dictionary },
createCaptures: { input: NewCaptures, row: Attestation },
listCaptures: { input: AttestationQuery, row: Attestation },
listBatchRows: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "batchId": {"kind":"id","label":"batchId","required":true},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "state": {"kind":"enum","label":"state","required":false,"enum":"RowState"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Attestation },
confirmCapture: { input: AttestationId, row: Attestation },
retryCapture: { input: AttestationId, row: Attestation },
updateCapture: { input: AttestationChanges, row: Attestation },
uploadFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
}, row: UploadedFile },
attestFiles: { input: NewFileAttestations, row: Attestation },
attestDigest: { input: NewDigestAttestation, row: Attestation },
listRightsConfirmations: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":false,"enum":"EvidenceType"},
  "status": {"kind":"enum","label":"status","required":false,"enum":"Status"},
  "outcome": {"kind":"enum","label":"outcome","required":false,"enum":"Outcome"},
  "label": {"kind":"text","label":"label","required":false,"minLength":1,"maxLength":50},
  "createdFrom": {"kind":"instant","label":"createdFrom","required":false},
  "createdBefore": {"kind":"instant","label":"createdBefore","required":false},
  "deleted": {"kind":"boolean","label":"deleted","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Attestation },
getFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "download": {"kind":"boolean","label":"download","required":false},
}, row: {
} },
updateRightsConfirmation: { input: AttestationChanges, row: Attestation },
listAttestations: { input: AttestationQuery, row: Attestation },
getAttestation: { input: AttestationId, row: AttestationDetail },
deleteAttestation: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attestation },
restoreAttestation: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attestation },
setLabels: { input: LabelChange, row: Attestation },
listLabels: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
  "label": {"kind":"text","label":"label","required":true,"minLength":1,"maxLength":50},
  "count": {"kind":"integer","label":"count","required":true,"minimum":0,"maximum":9007199254740991},
} },
listDownloads: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: {
  "kind": {"kind":"enum","label":"kind","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "path": {"kind":"text","label":"path","required":true},
} },
getCertificate: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: Certificate },
downloadCertificate: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
  "edition": {"kind":"integer","label":"edition","required":false,"minimum":1,"maximum":1000000},
}, row: {
} },
downloadPackage: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getTimestampLink: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: ShortLink },
downloadTimestamp: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getSignatures: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Signatures },
createShopCaptures: { input: NewCaptures, row: Attestation },
cancelCapture: { input: AttestationId, row: Attestation },
listScreenshots: { input: AttestationId, row: Screenshot },
pageScreenshots: { input: ScreenshotQuery, row: Screenshot },
getScreenshotLink: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: ShortLink },
getThumbnail: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
giveFeedback: { input: NewFeedback, row: Feedback },
withdrawFeedback: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: {
} },
listFeedback: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "unanswered": {"kind":"boolean","label":"unanswered","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Feedback },
answerFeedback: { input: FeedbackAnswer, row: Feedback },
getActivity: { input: ActivityQuery, row: {
  "day": {"kind":"text","label":"day","required":true},
  "counts": {"kind":"object","label":"counts","required":true,"list":true},
} },
downloadImportTemplate: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
readImport: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
}, row: Import },
submitBatch: { input: NewBatch, row: Batch },
listBatches: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Batch },
getBatch: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Batch },
listSkippedRows: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: SkippedRow },
retryBatch: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Batch },
cancelBatch: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Batch },
downloadBatchSheet: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
downloadBatch: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
lookUpDigest: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "digest": {"kind":"text","label":"digest","required":true,"maxLength":200},
}, row: PublicRecord },
lookUpNumber: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "id": {"kind":"id","label":"id","required":false},
}, row: PublicRecord },
computeDigests: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: FileDigests },
getChainInfo: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: ChainInfo },
getTrust: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: TrustFile },
listLogEntries: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: LogEntry },
listCheckpoints: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Checkpoint },
getInclusionProof: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "index": {"kind":"integer","label":"index","required":true,"minimum":0,"maximum":9007199254740991},
}, row: InclusionProof },
getConsistencyProof: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "from": {"kind":"integer","label":"from","required":true,"minimum":0,"maximum":9007199254740991},
  "to": {"kind":"integer","label":"to","required":true,"minimum":0,"maximum":9007199254740991},
}, row: ConsistencyProof },
} as const;
