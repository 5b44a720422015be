x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  litigant: &litigant
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [bundles] }]
    x-roles: [holder, subAccount, enforcer, operator]
  sharer: &sharer
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }, { apiKey: [manage] }]
    x-roles: [holder, subAccount, enforcer, operator]
  anyone: &anyone
    security: []
    x-roles: [visitor]

/api/bundle:
  get:
    operationId: listBundles
    summary: List court bundles
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - $ref: '../common/parameters.yaml#/caseId'
      - $ref: '../common/parameters.yaml#/changedSince'
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of bundles.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/BundleList' } } }
      <<: *errors
  post:
    operationId: createBundle
    summary: Put exhibits in order for a court
    x-audit: { zh: 新建诉讼证据册, en: Made a court bundle }
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/BundleInput' } }
    responses:
      '200':
        description: The bundle.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Bundle' } } }
      <<: *errors

/api/bundle/{id}:
  get:
    operationId: getBundle
    summary: Read a bundle
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The bundle.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Bundle' } } }
      <<: *errors
  put:
    operationId: updateBundle
    summary: Change a bundle
    x-audit: { zh: 修改诉讼证据册, en: Changed a court bundle }
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/BundleInput' } }
    responses:
      '200':
        description: The bundle.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Bundle' } } }
      <<: *errors
  delete:
    operationId: deleteBundle
    summary: 'Delete a bundle with its editions, and none of its evidence'
    x-audit: { zh: 删除诉讼证据册, en: Deleted a court bundle }
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/bundle/{id}/download:
  get:
    operationId: downloadBundle
    summary: Download the bundle as it is arranged now
    description: It gives the latest edition. If the arrangement has changed since, it first builds a new one, and waits for it.
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The bundle.
        content:
          'application/zip': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/bundle-exhibit:
  post:
    operationId: checkExhibits
    summary: Say what each of these would show as an exhibit
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ExhibitIds' } }
    responses:
      '200':
        description: One for each id.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ExhibitCheckList' } } }
      <<: *errors

/api/bundle-exhibit/{id}/pages:
  get:
    operationId: listExhibitPages
    summary: List the pages that an exhibit can print
    description: '`id` is a record, or an order whose document has been issued.'
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The pages.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ExhibitPageList' } } }
      <<: *errors

/api/bundle-exhibit/{id}/picture:
  get:
    operationId: getExhibitPage
    summary: A picture of one such page
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: key, in: query, required: true, schema: { $ref: 'schemas.yaml#/PageKey' } }
    responses:
      '200':
        description: The picture, which marks are measured on.
        content:
          'image/jpeg': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/attestation/still/{id}:
  get:
    operationId: listNotedStills
    x-mock: false
    summary: List the moments that are marked in a record's videos
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The earliest moment first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/NotedStillList' } } }
      <<: *errors
  put:
    operationId: saveNotedStill
    x-mock: false
    summary: Mark a moment of a record's video with a note, or change that note
    description: A record takes 24. A bundle prints them unless its exhibit has `pages` without their keys.
    x-audit: { zh: 标记录像画面, en: Marked a still of a video }
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NotedStillInput' } }
    responses:
      '200':
        description: The still.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/NotedStill' } } }
      <<: *errors
  delete:
    operationId: deleteNotedStill
    x-mock: false
    summary: Remove a marked moment, if it is there
    x-audit: { zh: 删除录像画面的标记, en: Removed a marked still of a video }
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: key, in: query, required: true, schema: { $ref: 'schemas.yaml#/StillKey' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/bundle-document:
  get:
    operationId: listIssuedDocuments
    summary: List what offices have issued, which can be exhibits
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/caseId'
    responses:
      '200':
        description: The newest 200.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/IssuedDocumentList' } } }
      <<: *errors

/api/bundle/{id}/edition:
  get:
    operationId: listBundleEditions
    summary: List a bundle's editions and its preview
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The newest first.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/BundleEditionList' } } }
      <<: *errors
  post:
    operationId: buildBundleEdition
    x-mock: { does: create, sets: { status: ready } }
    summary: Start to build an edition or a preview
    x-audit: { zh: 生成证据册, en: Built a court bundle }
    description: 'A second call gives the build that is running, unless the arrangement has changed.'
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewBundleEdition' } }
    responses:
      '200':
        description: The edition. Read it again until it is no longer being built.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/BundleEdition' } } }
      <<: *errors

/api/bundle-edition/{id}:
  get:
    operationId: getBundleEdition
    summary: Read an edition
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The edition.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/BundleEdition' } } }
      <<: *errors
  delete:
    operationId: deleteBundleEdition
    summary: Stop a build, or delete an edition's files
    x-audit: { zh: 删除证据册的一版, en: Deleted an edition of a court bundle }
    description: 'Its evidence can be deleted again, and its shares end. The look-up still knows its number and digests.'
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/bundle-edition/{id}/download:
  get:
    operationId: downloadBundleEdition
    summary: Download an edition
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The bundle.
        content:
          'application/zip': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/bundle-edition/{id}/file:
  get:
    operationId: getBundleFile
    summary: One of an edition's files, or a range of it
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: path, in: query, required: true, schema: { $ref: 'schemas.yaml#/BundlePath' } }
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

/api/bundle-edition/{id}/page:
  get:
    operationId: getBundlePage
    summary: A picture of a page of an edition's volumes
    tags: [judicial]
    <<: *litigant
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - { name: number, in: query, required: true, schema: { $ref: 'schemas.yaml#/PageNumber' } }
    responses:
      '200':
        description: The picture.
        content:
          'image/jpeg': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/bundle-edition/{id}/share:
  get:
    operationId: listBundleShares
    summary: List an edition's shares
    tags: [sharing]
    <<: *sharer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The shares.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../sharing/schemas.yaml#/ShareList' } } }
      <<: *errors
  post:
    operationId: createBundleShare
    summary: Share an edition by a link
    x-audit: { zh: 分享证据册, en: Shared a court bundle }
    description: 'The link shows what the download holds, and nothing else of the evidence. `revokeShare` ends it.'
    tags: [sharing]
    <<: *sharer
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: '../sharing/schemas.yaml#/NewBundleShare' } }
    responses:
      '200':
        description: The share.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: '../sharing/schemas.yaml#/Share' } } }
      <<: *errors

/api/share/bundle:
  get:
    operationId: getSharedBundle
    summary: A bundle as its share link shows it
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 60
    parameters:
      - *notaryId
      - { name: pass, in: query, required: true, schema: { $ref: '../sharing/schemas.yaml#/Pass' } }
    responses:
      '200':
        description: The bundle.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SharedBundle' } } }
      <<: *errors

/api/share/bundle/page:
  get:
    operationId: getSharedBundlePage
    summary: A picture of a page of a shared bundle
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 600
    parameters:
      - *notaryId
      - { name: pass, in: query, required: true, schema: { $ref: '../sharing/schemas.yaml#/Pass' } }
      - { name: number, in: query, required: true, schema: { $ref: 'schemas.yaml#/PageNumber' } }
    responses:
      '200':
        description: The picture.
        content:
          'image/jpeg': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/share/bundle/file:
  get:
    operationId: getSharedBundleFile
    summary: One of a shared bundle's files, or a range of it
    tags: [sharing]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: pass, in: query, required: true, schema: { $ref: '../sharing/schemas.yaml#/Pass' } }
      - { name: path, in: query, required: true, schema: { $ref: 'schemas.yaml#/BundlePath' } }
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

/api/share/bundle/download:
  get:
    operationId: downloadSharedBundle
    summary: Download a shared bundle
    tags: [sharing]
    <<: *anyone
    x-rate-limit: 60
    parameters:
      - *notaryId
      - { name: pass, in: query, required: true, schema: { $ref: '../sharing/schemas.yaml#/Pass' } }
    responses:
      '200':
        description: The bundle.
        content:
          'application/zip': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/api/query/bundle:
  get:
    operationId: lookUpBundle
    summary: Find an edition by its number, its digest, or the digest of one of its papers
    tags: [query]
    <<: *anyone
    x-rate-limit: 60
    parameters:
      - *notaryId
      - { name: q, in: query, required: true, schema: { $ref: 'schemas.yaml#/TypedBundleReference' } }
    responses:
      '200':
        description: The edition, or none.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/PublicBundleList' } } }
      <<: *errors
