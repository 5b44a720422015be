x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  signedIn: &signedIn
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  independent: &independent
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, enforcer, notary, appraiser, operator]
    x-in-person: true
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

/shimakaze/upload/img:
  post:
    operationId: uploadPicture
    summary: Upload a picture for a form
    description: JPEG, PNG or WebP. It is stored as a JPEG, without its metadata.
    tags: [identity]
    <<: *signedIn
    parameters: [*notaryId]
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attachment' } } }
      <<: *errors

/api/certify/info:
  get:
    operationId: getIdentity
    summary: The account's real-name details, masked
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
    responses:
      '200':
        description: The details.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/IdentityInfo' } } }
      <<: *errors

/api/certify/status:
  post:
    operationId: getIdentityState
    summary: How far the holder's real-name verification is
    tags: [identity]
    <<: *signedIn
    parameters: [*notaryId]
    responses:
      '200':
        description: The state.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/IdentityState' } } }
      <<: *errors

/api/certify/images:
  post:
    operationId: applyWithCard
    summary: Submit an identity card for review
    x-audit: { zh: 提交身份证认证, en: Submitted an identity card }
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CardApplication' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/CardApplication' } }
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/certify/images/v2:
  post:
    operationId: applyWithCardPictures
    summary: The same as applyWithCard, with the pictures in the request
    x-audit: { zh: 提交身份证认证, en: Submitted an identity card }
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        multipart/form-data: { schema: { $ref: 'schemas.yaml#/CardUpload' } }
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/certify/enterprise/image:
  post:
    operationId: uploadLicence
    summary: Upload a business licence, as uploadPicture does
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Attachment' } } }
      <<: *errors
  delete:
    operationId: removeLicence
    summary: Remove a licence before its review
    x-audit: { zh: 移除营业执照, en: Removed a licence }
    description: An application that holds it is withdrawn.
    tags: [identity]
    <<: *independent
    parameters:
      - *notaryId
      - { name: id, in: query, required: true, schema: { $ref: '../common/schemas.yaml#/Id' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/certify/enterprise:
  post:
    operationId: applyAsEnterprise
    summary: Submit an enterprise for review
    x-audit: { zh: 提交企业认证, en: Submitted an enterprise }
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/EnterpriseApplication' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/EnterpriseApplication' } }
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/certify/withdraw:
  post:
    operationId: withdrawVerification
    summary: Withdraw the open application
    x-audit: { zh: 撤回实名认证, en: Withdrew a verification }
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/certify/personal:
  post:
    operationId: startFaceCheck
    summary: Begin a face check by Alipay
    x-audit: { zh: 开始人脸核验, en: Began a face check }
    description: The name and the number are sent to Alipay.
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Person' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/Person' } }
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/certify/personal/redirect:
  get:
    operationId: getFaceCheckLink
    summary: Alipay's page for the open face check
    tags: [identity]
    <<: *independent
    parameters: [*notaryId]
    responses:
      '200':
        description: For a link or a QR code.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../common/schemas.yaml#/OutsideLink' } } }
      <<: *errors

/api/certify/personal/query:
  get:
    operationId: queryFaceCheck
    summary: Ask Alipay for the result of the latest face check
    x-audit: { zh: 人脸核验结束, en: A face check ended }
    description: It stays `checking` until it is passed, for up to 23 hours.
    tags: [identity]
    <<: *independent
    x-rate-limit: 30
    parameters: [*notaryId]
    responses:
      '200':
        description: The application as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/admin/verification:
  get:
    operationId: listVerifications
    summary: The review queue
    tags: [identity]
    <<: *operator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/VerificationStatus' } }
      - { name: method, in: query, schema: { $ref: 'schemas.yaml#/VerificationMethod' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/VerificationList' } } }
      <<: *errors

/api/admin/verification/{id}:
  get:
    operationId: getVerification
    summary: One application, masked
    tags: [identity]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The application.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/admin/verification/reveal/{id}:
  post:
    operationId: revealVerification
    summary: An application's whole number and its pictures
    x-audit: { zh: 查看实名资料, en: Looked at identity documents }
    description: The audit trail records who looked.
    tags: [identity]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: What was submitted.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/RevealedVerification' } } }
      <<: *errors

/api/admin/verification/approve/{id}:
  post:
    operationId: approveVerification
    summary: Approve an application
    x-audit: { zh: 通过实名认证, en: Approved a verification }
    description: Nobody may approve their own.
    tags: [identity]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The application as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/admin/verification/reject/{id}:
  post:
    operationId: rejectVerification
    summary: Reject an application
    x-audit: { zh: 驳回实名认证, en: Rejected a verification }
    tags: [identity]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Refusal' } }
    responses:
      '200':
        description: The application as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors

/api/admin/verification/revoke/{id}:
  post:
    operationId: revokeVerification
    summary: Take an approval back
    x-audit: { zh: 撤销实名认证, en: Revoked a verification }
    description: Evidence that is sealed already stays as it is.
    tags: [identity]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/Refusal' } }
    responses:
      '200':
        description: The application as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Verification' } } }
      <<: *errors
