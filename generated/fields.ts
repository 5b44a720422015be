// Generated from openapi/ by `npm run generate`. Do not edit.

export const Success = {
  "flag": {"kind":"boolean","label":"flag","required":true},
  "statusCode": {"kind":"text","label":"statusCode","required":true},
} as const;

export const OperatorAccess = {
  "way": {"kind":"enum","label":"way","required":true,"enum":"OperatorWay"},
  "at": {"kind":"instant","label":"at","required":true},
} as const;

export const Account = {
  "id": {"kind":"id","label":"id","required":true},
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "role": {"kind":"enum","label":"role","required":true,"enum":"Role"},
  "notaryId": {"kind":"text","label":"notaryId","required":true},
  "holderName": {"kind":"text","label":"holderName","required":true,"minLength":1,"maxLength":100},
  "holderVerified": {"kind":"boolean","label":"holderVerified","required":true},
  "signedInAs": {"kind":"text","label":"signedInAs","required":false,"minLength":1,"maxLength":100},
  "operatorAccess": {"kind":"object","label":"operatorAccess","required":false},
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
  "shortfall": {"kind":"fen","label":"shortfall","required":false},
  "fieldErrors": {"kind":"object","label":"fieldErrors","required":false,"list":true},
} as const;

export const Binding = {
  "provider": {"kind":"enum","label":"provider","required":true,"enum":"BindingProvider"},
  "name": {"kind":"text","label":"name","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const Profile = {
  "phone": {"kind":"text","label":"phone","required":false},
  "hasPassword": {"kind":"boolean","label":"hasPassword","required":true},
  "hasSecondFactor": {"kind":"boolean","label":"hasSecondFactor","required":true},
  "bindings": {"kind":"object","label":"bindings","required":true,"list":true},
  "operatorAccesses": {"kind":"object","label":"operatorAccesses","required":false,"list":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const Renaming = {
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
} as const;

export const SentCode = {
  "code": {"kind":"text","label":"code","required":true,"minLength":1,"maxLength":200},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
  "resendSeconds": {"kind":"seconds","label":"resendSeconds","required":true},
} as const;

export const PhoneNumber = {
  "phone": {"kind":"phone","label":"phone","required":true,"maxLength":40},
} as const;

export const PhoneBinding = {
  "phone": {"kind":"phone","label":"phone","required":true,"maxLength":40},
  "smsCode": {"kind":"digits","label":"smsCode","required":true,"maxLength":40},
  "codeTicket": {"kind":"text","label":"codeTicket","required":true,"minLength":1,"maxLength":200},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const BindingStart = {
  "provider": {"kind":"enum","label":"provider","required":true,"enum":"ThirdParty"},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const OutsideLink = {
  "url": {"kind":"text","label":"url","required":true},
} as const;

export const ProviderAnswer = {
  "state": {"kind":"text","label":"state","required":true,"minLength":1,"maxLength":200},
  "code": {"kind":"text","label":"code","required":false,"maxLength":4000},
  "iss": {"kind":"text","label":"iss","required":false,"maxLength":500},
} as const;

export const ProviderChoice = {
  "provider": {"kind":"enum","label":"provider","required":true,"enum":"ThirdParty"},
} as const;

export const AuthenticatorCode = {
  "totp": {"kind":"digits","label":"totp","required":true,"maxLength":40},
} as const;

export const Confirmation = {
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const SecondFactorSecret = {
  "secret": {"kind":"code","label":"secret","required":true},
  "uri": {"kind":"text","label":"uri","required":true},
} as const;

export const ActiveLogin = {
  "id": {"kind":"id","label":"id","required":true},
  "way": {"kind":"enum","label":"way","required":true,"enum":"SignInWay"},
  "client": {"kind":"text","label":"client","required":false},
  "networkAddress": {"kind":"text","label":"networkAddress","required":true},
  "isCurrent": {"kind":"boolean","label":"isCurrent","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "lastUsedAt": {"kind":"instant","label":"lastUsedAt","required":false},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":false},
} as const;

export const ActiveLoginList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewSubAccount = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const IssuedPassword = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "password": {"kind":"password","label":"password","required":true,"minLength":1,"maxLength":256},
} as const;

export const Member = {
  "id": {"kind":"id","label":"id","required":true},
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "verifiedName": {"kind":"text","label":"verifiedName","required":false,"minLength":1,"maxLength":100},
  "role": {"kind":"enum","label":"role","required":true,"enum":"Role"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"AccountStatus"},
  "phone": {"kind":"text","label":"phone","required":false},
  "mainAccountName": {"kind":"text","label":"mainAccountName","required":false,"minLength":1,"maxLength":100},
  "hasSecondFactor": {"kind":"boolean","label":"hasSecondFactor","required":true},
  "isFirstOperator": {"kind":"boolean","label":"isFirstOperator","required":false},
  "isCurrent": {"kind":"boolean","label":"isCurrent","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "lastSignInAt": {"kind":"instant","label":"lastSignInAt","required":false},
  "eraseAt": {"kind":"instant","label":"eraseAt","required":false},
} as const;

export const MemberList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const SubAccountReset = {
  "id": {"kind":"id","label":"id","required":true},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const SwitchTarget = {
  "id": {"kind":"id","label":"id","required":true},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "role": {"kind":"enum","label":"role","required":true,"enum":"Role"},
  "isCurrent": {"kind":"boolean","label":"isCurrent","required":true},
} as const;

export const SwitchTargetList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ApiKey = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "scopes": {"kind":"enum","label":"scopes","required":true,"list":true,"enum":"Scope"},
  "ending": {"kind":"text","label":"ending","required":true},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "lastUsedAt": {"kind":"instant","label":"lastUsedAt","required":false},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":false},
} as const;

export const ApiKeyList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewApiKey = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "scopes": {"kind":"enum","label":"scopes","required":true,"list":true,"enum":"Scope"},
  "validDays": {"kind":"integer","label":"validDays","required":false,"minimum":1,"maximum":3650},
} as const;

export const IssuedKey = {
  "id": {"kind":"id","label":"id","required":true},
  "key": {"kind":"password","label":"key","required":true},
} as const;

export const PageLink = {
  "url": {"kind":"text","label":"url","required":true},
  "isLocal": {"kind":"boolean","label":"isLocal","required":true},
} as const;

export const Invitation = {
  "code": {"kind":"code","label":"code","required":true},
  "link": {"kind":"object","label":"link","required":true},
} as const;

export const Friend = {
  "id": {"kind":"id","label":"id","required":true},
  "displayName": {"kind":"text","label":"displayName","required":true},
  "verified": {"kind":"boolean","label":"verified","required":true},
  "reward": {"kind":"fen","label":"reward","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const FriendList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Text = {
  "zh": {"kind":"text","label":"zh","required":true},
  "en": {"kind":"text","label":"en","required":true},
} as const;

export const Agreement = {
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"AgreementKind"},
  "version": {"kind":"digest","label":"version","required":true},
  "text": {"kind":"object","label":"text","required":true},
  "isCurrent": {"kind":"boolean","label":"isCurrent","required":true},
  "acceptedAt": {"kind":"instant","label":"acceptedAt","required":false},
} as const;

export const AgreementList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ShortLink = {
  "url": {"kind":"text","label":"url","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const Closure = {
  "eraseAt": {"kind":"instant","label":"eraseAt","required":true},
} as const;

export const Address = {
  "id": {"kind":"id","label":"id","required":true},
  "recipient": {"kind":"text","label":"recipient","required":true,"minLength":1,"maxLength":50},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "regionId": {"kind":"text","label":"regionId","required":true},
  "region": {"kind":"text","label":"region","required":true},
  "street": {"kind":"text","label":"street","required":true,"minLength":1,"maxLength":200},
  "isDefault": {"kind":"boolean","label":"isDefault","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const AddressList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const AddressInput = {
  "recipient": {"kind":"text","label":"recipient","required":true,"minLength":1,"maxLength":50},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "regionId": {"kind":"text","label":"regionId","required":true},
  "street": {"kind":"text","label":"street","required":true,"minLength":1,"maxLength":200},
  "isDefault": {"kind":"boolean","label":"isDefault","required":false},
} as const;

export const Region = {
  "id": {"kind":"text","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true},
  "fullName": {"kind":"text","label":"fullName","required":true},
} as const;

export const RegionList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Overview = {
  "missingHolidayYear": {"kind":"integer","label":"missingHolidayYear","required":false},
  "accounts": {"kind":"integer","label":"accounts","required":true,"minimum":0,"maximum":9007199254740991},
  "pendingVerifications": {"kind":"integer","label":"pendingVerifications","required":true,"minimum":0,"maximum":9007199254740991},
  "unansweredFeedback": {"kind":"integer","label":"unansweredFeedback","required":true,"minimum":0,"maximum":9007199254740991},
  "pendingTransfers": {"kind":"integer","label":"pendingTransfers","required":true,"minimum":0,"maximum":9007199254740991},
  "pendingRefunds": {"kind":"integer","label":"pendingRefunds","required":true,"minimum":0,"maximum":9007199254740991},
  "pendingInvoices": {"kind":"integer","label":"pendingInvoices","required":true,"minimum":0,"maximum":9007199254740991},
  "waitingCases": {"kind":"integer","label":"waitingCases","required":true,"minimum":0,"maximum":9007199254740991},
  "damage": {"kind":"integer","label":"damage","required":true,"minimum":0,"maximum":9007199254740991},
  "failedJobs": {"kind":"integer","label":"failedJobs","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewAccount = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "role": {"kind":"enum","label":"role","required":false,"enum":"AssignableRole"},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const AccountChanges = {
  "displayName": {"kind":"text","label":"displayName","required":false,"minLength":1,"maxLength":100},
  "role": {"kind":"enum","label":"role","required":false,"enum":"Role"},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const AccountReset = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const NamedAccount = {
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
} as const;

export const EvidenceOpening = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "reason": {"kind":"multiline","label":"reason","required":true,"minLength":1,"maxLength":500},
} as const;

export const OpenedEvidence = {
  "id": {"kind":"id","label":"id","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const AuditEvent = {
  "id": {"kind":"text","label":"id","required":true},
  "action": {"kind":"object","label":"action","required":true},
  "actorName": {"kind":"text","label":"actorName","required":false,"minLength":1,"maxLength":100},
  "actingAs": {"kind":"text","label":"actingAs","required":false,"minLength":1,"maxLength":100},
  "subjects": {"kind":"object","label":"subjects","required":true,"list":true},
  "networkAddress": {"kind":"text","label":"networkAddress","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const AuditEventList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const FailedJob = {
  "id": {"kind":"id","label":"id","required":true},
  "job": {"kind":"object","label":"job","required":true},
  "problem": {"kind":"text","label":"problem","required":true},
  "attempts": {"kind":"integer","label":"attempts","required":true,"minimum":0,"maximum":9007199254740991},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "nextAttemptAt": {"kind":"instant","label":"nextAttemptAt","required":false},
} as const;

export const FailedJobList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const IntegrityRequest = {
  "cursor": {"kind":"text","label":"cursor","required":false},
  "limit": {"kind":"integer","label":"limit","required":false,"minimum":1,"maximum":500},
} as const;

export const IntegrityCounts = {
  "logEntries": {"kind":"integer","label":"logEntries","required":true,"minimum":0,"maximum":9007199254740991},
  "checkpoints": {"kind":"integer","label":"checkpoints","required":true,"minimum":0,"maximum":9007199254740991},
  "ledgers": {"kind":"integer","label":"ledgers","required":true,"minimum":0,"maximum":9007199254740991},
  "records": {"kind":"integer","label":"records","required":true,"minimum":0,"maximum":9007199254740991},
  "files": {"kind":"integer","label":"files","required":true,"minimum":0,"maximum":9007199254740991},
  "bytes": {"kind":"integer","label":"bytes","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const IntegrityFault = {
  "code": {"kind":"text","label":"code","required":true},
  "subject": {"kind":"text","label":"subject","required":true},
  "problem": {"kind":"object","label":"problem","required":true},
} as const;

export const IntegritySlice = {
  "checked": {"kind":"object","label":"checked","required":true},
  "faults": {"kind":"object","label":"faults","required":true,"list":true},
  "next": {"kind":"text","label":"next","required":false},
} as const;

export const Damage = {
  "id": {"kind":"id","label":"id","required":true},
  "subject": {"kind":"text","label":"subject","required":true},
  "problem": {"kind":"object","label":"problem","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "checkedAt": {"kind":"instant","label":"checkedAt","required":true},
} as const;

export const DamageList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Scrub = {
  "runningSince": {"kind":"instant","label":"runningSince","required":false},
  "lastPass": {"kind":"object","label":"lastPass","required":false},
} as const;

export const CheckupFinding = {
  "check": {"kind":"text","label":"check","required":true},
  "status": {"kind":"enum","label":"status","required":true},
  "message": {"kind":"text","label":"message","required":true},
  "advice": {"kind":"text","label":"advice","required":false},
} as const;

export const Checkup = {
  "findings": {"kind":"object","label":"findings","required":true,"list":true},
} as const;

export const Area = {
  "x": {"kind":"number","label":"x","required":true,"minimum":0,"maximum":1},
  "y": {"kind":"number","label":"y","required":true,"minimum":0,"maximum":1},
  "width": {"kind":"number","label":"width","required":true,"minimum":0,"maximum":1},
  "height": {"kind":"number","label":"height","required":true,"minimum":0,"maximum":1},
} as const;

export const Mark = {
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"MarkKind"},
  "page": {"kind":"text","label":"page","required":true},
  "area": {"kind":"object","label":"area","required":true},
} as const;

export const Exhibit = {
  "attestationId": {"kind":"id","label":"attestationId","required":false},
  "orderId": {"kind":"id","label":"orderId","required":false},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "proves": {"kind":"multiline","label":"proves","required":true,"minLength":1,"maxLength":500},
  "group": {"kind":"text","label":"group","required":false,"minLength":1,"maxLength":50},
  "source": {"kind":"text","label":"source","required":false,"maxLength":200},
  "form": {"kind":"enum","label":"form","required":false,"enum":"ExhibitForm"},
  "pages": {"kind":"text","label":"pages","required":false,"list":true,"maxItems":2000},
  "marks": {"kind":"object","label":"marks","required":false,"list":true,"maxItems":200},
  "withoutOriginal": {"kind":"boolean","label":"withoutOriginal","required":false},
} as const;

export const Compared = {
  "exhibitId": {"kind":"id","label":"exhibitId","required":true},
  "page": {"kind":"text","label":"page","required":true},
  "area": {"kind":"object","label":"area","required":false},
} as const;

export const Comparison = {
  "own": {"kind":"object","label":"own","required":true},
  "accused": {"kind":"object","label":"accused","required":true},
  "remark": {"kind":"multiline","label":"remark","required":true,"minLength":1,"maxLength":500},
} as const;

export const Bundle = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "party": {"kind":"text","label":"party","required":true,"minLength":1,"maxLength":100},
  "court": {"kind":"text","label":"court","required":false},
  "caseNo": {"kind":"text","label":"caseNo","required":false},
  "partMegabytes": {"kind":"integer","label":"partMegabytes","required":true,"minimum":3,"maximum":200},
  "exhibits": {"kind":"object","label":"exhibits","required":true,"list":true},
  "comparisons": {"kind":"object","label":"comparisons","required":true,"list":true},
  "screenshotsPerPage": {"kind":"integer","label":"screenshotsPerPage","required":true,"minimum":2,"maximum":4},
  "withDeclaration": {"kind":"boolean","label":"withDeclaration","required":true},
  "itemCount": {"kind":"integer","label":"itemCount","required":true,"minimum":0,"maximum":9007199254740991},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":false},
} as const;

export const BundleList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const BundleInput = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "party": {"kind":"text","label":"party","required":true,"minLength":1,"maxLength":100},
  "court": {"kind":"text","label":"court","required":false,"maxLength":100},
  "caseNo": {"kind":"text","label":"caseNo","required":false,"maxLength":100},
  "partMegabytes": {"kind":"integer","label":"partMegabytes","required":true,"minimum":3,"maximum":200},
  "exhibits": {"kind":"object","label":"exhibits","required":true,"list":true,"maxItems":200},
  "comparisons": {"kind":"object","label":"comparisons","required":false,"list":true,"maxItems":50},
  "screenshotsPerPage": {"kind":"integer","label":"screenshotsPerPage","required":false,"minimum":2,"maximum":4},
  "withDeclaration": {"kind":"boolean","label":"withDeclaration","required":false},
  "caseId": {"kind":"id","label":"caseId","required":false},
} as const;

export const ExhibitIds = {
  "ids": {"kind":"id","label":"ids","required":true,"list":true,"maxItems":200},
} as const;

export const ExhibitVideo = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true},
  "number": {"kind":"integer","label":"number","required":true},
} as const;

export const ExhibitCheck = {
  "id": {"kind":"id","label":"id","required":true},
  "state": {"kind":"enum","label":"state","required":true,"enum":"ExhibitState"},
  "problem": {"kind":"object","label":"problem","required":false},
  "type": {"kind":"enum","label":"type","required":false,"enum":"EvidenceType"},
  "source": {"kind":"text","label":"source","required":false},
  "form": {"kind":"enum","label":"form","required":false,"enum":"ExhibitForm"},
  "thumbnailId": {"kind":"id","label":"thumbnailId","required":false},
  "videos": {"kind":"object","label":"videos","required":false,"list":true},
} as const;

export const ExhibitCheckList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ExhibitPage = {
  "key": {"kind":"text","label":"key","required":true},
  "label": {"kind":"object","label":"label","required":true},
  "note": {"kind":"text","label":"note","required":false,"minLength":1,"maxLength":100},
  "width": {"kind":"number","label":"width","required":true},
  "height": {"kind":"number","label":"height","required":true},
} as const;

export const ExhibitPageList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NotedStill = {
  "key": {"kind":"text","label":"key","required":true},
  "videoId": {"kind":"id","label":"videoId","required":true},
  "seconds": {"kind":"number","label":"seconds","required":true},
  "note": {"kind":"text","label":"note","required":true,"minLength":1,"maxLength":100},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "notedAt": {"kind":"instant","label":"notedAt","required":true},
} as const;

export const NotedStillList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NotedStillInput = {
  "key": {"kind":"text","label":"key","required":true},
  "note": {"kind":"text","label":"note","required":true,"minLength":1,"maxLength":100},
} as const;

export const IssuedDocument = {
  "orderId": {"kind":"id","label":"orderId","required":true},
  "name": {"kind":"text","label":"name","required":true},
} as const;

export const IssuedDocumentList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const BuiltExhibit = {
  "number": {"kind":"integer","label":"number","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "group": {"kind":"text","label":"group","required":false},
  "proves": {"kind":"multiline","label":"proves","required":true,"minLength":1,"maxLength":500},
  "firstPage": {"kind":"integer","label":"firstPage","required":true,"minimum":1,"maximum":1000000},
  "lastPage": {"kind":"integer","label":"lastPage","required":true,"minimum":1,"maximum":1000000},
  "no": {"kind":"code","label":"no","required":false,"maxLength":64},
  "manifestSha256": {"kind":"digest","label":"manifestSha256","required":false},
  "package": {"kind":"text","label":"package","required":false,"minLength":1,"maxLength":300},
  "paths": {"kind":"text","label":"paths","required":true,"list":true,"minLength":1,"maxLength":300},
  "notes": {"kind":"object","label":"notes","required":true,"list":true},
} as const;

export const BundleFile = {
  "path": {"kind":"text","label":"path","required":true,"minLength":1,"maxLength":300},
  "role": {"kind":"enum","label":"role","required":true,"enum":"BundleFileRole"},
  "mediaType": {"kind":"text","label":"mediaType","required":true},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "firstPage": {"kind":"integer","label":"firstPage","required":false,"minimum":1,"maximum":1000000},
  "lastPage": {"kind":"integer","label":"lastPage","required":false,"minimum":1,"maximum":1000000},
} as const;

export const BundleContents = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "party": {"kind":"text","label":"party","required":true,"minLength":1,"maxLength":100},
  "court": {"kind":"text","label":"court","required":false},
  "caseNo": {"kind":"text","label":"caseNo","required":false},
  "pages": {"kind":"integer","label":"pages","required":true,"minimum":1,"maximum":1000000},
  "exhibits": {"kind":"object","label":"exhibits","required":true,"list":true},
  "files": {"kind":"object","label":"files","required":true,"list":true},
} as const;

export const BundleEdition = {
  "id": {"kind":"id","label":"id","required":true},
  "bundleId": {"kind":"id","label":"bundleId","required":true},
  "isPreview": {"kind":"boolean","label":"isPreview","required":true},
  "edition": {"kind":"integer","label":"edition","required":false},
  "no": {"kind":"text","label":"no","required":false},
  "status": {"kind":"enum","label":"status","required":true,"enum":"BuildStatus"},
  "percent": {"kind":"integer","label":"percent","required":true,"minimum":0,"maximum":100},
  "problem": {"kind":"object","label":"problem","required":false},
  "isCurrent": {"kind":"boolean","label":"isCurrent","required":true},
  "sha256": {"kind":"digest","label":"sha256","required":false},
  "bytes": {"kind":"bytes","label":"bytes","required":false,"minimum":0},
  "contents": {"kind":"object","label":"contents","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "issuedAt": {"kind":"instant","label":"issuedAt","required":false},
} as const;

export const BundleEditionList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewBundleEdition = {
  "isPreview": {"kind":"boolean","label":"isPreview","required":false},
} as const;

export const Share = {
  "id": {"kind":"id","label":"id","required":true},
  "status": {"kind":"enum","label":"status","required":true,"enum":"ShareStatus"},
  "recipient": {"kind":"text","label":"recipient","required":false},
  "link": {"kind":"object","label":"link","required":false},
  "extractionCode": {"kind":"code","label":"extractionCode","required":false,"minLength":1,"maxLength":40},
  "views": {"kind":"integer","label":"views","required":true,"minimum":0,"maximum":9007199254740991},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
  "title": {"kind":"text","label":"title","required":false,"maxLength":200},
  "count": {"kind":"integer","label":"count","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ShareList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewBundleShare = {
  "validDays": {"kind":"integer","label":"validDays","required":true,"minimum":1,"maximum":365},
  "needsCode": {"kind":"boolean","label":"needsCode","required":false},
  "recipient": {"kind":"text","label":"recipient","required":false,"maxLength":100},
} as const;

export const PublicBundle = {
  "no": {"kind":"text","label":"no","required":true},
  "edition": {"kind":"integer","label":"edition","required":true},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "issuedAt": {"kind":"instant","label":"issuedAt","required":true},
  "exhibits": {"kind":"integer","label":"exhibits","required":true,"minimum":0,"maximum":9007199254740991},
  "pages": {"kind":"integer","label":"pages","required":true,"minimum":0,"maximum":9007199254740991},
  "logOrigin": {"kind":"text","label":"logOrigin","required":true},
  "logIndex": {"kind":"integer","label":"logIndex","required":true,"minimum":0,"maximum":9007199254740991},
  "isKept": {"kind":"boolean","label":"isKept","required":true},
  "hasLaterEdition": {"kind":"boolean","label":"hasLaterEdition","required":true},
} as const;

export const SharedBundle = {
  "edition": {"kind":"object","label":"edition","required":true},
  "contents": {"kind":"object","label":"contents","required":true},
  "independentParties": {"kind":"text","label":"independentParties","required":true,"list":true},
  "unvouched": {"kind":"integer","label":"unvouched","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const PublicBundleList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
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
  "open": {"kind":"boolean","label":"open","required":false},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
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
  "sales": {"kind":"text","label":"sales","required":false},
  "salesAtLeast": {"kind":"integer","label":"salesAtLeast","required":false,"minimum":0},
  "reviews": {"kind":"text","label":"reviews","required":false},
  "dispatchPlace": {"kind":"text","label":"dispatchPlace","required":false},
  "company": {"kind":"text","label":"company","required":false},
  "creditCode": {"kind":"text","label":"creditCode","required":false},
  "companyAddress": {"kind":"text","label":"companyAddress","required":false},
  "author": {"kind":"text","label":"author","required":false},
  "authorId": {"kind":"text","label":"authorId","required":false},
  "published": {"kind":"text","label":"published","required":false},
  "reads": {"kind":"text","label":"reads","required":false},
  "likes": {"kind":"text","label":"likes","required":false},
  "substituteFont": {"kind":"text","label":"substituteFont","required":false,"list":true},
  "caption": {"kind":"multiline","label":"caption","required":false},
  "shopPage": {"kind":"enum","label":"shopPage","required":false,"enum":"Following"},
  "licence": {"kind":"enum","label":"licence","required":false,"enum":"Following"},
} as const;

export const Place = {
  "row": {"kind":"integer","label":"row","required":true},
  "sheet": {"kind":"text","label":"sheet","required":false},
} as const;

export const CaseMention = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "access": {"kind":"enum","label":"access","required":true,"enum":"CaseAccess"},
} as const;

export const SearchHit = {
  "before": {"kind":"text","label":"before","required":true},
  "match": {"kind":"text","label":"match","required":true},
  "after": {"kind":"text","label":"after","required":true},
  "fileId": {"kind":"id","label":"fileId","required":false},
} as const;

export const Attestation = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "method": {"kind":"enum","label":"method","required":true,"enum":"Method"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":true,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":true,"maxLength":2000},
  "status": {"kind":"enum","label":"status","required":true,"enum":"Status"},
  "stage": {"kind":"enum","label":"stage","required":false,"enum":"Stage"},
  "outcome": {"kind":"enum","label":"outcome","required":false,"enum":"Outcome"},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "source": {"kind":"text","label":"source","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "page": {"kind":"enum","label":"page","required":false,"enum":"PageKind"},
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
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
  "cases": {"kind":"object","label":"cases","required":false,"list":true},
  "hit": {"kind":"object","label":"hit","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":true},
} as const;

export const AttestationList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
  "totalIsLowerBound": {"kind":"boolean","label":"totalIsLowerBound","required":false},
} as const;

export const AttestationId = {
  "id": {"kind":"id","label":"id","required":true},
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

export const RowCase = {
  "name": {"kind":"text","label":"name","required":false},
  "client": {"kind":"text","label":"client","required":false},
} as const;

export const ImportRow = {
  "row": {"kind":"integer","label":"row","required":true},
  "sheet": {"kind":"text","label":"sheet","required":false},
  "url": {"kind":"text","label":"url","required":true},
  "name": {"kind":"text","label":"name","required":true},
  "label": {"kind":"text","label":"label","required":true},
  "labels": {"kind":"text","label":"labels","required":true,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"text","label":"remark","required":true},
  "cases": {"kind":"object","label":"cases","required":false,"list":true},
  "type": {"kind":"enum","label":"type","required":true,"enum":"CaptureType"},
  "duplicateOf": {"kind":"object","label":"duplicateOf","required":false},
  "hasUnclearEnd": {"kind":"boolean","label":"hasUnclearEnd","required":false},
  "notes": {"kind":"object","label":"notes","required":false,"list":true},
} as const;

export const SkippedRow = {
  "row": {"kind":"integer","label":"row","required":true},
  "sheet": {"kind":"text","label":"sheet","required":false},
  "text": {"kind":"text","label":"text","required":true},
  "message": {"kind":"object","label":"message","required":true},
} as const;

export const ImportCase = {
  "name": {"kind":"text","label":"name","required":true},
  "clientName": {"kind":"text","label":"clientName","required":false},
  "isNew": {"kind":"boolean","label":"isNew","required":true},
  "rows": {"kind":"integer","label":"rows","required":true,"minimum":0,"maximum":9007199254740991},
  "problem": {"kind":"object","label":"problem","required":false},
} as const;

export const Import = {
  "id": {"kind":"id","label":"id","required":true},
  "rows": {"kind":"object","label":"rows","required":true,"list":true},
  "problems": {"kind":"object","label":"problems","required":true,"list":true},
  "notes": {"kind":"object","label":"notes","required":true,"list":true},
  "cases": {"kind":"object","label":"cases","required":true,"list":true},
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
  "open": {"kind":"boolean","label":"open","required":false},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "usesRowCases": {"kind":"boolean","label":"usesRowCases","required":false},
} as const;

export const Batch = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":true,"enum":"BatchStatus"},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
  "progress": {"kind":"object","label":"progress","required":true},
  "skipped": {"kind":"integer","label":"skipped","required":true,"minimum":0,"maximum":9007199254740991},
  "pending": {"kind":"object","label":"pending","required":false},
  "slowedHosts": {"kind":"text","label":"slowedHosts","required":true,"list":true},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "caseId": {"kind":"id","label":"caseId","required":false},
} as const;

export const BatchList = {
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
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
} as const;

export const SkippedRowList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ClientPaper = {
  "fileId": {"kind":"id","label":"fileId","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
} as const;

export const CaseClient = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":100},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"ClientKind"},
  "idcard": {"kind":"identityNumber","label":"idcard","required":false,"maxLength":40},
  "creditCode": {"kind":"creditCode","label":"creditCode","required":false,"maxLength":40},
  "representative": {"kind":"text","label":"representative","required":false,"maxLength":100},
  "papers": {"kind":"object","label":"papers","required":true,"list":true},
  "remark": {"kind":"multiline","label":"remark","required":true,"maxLength":2000},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":true},
} as const;

export const CaseClientList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CaseClientInput = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":100},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"ClientKind"},
  "idcard": {"kind":"identityNumber","label":"idcard","required":false,"maxLength":40},
  "creditCode": {"kind":"creditCode","label":"creditCode","required":false,"maxLength":40},
  "representative": {"kind":"text","label":"representative","required":false,"maxLength":100},
  "papers": {"kind":"object","label":"papers","required":false,"list":true,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
} as const;

export const FirmMember = {
  "id": {"kind":"id","label":"id","required":true},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
} as const;

export const FirmMemberList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CaseMember = {
  "memberId": {"kind":"id","label":"memberId","required":true},
  "access": {"kind":"enum","label":"access","required":true,"enum":"CaseAccess"},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":100},
} as const;

export const CaseFile = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":true,"enum":"CaseFileStatus"},
  "clientId": {"kind":"id","label":"clientId","required":false},
  "clientName": {"kind":"text","label":"clientName","required":false,"minLength":1,"maxLength":100},
  "opponents": {"kind":"text","label":"opponents","required":true,"list":true,"minLength":1,"maxLength":100,"maxItems":50},
  "cause": {"kind":"text","label":"cause","required":false,"maxLength":100},
  "court": {"kind":"text","label":"court","required":false,"maxLength":100},
  "caseNo": {"kind":"text","label":"caseNo","required":false,"maxLength":100},
  "members": {"kind":"object","label":"members","required":true,"list":true},
  "notes": {"kind":"multiline","label":"notes","required":true,"maxLength":10000},
  "access": {"kind":"enum","label":"access","required":true,"enum":"CaseAccess"},
  "managesMembers": {"kind":"boolean","label":"managesMembers","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":true},
  "activeAt": {"kind":"instant","label":"activeAt","required":true},
} as const;

export const CaseFileList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CaseFileInput = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "clientId": {"kind":"id","label":"clientId","required":false},
  "opponents": {"kind":"text","label":"opponents","required":false,"list":true,"minLength":1,"maxLength":100,"maxItems":50},
  "cause": {"kind":"text","label":"cause","required":false,"maxLength":100},
  "court": {"kind":"text","label":"court","required":false,"maxLength":100},
  "caseNo": {"kind":"text","label":"caseNo","required":false,"maxLength":100},
  "members": {"kind":"object","label":"members","required":false,"list":true,"maxItems":500},
  "notes": {"kind":"multiline","label":"notes","required":false,"maxLength":10000},
} as const;

export const LabelToCase = {
  "label": {"kind":"text","label":"label","required":true,"minLength":1,"maxLength":50},
  "clientId": {"kind":"id","label":"clientId","required":false},
} as const;

export const CaseTotals = {
  "evidence": {"kind":"integer","label":"evidence","required":true,"minimum":0,"maximum":9007199254740991},
  "batches": {"kind":"integer","label":"batches","required":true,"minimum":0,"maximum":9007199254740991},
  "monitors": {"kind":"integer","label":"monitors","required":true,"minimum":0,"maximum":9007199254740991},
  "orders": {"kind":"integer","label":"orders","required":true,"minimum":0,"maximum":9007199254740991},
  "bundles": {"kind":"integer","label":"bundles","required":true,"minimum":0,"maximum":9007199254740991},
  "spending": {"kind":"object","label":"spending","required":true,"list":true},
} as const;

export const Attention = {
  "toConfirm": {"kind":"integer","label":"toConfirm","required":true,"minimum":0,"maximum":9007199254740991},
  "toPay": {"kind":"integer","label":"toPay","required":true,"minimum":0,"maximum":9007199254740991},
  "failed": {"kind":"integer","label":"failed","required":true,"minimum":0,"maximum":9007199254740991},
  "partial": {"kind":"integer","label":"partial","required":true,"minimum":0,"maximum":9007199254740991},
  "findings": {"kind":"integer","label":"findings","required":true,"minimum":0,"maximum":9007199254740991},
  "orders": {"kind":"integer","label":"orders","required":true,"minimum":0,"maximum":9007199254740991},
  "since": {"kind":"instant","label":"since","required":true},
} as const;

export const AttestationChanges = {
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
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
  "type": {"kind":"enum","label":"type","required":false,"enum":"UploadType"},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
  "asOne": {"kind":"boolean","label":"asOne","required":false},
} as const;

export const NewDigestAttestation = {
  "sha256": {"kind":"text","label":"sha256","required":false,"maxLength":200},
  "sm3": {"kind":"text","label":"sm3","required":false,"maxLength":200},
  "fileName": {"kind":"text","label":"fileName","required":false,"minLength":1,"maxLength":255},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
} as const;

export const Position = {
  "latitude": {"kind":"number","label":"latitude","required":true,"minimum":-90,"maximum":90},
  "longitude": {"kind":"number","label":"longitude","required":true,"minimum":-180,"maximum":180},
  "accuracy": {"kind":"number","label":"accuracy","required":true,"minimum":0,"maximum":100000000},
  "foundAt": {"kind":"instant","label":"foundAt","required":false},
} as const;

export const BrowserClaims = {
  "timeZone": {"kind":"text","label":"timeZone","required":false},
  "siteAddress": {"kind":"text","label":"siteAddress","required":false},
  "pageLoadedAt": {"kind":"instant","label":"pageLoadedAt","required":true},
  "wasInspected": {"kind":"boolean","label":"wasInspected","required":true},
  "isAutomated": {"kind":"boolean","label":"isAutomated","required":true},
  "isEditable": {"kind":"boolean","label":"isEditable","required":true},
  "isTranslated": {"kind":"boolean","label":"isTranslated","required":true},
} as const;

export const Claims = {
  "deviceName": {"kind":"text","label":"deviceName","required":false,"minLength":1,"maxLength":300},
  "sensors": {"kind":"text","label":"sensors","required":false,"minLength":1,"maxLength":300},
  "deviceStartedAt": {"kind":"instant","label":"deviceStartedAt","required":false},
  "deviceFinishedAt": {"kind":"instant","label":"deviceFinishedAt","required":false},
  "clockOffset": {"kind":"integer","label":"clockOffset","required":false},
  "position": {"kind":"object","label":"position","required":false},
  "browser": {"kind":"object","label":"browser","required":false},
} as const;

export const Observation = {
  "code": {"kind":"text","label":"code","required":true},
  "result": {"kind":"enum","label":"result","required":true,"enum":"ObservationResult"},
  "zh": {"kind":"text","label":"zh","required":true},
  "en": {"kind":"text","label":"en","required":true},
} as const;

export const OutsideProof = {
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"PartyKind"},
  "party": {"kind":"text","label":"party","required":true},
  "time": {"kind":"instant","label":"time","required":true},
  "transaction": {"kind":"text","label":"transaction","required":false},
  "blockNumber": {"kind":"integer","label":"blockNumber","required":false},
  "explorerUrl": {"kind":"text","label":"explorerUrl","required":false},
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
  "outsideProofs": {"kind":"object","label":"outsideProofs","required":true,"list":true},
} as const;

export const CustodyEvent = {
  "seq": {"kind":"integer","label":"seq","required":true,"minimum":0,"maximum":9007199254740991},
  "at": {"kind":"instant","label":"at","required":true},
  "event": {"kind":"enum","label":"event","required":true,"enum":"CustodyAction"},
  "actorName": {"kind":"text","label":"actorName","required":false},
  "detail": {"kind":"text","label":"detail","required":false},
  "operatorAccess": {"kind":"object","label":"operatorAccess","required":false},
} as const;

export const AttestationDetail = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "method": {"kind":"enum","label":"method","required":true,"enum":"Method"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":true,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":true,"maxLength":2000},
  "status": {"kind":"enum","label":"status","required":true,"enum":"Status"},
  "stage": {"kind":"enum","label":"stage","required":false,"enum":"Stage"},
  "outcome": {"kind":"enum","label":"outcome","required":false,"enum":"Outcome"},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "source": {"kind":"text","label":"source","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "page": {"kind":"enum","label":"page","required":false,"enum":"PageKind"},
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
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
  "cases": {"kind":"object","label":"cases","required":false,"list":true},
  "hit": {"kind":"object","label":"hit","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":true},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "holderVerified": {"kind":"boolean","label":"holderVerified","required":true},
  "readOnly": {"kind":"boolean","label":"readOnly","required":false},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "finalUrl": {"kind":"text","label":"finalUrl","required":false},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "pasted": {"kind":"multiline","label":"pasted","required":false},
  "earlierAttemptId": {"kind":"id","label":"earlierAttemptId","required":false},
  "feedback": {"kind":"object","label":"feedback","required":false},
  "claims": {"kind":"object","label":"claims","required":false},
  "observations": {"kind":"object","label":"observations","required":false,"list":true},
  "obtainedFrom": {"kind":"instant","label":"obtainedFrom","required":false},
  "obtainedUntil": {"kind":"instant","label":"obtainedUntil","required":false},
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
  "claims": {"kind":"object","label":"claims","required":false},
  "observations": {"kind":"object","label":"observations","required":false,"list":true},
  "source": {"kind":"text","label":"source","required":false},
  "finalUrl": {"kind":"text","label":"finalUrl","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "page": {"kind":"enum","label":"page","required":false,"enum":"PageKind"},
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
  "claims": {"kind":"object","label":"claims","required":false},
  "observations": {"kind":"object","label":"observations","required":false,"list":true},
  "source": {"kind":"text","label":"source","required":false},
  "finalUrl": {"kind":"text","label":"finalUrl","required":false},
  "httpStatus": {"kind":"integer","label":"httpStatus","required":false},
  "page": {"kind":"enum","label":"page","required":false,"enum":"PageKind"},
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

export const Part = {
  "index": {"kind":"integer","label":"index","required":true,"minimum":0,"maximum":99999},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "receivedAt": {"kind":"instant","label":"receivedAt","required":true},
} as const;

export const PartList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Joining = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "partCount": {"kind":"integer","label":"partCount","required":true,"minimum":1,"maximum":100000},
  "partsDigest": {"kind":"text","label":"partsDigest","required":true},
} as const;

export const ExtensionContext = {
  "platformName": {"kind":"text","label":"platformName","required":true},
  "userId": {"kind":"id","label":"userId","required":true},
  "userName": {"kind":"text","label":"userName","required":true},
  "cases": {"kind":"object","label":"cases","required":true,"list":true},
  "prices": {"kind":"object","label":"prices","required":true},
} as const;

export const WalledBatch = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "rows": {"kind":"object","label":"rows","required":true,"list":true},
} as const;

export const WalledBatchList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CaptureCode = {
  "code": {"kind":"text","label":"code","required":true},
  "issuedAt": {"kind":"instant","label":"issuedAt","required":true},
} as const;

export const HolderCaptureEnd = {
  "partCount": {"kind":"integer","label":"partCount","required":true,"minimum":1,"maximum":100000},
  "partsDigest": {"kind":"text","label":"partsDigest","required":true},
  "indexBytes": {"kind":"integer","label":"indexBytes","required":true,"minimum":1,"maximum":33554432},
  "deviceTime": {"kind":"instant","label":"deviceTime","required":true},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "rowId": {"kind":"id","label":"rowId","required":false},
  "failedId": {"kind":"id","label":"failedId","required":false},
} as const;

export const HolderCapture = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "status": {"kind":"enum","label":"status","required":true,"enum":"Status"},
} as const;

export const GuidedRecording = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "scene": {"kind":"enum","label":"scene","required":true,"enum":"GuidedScene"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"GuidedStatus"},
  "verdict": {"kind":"enum","label":"verdict","required":false,"enum":"GuidedVerdict"},
  "attestationId": {"kind":"id","label":"attestationId","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const GuidedRecordingList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewGuidedRecording = {
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "scene": {"kind":"enum","label":"scene","required":true,"enum":"GuidedScene"},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
} as const;

export const GuidedRecordingDetail = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "scene": {"kind":"enum","label":"scene","required":true,"enum":"GuidedScene"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"GuidedStatus"},
  "verdict": {"kind":"enum","label":"verdict","required":false,"enum":"GuidedVerdict"},
  "attestationId": {"kind":"id","label":"attestationId","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
  "link": {"kind":"object","label":"link","required":true},
  "token": {"kind":"text","label":"token","required":true,"minLength":1,"maxLength":200},
} as const;

export const Guide = {
  "scene": {"kind":"enum","label":"scene","required":true,"enum":"GuidedScene"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"GuidedStatus"},
  "ticked": {"kind":"text","label":"ticked","required":true,"list":true,"maxLength":40,"maxItems":20},
  "phases": {"kind":"enum","label":"phases","required":true,"list":true,"enum":"CodePhase"},
  "verdict": {"kind":"enum","label":"verdict","required":false,"enum":"GuidedVerdict"},
  "observations": {"kind":"object","label":"observations","required":false,"list":true},
} as const;

export const GuidedCode = {
  "code": {"kind":"text","label":"code","required":true},
  "issuedAt": {"kind":"instant","label":"issuedAt","required":true},
} as const;

export const GuidedFile = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "partCount": {"kind":"integer","label":"partCount","required":true,"minimum":1,"maximum":100000},
  "partsDigest": {"kind":"text","label":"partsDigest","required":true},
} as const;

export const GuidedUpload = {
  "video": {"kind":"object","label":"video","required":false},
  "screenshots": {"kind":"object","label":"screenshots","required":false,"list":true,"maxItems":100},
} as const;

export const Attachment = {
  "id": {"kind":"id","label":"id","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const Verification = {
  "id": {"kind":"id","label":"id","required":true},
  "method": {"kind":"enum","label":"method","required":true,"enum":"VerificationMethod"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"VerificationStatus"},
  "legalName": {"kind":"text","label":"legalName","required":true,"minLength":2,"maxLength":100},
  "idcard": {"kind":"text","label":"idcard","required":false},
  "birthday": {"kind":"text","label":"birthday","required":false},
  "gender": {"kind":"enum","label":"gender","required":false,"enum":"Gender"},
  "creditCode": {"kind":"text","label":"creditCode","required":false},
  "representative": {"kind":"text","label":"representative","required":false,"minLength":2,"maxLength":100},
  "pictures": {"kind":"integer","label":"pictures","required":true,"minimum":0,"maximum":9007199254740991},
  "reason": {"kind":"multiline","label":"reason","required":false,"minLength":1,"maxLength":500},
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "isOwn": {"kind":"boolean","label":"isOwn","required":false},
  "isSelfApproved": {"kind":"boolean","label":"isSelfApproved","required":false},
  "decidedAt": {"kind":"instant","label":"decidedAt","required":false},
} as const;

export const IdentityInfo = {
  "verified": {"kind":"object","label":"verified","required":false},
  "latest": {"kind":"object","label":"latest","required":false},
} as const;

export const IdentityState = {
  "certifyStatus": {"kind":"enum","label":"certifyStatus","required":true,"enum":"CertifyStatus"},
} as const;

export const CardApplication = {
  "legalName": {"kind":"text","label":"legalName","required":true,"minLength":2,"maxLength":100},
  "idcard": {"kind":"identityNumber","label":"idcard","required":true,"maxLength":60},
  "frontId": {"kind":"id","label":"frontId","required":true},
  "backId": {"kind":"id","label":"backId","required":true},
} as const;

export const CardUpload = {
  "legalName": {"kind":"text","label":"legalName","required":true,"minLength":2,"maxLength":100},
  "idcard": {"kind":"identityNumber","label":"idcard","required":true,"maxLength":60},
  "front": {"kind":"binary","label":"front","required":true},
  "back": {"kind":"binary","label":"back","required":true},
} as const;

export const EnterpriseApplication = {
  "legalName": {"kind":"text","label":"legalName","required":true,"minLength":2,"maxLength":100},
  "creditCode": {"kind":"creditCode","label":"creditCode","required":true,"maxLength":60},
  "representative": {"kind":"text","label":"representative","required":true,"minLength":2,"maxLength":100},
  "licenceId": {"kind":"id","label":"licenceId","required":true},
} as const;

export const Person = {
  "legalName": {"kind":"text","label":"legalName","required":true,"minLength":2,"maxLength":100},
  "idcard": {"kind":"identityNumber","label":"idcard","required":true,"maxLength":60},
} as const;

export const VerificationList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const RevealedVerification = {
  "number": {"kind":"text","label":"number","required":true},
  "pictures": {"kind":"text","label":"pictures","required":true,"list":true},
} as const;

export const Refusal = {
  "reason": {"kind":"multiline","label":"reason","required":true,"minLength":1,"maxLength":500},
} as const;

export const InvoiceHeader = {
  "id": {"kind":"id","label":"id","required":true},
  "buyerKind": {"kind":"enum","label":"buyerKind","required":true,"enum":"BuyerKind"},
  "invoiceType": {"kind":"enum","label":"invoiceType","required":true,"enum":"InvoiceType"},
  "buyerName": {"kind":"text","label":"buyerName","required":true,"minLength":2,"maxLength":100},
  "taxNumber": {"kind":"creditCode","label":"taxNumber","required":false,"maxLength":60},
  "registeredAddress": {"kind":"text","label":"registeredAddress","required":false,"maxLength":200},
  "registeredPhone": {"kind":"contactPhone","label":"registeredPhone","required":false,"maxLength":40},
  "bankName": {"kind":"text","label":"bankName","required":false,"maxLength":100},
  "bankAccountNo": {"kind":"text","label":"bankAccountNo","required":false,"maxLength":50},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const InvoiceHeaderList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const InvoiceHeaderInput = {
  "buyerKind": {"kind":"enum","label":"buyerKind","required":true,"enum":"BuyerKind"},
  "invoiceType": {"kind":"enum","label":"invoiceType","required":true,"enum":"InvoiceType"},
  "buyerName": {"kind":"text","label":"buyerName","required":true,"minLength":2,"maxLength":100},
  "taxNumber": {"kind":"creditCode","label":"taxNumber","required":false,"maxLength":60},
  "registeredAddress": {"kind":"text","label":"registeredAddress","required":false,"maxLength":200},
  "registeredPhone": {"kind":"contactPhone","label":"registeredPhone","required":false,"maxLength":40},
  "bankName": {"kind":"text","label":"bankName","required":false,"maxLength":100},
  "bankAccountNo": {"kind":"text","label":"bankAccountNo","required":false,"maxLength":50},
} as const;

export const InvoiceApplication = {
  "headerId": {"kind":"id","label":"headerId","required":true},
  "orderIds": {"kind":"id","label":"orderIds","required":true,"list":true,"maxItems":200},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":200},
} as const;

export const Invoice = {
  "id": {"kind":"id","label":"id","required":true},
  "status": {"kind":"enum","label":"status","required":true,"enum":"InvoiceStatus"},
  "amount": {"kind":"fen","label":"amount","required":true},
  "buyerKind": {"kind":"enum","label":"buyerKind","required":true,"enum":"BuyerKind"},
  "invoiceType": {"kind":"enum","label":"invoiceType","required":true,"enum":"InvoiceType"},
  "buyerName": {"kind":"text","label":"buyerName","required":true,"minLength":2,"maxLength":100},
  "taxNumber": {"kind":"creditCode","label":"taxNumber","required":false,"maxLength":60},
  "registeredAddress": {"kind":"text","label":"registeredAddress","required":false,"maxLength":200},
  "registeredPhone": {"kind":"contactPhone","label":"registeredPhone","required":false,"maxLength":40},
  "bankName": {"kind":"text","label":"bankName","required":false,"maxLength":100},
  "bankAccountNo": {"kind":"text","label":"bankAccountNo","required":false,"maxLength":50},
  "orderNos": {"kind":"text","label":"orderNos","required":true,"list":true},
  "remark": {"kind":"multiline","label":"remark","required":false},
  "invoiceNo": {"kind":"invoiceNumber","label":"invoiceNo","required":false,"maxLength":60},
  "fileName": {"kind":"text","label":"fileName","required":false},
  "reversalNo": {"kind":"invoiceNumber","label":"reversalNo","required":false,"maxLength":60},
  "reason": {"kind":"multiline","label":"reason","required":false,"minLength":1,"maxLength":500},
  "holderName": {"kind":"text","label":"holderName","required":true,"minLength":1,"maxLength":100},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "decidedAt": {"kind":"instant","label":"decidedAt","required":false},
} as const;

export const InvoiceQuery = {
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"InvoiceStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const InvoiceList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Reapplication = {
  "headerId": {"kind":"id","label":"headerId","required":true},
} as const;

export const InvoiceIssue = {
  "invoiceNo": {"kind":"invoiceNumber","label":"invoiceNo","required":true,"maxLength":60},
  "fileId": {"kind":"id","label":"fileId","required":true},
} as const;

export const InvoiceReversal = {
  "reversalNo": {"kind":"invoiceNumber","label":"reversalNo","required":true,"maxLength":60},
  "reason": {"kind":"multiline","label":"reason","required":true,"minLength":1,"maxLength":500},
} as const;

export const Office = {
  "id": {"kind":"id","label":"id","required":true},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"OfficeKind"},
  "officeName": {"kind":"text","label":"officeName","required":true,"minLength":1,"maxLength":100},
  "officeAddress": {"kind":"text","label":"officeAddress","required":true,"minLength":1,"maxLength":200},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "licenceNo": {"kind":"text","label":"licenceNo","required":true,"minLength":1,"maxLength":60},
  "registerMark": {"kind":"text","label":"registerMark","required":true,"minLength":1,"maxLength":60},
  "keptPercent": {"kind":"integer","label":"keptPercent","required":true,"minimum":0,"maximum":100},
  "isOpen": {"kind":"boolean","label":"isOpen","required":true},
  "fingerprint": {"kind":"digest","label":"fingerprint","required":false},
  "isSelfIssued": {"kind":"boolean","label":"isSelfIssued","required":false},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":false},
  "staffCount": {"kind":"integer","label":"staffCount","required":false,"minimum":0,"maximum":9007199254740991},
  "staffNeeded": {"kind":"integer","label":"staffNeeded","required":false,"minimum":0,"maximum":9007199254740991},
} as const;

export const ServiceTerms = {
  "service": {"kind":"enum","label":"service","required":true,"enum":"JudicialService"},
  "isOffered": {"kind":"boolean","label":"isOffered","required":true},
  "isOpen": {"kind":"boolean","label":"isOpen","required":true},
  "office": {"kind":"object","label":"office","required":false},
  "fee": {"kind":"fen","label":"fee","required":true},
  "postage": {"kind":"fen","label":"postage","required":true},
  "workingDays": {"kind":"integer","label":"workingDays","required":true,"minimum":0,"maximum":9007199254740991},
  "dueOn": {"kind":"date","label":"dueOn","required":true},
  "isCalendarKnown": {"kind":"boolean","label":"isCalendarKnown","required":true},
} as const;

export const ServiceTermsList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const MatterTemplate = {
  "id": {"kind":"id","label":"id","required":true},
  "service": {"kind":"enum","label":"service","required":true,"enum":"JudicialService"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "questions": {"kind":"text","label":"questions","required":true,"list":true,"minLength":1,"maxLength":200,"maxItems":20},
  "notice": {"kind":"multiline","label":"notice","required":true,"minLength":1,"maxLength":20000},
  "wording": {"kind":"multiline","label":"wording","required":true,"minLength":1,"maxLength":20000},
  "isActive": {"kind":"boolean","label":"isActive","required":true},
} as const;

export const MatterTemplateList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Material = {
  "fileId": {"kind":"id","label":"fileId","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
} as const;

export const Answer = {
  "question": {"kind":"text","label":"question","required":true,"minLength":1,"maxLength":200},
  "answer": {"kind":"multiline","label":"answer","required":true,"minLength":1,"maxLength":500},
} as const;

export const Application = {
  "service": {"kind":"enum","label":"service","required":false,"enum":"JudicialService"},
  "attestationIds": {"kind":"id","label":"attestationIds","required":false,"list":true,"maxItems":200},
  "templateId": {"kind":"id","label":"templateId","required":true},
  "purpose": {"kind":"multiline","label":"purpose","required":true,"minLength":1,"maxLength":500},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "agentName": {"kind":"text","label":"agentName","required":false,"minLength":2,"maxLength":100},
  "agentIdcard": {"kind":"identityNumber","label":"agentIdcard","required":false,"maxLength":60},
  "attorneyId": {"kind":"id","label":"attorneyId","required":false},
  "materials": {"kind":"object","label":"materials","required":false,"list":true,"maxItems":20},
  "answers": {"kind":"object","label":"answers","required":false,"list":true,"maxItems":20},
  "delivery": {"kind":"enum","label":"delivery","required":true,"enum":"DeliveryWay"},
  "addressId": {"kind":"id","label":"addressId","required":false},
  "goods": {"kind":"multiline","label":"goods","required":false,"minLength":1,"maxLength":500},
  "shop": {"kind":"multiline","label":"shop","required":false,"minLength":1,"maxLength":500},
  "budget": {"kind":"fen","label":"budget","required":false,"minimum":1,"maximum":100000000},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "clientId": {"kind":"id","label":"clientId","required":false},
} as const;

export const JudicialOrder = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true},
  "service": {"kind":"enum","label":"service","required":true,"enum":"JudicialService"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"JudicialStatus"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "purpose": {"kind":"multiline","label":"purpose","required":true,"minLength":1,"maxLength":500},
  "applicantName": {"kind":"text","label":"applicantName","required":true,"minLength":1,"maxLength":100},
  "firmName": {"kind":"text","label":"firmName","required":false,"minLength":1,"maxLength":100},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "cost": {"kind":"fen","label":"cost","required":true},
  "handlers": {"kind":"text","label":"handlers","required":true,"list":true,"minLength":1,"maxLength":100},
  "deadline": {"kind":"date","label":"deadline","required":false},
  "isOverdue": {"kind":"boolean","label":"isOverdue","required":true},
  "registerNo": {"kind":"text","label":"registerNo","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":false},
} as const;

export const OrderDocument = {
  "id": {"kind":"id","label":"id","required":true},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"DocumentKind"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const OrderEvent = {
  "move": {"kind":"enum","label":"move","required":true,"enum":"JudicialMove"},
  "at": {"kind":"instant","label":"at","required":true},
  "actorName": {"kind":"text","label":"actorName","required":false,"minLength":1,"maxLength":100},
  "isByOffice": {"kind":"boolean","label":"isByOffice","required":true},
  "confirmsAuthority": {"kind":"boolean","label":"confirmsAuthority","required":false},
  "note": {"kind":"multiline","label":"note","required":false,"minLength":1,"maxLength":2000},
} as const;

export const JudicialFacts = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "moves": {"kind":"enum","label":"moves","required":true,"list":true,"enum":"JudicialMove"},
  "isBusy": {"kind":"boolean","label":"isBusy","required":true},
  "officeName": {"kind":"text","label":"officeName","required":true,"minLength":1,"maxLength":100},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "agentName": {"kind":"text","label":"agentName","required":false,"minLength":2,"maxLength":100},
  "isByOperator": {"kind":"boolean","label":"isByOperator","required":false},
  "answers": {"kind":"object","label":"answers","required":true,"list":true},
  "goods": {"kind":"multiline","label":"goods","required":false,"minLength":1,"maxLength":500},
  "shop": {"kind":"multiline","label":"shop","required":false,"minLength":1,"maxLength":500},
  "itemCount": {"kind":"integer","label":"itemCount","required":true,"minimum":0,"maximum":9007199254740991},
  "fee": {"kind":"fen","label":"fee","required":true},
  "postage": {"kind":"fen","label":"postage","required":false},
  "budget": {"kind":"fen","label":"budget","required":false},
  "spent": {"kind":"fen","label":"spent","required":false},
  "returned": {"kind":"fen","label":"returned","required":false},
  "keptPercent": {"kind":"integer","label":"keptPercent","required":true,"minimum":0,"maximum":100},
  "workingDays": {"kind":"integer","label":"workingDays","required":true,"minimum":0,"maximum":9007199254740991},
  "dueOn": {"kind":"date","label":"dueOn","required":false},
  "isCalendarKnown": {"kind":"boolean","label":"isCalendarKnown","required":true},
  "delivery": {"kind":"enum","label":"delivery","required":true,"enum":"DeliveryWay"},
  "address": {"kind":"multiline","label":"address","required":false,"minLength":1,"maxLength":2000},
  "carrier": {"kind":"text","label":"carrier","required":false,"minLength":1,"maxLength":60},
  "trackingNo": {"kind":"text","label":"trackingNo","required":false,"minLength":1,"maxLength":60},
  "forms": {"kind":"enum","label":"forms","required":true,"list":true,"enum":"FormKind"},
  "statement": {"kind":"multiline","label":"statement","required":false,"minLength":1,"maxLength":20000},
  "conclusion": {"kind":"multiline","label":"conclusion","required":false,"minLength":1,"maxLength":20000},
  "documents": {"kind":"object","label":"documents","required":true,"list":true},
  "events": {"kind":"object","label":"events","required":true,"list":true},
} as const;

export const JudicialOrderDetail = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true},
  "service": {"kind":"enum","label":"service","required":true,"enum":"JudicialService"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"JudicialStatus"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "purpose": {"kind":"multiline","label":"purpose","required":true,"minLength":1,"maxLength":500},
  "applicantName": {"kind":"text","label":"applicantName","required":true,"minLength":1,"maxLength":100},
  "firmName": {"kind":"text","label":"firmName","required":false,"minLength":1,"maxLength":100},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "cost": {"kind":"fen","label":"cost","required":true},
  "handlers": {"kind":"text","label":"handlers","required":true,"list":true,"minLength":1,"maxLength":100},
  "deadline": {"kind":"date","label":"deadline","required":false},
  "isOverdue": {"kind":"boolean","label":"isOverdue","required":true},
  "registerNo": {"kind":"text","label":"registerNo","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":false},
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "moves": {"kind":"enum","label":"moves","required":true,"list":true,"enum":"JudicialMove"},
  "isBusy": {"kind":"boolean","label":"isBusy","required":true},
  "officeName": {"kind":"text","label":"officeName","required":true,"minLength":1,"maxLength":100},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "agentName": {"kind":"text","label":"agentName","required":false,"minLength":2,"maxLength":100},
  "isByOperator": {"kind":"boolean","label":"isByOperator","required":false},
  "answers": {"kind":"object","label":"answers","required":true,"list":true},
  "goods": {"kind":"multiline","label":"goods","required":false,"minLength":1,"maxLength":500},
  "shop": {"kind":"multiline","label":"shop","required":false,"minLength":1,"maxLength":500},
  "itemCount": {"kind":"integer","label":"itemCount","required":true,"minimum":0,"maximum":9007199254740991},
  "fee": {"kind":"fen","label":"fee","required":true},
  "postage": {"kind":"fen","label":"postage","required":false},
  "budget": {"kind":"fen","label":"budget","required":false},
  "spent": {"kind":"fen","label":"spent","required":false},
  "returned": {"kind":"fen","label":"returned","required":false},
  "keptPercent": {"kind":"integer","label":"keptPercent","required":true,"minimum":0,"maximum":100},
  "workingDays": {"kind":"integer","label":"workingDays","required":true,"minimum":0,"maximum":9007199254740991},
  "dueOn": {"kind":"date","label":"dueOn","required":false},
  "isCalendarKnown": {"kind":"boolean","label":"isCalendarKnown","required":true},
  "delivery": {"kind":"enum","label":"delivery","required":true,"enum":"DeliveryWay"},
  "address": {"kind":"multiline","label":"address","required":false,"minLength":1,"maxLength":2000},
  "carrier": {"kind":"text","label":"carrier","required":false,"minLength":1,"maxLength":60},
  "trackingNo": {"kind":"text","label":"trackingNo","required":false,"minLength":1,"maxLength":60},
  "forms": {"kind":"enum","label":"forms","required":true,"list":true,"enum":"FormKind"},
  "statement": {"kind":"multiline","label":"statement","required":false,"minLength":1,"maxLength":20000},
  "conclusion": {"kind":"multiline","label":"conclusion","required":false,"minLength":1,"maxLength":20000},
  "documents": {"kind":"object","label":"documents","required":true,"list":true},
  "events": {"kind":"object","label":"events","required":true,"list":true},
} as const;

export const JudicialOrderList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CheckLine = {
  "title": {"kind":"object","label":"title","required":true},
  "status": {"kind":"text","label":"status","required":true},
  "findings": {"kind":"object","label":"findings","required":true,"list":true},
} as const;

export const OrderItem = {
  "id": {"kind":"id","label":"id","required":true},
  "orderId": {"kind":"id","label":"orderId","required":true},
  "attestationId": {"kind":"id","label":"attestationId","required":true},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "outcome": {"kind":"enum","label":"outcome","required":true,"enum":"Outcome"},
  "manifestSha256": {"kind":"digest","label":"manifestSha256","required":true},
  "step": {"kind":"enum","label":"step","required":false,"enum":"PurchaseStep"},
  "verdict": {"kind":"enum","label":"verdict","required":false,"enum":"CheckVerdict"},
  "checkedAt": {"kind":"instant","label":"checkedAt","required":false},
  "checks": {"kind":"object","label":"checks","required":true,"list":true},
} as const;

export const OrderItemList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const OrderChoice = {
  "id": {"kind":"id","label":"id","required":true},
} as const;

export const OrderOffice = {
  "office": {"kind":"object","label":"office","required":true},
  "handlers": {"kind":"text","label":"handlers","required":true,"list":true,"minLength":1,"maxLength":100},
} as const;

export const FormLinks = {
  "apply": {"kind":"text","label":"apply","required":false},
  "acceptance": {"kind":"text","label":"acceptance","required":false},
  "inform": {"kind":"text","label":"inform","required":false},
  "inquiry": {"kind":"text","label":"inquiry","required":false},
  "commission": {"kind":"text","label":"commission","required":false},
} as const;

export const SealImage = {
  "imgUrl": {"kind":"text","label":"imgUrl","required":true,"maxLength":400000},
} as const;

export const OrderSignature = {
  "id": {"kind":"id","label":"id","required":true},
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "drawing": {"kind":"text","label":"drawing","required":false,"maxLength":400000},
  "smsCode": {"kind":"digits","label":"smsCode","required":true,"maxLength":40},
  "codeTicket": {"kind":"text","label":"codeTicket","required":true,"minLength":1,"maxLength":200},
} as const;

export const Order = {
  "id": {"kind":"id","label":"id","required":true},
  "no": {"kind":"code","label":"no","required":true},
  "method": {"kind":"enum","label":"method","required":true,"enum":"PayMethod"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"OrderStatus"},
  "amount": {"kind":"fen","label":"amount","required":true},
  "packageName": {"kind":"text","label":"packageName","required":false,"minLength":1,"maxLength":200},
  "refunded": {"kind":"fen","label":"refunded","required":true},
  "refundable": {"kind":"fen","label":"refundable","required":true},
  "invoiceable": {"kind":"fen","label":"invoiceable","required":true},
  "invoiceId": {"kind":"id","label":"invoiceId","required":false},
  "payerName": {"kind":"text","label":"payerName","required":false,"minLength":1,"maxLength":100},
  "tradeNo": {"kind":"code","label":"tradeNo","required":false},
  "reportedAmount": {"kind":"fen","label":"reportedAmount","required":false},
  "isOnPhone": {"kind":"boolean","label":"isOnPhone","required":false},
  "reason": {"kind":"multiline","label":"reason","required":false,"minLength":1,"maxLength":500},
  "holderName": {"kind":"text","label":"holderName","required":true,"minLength":1,"maxLength":100},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":false},
  "paidAt": {"kind":"instant","label":"paidAt","required":false},
} as const;

export const OrderVersion = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
} as const;

export const Supplement = {
  "note": {"kind":"multiline","label":"note","required":true,"minLength":1,"maxLength":2000},
  "materials": {"kind":"object","label":"materials","required":false,"list":true,"maxItems":20},
  "attestationIds": {"kind":"id","label":"attestationIds","required":false,"list":true,"maxItems":200},
} as const;

export const OrderNote = {
  "note": {"kind":"multiline","label":"note","required":true,"minLength":1,"maxLength":2000},
} as const;

export const Colleague = {
  "id": {"kind":"id","label":"id","required":true},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "openOrders": {"kind":"integer","label":"openOrders","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ColleagueList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Acceptance = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "handlerIds": {"kind":"id","label":"handlerIds","required":true,"list":true,"maxItems":2},
  "confirmsAuthority": {"kind":"boolean","label":"confirmsAuthority","required":false},
} as const;

export const Assignment = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "handlerIds": {"kind":"id","label":"handlerIds","required":true,"list":true,"maxItems":2},
} as const;

export const OrderReason = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "reason": {"kind":"multiline","label":"reason","required":true,"minLength":1,"maxLength":2000},
} as const;

export const OrderRefusal = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "reason": {"kind":"multiline","label":"reason","required":true,"minLength":1,"maxLength":2000},
  "keptFee": {"kind":"fen","label":"keptFee","required":false,"minimum":0,"maximum":100000000},
  "spent": {"kind":"fen","label":"spent","required":false,"minimum":0,"maximum":100000000},
} as const;

export const StepRecord = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "step": {"kind":"enum","label":"step","required":true,"enum":"PurchaseStep"},
  "note": {"kind":"multiline","label":"note","required":true,"minLength":1,"maxLength":2000},
  "attestationIds": {"kind":"id","label":"attestationIds","required":true,"list":true,"maxItems":200},
  "spent": {"kind":"fen","label":"spent","required":false,"minimum":1,"maximum":100000000},
} as const;

export const Draft = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "statement": {"kind":"multiline","label":"statement","required":true,"minLength":1,"maxLength":20000},
  "conclusion": {"kind":"multiline","label":"conclusion","required":false,"minLength":1,"maxLength":20000},
  "practiceNo": {"kind":"text","label":"practiceNo","required":false,"minLength":1,"maxLength":60},
} as const;

export const Cosignature = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "practiceNo": {"kind":"text","label":"practiceNo","required":true,"minLength":1,"maxLength":60},
} as const;

export const Dispatch = {
  "version": {"kind":"integer","label":"version","required":true,"minimum":0,"maximum":1000000},
  "carrier": {"kind":"text","label":"carrier","required":true,"minLength":1,"maxLength":60},
  "trackingNo": {"kind":"text","label":"trackingNo","required":true,"minLength":1,"maxLength":60},
} as const;

export const MatterTemplateInput = {
  "service": {"kind":"enum","label":"service","required":true,"enum":"JudicialService"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "questions": {"kind":"text","label":"questions","required":false,"list":true,"minLength":1,"maxLength":200,"maxItems":20},
  "notice": {"kind":"multiline","label":"notice","required":true,"minLength":1,"maxLength":20000},
  "wording": {"kind":"multiline","label":"wording","required":true,"minLength":1,"maxLength":20000},
  "isActive": {"kind":"boolean","label":"isActive","required":true},
} as const;

export const OfficeList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const OfficeInput = {
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"OfficeKind"},
  "officeName": {"kind":"text","label":"officeName","required":true,"minLength":1,"maxLength":100},
  "officeAddress": {"kind":"text","label":"officeAddress","required":true,"minLength":1,"maxLength":200},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "licenceNo": {"kind":"text","label":"licenceNo","required":true,"minLength":1,"maxLength":60},
  "registerMark": {"kind":"text","label":"registerMark","required":true,"minLength":1,"maxLength":60},
  "keptPercent": {"kind":"integer","label":"keptPercent","required":true,"minimum":0,"maximum":100},
  "isOpen": {"kind":"boolean","label":"isOpen","required":true},
  "removesKey": {"kind":"boolean","label":"removesKey","required":false},
} as const;

export const OfficeKey = {
  "certificatePem": {"kind":"multiline","label":"certificatePem","required":false,"minLength":1,"maxLength":12000},
  "privateKeyPem": {"kind":"multiline","label":"privateKeyPem","required":false,"minLength":1,"maxLength":12000},
} as const;

export const CalendarDay = {
  "day": {"kind":"date","label":"day","required":true},
  "isWorking": {"kind":"boolean","label":"isWorking","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":60},
  "isEdited": {"kind":"boolean","label":"isEdited","required":true},
} as const;

export const CalendarDayList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CalendarChange = {
  "firstDay": {"kind":"date","label":"firstDay","required":true},
  "lastDay": {"kind":"date","label":"lastDay","required":false},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":60},
  "isWorking": {"kind":"boolean","label":"isWorking","required":false},
} as const;

export const CourtFacts = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "holderName": {"kind":"text","label":"holderName","required":true,"minLength":1,"maxLength":100},
  "platform": {"kind":"text","label":"platform","required":true,"minLength":1,"maxLength":100},
  "sealedAt": {"kind":"instant","label":"sealedAt","required":true},
  "files": {"kind":"object","label":"files","required":true,"list":true},
  "proof": {"kind":"object","label":"proof","required":true},
  "trustFingerprint": {"kind":"digest","label":"trustFingerprint","required":true},
  "queryUrl": {"kind":"text","label":"queryUrl","required":false},
} as const;

export const SigningKeyInfo = {
  "id": {"kind":"id","label":"id","required":true},
  "purpose": {"kind":"enum","label":"purpose","required":true,"enum":"KeyPurpose"},
  "fingerprint": {"kind":"text","label":"fingerprint","required":true},
  "name": {"kind":"text","label":"name","required":false},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "retiredAt": {"kind":"instant","label":"retiredAt","required":false},
} as const;

export const SigningKeyList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const KeyRotation = {
  "purpose": {"kind":"enum","label":"purpose","required":true,"enum":"KeyPurpose"},
} as const;

export const KeyImport = {
  "certificatePem": {"kind":"multiline","label":"certificatePem","required":true,"minLength":1,"maxLength":12000},
  "privateKeyPem": {"kind":"multiline","label":"privateKeyPem","required":true,"minLength":1,"maxLength":12000},
} as const;

export const NewProcess = {
  "url": {"kind":"link","label":"url","required":false,"maxLength":8000},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "batchId": {"kind":"id","label":"batchId","required":false},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
} as const;

export const ProcessTime = {
  "status": {"kind":"enum","label":"status","required":true,"enum":"Status"},
  "elapsed": {"kind":"seconds","label":"elapsed","required":true,"minimum":0},
  "remaining": {"kind":"seconds","label":"remaining","required":true,"minimum":0},
  "ahead": {"kind":"integer","label":"ahead","required":true,"minimum":0,"maximum":9007199254740991},
  "isEnding": {"kind":"boolean","label":"isEnding","required":true},
  "batchId": {"kind":"id","label":"batchId","required":false},
} as const;

export const Operator = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "actorName": {"kind":"text","label":"actorName","required":true},
} as const;

export const RecordingStart = {
  "type": {"kind":"enum","label":"type","required":true,"enum":"SceneType"},
  "mediaType": {"kind":"enum","label":"mediaType","required":true},
  "deviceTime": {"kind":"instant","label":"deviceTime","required":true},
  "deviceStartedAt": {"kind":"instant","label":"deviceStartedAt","required":true},
  "deviceName": {"kind":"text","label":"deviceName","required":false,"minLength":1,"maxLength":300},
  "sensors": {"kind":"text","label":"sensors","required":false,"minLength":1,"maxLength":300},
  "position": {"kind":"object","label":"position","required":false},
} as const;

export const RecordingEnd = {
  "id": {"kind":"id","label":"id","required":true},
  "partCount": {"kind":"integer","label":"partCount","required":true,"minimum":1,"maximum":100000},
  "partsDigest": {"kind":"text","label":"partsDigest","required":true},
  "deviceFinishedAt": {"kind":"instant","label":"deviceFinishedAt","required":true},
  "interruptions": {"kind":"enum","label":"interruptions","required":false,"list":true,"enum":"RecordingInterruption","maxItems":6},
  "wasInterrupted": {"kind":"boolean","label":"wasInterrupted","required":false},
  "position": {"kind":"object","label":"position","required":false},
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "labels": {"kind":"text","label":"labels","required":false,"list":true,"minLength":1,"maxLength":50,"maxItems":20},
  "remark": {"kind":"multiline","label":"remark","required":false,"maxLength":2000},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false,"maxLength":100},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
} as const;

export const Recorder = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":300},
  "fingerprint": {"kind":"code","label":"fingerprint","required":true},
  "boundAt": {"kind":"instant","label":"boundAt","required":false},
  "lastUsedAt": {"kind":"instant","label":"lastUsedAt","required":false},
} as const;

export const RecorderList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const DeviceBinding = {
  "bindingCode": {"kind":"text","label":"bindingCode","required":true,"minLength":1,"maxLength":40},
} as const;

export const DeviceRegistration = {
  "bindingCode": {"kind":"text","label":"bindingCode","required":false,"minLength":1,"maxLength":40},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":false},
  "fingerprint": {"kind":"code","label":"fingerprint","required":true},
} as const;

export const DeviceReceipt = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "isNew": {"kind":"boolean","label":"isNew","required":true},
} as const;

export const ChainInfo = {
  "chainMode": {"kind":"enum","label":"chainMode","required":true,"enum":"ChainMode"},
  "chainCount": {"kind":"integer","label":"chainCount","required":true,"minimum":0,"maximum":9007199254740991},
  "chainTime": {"kind":"instant","label":"chainTime","required":false},
  "explorerUrl": {"kind":"text","label":"explorerUrl","required":true},
  "logOrigin": {"kind":"code","label":"logOrigin","required":true},
  "logKey": {"kind":"code","label":"logKey","required":true},
  "lastAnchor": {"kind":"object","label":"lastAnchor","required":false},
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

export const OutsideParty = {
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"PartyKind"},
  "name": {"kind":"text","label":"name","required":true},
  "state": {"kind":"enum","label":"state","required":true},
  "backlog": {"kind":"integer","label":"backlog","required":true,"minimum":0,"maximum":9007199254740991},
  "lastSuccessAt": {"kind":"instant","label":"lastSuccessAt","required":false},
  "lastProblem": {"kind":"text","label":"lastProblem","required":false},
  "lastProblemAt": {"kind":"instant","label":"lastProblemAt","required":false},
} as const;

export const LogConflict = {
  "id": {"kind":"id","label":"id","required":true},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"ConflictKind"},
  "origin": {"kind":"code","label":"origin","required":true},
  "refusedBy": {"kind":"text","label":"refusedBy","required":false},
  "heldSize": {"kind":"integer","label":"heldSize","required":true,"minimum":0,"maximum":9007199254740991},
  "heldNote": {"kind":"text","label":"heldNote","required":false},
  "offeredSize": {"kind":"integer","label":"offeredSize","required":true,"minimum":0,"maximum":9007199254740991},
  "offeredNote": {"kind":"text","label":"offeredNote","required":true},
  "firstSeenAt": {"kind":"instant","label":"firstSeenAt","required":true},
  "lastSeenAt": {"kind":"instant","label":"lastSeenAt","required":true},
} as const;

export const Witnessing = {
  "key": {"kind":"text","label":"key","required":true},
  "address": {"kind":"text","label":"address","required":true},
  "logs": {"kind":"object","label":"logs","required":true,"list":true},
} as const;

export const Independence = {
  "parties": {"kind":"object","label":"parties","required":true,"list":true},
  "conflicts": {"kind":"object","label":"conflicts","required":true,"list":true},
  "logKeys": {"kind":"code","label":"logKeys","required":true,"list":true},
  "witnessing": {"kind":"object","label":"witnessing","required":true},
} as const;

export const AwaitedTimestamps = {
  "waiting": {"kind":"integer","label":"waiting","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ServiceChoice = {
  "service": {"kind":"enum","label":"service","required":true,"enum":"Service"},
} as const;

export const Price = {
  "service": {"kind":"enum","label":"service","required":true,"enum":"Service"},
  "price": {"kind":"fen","label":"price","required":true,"minimum":0,"maximum":100000000},
} as const;

export const Offer = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "service": {"kind":"enum","label":"service","required":true,"enum":"Service"},
  "quantity": {"kind":"integer","label":"quantity","required":true,"minimum":1,"maximum":1000000},
  "price": {"kind":"fen","label":"price","required":true,"minimum":1,"maximum":100000000},
  "validDays": {"kind":"integer","label":"validDays","required":true,"minimum":1,"maximum":3650},
  "isOnSale": {"kind":"boolean","label":"isOnSale","required":true},
} as const;

export const PriceRules = {
  "prices": {"kind":"object","label":"prices","required":true,"list":true},
  "offers": {"kind":"object","label":"offers","required":true,"list":true},
  "invitationReward": {"kind":"fen","label":"invitationReward","required":true},
  "rules": {"kind":"object","label":"rules","required":true,"list":true},
} as const;

export const PriceList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const QuoteItem = {
  "service": {"kind":"enum","label":"service","required":true,"enum":"Service"},
  "quantity": {"kind":"integer","label":"quantity","required":true,"minimum":1,"maximum":1000000},
} as const;

export const QuoteRequest = {
  "items": {"kind":"object","label":"items","required":true,"list":true,"maxItems":20},
} as const;

export const Quote = {
  "total": {"kind":"fen","label":"total","required":true},
} as const;

export const Trade = {
  "total": {"kind":"fen","label":"total","required":true},
  "fromPackages": {"kind":"integer","label":"fromPackages","required":false,"minimum":0,"maximum":9007199254740991},
  "due": {"kind":"fen","label":"due","required":false},
  "shortfall": {"kind":"fen","label":"shortfall","required":false},
} as const;

export const Balance = {
  "available": {"kind":"fen","label":"available","required":false},
  "held": {"kind":"fen","label":"held","required":false},
  "rewards": {"kind":"fen","label":"rewards","required":false},
  "monthlyLimit": {"kind":"fen","label":"monthlyLimit","required":false},
  "spentThisMonth": {"kind":"fen","label":"spentThisMonth","required":true},
} as const;

export const OwnedPackage = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "service": {"kind":"enum","label":"service","required":true,"enum":"Service"},
  "quantity": {"kind":"integer","label":"quantity","required":true,"minimum":1,"maximum":1000000},
  "remaining": {"kind":"integer","label":"remaining","required":true,"minimum":0,"maximum":9007199254740991},
  "isExpired": {"kind":"boolean","label":"isExpired","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const OwnedPackageList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const PackagePurchase = {
  "id": {"kind":"id","label":"id","required":true},
  "price": {"kind":"fen","label":"price","required":true,"minimum":1,"maximum":100000000},
} as const;

export const StatementLine = {
  "id": {"kind":"text","label":"id","required":true},
  "movement": {"kind":"enum","label":"movement","required":true,"enum":"Movement"},
  "service": {"kind":"enum","label":"service","required":false,"enum":"Expense"},
  "subject": {"kind":"text","label":"subject","required":true},
  "amount": {"kind":"fen","label":"amount","required":true},
  "change": {"kind":"fen","label":"change","required":true},
  "available": {"kind":"fen","label":"available","required":true},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const StatementLineList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Charge = {
  "id": {"kind":"id","label":"id","required":true},
  "subject": {"kind":"text","label":"subject","required":true},
  "service": {"kind":"enum","label":"service","required":true,"enum":"Expense"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"ChargeStatus"},
  "price": {"kind":"fen","label":"price","required":true},
  "fromPackage": {"kind":"boolean","label":"fromPackage","required":true},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const ChargeList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const MonthlySpending = {
  "month": {"kind":"text","label":"month","required":true},
  "actions": {"kind":"fen","label":"actions","required":true},
  "packages": {"kind":"fen","label":"packages","required":true},
} as const;

export const MonthlySpendingList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const SpendingLimit = {
  "id": {"kind":"id","label":"id","required":true},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "monthlyLimit": {"kind":"fen","label":"monthlyLimit","required":false},
  "spentThisMonth": {"kind":"fen","label":"spentThisMonth","required":true},
} as const;

export const SpendingLimitList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const LimitChange = {
  "monthlyLimit": {"kind":"fen","label":"monthlyLimit","required":false,"minimum":0,"maximum":100000000},
} as const;

export const RechargeWays = {
  "methods": {"kind":"enum","label":"methods","required":true,"list":true,"enum":"RechargeMethod"},
  "hasWechatH5": {"kind":"boolean","label":"hasWechatH5","required":false},
  "hasWechatJsapi": {"kind":"boolean","label":"hasWechatJsapi","required":false},
  "bankAccountName": {"kind":"text","label":"bankAccountName","required":false},
  "bankName": {"kind":"text","label":"bankName","required":false},
  "bankAccountNo": {"kind":"code","label":"bankAccountNo","required":false},
} as const;

export const OrderList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Recharge = {
  "amount": {"kind":"fen","label":"amount","required":true,"minimum":1,"maximum":100000000},
  "method": {"kind":"enum","label":"method","required":true,"enum":"RechargeMethod"},
  "payerName": {"kind":"text","label":"payerName","required":false,"minLength":1,"maxLength":100},
  "voucherId": {"kind":"id","label":"voucherId","required":false},
} as const;

export const WechatAnswer = {
  "state": {"kind":"text","label":"state","required":false,"minLength":1,"maxLength":200},
  "code": {"kind":"text","label":"code","required":false,"minLength":1,"maxLength":4000},
} as const;

export const WechatPayRequest = {
  "appId": {"kind":"text","label":"appId","required":true},
  "timeStamp": {"kind":"text","label":"timeStamp","required":true},
  "nonceStr": {"kind":"text","label":"nonceStr","required":true},
  "package": {"kind":"text","label":"package","required":true},
  "signType": {"kind":"text","label":"signType","required":true},
  "paySign": {"kind":"text","label":"paySign","required":true},
} as const;

export const PhonePayment = {
  "url": {"kind":"text","label":"url","required":false},
  "request": {"kind":"object","label":"request","required":false},
} as const;

export const RefundRequest = {
  "amount": {"kind":"fen","label":"amount","required":true,"minimum":1,"maximum":100000000},
  "reason": {"kind":"multiline","label":"reason","required":true,"minLength":1,"maxLength":500},
} as const;

export const Refund = {
  "id": {"kind":"id","label":"id","required":true},
  "orderId": {"kind":"id","label":"orderId","required":true},
  "no": {"kind":"code","label":"no","required":true},
  "method": {"kind":"enum","label":"method","required":true,"enum":"PayMethod"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"RefundStatus"},
  "amount": {"kind":"fen","label":"amount","required":true},
  "reason": {"kind":"multiline","label":"reason","required":true,"minLength":1,"maxLength":500},
  "problem": {"kind":"object","label":"problem","required":false},
  "holderName": {"kind":"text","label":"holderName","required":true,"minLength":1,"maxLength":100},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const RefundList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const PriceChange = {
  "service": {"kind":"enum","label":"service","required":true,"enum":"Service"},
  "price": {"kind":"fen","label":"price","required":true,"minimum":0,"maximum":100000000},
} as const;

export const OfferList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const OfferInput = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "service": {"kind":"enum","label":"service","required":true,"enum":"Service"},
  "quantity": {"kind":"integer","label":"quantity","required":true,"minimum":1,"maximum":1000000},
  "price": {"kind":"fen","label":"price","required":true,"minimum":1,"maximum":100000000},
  "validDays": {"kind":"integer","label":"validDays","required":true,"minimum":1,"maximum":3650},
  "isOnSale": {"kind":"boolean","label":"isOnSale","required":true},
} as const;

export const OfferChanges = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "price": {"kind":"fen","label":"price","required":true,"minimum":1,"maximum":100000000},
  "isOnSale": {"kind":"boolean","label":"isOnSale","required":true},
} as const;

export const TransferConfirmation = {
  "receivedAmount": {"kind":"fen","label":"receivedAmount","required":true,"minimum":1,"maximum":100000000},
  "tradeNo": {"kind":"text","label":"tradeNo","required":true,"minLength":1,"maxLength":64},
} as const;

export const BookCheck = {
  "book": {"kind":"enum","label":"book","required":true,"enum":"Book"},
  "ledger": {"kind":"fen","label":"ledger","required":true},
  "records": {"kind":"fen","label":"records","required":true},
} as const;

export const Reconciliation = {
  "books": {"kind":"object","label":"books","required":true,"list":true},
  "wrongWallets": {"kind":"integer","label":"wrongWallets","required":true,"minimum":0,"maximum":9007199254740991},
  "disputed": {"kind":"object","label":"disputed","required":true,"list":true},
  "isBalanced": {"kind":"boolean","label":"isBalanced","required":true},
} as const;

export const MonitoringOptions = {
  "hasSearch": {"kind":"boolean","label":"hasSearch","required":true},
  "maxPages": {"kind":"integer","label":"maxPages","required":true,"minimum":1,"maximum":10000},
} as const;

export const MonitorQuery = {
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":false,"enum":"MonitorType"},
  "status": {"kind":"enum","label":"status","required":false,"enum":"MonitorStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
} as const;

export const Monitor = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":true,"enum":"MonitorType"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"MonitorStatus"},
  "months": {"kind":"integer","label":"months","required":true,"minimum":0,"maximum":9007199254740991},
  "interval": {"kind":"enum","label":"interval","required":true,"enum":"CheckInterval"},
  "autoPreserve": {"kind":"boolean","label":"autoPreserve","required":true},
  "isRunning": {"kind":"boolean","label":"isRunning","required":true},
  "findingCount": {"kind":"integer","label":"findingCount","required":true,"minimum":0,"maximum":9007199254740991},
  "failures": {"kind":"integer","label":"failures","required":true,"minimum":0,"maximum":9007199254740991},
  "attestationId": {"kind":"id","label":"attestationId","required":false},
  "attestationNo": {"kind":"code","label":"attestationNo","required":false,"maxLength":64},
  "url": {"kind":"link","label":"url","required":false,"minLength":1,"maxLength":2000},
  "selector": {"kind":"text","label":"selector","required":false,"maxLength":300},
  "ignoreSelectors": {"kind":"text","label":"ignoreSelectors","required":true,"list":true,"minLength":1,"maxLength":300,"maxItems":20},
  "ignoreTexts": {"kind":"text","label":"ignoreTexts","required":true,"list":true,"minLength":1,"maxLength":300,"maxItems":20},
  "sources": {"kind":"link","label":"sources","required":true,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
  "pageBudget": {"kind":"integer","label":"pageBudget","required":true,"minimum":1,"maximum":10000},
  "usesSearch": {"kind":"boolean","label":"usesSearch","required":true},
  "keywords": {"kind":"text","label":"keywords","required":false,"maxLength":100},
  "ownSites": {"kind":"link","label":"ownSites","required":true,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "nextRunAt": {"kind":"instant","label":"nextRunAt","required":false},
  "endsAt": {"kind":"instant","label":"endsAt","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":false},
} as const;

export const MonitorList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const WatchableQuery = {
  "type": {"kind":"enum","label":"type","required":true,"enum":"MonitorType"},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const NewWebsiteMonitor = {
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "url": {"kind":"link","label":"url","required":false,"minLength":1,"maxLength":2000},
  "attestationId": {"kind":"id","label":"attestationId","required":false},
  "selector": {"kind":"text","label":"selector","required":false,"maxLength":300},
  "ignoreSelectors": {"kind":"text","label":"ignoreSelectors","required":false,"list":true,"minLength":1,"maxLength":300,"maxItems":20},
  "ignoreTexts": {"kind":"text","label":"ignoreTexts","required":false,"list":true,"minLength":1,"maxLength":300,"maxItems":20},
  "months": {"kind":"integer","label":"months","required":true,"minimum":1,"maximum":36},
  "interval": {"kind":"enum","label":"interval","required":true,"enum":"CheckInterval"},
  "autoPreserve": {"kind":"boolean","label":"autoPreserve","required":false},
  "caseId": {"kind":"id","label":"caseId","required":false},
} as const;

export const NewArticleMonitor = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "text": {"kind":"multiline","label":"text","required":false,"minLength":1,"maxLength":100000},
  "url": {"kind":"link","label":"url","required":false,"minLength":1,"maxLength":2000},
  "attestationId": {"kind":"id","label":"attestationId","required":false},
  "sources": {"kind":"link","label":"sources","required":false,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
  "pageBudget": {"kind":"integer","label":"pageBudget","required":false,"minimum":1,"maximum":10000},
  "usesSearch": {"kind":"boolean","label":"usesSearch","required":false},
  "keywords": {"kind":"text","label":"keywords","required":false,"maxLength":100},
  "ownSites": {"kind":"link","label":"ownSites","required":false,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
  "months": {"kind":"integer","label":"months","required":true,"minimum":1,"maximum":36},
  "interval": {"kind":"enum","label":"interval","required":true,"enum":"CheckInterval"},
  "autoPreserve": {"kind":"boolean","label":"autoPreserve","required":false},
  "caseId": {"kind":"id","label":"caseId","required":false},
} as const;

export const NewPictureMonitor = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "pictureId": {"kind":"id","label":"pictureId","required":false},
  "attestationId": {"kind":"id","label":"attestationId","required":false},
  "sources": {"kind":"link","label":"sources","required":false,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
  "pageBudget": {"kind":"integer","label":"pageBudget","required":false,"minimum":1,"maximum":10000},
  "usesSearch": {"kind":"boolean","label":"usesSearch","required":false},
  "keywords": {"kind":"text","label":"keywords","required":false,"maxLength":100},
  "ownSites": {"kind":"link","label":"ownSites","required":false,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
  "months": {"kind":"integer","label":"months","required":true,"minimum":1,"maximum":36},
  "interval": {"kind":"enum","label":"interval","required":true,"enum":"CheckInterval"},
  "autoPreserve": {"kind":"boolean","label":"autoPreserve","required":false},
  "caseId": {"kind":"id","label":"caseId","required":false},
} as const;

export const MonitorChanges = {
  "name": {"kind":"text","label":"name","required":false,"minLength":1,"maxLength":200},
  "interval": {"kind":"enum","label":"interval","required":false,"enum":"CheckInterval"},
  "autoPreserve": {"kind":"boolean","label":"autoPreserve","required":false},
  "selector": {"kind":"text","label":"selector","required":false,"maxLength":300},
  "ignoreSelectors": {"kind":"text","label":"ignoreSelectors","required":false,"list":true,"minLength":1,"maxLength":300,"maxItems":20},
  "ignoreTexts": {"kind":"text","label":"ignoreTexts","required":false,"list":true,"minLength":1,"maxLength":300,"maxItems":20},
  "sources": {"kind":"link","label":"sources","required":false,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
  "pageBudget": {"kind":"integer","label":"pageBudget","required":false,"minimum":1,"maximum":10000},
  "usesSearch": {"kind":"boolean","label":"usesSearch","required":false},
  "keywords": {"kind":"text","label":"keywords","required":false,"maxLength":100},
  "ownSites": {"kind":"link","label":"ownSites","required":false,"list":true,"minLength":1,"maxLength":2000,"maxItems":20},
} as const;

export const MonitorContent = {
  "text": {"kind":"text","label":"text","required":false},
  "hasPicture": {"kind":"boolean","label":"hasPicture","required":true},
  "isPreserved": {"kind":"boolean","label":"isPreserved","required":true},
  "restless": {"kind":"text","label":"restless","required":true,"list":true},
} as const;

export const MonitorExtension = {
  "months": {"kind":"integer","label":"months","required":true,"minimum":1,"maximum":36},
} as const;

export const Coverage = {
  "pages": {"kind":"integer","label":"pages","required":true,"minimum":0,"maximum":9007199254740991},
  "pictures": {"kind":"integer","label":"pictures","required":true,"minimum":0,"maximum":9007199254740991},
  "unchanged": {"kind":"integer","label":"unchanged","required":true,"minimum":0,"maximum":9007199254740991},
  "forbidden": {"kind":"integer","label":"forbidden","required":true,"minimum":0,"maximum":9007199254740991},
  "unreadable": {"kind":"integer","label":"unreadable","required":true,"minimum":0,"maximum":9007199254740991},
  "cut": {"kind":"integer","label":"cut","required":true,"minimum":0,"maximum":9007199254740991},
  "empty": {"kind":"integer","label":"empty","required":true,"minimum":0,"maximum":9007199254740991},
  "waiting": {"kind":"integer","label":"waiting","required":true,"minimum":0,"maximum":9007199254740991},
  "searchResults": {"kind":"integer","label":"searchResults","required":false,"minimum":0,"maximum":9007199254740991},
  "notes": {"kind":"object","label":"notes","required":true,"list":true},
} as const;

export const MonitorRun = {
  "id": {"kind":"id","label":"id","required":true},
  "startedAt": {"kind":"instant","label":"startedAt","required":true},
  "result": {"kind":"enum","label":"result","required":true,"enum":"RunResult"},
  "findingCount": {"kind":"integer","label":"findingCount","required":true,"minimum":0,"maximum":9007199254740991},
  "problem": {"kind":"object","label":"problem","required":false},
  "coverage": {"kind":"object","label":"coverage","required":false},
} as const;

export const MonitorRunList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const FindingQuery = {
  "id": {"kind":"id","label":"id","required":true},
  "isDismissed": {"kind":"boolean","label":"isDismissed","required":false},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const Passage = {
  "before": {"kind":"text","label":"before","required":true},
  "after": {"kind":"text","label":"after","required":true},
  "item": {"kind":"text","label":"item","required":false},
} as const;

export const Finding = {
  "id": {"kind":"id","label":"id","required":true},
  "monitorId": {"kind":"id","label":"monitorId","required":true},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"FindingKind"},
  "url": {"kind":"link","label":"url","required":true,"minLength":1,"maxLength":2000},
  "title": {"kind":"text","label":"title","required":true},
  "foundAt": {"kind":"instant","label":"foundAt","required":true},
  "isDismissed": {"kind":"boolean","label":"isDismissed","required":true},
  "passages": {"kind":"object","label":"passages","required":true,"list":true},
  "passageCount": {"kind":"integer","label":"passageCount","required":true,"minimum":0,"maximum":9007199254740991},
  "copiedPercent": {"kind":"integer","label":"copiedPercent","required":false,"minimum":0,"maximum":100},
  "similarity": {"kind":"integer","label":"similarity","required":false,"minimum":0,"maximum":100},
  "isMirrored": {"kind":"boolean","label":"isMirrored","required":false},
  "pictureUrl": {"kind":"link","label":"pictureUrl","required":false,"minLength":1,"maxLength":2000},
  "beforeAt": {"kind":"instant","label":"beforeAt","required":false},
  "isOutdated": {"kind":"boolean","label":"isOutdated","required":true},
  "hasBefore": {"kind":"boolean","label":"hasBefore","required":true},
  "hasAfter": {"kind":"boolean","label":"hasAfter","required":true},
  "evidence": {"kind":"object","label":"evidence","required":false},
  "earlierEvidenceId": {"kind":"id","label":"earlierEvidenceId","required":false},
  "problem": {"kind":"object","label":"problem","required":false},
} as const;

export const FindingList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const FindingChoice = {
  "findingIds": {"kind":"id","label":"findingIds","required":true,"list":true,"maxItems":100},
} as const;

export const MessageQuery = {
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "kind": {"kind":"enum","label":"kind","required":false,"enum":"MessageKind"},
  "unread": {"kind":"boolean","label":"unread","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const Message = {
  "id": {"kind":"id","label":"id","required":true},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"MessageKind"},
  "text": {"kind":"object","label":"text","required":true},
  "path": {"kind":"text","label":"path","required":false},
  "isRead": {"kind":"boolean","label":"isRead","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const MessageList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const MessageChoice = {
  "id": {"kind":"id","label":"id","required":false},
} as const;

export const UnreadCount = {
  "count": {"kind":"integer","label":"count","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Mailbox = {
  "email": {"kind":"emailAddress","label":"email","required":false,"maxLength":254},
} as const;

export const EmailBinding = {
  "email": {"kind":"emailAddress","label":"email","required":true,"maxLength":254},
  "emailCode": {"kind":"digits","label":"emailCode","required":true,"maxLength":40},
  "codeTicket": {"kind":"text","label":"codeTicket","required":true,"minLength":1,"maxLength":200},
} as const;

export const EmailAddress = {
  "email": {"kind":"emailAddress","label":"email","required":true,"maxLength":254},
} as const;

export const Webhook = {
  "id": {"kind":"id","label":"id","required":true},
  "url": {"kind":"webAddress","label":"url","required":true,"maxLength":2000},
  "events": {"kind":"enum","label":"events","required":true,"list":true,"enum":"WebhookEvent"},
  "actorName": {"kind":"text","label":"actorName","required":true,"minLength":1,"maxLength":100},
  "lastDelivery": {"kind":"enum","label":"lastDelivery","required":false,"enum":"DeliveryStatus"},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const WebhookList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const WebhookSettings = {
  "url": {"kind":"webAddress","label":"url","required":true,"maxLength":2000},
  "events": {"kind":"enum","label":"events","required":true,"list":true,"enum":"WebhookEvent"},
} as const;

export const WebhookSecret = {
  "id": {"kind":"id","label":"id","required":true},
  "secret": {"kind":"password","label":"secret","required":true},
} as const;

export const Delivery = {
  "id": {"kind":"id","label":"id","required":true},
  "event": {"kind":"enum","label":"event","required":true,"enum":"WebhookEvent"},
  "status": {"kind":"enum","label":"status","required":true,"enum":"DeliveryStatus"},
  "attempts": {"kind":"integer","label":"attempts","required":true,"minimum":0,"maximum":9007199254740991},
  "problem": {"kind":"object","label":"problem","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "nextAttemptAt": {"kind":"instant","label":"nextAttemptAt","required":false},
} as const;

export const DeliveryList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const BasicInfo = {
  "notaryId": {"kind":"text","label":"notaryId","required":true},
  "platformServerName": {"kind":"text","label":"platformServerName","required":true},
  "maxUploadBytes": {"kind":"bytes","label":"maxUploadBytes","required":true,"minimum":0},
  "maxPictureBytes": {"kind":"bytes","label":"maxPictureBytes","required":true,"minimum":0},
  "notice": {"kind":"text","label":"notice","required":false},
  "undoDays": {"kind":"number","label":"undoDays","required":true},
} as const;

export const BrandingFiles = {
  "ico": {"kind":"text","label":"ico","required":false},
  "logo": {"kind":"text","label":"logo","required":false},
  "logoWhite": {"kind":"text","label":"logoWhite","required":false},
  "helpHome": {"kind":"text","label":"helpHome","required":false},
  "helpLogin": {"kind":"text","label":"helpLogin","required":false},
  "helpRegistry": {"kind":"text","label":"helpRegistry","required":false},
  "qrCode": {"kind":"text","label":"qrCode","required":false},
} as const;

export const NamedPicture = {
  "name": {"kind":"text","label":"name","required":true},
  "url": {"kind":"text","label":"url","required":true},
} as const;

export const Contact = {
  "notaryName": {"kind":"text","label":"notaryName","required":false},
  "telephone": {"kind":"text","label":"telephone","required":false},
  "technologyTelephone": {"kind":"text","label":"technologyTelephone","required":false},
  "mailAddress": {"kind":"text","label":"mailAddress","required":false},
  "workTime": {"kind":"text","label":"workTime","required":false},
  "address": {"kind":"text","label":"address","required":false},
  "icpNumber": {"kind":"text","label":"icpNumber","required":false},
} as const;

export const Dictionary = {
  "frontPlatformInfo": {"kind":"object","label":"frontPlatformInfo","required":true},
  "pay": {"kind":"object","label":"pay","required":true},
  "notary-pay": {"kind":"object","label":"notary-pay","required":true},
  "notary": {"kind":"object","label":"notary","required":true},
  "service": {"kind":"object","label":"service","required":true},
} as const;

export const PlatformName = {
  "notaryId": {"kind":"platformId","label":"notaryId","required":true,"maxLength":40},
  "notaryName": {"kind":"text","label":"notaryName","required":true,"minLength":1,"maxLength":60},
} as const;

export const DictionaryEntry = {
  "key": {"kind":"text","label":"key","required":true,"maxLength":64},
  "group": {"kind":"enum","label":"group","required":true,"enum":"DictionaryGroup"},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"EntryKind"},
  "label": {"kind":"object","label":"label","required":true},
  "help": {"kind":"object","label":"help","required":false},
  "isSecret": {"kind":"boolean","label":"isSecret","required":true},
  "isNeeded": {"kind":"boolean","label":"isNeeded","required":true},
  "isSet": {"kind":"boolean","label":"isSet","required":true},
  "value": {"kind":"text","label":"value","required":false},
} as const;

export const EntryChange = {
  "key": {"kind":"text","label":"key","required":true,"maxLength":64},
  "value": {"kind":"text","label":"value","required":true,"maxLength":100000},
} as const;

export const EntryChanges = {
  "entries": {"kind":"object","label":"entries","required":true,"list":true,"maxItems":100},
} as const;

export const DictionaryQuery = {
  "group": {"kind":"enum","label":"group","required":false,"enum":"DictionaryGroup"},
} as const;

export const DictionaryEntryList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const Platform = {
  "id": {"kind":"platformId","label":"id","required":true,"maxLength":40},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":60},
  "hostname": {"kind":"text","label":"hostname","required":false,"maxLength":253},
  "publicUrl": {"kind":"text","label":"publicUrl","required":false,"maxLength":300},
  "isCurrent": {"kind":"boolean","label":"isCurrent","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const PlatformList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewPlatform = {
  "id": {"kind":"platformId","label":"id","required":true,"maxLength":40},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":60},
  "hostname": {"kind":"text","label":"hostname","required":false,"maxLength":253},
  "publicUrl": {"kind":"text","label":"publicUrl","required":false,"maxLength":300},
} as const;

export const PlatformChanges = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":60},
  "hostname": {"kind":"text","label":"hostname","required":false,"maxLength":253},
  "publicUrl": {"kind":"text","label":"publicUrl","required":false,"maxLength":300},
} as const;

export const SignInResult = {
  "step": {"kind":"enum","label":"step","required":true,"enum":"SignInStep"},
  "token": {"kind":"text","label":"token","required":false},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":false},
  "account": {"kind":"object","label":"account","required":false},
  "stepTicket": {"kind":"text","label":"stepTicket","required":false,"minLength":1,"maxLength":200},
  "suggestedName": {"kind":"text","label":"suggestedName","required":false},
  "mayHaveAccount": {"kind":"boolean","label":"mayHaveAccount","required":false},
} as const;

export const PublicRecord = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "outcome": {"kind":"enum","label":"outcome","required":true,"enum":"Outcome"},
  "page": {"kind":"enum","label":"page","required":false,"enum":"PageKind"},
  "filesKept": {"kind":"boolean","label":"filesKept","required":true},
  "proof": {"kind":"object","label":"proof","required":true},
} as const;

export const PublicRecordList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CertificateSigners = {
  "fingerprints": {"kind":"digest","label":"fingerprints","required":true,"list":true},
} as const;

export const FileDigests = {
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "sm3": {"kind":"digest","label":"sm3","required":true},
} as const;

export const CopyBlock = {
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"BlockKind"},
  "text": {"kind":"multiline","label":"text","required":false},
  "rows": {"kind":"array","label":"rows","required":false,"list":true},
  "picture": {"kind":"object","label":"picture","required":false},
  "pageCopyId": {"kind":"id","label":"pageCopyId","required":false},
  "number": {"kind":"integer","label":"number","required":false},
  "seconds": {"kind":"number","label":"seconds","required":false},
  "bytes": {"kind":"bytes","label":"bytes","required":false,"minimum":0},
  "problem": {"kind":"object","label":"problem","required":false},
} as const;

export const FileClaims = {
  "time": {"kind":"text","label":"time","required":false},
  "device": {"kind":"text","label":"device","required":false},
  "position": {"kind":"text","label":"position","required":false},
  "author": {"kind":"text","label":"author","required":false},
  "subject": {"kind":"text","label":"subject","required":false},
  "from": {"kind":"text","label":"from","required":false},
  "to": {"kind":"text","label":"to","required":false},
  "cc": {"kind":"text","label":"cc","required":false},
  "messageId": {"kind":"text","label":"messageId","required":false},
  "title": {"kind":"text","label":"title","required":false},
  "address": {"kind":"text","label":"address","required":false},
  "software": {"kind":"text","label":"software","required":false},
} as const;

export const ReadingCopy = {
  "status": {"kind":"enum","label":"status","required":true,"enum":"CopyStatus"},
  "problem": {"kind":"object","label":"problem","required":false},
  "blocks": {"kind":"object","label":"blocks","required":true,"list":true},
  "claims": {"kind":"object","label":"claims","required":true},
  "seconds": {"kind":"number","label":"seconds","required":false},
  "notes": {"kind":"object","label":"notes","required":true,"list":true},
  "attached": {"kind":"object","label":"attached","required":false},
} as const;

export const OwnCopy = {
  "uploadId": {"kind":"id","label":"uploadId","required":true},
} as const;

export const SelectionFilter = {
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "types": {"kind":"enum","label":"types","required":false,"list":true,"enum":"EvidenceType"},
  "type": {"kind":"enum","label":"type","required":false,"enum":"EvidenceType"},
  "status": {"kind":"enum","label":"status","required":false,"enum":"Status"},
  "outcome": {"kind":"enum","label":"outcome","required":false,"enum":"Outcome"},
  "label": {"kind":"text","label":"label","required":false,"minLength":1,"maxLength":50},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
  "createdFrom": {"kind":"instant","label":"createdFrom","required":false},
  "createdBefore": {"kind":"instant","label":"createdBefore","required":false},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
} as const;

export const NewSelection = {
  "attestationIds": {"kind":"id","label":"attestationIds","required":false,"list":true,"maxItems":1000},
  "filter": {"kind":"object","label":"filter","required":false},
} as const;

export const Selection = {
  "id": {"kind":"id","label":"id","required":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const SelectionContents = {
  "ready": {"kind":"object","label":"ready","required":true,"list":true},
  "leftOut": {"kind":"object","label":"leftOut","required":true,"list":true},
} as const;

export const BulkAction = {
  "id": {"kind":"id","label":"id","required":true},
  "verb": {"kind":"enum","label":"verb","required":true,"enum":"BulkVerb"},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
  "done": {"kind":"integer","label":"done","required":true,"minimum":0,"maximum":9007199254740991},
  "leftOutCount": {"kind":"integer","label":"leftOutCount","required":true,"minimum":0,"maximum":9007199254740991},
  "leftOut": {"kind":"object","label":"leftOut","required":true,"list":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const BulkActionList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewBulkAction = {
  "selectionId": {"kind":"id","label":"selectionId","required":true},
  "verb": {"kind":"enum","label":"verb","required":true,"enum":"BulkVerb"},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "label": {"kind":"text","label":"label","required":false,"minLength":1,"maxLength":50},
} as const;

export const NewShare = {
  "id": {"kind":"id","label":"id","required":true},
  "validDays": {"kind":"integer","label":"validDays","required":true,"minimum":1,"maximum":365},
  "needsCode": {"kind":"boolean","label":"needsCode","required":false},
  "recipient": {"kind":"text","label":"recipient","required":false,"maxLength":100},
} as const;

export const NewCollectionShare = {
  "attestationIds": {"kind":"id","label":"attestationIds","required":true,"list":true,"maxItems":200},
  "title": {"kind":"text","label":"title","required":false,"maxLength":200},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "validDays": {"kind":"integer","label":"validDays","required":true,"minimum":1,"maximum":365},
  "needsCode": {"kind":"boolean","label":"needsCode","required":false},
  "recipient": {"kind":"text","label":"recipient","required":false,"maxLength":100},
} as const;

export const Disclosure = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "actorName": {"kind":"text","label":"actorName","required":true},
  "onBehalfOf": {"kind":"text","label":"onBehalfOf","required":false},
  "links": {"kind":"text","label":"links","required":true,"list":true},
  "fileNames": {"kind":"text","label":"fileNames","required":true,"list":true},
  "notes": {"kind":"text","label":"notes","required":true,"list":true},
  "pasted": {"kind":"text","label":"pasted","required":false},
  "networkAddress": {"kind":"text","label":"networkAddress","required":false},
  "server": {"kind":"text","label":"server","required":true,"list":true},
  "signedIn": {"kind":"boolean","label":"signedIn","required":true},
  "recordingNo": {"kind":"code","label":"recordingNo","required":false,"maxLength":64},
  "claims": {"kind":"object","label":"claims","required":false},
  "photo": {"kind":"object","label":"photo","required":false},
  "custody": {"kind":"object","label":"custody","required":true},
} as const;

export const ShareRequest = {
  "token": {"kind":"text","label":"token","required":true,"minLength":1,"maxLength":200},
  "pass": {"kind":"text","label":"pass","required":false,"maxLength":200},
  "no": {"kind":"code","label":"no","required":false,"maxLength":64},
} as const;

export const SharedEvidence = {
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":200},
  "type": {"kind":"enum","label":"type","required":true,"enum":"EvidenceType"},
  "method": {"kind":"enum","label":"method","required":true,"enum":"Method"},
  "device": {"kind":"enum","label":"device","required":false,"enum":"Device"},
  "holderName": {"kind":"text","label":"holderName","required":true},
  "holderVerified": {"kind":"boolean","label":"holderVerified","required":true},
  "source": {"kind":"text","label":"source","required":false},
  "obtainedFrom": {"kind":"instant","label":"obtainedFrom","required":true},
  "obtainedUntil": {"kind":"instant","label":"obtainedUntil","required":true},
  "outcome": {"kind":"enum","label":"outcome","required":true,"enum":"Outcome"},
  "page": {"kind":"enum","label":"page","required":false,"enum":"PageKind"},
  "warnings": {"kind":"object","label":"warnings","required":true,"list":true},
  "claims": {"kind":"object","label":"claims","required":false},
  "observations": {"kind":"object","label":"observations","required":false,"list":true},
  "sha256": {"kind":"digest","label":"sha256","required":false},
  "sm3": {"kind":"digest","label":"sm3","required":false},
  "files": {"kind":"object","label":"files","required":true,"list":true},
  "proof": {"kind":"object","label":"proof","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
} as const;

export const SharedCollection = {
  "title": {"kind":"text","label":"title","required":false,"maxLength":200},
  "records": {"kind":"object","label":"records","required":true,"list":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
} as const;

export const ShareView = {
  "evidence": {"kind":"object","label":"evidence","required":false},
  "collection": {"kind":"object","label":"collection","required":false},
  "bundle": {"kind":"object","label":"bundle","required":false},
} as const;

export const SharePass = {
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
} as const;

export const SignInWays = {
  "ways": {"kind":"enum","label":"ways","required":true,"list":true,"enum":"SignInWay"},
  "oidcName": {"kind":"text","label":"oidcName","required":false},
  "worksInWechat": {"kind":"boolean","label":"worksInWechat","required":false},
  "registrationOpen": {"kind":"boolean","label":"registrationOpen","required":true},
  "smsChannel": {"kind":"enum","label":"smsChannel","required":true,"enum":"SmsChannel"},
} as const;

export const SignIn = {
  "loginName": {"kind":"text","label":"loginName","required":false,"minLength":1,"maxLength":64},
  "password": {"kind":"password","label":"password","required":false,"minLength":1,"maxLength":256},
  "phone": {"kind":"phone","label":"phone","required":false,"maxLength":40},
  "smsCode": {"kind":"digits","label":"smsCode","required":false,"maxLength":40},
  "codeTicket": {"kind":"text","label":"codeTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const SecondFactor = {
  "stepTicket": {"kind":"text","label":"stepTicket","required":true,"minLength":1,"maxLength":200},
  "totp": {"kind":"digits","label":"totp","required":true,"maxLength":40},
} as const;

export const HeaderToken = {
  "token": {"kind":"text","label":"token","required":true},
} as const;

export const PasswordChange = {
  "newPassword": {"kind":"newPassword","label":"newPassword","required":true,"maxLength":256},
  "currentPassword": {"kind":"password","label":"currentPassword","required":false,"minLength":1,"maxLength":256},
  "confirmCode": {"kind":"digits","label":"confirmCode","required":false,"maxLength":40},
  "confirmTicket": {"kind":"text","label":"confirmTicket","required":false,"minLength":1,"maxLength":200},
} as const;

export const PasswordReset = {
  "phone": {"kind":"phone","label":"phone","required":true,"maxLength":40},
  "smsCode": {"kind":"digits","label":"smsCode","required":true,"maxLength":40},
  "codeTicket": {"kind":"text","label":"codeTicket","required":true,"minLength":1,"maxLength":200},
  "newPassword": {"kind":"newPassword","label":"newPassword","required":true,"maxLength":256},
} as const;

export const Registration = {
  "phone": {"kind":"phone","label":"phone","required":true,"maxLength":40},
  "smsCode": {"kind":"digits","label":"smsCode","required":true,"maxLength":40},
  "codeTicket": {"kind":"text","label":"codeTicket","required":true,"minLength":1,"maxLength":200},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "newPassword": {"kind":"newPassword","label":"newPassword","required":true,"maxLength":256},
  "invitation": {"kind":"text","label":"invitation","required":false,"maxLength":40},
  "agreed": {"kind":"boolean","label":"agreed","required":true},
} as const;

export const Registered = {
  "id": {"kind":"id","label":"id","required":true},
  "loginName": {"kind":"text","label":"loginName","required":true,"minLength":1,"maxLength":64},
} as const;

export const ThirdPartyRegistration = {
  "stepTicket": {"kind":"text","label":"stepTicket","required":true,"minLength":1,"maxLength":200},
  "displayName": {"kind":"text","label":"displayName","required":true,"minLength":1,"maxLength":100},
  "invitation": {"kind":"text","label":"invitation","required":false,"maxLength":40},
  "agreed": {"kind":"boolean","label":"agreed","required":true},
} as const;

export const BridgeTicket = {
  "ticket": {"kind":"text","label":"ticket","required":true,"maxLength":4000},
} as const;

export const QrSignIn = {
  "appId": {"kind":"text","label":"appId","required":true,"minLength":1,"maxLength":200},
  "link": {"kind":"object","label":"link","required":true},
  "expiresAt": {"kind":"instant","label":"expiresAt","required":true},
} as const;

export const QrProgress = {
  "state": {"kind":"enum","label":"state","required":true,"enum":"QrState"},
  "login": {"kind":"object","label":"login","required":false},
} as const;

export const QrAnswer = {
  "approve": {"kind":"boolean","label":"approve","required":true},
} as const;

export const QrRequester = {
  "client": {"kind":"text","label":"client","required":false},
  "networkAddress": {"kind":"text","label":"networkAddress","required":true},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
} as const;

export const Wording = {
  "zh": {"kind":"text","label":"zh","required":true},
  "en": {"kind":"text","label":"en","required":true},
} as const;

export const SafeHtml = {
  "zh": {"kind":"text","label":"zh","required":true},
  "en": {"kind":"text","label":"en","required":true},
} as const;

export const Article = {
  "id": {"kind":"integer","label":"id","required":true,"minimum":1,"maximum":1000000000},
  "title": {"kind":"object","label":"title","required":true},
  "summary": {"kind":"object","label":"summary","required":true},
  "html": {"kind":"object","label":"html","required":false},
  "link": {"kind":"siteLink","label":"link","required":false,"maxLength":2000},
  "picture": {"kind":"text","label":"picture","required":false,"maxLength":300},
  "topic": {"kind":"enum","label":"topic","required":false,"enum":"HelpTopic"},
  "emblem": {"kind":"enum","label":"emblem","required":false,"enum":"Emblem"},
  "publishedAt": {"kind":"instant","label":"publishedAt","required":false},
} as const;

export const ArticleList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const ArticleQuery = {
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const SiteFigures = {
  "records": {"kind":"integer","label":"records","required":true,"minimum":0,"maximum":9007199254740991},
  "captures": {"kind":"integer","label":"captures","required":true,"minimum":0,"maximum":9007199254740991},
  "bytes": {"kind":"bytes","label":"bytes","required":true,"minimum":0},
  "logSize": {"kind":"integer","label":"logSize","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const DuePopUp = {
  "popUp": {"kind":"object","label":"popUp","required":false},
} as const;

export const LawyerQuery = {
  "fid": {"kind":"integer","label":"fid","required":false,"minimum":1,"maximum":1000000000},
  "city": {"kind":"text","label":"city","required":false,"minLength":1,"maxLength":40},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
} as const;

export const PracticeField = {
  "fid": {"kind":"integer","label":"fid","required":true,"minimum":1,"maximum":1000000000},
  "name": {"kind":"object","label":"name","required":true},
} as const;

export const Lawyer = {
  "id": {"kind":"id","label":"id","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":50},
  "firm": {"kind":"text","label":"firm","required":true,"minLength":1,"maxLength":100},
  "city": {"kind":"text","label":"city","required":true,"minLength":1,"maxLength":40},
  "practiceNo": {"kind":"text","label":"practiceNo","required":false,"maxLength":40},
  "fields": {"kind":"object","label":"fields","required":true,"list":true},
  "picture": {"kind":"text","label":"picture","required":false,"maxLength":300},
} as const;

export const LawyerList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const PracticeFieldList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const City = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":40},
} as const;

export const CityList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const LawyerDetail = {
  "lawyer": {"kind":"object","label":"lawyer","required":true},
  "html": {"kind":"object","label":"html","required":true},
  "colleagues": {"kind":"object","label":"colleagues","required":true,"list":true},
} as const;

export const NewCase = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":50},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "email": {"kind":"emailAddress","label":"email","required":false,"maxLength":200},
  "fid": {"kind":"integer","label":"fid","required":false,"minimum":1,"maximum":1000000000},
  "city": {"kind":"text","label":"city","required":false,"minLength":1,"maxLength":40},
  "lawyerId": {"kind":"id","label":"lawyerId","required":false},
  "description": {"kind":"multiline","label":"description","required":true,"minLength":1,"maxLength":5000},
  "shareLinks": {"kind":"text","label":"shareLinks","required":false,"list":true,"maxLength":2000,"maxItems":10},
  "agreed": {"kind":"boolean","label":"agreed","required":true},
} as const;

export const CaseReceipt = {
  "token": {"kind":"text","label":"token","required":true,"minLength":1,"maxLength":200},
  "link": {"kind":"object","label":"link","required":true},
} as const;

export const CaseKey = {
  "token": {"kind":"text","label":"token","required":true,"minLength":1,"maxLength":200},
} as const;

export const SentCase = {
  "status": {"kind":"enum","label":"status","required":true,"enum":"CaseStatus"},
  "field": {"kind":"object","label":"field","required":false},
  "lawyerName": {"kind":"text","label":"lawyerName","required":false,"minLength":1,"maxLength":50},
  "description": {"kind":"multiline","label":"description","required":true,"minLength":1,"maxLength":5000},
  "shareCount": {"kind":"integer","label":"shareCount","required":true,"minimum":0,"maximum":9007199254740991},
  "answer": {"kind":"multiline","label":"answer","required":false,"minLength":1,"maxLength":5000},
  "answeredAt": {"kind":"instant","label":"answeredAt","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "eraseAt": {"kind":"instant","label":"eraseAt","required":true},
} as const;

export const Content = {
  "id": {"kind":"id","label":"id","required":true},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"ContentKind"},
  "number": {"kind":"integer","label":"number","required":true,"minimum":1,"maximum":1000000000},
  "state": {"kind":"enum","label":"state","required":true,"enum":"ContentState"},
  "titleZh": {"kind":"text","label":"titleZh","required":false,"maxLength":100},
  "titleEn": {"kind":"text","label":"titleEn","required":false,"maxLength":100},
  "summaryZh": {"kind":"multiline","label":"summaryZh","required":false,"maxLength":300},
  "summaryEn": {"kind":"multiline","label":"summaryEn","required":false,"maxLength":300},
  "bodyZh": {"kind":"multiline","label":"bodyZh","required":false,"maxLength":50000},
  "bodyEn": {"kind":"multiline","label":"bodyEn","required":false,"maxLength":50000},
  "link": {"kind":"siteLink","label":"link","required":false,"maxLength":2000},
  "picture": {"kind":"text","label":"picture","required":false,"maxLength":300},
  "place": {"kind":"enum","label":"place","required":false,"enum":"SitePlace"},
  "topic": {"kind":"enum","label":"topic","required":false,"enum":"HelpTopic"},
  "emblem": {"kind":"enum","label":"emblem","required":false,"enum":"Emblem"},
  "isPublished": {"kind":"boolean","label":"isPublished","required":false},
  "publishFrom": {"kind":"instant","label":"publishFrom","required":false},
  "publishUntil": {"kind":"instant","label":"publishUntil","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":true},
} as const;

export const ContentList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const NewContent = {
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"ContentKind"},
  "titleZh": {"kind":"text","label":"titleZh","required":false,"maxLength":100},
  "titleEn": {"kind":"text","label":"titleEn","required":false,"maxLength":100},
  "summaryZh": {"kind":"multiline","label":"summaryZh","required":false,"maxLength":300},
  "summaryEn": {"kind":"multiline","label":"summaryEn","required":false,"maxLength":300},
  "bodyZh": {"kind":"multiline","label":"bodyZh","required":false,"maxLength":50000},
  "bodyEn": {"kind":"multiline","label":"bodyEn","required":false,"maxLength":50000},
  "link": {"kind":"siteLink","label":"link","required":false,"maxLength":2000},
  "picture": {"kind":"text","label":"picture","required":false,"maxLength":300},
  "place": {"kind":"enum","label":"place","required":false,"enum":"SitePlace"},
  "topic": {"kind":"enum","label":"topic","required":false,"enum":"HelpTopic"},
  "emblem": {"kind":"enum","label":"emblem","required":false,"enum":"Emblem"},
  "isPublished": {"kind":"boolean","label":"isPublished","required":false},
  "publishFrom": {"kind":"instant","label":"publishFrom","required":false},
  "publishUntil": {"kind":"instant","label":"publishUntil","required":false},
} as const;

export const ContentChanges = {
  "titleZh": {"kind":"text","label":"titleZh","required":false,"maxLength":100},
  "titleEn": {"kind":"text","label":"titleEn","required":false,"maxLength":100},
  "summaryZh": {"kind":"multiline","label":"summaryZh","required":false,"maxLength":300},
  "summaryEn": {"kind":"multiline","label":"summaryEn","required":false,"maxLength":300},
  "bodyZh": {"kind":"multiline","label":"bodyZh","required":false,"maxLength":50000},
  "bodyEn": {"kind":"multiline","label":"bodyEn","required":false,"maxLength":50000},
  "link": {"kind":"siteLink","label":"link","required":false,"maxLength":2000},
  "picture": {"kind":"text","label":"picture","required":false,"maxLength":300},
  "place": {"kind":"enum","label":"place","required":false,"enum":"SitePlace"},
  "topic": {"kind":"enum","label":"topic","required":false,"enum":"HelpTopic"},
  "emblem": {"kind":"enum","label":"emblem","required":false,"enum":"Emblem"},
  "isPublished": {"kind":"boolean","label":"isPublished","required":false},
  "publishFrom": {"kind":"instant","label":"publishFrom","required":false},
  "publishUntil": {"kind":"instant","label":"publishUntil","required":false},
} as const;

export const ContentMove = {
  "direction": {"kind":"enum","label":"direction","required":true,"enum":"Direction"},
} as const;

export const SitePicture = {
  "picture": {"kind":"text","label":"picture","required":true,"maxLength":300},
} as const;

export const LawyerEntry = {
  "id": {"kind":"id","label":"id","required":true},
  "state": {"kind":"enum","label":"state","required":true,"enum":"ContentState"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":50},
  "firm": {"kind":"text","label":"firm","required":true,"minLength":1,"maxLength":100},
  "city": {"kind":"text","label":"city","required":true,"minLength":1,"maxLength":40},
  "practiceNo": {"kind":"text","label":"practiceNo","required":false,"maxLength":40},
  "fids": {"kind":"integer","label":"fids","required":true,"list":true,"minimum":1,"maximum":1000000000,"maxItems":20},
  "picture": {"kind":"text","label":"picture","required":false,"maxLength":300},
  "bodyZh": {"kind":"multiline","label":"bodyZh","required":false,"maxLength":50000},
  "bodyEn": {"kind":"multiline","label":"bodyEn","required":false,"maxLength":50000},
  "isPublished": {"kind":"boolean","label":"isPublished","required":false},
  "publishFrom": {"kind":"instant","label":"publishFrom","required":false},
  "publishUntil": {"kind":"instant","label":"publishUntil","required":false},
  "updatedAt": {"kind":"instant","label":"updatedAt","required":true},
} as const;

export const LawyerEntryList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const LawyerInput = {
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":50},
  "firm": {"kind":"text","label":"firm","required":true,"minLength":1,"maxLength":100},
  "city": {"kind":"text","label":"city","required":true,"minLength":1,"maxLength":40},
  "practiceNo": {"kind":"text","label":"practiceNo","required":false,"maxLength":40},
  "fids": {"kind":"integer","label":"fids","required":true,"list":true,"minimum":1,"maximum":1000000000,"maxItems":20},
  "picture": {"kind":"text","label":"picture","required":false,"maxLength":300},
  "bodyZh": {"kind":"multiline","label":"bodyZh","required":false,"maxLength":50000},
  "bodyEn": {"kind":"multiline","label":"bodyEn","required":false,"maxLength":50000},
  "isPublished": {"kind":"boolean","label":"isPublished","required":false},
  "publishFrom": {"kind":"instant","label":"publishFrom","required":false},
  "publishUntil": {"kind":"instant","label":"publishUntil","required":false},
} as const;

export const LawCase = {
  "id": {"kind":"id","label":"id","required":true},
  "status": {"kind":"enum","label":"status","required":true,"enum":"CaseStatus"},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":50},
  "phone": {"kind":"contactPhone","label":"phone","required":true,"maxLength":40},
  "email": {"kind":"emailAddress","label":"email","required":false,"maxLength":200},
  "field": {"kind":"object","label":"field","required":false},
  "city": {"kind":"text","label":"city","required":false,"minLength":1,"maxLength":40},
  "lawyerName": {"kind":"text","label":"lawyerName","required":false,"minLength":1,"maxLength":50},
  "description": {"kind":"multiline","label":"description","required":true,"minLength":1,"maxLength":5000},
  "shareCount": {"kind":"integer","label":"shareCount","required":true,"minimum":0,"maximum":9007199254740991},
  "shares": {"kind":"object","label":"shares","required":false,"list":true},
  "answer": {"kind":"multiline","label":"answer","required":false,"minLength":1,"maxLength":5000},
  "answeredAt": {"kind":"instant","label":"answeredAt","required":false},
  "createdAt": {"kind":"instant","label":"createdAt","required":true},
  "eraseAt": {"kind":"instant","label":"eraseAt","required":true},
} as const;

export const LawCaseList = {
  "list": {"kind":"object","label":"list","required":true,"list":true},
  "total": {"kind":"integer","label":"total","required":true,"minimum":0,"maximum":9007199254740991},
} as const;

export const CaseAnswer = {
  "answer": {"kind":"multiline","label":"answer","required":true,"minLength":1,"maxLength":5000},
} as const;

export const EvidenceSealedEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const EvidenceFailedEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const BatchFinishedEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const IdentityReviewedEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const JudicialMovedEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const MonitorFoundEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const MonitorFailingEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const PingEvent = {
  "type": {"kind":"text","label":"type","required":true},
  "timestamp": {"kind":"instant","label":"timestamp","required":true},
  "data": {"kind":"object","label":"data","required":true},
} as const;

export const fieldsOf = {
getAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Account },
getAccountAlias: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Account },
getProfile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Profile },
renameAccount: { input: Renaming, row: {
} },
sendConfirmationCode: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SentCode },
sendPhoneCode: { input: PhoneNumber, row: SentCode },
bindPhone: { input: PhoneBinding, row: {
} },
startBinding: { input: BindingStart, row: OutsideLink },
bindThirdParty: { input: ProviderAnswer, row: {
} },
rebindThirdParty: { input: ProviderAnswer, row: {
} },
unbindThirdParty: { input: ProviderChoice, row: {
} },
startSecondFactor: { input: Confirmation, row: SecondFactorSecret },
enableSecondFactor: { input: AuthenticatorCode, row: {
} },
disableSecondFactor: { input: AuthenticatorCode, row: {
} },
listLogins: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: ActiveLogin },
endOtherLogins: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
endLogin: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
createSubAccount: { input: NewSubAccount, row: IssuedPassword },
listSubAccounts: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"AccountStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Member },
getSubAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Member },
updateSubAccount: { input: Renaming, row: Member },
disableSubAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Member },
enableSubAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Member },
resetSubAccountPassword: { input: SubAccountReset, row: IssuedPassword },
findMemberByPhone: { input: PhoneNumber, row: Member },
listSwitchTargets: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SwitchTarget },
switchAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Account },
listApiKeys: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "scope": {"kind":"enum","label":"scope","required":false,"enum":"Scope"},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: ApiKey },
createApiKey: { input: NewApiKey, row: IssuedKey },
revokeApiKey: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getInvitation: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Invitation },
listInvited: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Friend },
getAgreement: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Agreement },
listAgreements: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Agreement },
acceptAgreements: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
requestExport: { input: Confirmation, row: ShortLink },
downloadExport: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
closeAccount: { input: Confirmation, row: Closure },
listAddresses: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Address },
createAddress: { input: AddressInput, row: Address },
getAddress: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Address },
updateAddress: { input: AddressInput, row: Address },
deleteAddress: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listProvinces: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Region },
listRegions: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Region },
findRegions: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Region },
getOverview: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Overview },
listAccounts: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "role": {"kind":"enum","label":"role","required":false,"enum":"Role"},
  "status": {"kind":"enum","label":"status","required":false,"enum":"AccountStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Member },
createAccount: { input: NewAccount, row: IssuedPassword },
getManagedAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Member },
updateAccount: { input: AccountChanges, row: Member },
disableAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Member },
enableAccount: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Member },
resetAccountPassword: { input: AccountReset, row: IssuedPassword },
createAccountKey: { input: NamedAccount, row: IssuedKey },
openEvidence: { input: EvidenceOpening, row: OpenedEvidence },
listAuditEvents: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "createdFrom": {"kind":"instant","label":"createdFrom","required":false},
  "createdBefore": {"kind":"instant","label":"createdBefore","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: AuditEvent },
listFailedJobs: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: FailedJob },
retryJob: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
discardJob: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
checkIntegrity: { input: IntegrityRequest, row: IntegritySlice },
listDamage: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Damage },
recheckDamage: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getScrub: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Scrub },
getCheckup: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Checkup },
listBundles: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Bundle },
createBundle: { input: BundleInput, row: Bundle },
getBundle: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Bundle },
updateBundle: { input: BundleInput, row: Bundle },
deleteBundle: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
downloadBundle: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
checkExhibits: { input: ExhibitIds, row: ExhibitCheck },
listExhibitPages: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: ExhibitPage },
getExhibitPage: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "key": {"kind":"text","label":"key","required":true},
}, row: {
} },
listNotedStills: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: NotedStill },
saveNotedStill: { input: NotedStillInput, row: NotedStill },
deleteNotedStill: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "key": {"kind":"text","label":"key","required":true},
}, row: {
} },
listIssuedDocuments: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "caseId": {"kind":"id","label":"caseId","required":false},
}, row: IssuedDocument },
listBundleEditions: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: BundleEdition },
buildBundleEdition: { input: NewBundleEdition, row: BundleEdition },
getBundleEdition: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: BundleEdition },
deleteBundleEdition: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
downloadBundleEdition: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getBundleFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "path": {"kind":"text","label":"path","required":true,"minLength":1,"maxLength":300},
}, row: {
} },
getBundlePage: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "number": {"kind":"integer","label":"number","required":true,"minimum":1,"maximum":1000000},
}, row: {
} },
listBundleShares: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Share },
createBundleShare: { input: NewBundleShare, row: Share },
getSharedBundle: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
}, row: SharedBundle },
getSharedBundlePage: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
  "number": {"kind":"integer","label":"number","required":true,"minimum":1,"maximum":1000000},
}, row: {
} },
getSharedBundleFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
  "path": {"kind":"text","label":"path","required":true,"minLength":1,"maxLength":300},
}, row: {
} },
downloadSharedBundle: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
}, row: {
} },
lookUpBundle: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":true,"minLength":1,"maxLength":300},
}, row: PublicBundle },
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
  "caseId": {"kind":"id","label":"caseId","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Batch },
getBatch: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Batch },
listCaptures: { input: AttestationQuery, row: Attestation },
listBatchRows: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "batchId": {"kind":"id","label":"batchId","required":true},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "state": {"kind":"enum","label":"state","required":false,"enum":"RowState"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Attestation },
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
listCaseClients: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "kind": {"kind":"enum","label":"kind","required":false,"enum":"ClientKind"},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: CaseClient },
createCaseClient: { input: CaseClientInput, row: CaseClient },
getCaseClient: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CaseClient },
updateCaseClient: { input: CaseClientInput, row: CaseClient },
deleteCaseClient: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
downloadClientPaper: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listFirmMembers: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: FirmMember },
listCaseFiles: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"CaseFileStatus"},
  "clientId": {"kind":"id","label":"clientId","required":false},
  "access": {"kind":"enum","label":"access","required":false,"enum":"CaseAccess"},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: CaseFile },
createCaseFile: { input: CaseFileInput, row: CaseFile },
createCaseFromLabel: { input: LabelToCase, row: CaseFile },
getCaseFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CaseFile },
updateCaseFile: { input: CaseFileInput, row: CaseFile },
deleteCaseFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
closeCaseFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CaseFile },
archiveCaseFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CaseFile },
reopenCaseFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CaseFile },
getCaseTotals: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CaseTotals },
listCaseShares: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Share },
getAttention: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attention },
createCaptures: { input: NewCaptures, row: Attestation },
confirmCapture: { input: AttestationId, row: Attestation },
retryCapture: { input: AttestationId, row: Attestation },
updateCapture: { input: AttestationChanges, row: Attestation },
updateRightsConfirmation: { input: AttestationChanges, row: Attestation },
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
  "caseId": {"kind":"id","label":"caseId","required":false},
  "externalId": {"kind":"text","label":"externalId","required":false,"minLength":1,"maxLength":200},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Attestation },
getFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "download": {"kind":"boolean","label":"download","required":false},
}, row: {
} },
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
downloadCleanlinessStatement: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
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
listParts: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Part },
uploadPart: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "index": {"kind":"integer","label":"index","required":true,"minimum":0,"maximum":99999},
  "sha256": {"kind":"digest","label":"sha256","required":true},
}, row: Part },
joinParts: { input: Joining, row: UploadedFile },
payForAttestation: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attestation },
downloadExtension: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getExtensionContext: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: ExtensionContext },
listWalledRows: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: WalledBatch },
issueCaptureCode: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CaptureCode },
sealHolderCapture: { input: HolderCaptureEnd, row: HolderCapture },
listGuidedRecordings: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "scene": {"kind":"enum","label":"scene","required":false,"enum":"GuidedScene"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: GuidedRecording },
createGuidedRecording: { input: NewGuidedRecording, row: GuidedRecording },
getGuidedRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: GuidedRecordingDetail },
deleteGuidedRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
reopenGuidedRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: GuidedRecording },
viewGuide: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Guide },
tickGuideSteps: { input: {
  "ticked": {"kind":"text","label":"ticked","required":true,"list":true,"maxLength":40,"maxItems":20},
}, row: {
} },
issueGuideCode: { input: {
  "phase": {"kind":"enum","label":"phase","required":true,"enum":"CodePhase"},
}, row: GuidedCode },
listGuideParts: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Part },
uploadGuidePart: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "index": {"kind":"integer","label":"index","required":true,"minimum":0,"maximum":99999},
  "sha256": {"kind":"digest","label":"sha256","required":true},
}, row: Part },
finishGuide: { input: GuidedUpload, row: Guide },
uploadPicture: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attachment },
getIdentity: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: IdentityInfo },
getIdentityState: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: IdentityState },
applyWithCard: { input: CardApplication, row: Verification },
applyWithCardPictures: { input: CardUpload, row: Verification },
uploadLicence: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attachment },
removeLicence: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: {
} },
applyAsEnterprise: { input: EnterpriseApplication, row: Verification },
withdrawVerification: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
startFaceCheck: { input: Person, row: Verification },
getFaceCheckLink: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: OutsideLink },
queryFaceCheck: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Verification },
listVerifications: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"VerificationStatus"},
  "method": {"kind":"enum","label":"method","required":false,"enum":"VerificationMethod"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Verification },
getVerification: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Verification },
revealVerification: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: RevealedVerification },
approveVerification: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Verification },
rejectVerification: { input: Refusal, row: Verification },
revokeVerification: { input: Refusal, row: Verification },
listInvoiceHeaders: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: InvoiceHeader },
createInvoiceHeader: { input: InvoiceHeaderInput, row: InvoiceHeader },
getInvoiceHeader: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: InvoiceHeader },
updateInvoiceHeader: { input: InvoiceHeaderInput, row: InvoiceHeader },
deleteInvoiceHeader: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
applyForInvoice: { input: InvoiceApplication, row: Invoice },
listInvoices: { input: InvoiceQuery, row: Invoice },
getInvoice: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Invoice },
reapplyForInvoice: { input: Reapplication, row: Invoice },
downloadInvoice: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listAllInvoices: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"InvoiceStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Invoice },
getAnyInvoice: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Invoice },
uploadInvoiceFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attachment },
issueInvoice: { input: InvoiceIssue, row: Invoice },
rejectInvoice: { input: Refusal, row: Invoice },
reverseInvoice: { input: InvoiceReversal, row: Invoice },
listJudicialServices: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: ServiceTerms },
listOpenTemplates: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "service": {"kind":"enum","label":"service","required":false,"enum":"JudicialService"},
}, row: MatterTemplate },
listEligibleEvidence: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "label": {"kind":"text","label":"label","required":false,"minLength":1,"maxLength":50},
  "batchId": {"kind":"id","label":"batchId","required":false},
  "withDigests": {"kind":"boolean","label":"withDigests","required":false},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Attestation },
uploadMaterial: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attachment },
createJudicialOrder: { input: Application, row: JudicialOrderDetail },
createNotarization: { input: Application, row: JudicialOrderDetail },
createNotarizationAlias: { input: Application, row: JudicialOrderDetail },
listJudicialOrders: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "service": {"kind":"enum","label":"service","required":false,"enum":"JudicialService"},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"JudicialStatus"},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: JudicialOrder },
listNotarizations: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"JudicialStatus"},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: JudicialOrder },
listPurchases: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"JudicialStatus"},
  "caseId": {"kind":"id","label":"caseId","required":false},
  "changedSince": {"kind":"instant","label":"changedSince","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: JudicialOrder },
getJudicialOrder: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: JudicialOrderDetail },
getJudicialOrderAlias: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: JudicialOrderDetail },
changeJudicialOrder: { input: Application, row: JudicialOrderDetail },
listOrderItems: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: OrderItem },
examineOrderItem: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: OrderItem },
getOrderOffice: { input: OrderChoice, row: OrderOffice },
getOrderForms: { input: OrderChoice, row: FormLinks },
downloadOrderForm: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"FormKind"},
}, row: {
} },
getApplicantSeal: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SealImage },
sendSignatureCode: { input: OrderChoice, row: SentCode },
signJudicialOrder: { input: OrderSignature, row: JudicialOrderDetail },
payJudicialOrder: { input: OrderChoice, row: JudicialOrderDetail },
payJudicialOrderOnline: { input: OrderChoice, row: Order },
abandonJudicialOrder: { input: OrderVersion, row: JudicialOrderDetail },
supplementJudicialOrder: { input: Supplement, row: JudicialOrderDetail },
writeOnOrder: { input: OrderNote, row: JudicialOrderDetail },
downloadOrderDocument: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
downloadOrderFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listDesk: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "service": {"kind":"enum","label":"service","required":false,"enum":"JudicialService"},
  "isMine": {"kind":"boolean","label":"isMine","required":false},
  "isRegistered": {"kind":"boolean","label":"isRegistered","required":false},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"JudicialStatus"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: JudicialOrder },
getDeskOrder: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: JudicialOrderDetail },
listColleagues: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Colleague },
acceptOrder: { input: Acceptance, row: JudicialOrderDetail },
assignOrder: { input: Assignment, row: JudicialOrderDetail },
askForMore: { input: OrderReason, row: JudicialOrderDetail },
extendOrder: { input: OrderReason, row: JudicialOrderDetail },
refuseOrder: { input: OrderRefusal, row: JudicialOrderDetail },
recordPurchaseStep: { input: StepRecord, row: JudicialOrderDetail },
recheckOrder: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: JudicialOrderDetail },
draftDocument: { input: Draft, row: JudicialOrderDetail },
previewDocument: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
cosignOpinion: { input: Cosignature, row: JudicialOrderDetail },
sendDraftBack: { input: OrderReason, row: JudicialOrderDetail },
approveOrder: { input: OrderVersion, row: JudicialOrderDetail },
postOrder: { input: Dispatch, row: JudicialOrderDetail },
listTemplates: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: MatterTemplate },
createTemplate: { input: MatterTemplateInput, row: MatterTemplate },
getTemplate: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: MatterTemplate },
updateTemplate: { input: MatterTemplateInput, row: MatterTemplate },
listOffices: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Office },
createOffice: { input: OfficeInput, row: Office },
getOffice: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Office },
updateOffice: { input: OfficeInput, row: Office },
setOfficeKey: { input: OfficeKey, row: Office },
downloadOfficeCertificate: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listCalendar: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: CalendarDay },
setCalendarDays: { input: CalendarChange, row: {
} },
resetCalendarDay: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getCourtFacts: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CourtFacts },
listSigningKeys: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SigningKeyInfo },
rotateSigningKey: { input: KeyRotation, row: SigningKeyInfo },
importSigningKey: { input: KeyImport, row: SigningKeyInfo },
makeBackup: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
createProcess: { input: NewProcess, row: Attestation },
deleteProcess: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: Attestation },
getProcess: { input: AttestationId, row: AttestationDetail },
listProcesses: { input: AttestationQuery, row: Attestation },
cancelProcess: { input: AttestationId, row: Attestation },
stopProcess: { input: AttestationId, row: Attestation },
getProcessTime: { input: AttestationId, row: ProcessTime },
getProcessLink: { input: AttestationId, row: ShortLink },
runBatchInProcess: { input: AttestationId, row: Batch },
getProcessOperator: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Operator },
updateProcess: { input: AttestationChanges, row: Attestation },
startRecording: { input: RecordingStart, row: {
} },
discardRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
sealRecording: { input: RecordingEnd, row: Attestation },
getScene: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: AttestationDetail },
findDevice: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "bindingCode": {"kind":"text","label":"bindingCode","required":true,"minLength":1,"maxLength":40},
}, row: Recorder },
listDevices: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Recorder },
getDevice: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Recorder },
bindDevice: { input: DeviceBinding, row: Recorder },
unbindDevice: { input: AttestationId, row: {
} },
listDeviceRecordings: { input: AttestationQuery, row: Attestation },
getDeviceRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: AttestationDetail },
deleteUnpaidRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attestation },
payForRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Attestation },
registerDevice: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "key": {"kind":"text","label":"key","required":true},
  "time": {"kind":"integer","label":"time","required":true,"minimum":0,"maximum":99999999999},
  "nonce": {"kind":"text","label":"nonce","required":true},
  "signature": {"kind":"text","label":"signature","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":300},
}, row: DeviceRegistration },
sendDeviceRecording: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "key": {"kind":"text","label":"key","required":true},
  "time": {"kind":"integer","label":"time","required":true,"minimum":0,"maximum":99999999999},
  "nonce": {"kind":"text","label":"nonce","required":true},
  "signature": {"kind":"text","label":"signature","required":true},
  "name": {"kind":"text","label":"name","required":true,"minLength":1,"maxLength":255},
  "sha256": {"kind":"digest","label":"sha256","required":true},
  "modified": {"kind":"integer","label":"modified","required":true,"minimum":0,"maximum":32000000000},
}, row: DeviceReceipt },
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
getIndependence: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Independence },
addMissingTimestamps: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: AwaitedTimestamps },
getListPrice: { input: ServiceChoice, row: Price },
getPriceRules: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: PriceRules },
listCurrentPrices: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Price },
quote: { input: QuoteRequest, row: Quote },
quoteTrade: { input: QuoteRequest, row: Trade },
getBalance: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Balance },
listOwnedPackages: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: OwnedPackage },
buyPackage: { input: PackagePurchase, row: Order },
listStatement: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "movement": {"kind":"enum","label":"movement","required":false,"enum":"Movement"},
  "createdFrom": {"kind":"instant","label":"createdFrom","required":false},
  "createdBefore": {"kind":"instant","label":"createdBefore","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: StatementLine },
downloadStatement: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "movement": {"kind":"enum","label":"movement","required":false,"enum":"Movement"},
  "createdFrom": {"kind":"instant","label":"createdFrom","required":false},
  "createdBefore": {"kind":"instant","label":"createdBefore","required":false},
}, row: {
} },
listCharges: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"ChargeStatus"},
  "service": {"kind":"enum","label":"service","required":false,"enum":"Expense"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Charge },
listMonthlySpending: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: MonthlySpending },
listSpendingLimits: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: SpendingLimit },
setSpendingLimit: { input: LimitChange, row: {
} },
getRechargeWays: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: RechargeWays },
listOrders: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"OrderStatus"},
  "method": {"kind":"enum","label":"method","required":false,"enum":"PayMethod"},
  "invoiceable": {"kind":"boolean","label":"invoiceable","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Order },
createRecharge: { input: Recharge, row: Order },
getOrder: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Order },
getPaymentLink: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: OutsideLink },
startPhonePayment: { input: WechatAnswer, row: PhonePayment },
checkOrder: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Order },
closeOrder: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Order },
requestRefund: { input: RefundRequest, row: Refund },
listRefunds: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "status": {"kind":"enum","label":"status","required":false,"enum":"RefundStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Refund },
takeAlipayNotification: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
takeWechatNotification: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listPrices: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Price },
setPrice: { input: PriceChange, row: {
} },
listOffers: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Offer },
createOffer: { input: OfferInput, row: Offer },
updateOffer: { input: OfferChanges, row: Offer },
listAllOrders: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"OrderStatus"},
  "method": {"kind":"enum","label":"method","required":false,"enum":"PayMethod"},
  "invoiceable": {"kind":"boolean","label":"invoiceable","required":false},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Order },
getAnyOrder: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Order },
getVoucher: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
confirmTransfer: { input: TransferConfirmation, row: Order },
rejectTransfer: { input: Refusal, row: Order },
openRefund: { input: RefundRequest, row: Refund },
listAllRefunds: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "status": {"kind":"enum","label":"status","required":false,"enum":"RefundStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Refund },
approveRefund: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Refund },
rejectRefund: { input: Refusal, row: Refund },
reconcile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Reconciliation },
withdrawRefund: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Refund },
endDispute: { input: Refusal, row: Order },
getMonitoringOptions: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: MonitoringOptions },
listMonitors: { input: MonitorQuery, row: Monitor },
listWatchableEvidence: { input: WatchableQuery, row: Attestation },
createWebsiteMonitor: { input: NewWebsiteMonitor, row: Monitor },
createArticleMonitor: { input: NewArticleMonitor, row: Monitor },
createPictureMonitor: { input: NewPictureMonitor, row: Monitor },
getMonitor: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Monitor },
updateMonitor: { input: MonitorChanges, row: Monitor },
deleteMonitor: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getMonitorContent: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: MonitorContent },
getMonitorPicture: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
stopMonitor: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Monitor },
extendMonitor: { input: MonitorExtension, row: Monitor },
runMonitor: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Monitor },
listMonitorRuns: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: MonitorRun },
listPageFindings: { input: FindingQuery, row: Finding },
listArticleFindings: { input: FindingQuery, row: Finding },
listPictureFindings: { input: FindingQuery, row: Finding },
getFindingPicture: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "side": {"kind":"enum","label":"side","required":true,"enum":"FindingSide"},
}, row: {
} },
dismissFinding: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Finding },
restoreFinding: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Finding },
preserveFindings: { input: FindingChoice, row: Finding },
listMessages: { input: MessageQuery, row: Message },
deleteMessages: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":false},
}, row: {
} },
markMessagesRead: { input: MessageChoice, row: {
} },
countUnreadMessages: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: UnreadCount },
listLatestMessages: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Message },
getMailbox: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Mailbox },
bindEmail: { input: EmailBinding, row: {
} },
unbindEmail: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
sendEmailCode: { input: EmailAddress, row: SentCode },
listWebhooks: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Webhook },
createWebhook: { input: WebhookSettings, row: WebhookSecret },
getWebhook: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Webhook },
updateWebhook: { input: WebhookSettings, row: Webhook },
deleteWebhook: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
pingWebhook: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listDeliveries: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "status": {"kind":"enum","label":"status","required":false,"enum":"DeliveryStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Delivery },
redeliver: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getDictionary: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Dictionary },
getPlatformName: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: PlatformName },
downloadContract: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getDictionaryEntry: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "key": {"kind":"text","label":"key","required":true,"maxLength":64},
}, row: DictionaryEntry },
setDictionaryEntry: { input: EntryChange, row: DictionaryEntry },
setDictionaryEntries: { input: EntryChanges, row: {
} },
listDictionary: { input: DictionaryQuery, row: DictionaryEntry },
uploadBrandingFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "key": {"kind":"text","label":"key","required":true,"maxLength":64},
}, row: DictionaryEntry },
getBrandingFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listPlatforms: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Platform },
createPlatform: { input: NewPlatform, row: Platform },
getPlatform: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Platform },
updatePlatform: { input: PlatformChanges, row: Platform },
enterPlatform: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SignInResult },
getWebAppManifest: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
lookUpDigest: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "digest": {"kind":"text","label":"digest","required":true,"maxLength":200},
}, row: PublicRecord },
lookUpNumber: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "no": {"kind":"code","label":"no","required":true,"maxLength":1000},
  "id": {"kind":"id","label":"id","required":false},
}, row: PublicRecord },
listCertificateSigners: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: CertificateSigners },
computeDigests: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: FileDigests },
getReadingCopy: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: ReadingCopy },
attachReadingCopy: { input: OwnCopy, row: ReadingCopy },
resetReadingCopy: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: ReadingCopy },
getSharedCopy: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
}, row: ReadingCopy },
createSelection: { input: NewSelection, row: Selection },
getSelectionContents: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SelectionContents },
downloadSelection: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listBulkActions: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: BulkAction },
createBulkAction: { input: NewBulkAction, row: BulkAction },
getBulkAction: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: BulkAction },
createShare: { input: NewShare, row: Share },
listShares: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: Share },
createCollectionShare: { input: NewCollectionShare, row: Share },
getDisclosure: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "id": {"kind":"id","label":"id","required":true},
}, row: Disclosure },
revokeShare: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Share },
viewShare: { input: ShareRequest, row: ShareView },
checkExtractionCode: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "extractionCode": {"kind":"code","label":"extractionCode","required":true,"minLength":1,"maxLength":40},
}, row: SharePass },
downloadShared: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
  "no": {"kind":"code","label":"no","required":false,"maxLength":64},
}, row: {
} },
getSharedCertificate: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
}, row: {
} },
getSharedCleanlinessStatement: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
  "no": {"kind":"code","label":"no","required":true,"maxLength":64},
}, row: {
} },
getSharedFile: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "pass": {"kind":"text","label":"pass","required":true,"maxLength":200},
  "download": {"kind":"boolean","label":"download","required":false},
}, row: {
} },
getSignInWays: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SignInWays },
signIn: { input: SignIn, row: SignInResult },
completeSecondFactor: { input: SecondFactor, row: SignInResult },
signOut: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getHeaderToken: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: HeaderToken },
sendSignInCode: { input: PhoneNumber, row: SentCode },
sendRegistrationCode: { input: PhoneNumber, row: SentCode },
sendResetCode: { input: PhoneNumber, row: SentCode },
checkCode: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "phone": {"kind":"phone","label":"phone","required":true,"maxLength":40},
  "purpose": {"kind":"enum","label":"purpose","required":true,"enum":"CodePurpose"},
  "smsCode": {"kind":"digits","label":"smsCode","required":true,"maxLength":40},
  "codeTicket": {"kind":"text","label":"codeTicket","required":true,"minLength":1,"maxLength":200},
}, row: {
} },
resetPassword: { input: PasswordReset, row: {
} },
changePassword: { input: PasswordChange, row: {
} },
register: { input: Registration, row: Registered },
registerAndSignIn: { input: Registration, row: SignInResult },
startThirdPartySignIn: { input: ProviderChoice, row: OutsideLink },
finishThirdPartySignIn: { input: ProviderAnswer, row: SignInResult },
registerThirdParty: { input: ThirdPartyRegistration, row: SignInResult },
swapBridgeTicket: { input: BridgeTicket, row: SignInResult },
startQrSignIn: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: QrSignIn },
pollQrSignIn: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: QrProgress },
answerQrSignIn: { input: QrAnswer, row: {
} },
scanQrSignIn: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: QrRequester },
listBanners: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Article },
listProducts: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Article },
listNews: { input: ArticleQuery, row: Article },
getNews: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Article },
listHelp: { input: ArticleQuery, row: Article },
getHelp: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Article },
listAnnouncements: { input: ArticleQuery, row: Article },
getSiteFigures: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SiteFigures },
getPopUp: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "hidden": {"kind":"text","label":"hidden","required":false,"maxLength":2000},
}, row: DuePopUp },
hidePopUp: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getSitePicture: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getRobots: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
getSitemap: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
listLawyers: { input: LawyerQuery, row: Lawyer },
listPracticeFields: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: PracticeField },
listLawyerCities: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: City },
getLawyer: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: LawyerDetail },
sendCase: { input: NewCase, row: CaseReceipt },
viewCase: { input: CaseKey, row: SentCase },
withdrawCase: { input: CaseKey, row: {
} },
listContent: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "kind": {"kind":"enum","label":"kind","required":true,"enum":"ContentKind"},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "state": {"kind":"enum","label":"state","required":false,"enum":"ContentState"},
  "topic": {"kind":"enum","label":"topic","required":false,"enum":"HelpTopic"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: Content },
createContent: { input: NewContent, row: Content },
getContent: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: Content },
updateContent: { input: ContentChanges, row: Content },
deleteContent: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
moveContent: { input: ContentMove, row: {
} },
previewContent: { input: ContentChanges, row: Article },
uploadSitePicture: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: SitePicture },
listLawyerEntries: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "state": {"kind":"enum","label":"state","required":false,"enum":"ContentState"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: LawyerEntry },
createLawyerEntry: { input: LawyerInput, row: LawyerEntry },
getLawyerEntry: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: LawyerEntry },
updateLawyerEntry: { input: LawyerInput, row: LawyerEntry },
deleteLawyerEntry: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
moveLawyerEntry: { input: ContentMove, row: {
} },
listCases: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
  "q": {"kind":"text","label":"q","required":false,"maxLength":200},
  "status": {"kind":"enum","label":"status","required":false,"enum":"CaseStatus"},
  "sortType": {"kind":"enum","label":"sortType","required":false,"enum":"SortType"},
  "page": {"kind":"integer","label":"page","required":false,"minimum":1,"maximum":1000000},
  "pageSize": {"kind":"integer","label":"pageSize","required":false,"minimum":1},
}, row: LawCase },
getCase: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: LawCase },
deleteCase: { input: {
  "notaryId": {"kind":"text","label":"notaryId","required":false,"maxLength":64},
}, row: {
} },
answerCase: { input: CaseAnswer, row: LawCase },
} as const;
