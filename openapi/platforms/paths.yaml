x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]

/api/platform/dictionary:
  get:
    operationId: getDictionary
    summary: Branding, and what the platform offers
    tags: [platforms]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The dictionary.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Dictionary' } } }
      <<: *errors

/api/notary/name:
  get:
    operationId: getPlatformName
    summary: The platform's name
    tags: [platforms]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The name.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PlatformName' } } }
      <<: *errors

/api/openapi.json:
  get:
    operationId: downloadContract
    summary: This contract
    tags: [platforms]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: OpenAPI 3.1.
        content:
          application/vnd.oai.openapi+json: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/dictionary:
  get:
    operationId: getDictionaryEntry
    summary: One dictionary entry
    tags: [platforms]
    <<: *operator
    parameters:
      - *notaryId
      - { name: key, in: query, required: true, schema: { $ref: 'schemas.yaml#/EntryKey' } }
    responses:
      '200':
        description: The entry.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DictionaryEntry' } } }
      <<: *errors
  post:
    operationId: setDictionaryEntry
    summary: Write one entry
    x-audit: { zh: 修改平台设置, en: Changed a setting }
    tags: [platforms]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/EntryChange' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/EntryChange' } }
    responses:
      '200':
        description: The entry as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DictionaryEntry' } } }
      <<: *errors
  put:
    operationId: setDictionaryEntries
    summary: Write several entries, all or none
    x-audit: { zh: 修改平台设置, en: Changed settings }
    tags: [platforms]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/EntryChanges' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/dictionary/list:
  post:
    operationId: listDictionary
    summary: The dictionary's entries, without the values of secrets
    tags: [platforms]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/DictionaryQuery' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/DictionaryQuery' } }
    responses:
      '200':
        description: The entries.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DictionaryEntryList' } } }
      <<: *errors

/api/front/file/upload:
  post:
    operationId: uploadBrandingFile
    summary: Set one of the dictionary's pictures
    x-audit: { zh: 上传品牌图片, en: Uploaded a branding picture }
    description: PNG, JPEG, WebP or SVG. It is stored as a PNG.
    tags: [platforms]
    <<: *operator
    parameters:
      - *notaryId
      - { name: key, in: query, required: true, schema: { $ref: 'schemas.yaml#/EntryKey' } }
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: The entry as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DictionaryEntry' } } }
      <<: *errors

/api/front/file/{id}:
  get:
    operationId: getBrandingFile
    summary: One of the dictionary's pictures
    tags: [platforms]
    <<: *anyone
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The picture.
        content:
          image/png: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/admin/platform:
  get:
    operationId: listPlatforms
    summary: The installation's platforms
    tags: [platforms]
    <<: *operator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PlatformList' } } }
      <<: *errors
  post:
    operationId: createPlatform
    summary: Add a platform
    x-audit: { zh: 添加平台, en: Added a platform }
    tags: [platforms]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewPlatform' } }
    responses:
      '200':
        description: The new platform.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Platform' } } }
      <<: *errors

/api/admin/platform/{id}:
  get:
    operationId: getPlatform
    summary: One platform
    tags: [platforms]
    <<: *operator
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/PlatformId' } }
    responses:
      '200':
        description: The platform.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Platform' } } }
      <<: *errors
  put:
    operationId: updatePlatform
    summary: Change a platform's name and addresses
    x-audit: { zh: 修改平台, en: Changed a platform }
    tags: [platforms]
    <<: *operator
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/PlatformId' } }
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/PlatformChanges' } }
    responses:
      '200':
        description: The platform as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Platform' } } }
      <<: *errors

/api/admin/platform/enter/{id}:
  post:
    operationId: enterPlatform
    summary: Exchange this login for one on another platform
    x-audit: { zh: 进入另一平台, en: Entered another platform }
    tags: [platforms]
    <<: *operator
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/PlatformId' } }
    responses:
      '200':
        description: The new login.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties: { data: { $ref: '../sign-in/schemas.yaml#/SignInResult' } },
                  }
      <<: *errors

/api/app/manifest:
  get:
    operationId: getWebAppManifest
    summary: What a phone needs to install the pages as an app
    tags: [platforms]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The manifest.
        content:
          'application/manifest+json': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors
