x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]
  signedIn: &signedIn
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  operator: &operator
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [operator]
  anyoneKnown: &anyoneKnown
    security: [{}, { loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [visitor, holder, subAccount, enforcer, notary, appraiser, operator]

/shimakaze/content/banner/list/{position}:
  post:
    operationId: listBanners
    summary: The banners of a place
    tags: [website]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: position, in: path, required: true, schema: { $ref: 'schemas.yaml#/SitePlace' } }
    responses:
      '200':
        description: The banners.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties:
                      {
                        data:
                          {
                            $ref: 'schemas.yaml#/ArticleList',
                            examples:
                              [
                                {
                                  list:
                                    [
                                      {
                                        id: 1,
                                        title: { zh: 示例横幅, en: An example banner },
                                        summary: { zh: 一句话介绍平台。, en: One line about the platform. },
                                      },
                                    ],
                                  total: 1,
                                },
                              ],
                          },
                      },
                  }
      <<: *errors

/shimakaze/product/list:
  post:
    operationId: listProducts
    summary: The products
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The products.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties:
                      {
                        data:
                          {
                            $ref: 'schemas.yaml#/ArticleList',
                            examples:
                              [
                                {
                                  list:
                                    [
                                      {
                                        id: 1,
                                        title: { zh: 网页取证, en: Web pages },
                                        summary: { zh: 保全一个页面。, en: Preserve a page. },
                                        emblem: page,
                                      },
                                      {
                                        id: 2,
                                        title: { zh: 作品确权, en: Rights confirmation },
                                        summary: { zh: 保全一个文件。, en: Preserve a file. },
                                        emblem: file,
                                      },
                                    ],
                                  total: 2,
                                },
                              ],
                          },
                      },
                  }
      <<: *errors

/shimakaze/product/news/list:
  post:
    operationId: listNews
    summary: The news
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ArticleQuery' } }
    responses:
      '200':
        description: A page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ArticleList' } } }
      <<: *errors

/shimakaze/product/news/{id}:
  get:
    operationId: getNews
    summary: One news item
    tags: [website]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/ContentNumber' } }
    responses:
      '200':
        description: The item.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Article' } } }
      <<: *errors

/api/website/help/list:
  post:
    operationId: listHelp
    summary: Search the help
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ArticleQuery' } }
    responses:
      '200':
        description: A page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ArticleList' } } }
      <<: *errors

/api/website/help/{id}:
  get:
    operationId: getHelp
    summary: One help article
    tags: [website]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/ContentNumber' } }
    responses:
      '200':
        description: The article.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Article' } } }
      <<: *errors

/api/announcement/list:
  post:
    operationId: listAnnouncements
    summary: The announcements
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ArticleQuery' } }
    responses:
      '200':
        description: A page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ArticleList' } } }
      <<: *errors

/shimakaze/user/homepage/att:
  post:
    operationId: getSiteFigures
    summary: The home page's figures
    description: 'Counted from the records. Above 10,000 of them, a count is reused for a minute.'
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The figures.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SiteFigures' } } }
      <<: *errors

/shimakaze/activity/pop/{id}:
  get:
    operationId: getPopUp
    summary: The pop-up that is due for a place
    tags: [website]
    <<: *anyoneKnown
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/SitePlace' } }
      - {
          name: hidden,
          in: query,
          schema:
            {
              type: string,
              description: 'The ids that this browser has hidden, with commas between.',
              pattern: '^[0-9]{1,9}(,[0-9]{1,9})*$',
              maxLength: 2000,
              examples: ['2,3'],
            },
        }
    responses:
      '200':
        description: 'The first that is not hidden, if any.'
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/DuePopUp' } } }
      <<: *errors

/shimakaze/activity/pop/hide/{id}:
  put:
    operationId: hidePopUp
    summary: Hide a pop-up for this account
    tags: [website]
    <<: *signedIn
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/ContentNumber' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/website/picture/{id}:
  get:
    operationId: getSitePicture
    summary: A picture of the website
    tags: [website]
    <<: *anyone
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The picture.
        content:
          'image/webp': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/robots.txt:
  get:
    operationId: getRobots
    summary: What crawlers may ask for
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The rules.
        content:
          'text/plain': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/sitemap.xml:
  get:
    operationId: getSitemap
    summary: The pages that may be indexed
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The sitemap.
        content:
          'application/xml': { schema: { $ref: '../common/schemas.yaml#/Binary' } }
      <<: *errors

/shimakaze/lawyer/list:
  post:
    operationId: listLawyers
    summary: Lawyers by field and city
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/LawyerQuery' } }
    responses:
      '200':
        description: A page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawyerList' } } }
      <<: *errors

/shimakaze/lawyer/getFieldInfo:
  get:
    operationId: listPracticeFields
    summary: The fields of practice
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The fields.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - {
                    required: [data],
                    properties:
                      {
                        data:
                          {
                            $ref: 'schemas.yaml#/PracticeFieldList',
                            examples:
                              [
                                {
                                  list:
                                    [
                                      { fid: 1, name: { zh: 著作权, en: Copyright } },
                                      { fid: 2, name: { zh: 商标, en: Trade marks } },
                                    ],
                                  total: 2,
                                },
                              ],
                          },
                      },
                  }
      <<: *errors

/shimakaze/lawyer/getCityList:
  get:
    operationId: listLawyerCities
    summary: The cities that have a lawyer
    tags: [website]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The cities.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CityList' } } }
      <<: *errors

/shimakaze/lawyer/details/{id}/{fid}:
  get:
    operationId: getLawyer
    summary: 'One lawyer, seen from one field'
    tags: [website]
    <<: *anyone
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
      - {
          name: fid,
          in: path,
          required: true,
          schema:
            { type: integer, description: 0 for no field., minimum: 0, maximum: 1000000000, examples: [1] },
        }
    responses:
      '200':
        description: The lawyer.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawyerDetail' } } }
      <<: *errors

/shimakaze/lawyer/DoCaseForm:
  post:
    operationId: sendCase
    x-mock: { rows: LawCase, does: create }
    summary: Send a case
    x-audit: { zh: 提交案情, en: Sent a case }
    description: 'A phone may send 5 a day, and a network address 20. A sender who is signed in also gets a message.'
    tags: [website]
    <<: *anyoneKnown
    x-rate-limit: 10
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewCase' } }
    responses:
      '200':
        description: The way to its answer.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/CaseReceipt' } } }
      <<: *errors

/api/website/case/view:
  post:
    operationId: viewCase
    summary: 'A sent case, with its answer'
    tags: [website]
    <<: *anyone
    x-rate-limit: 60
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CaseKey' } }
    responses:
      '200':
        description: The case.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SentCase' } } }
      <<: *errors

/api/website/case/withdraw:
  post:
    operationId: withdrawCase
    summary: 'Withdraw a case, which deletes it'
    x-audit: { zh: 撤回案情, en: Withdrew a case }
    tags: [website]
    <<: *anyone
    x-rate-limit: 60
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CaseKey' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/content:
  get:
    operationId: listContent
    summary: The website's content of one kind
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - { name: kind, in: query, required: true, schema: { $ref: 'schemas.yaml#/ContentKind' } }
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: state, in: query, schema: { $ref: 'schemas.yaml#/ContentState' } }
      - { name: topic, in: query, schema: { $ref: 'schemas.yaml#/HelpTopic' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: "A page of it, in the website's order."
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/ContentList' } } }
      <<: *errors
  post:
    operationId: createContent
    summary: Add content
    x-audit: { zh: 添加网站内容, en: Added website content }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/NewContent' } }
    responses:
      '200':
        description: The new piece.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Content' } } }
      <<: *errors

/api/admin/content/{id}:
  get:
    operationId: getContent
    summary: One piece of content
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The piece.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Content' } } }
      <<: *errors
  put:
    operationId: updateContent
    summary: Change content
    x-audit: { zh: 修改网站内容, en: Changed website content }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ContentChanges' } }
    responses:
      '200':
        description: The piece.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Content' } } }
      <<: *errors
  delete:
    operationId: deleteContent
    summary: Delete content
    x-audit: { zh: 删除网站内容, en: Deleted website content }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/content/{id}/move:
  post:
    operationId: moveContent
    summary: Move content among its kind
    x-audit: { zh: 调整网站内容的顺序, en: Moved website content }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ContentMove' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/website/preview:
  post:
    operationId: previewContent
    x-mock: false
    summary: Preview content without saving it
    tags: [website]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ContentChanges' } }
    responses:
      '200':
        description: What a visitor would get.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Article' } } }
      <<: *errors

/api/admin/website/picture:
  post:
    operationId: uploadSitePicture
    summary: Upload a picture for the website
    x-audit: { zh: 上传网站图片, en: Uploaded a picture for the website }
    description: One that nothing uses is removed after a day.
    tags: [website]
    <<: *operator
    parameters: [*notaryId]
    requestBody:
      required: true
      content:
        application/octet-stream: { schema: { $ref: '../common/schemas.yaml#/Binary' } }
    responses:
      '200':
        description: Its path.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/SitePicture' } } }
      <<: *errors

/api/admin/lawyers:
  get:
    operationId: listLawyerEntries
    summary: 'The directory, with its drafts'
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: state, in: query, schema: { $ref: 'schemas.yaml#/ContentState' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: "A page of them, in the directory's order."
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawyerEntryList' } } }
      <<: *errors
  post:
    operationId: createLawyerEntry
    summary: Add a lawyer
    x-audit: { zh: 添加律师, en: Added a lawyer }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/LawyerInput' } }
    responses:
      '200':
        description: The entry.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawyerEntry' } } }
      <<: *errors

/api/admin/lawyers/{id}:
  get:
    operationId: getLawyerEntry
    summary: One lawyer's entry
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The entry.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawyerEntry' } } }
      <<: *errors
  put:
    operationId: updateLawyerEntry
    summary: Change a lawyer's entry
    x-audit: { zh: 修改律师资料, en: Changed a lawyer's entry }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/LawyerInput' } }
    responses:
      '200':
        description: The entry.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawyerEntry' } } }
      <<: *errors
  delete:
    operationId: deleteLawyerEntry
    summary: Remove a lawyer
    x-audit: { zh: 移除律师, en: Removed a lawyer }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/lawyers/{id}/move:
  post:
    operationId: moveLawyerEntry
    summary: Move a lawyer in the directory
    x-audit: { zh: 调整律师的顺序, en: Moved a lawyer }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/ContentMove' } }
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/cases:
  get:
    operationId: listCases
    summary: The queue of cases
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
      - { name: status, in: query, schema: { $ref: 'schemas.yaml#/CaseStatus' } }
      - { name: sortType, in: query, schema: { $ref: '../common/schemas.yaml#/SortType' } }
      - $ref: '../common/parameters.yaml#/page'
      - $ref: '../common/parameters.yaml#/pageSize'
    responses:
      '200':
        description: A page of them.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawCaseList' } } }
      <<: *errors

/api/admin/cases/{id}:
  get:
    operationId: getCase
    summary: 'One case, with its shares'
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The case.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawCase' } } }
      <<: *errors
  delete:
    operationId: deleteCase
    summary: Delete a case
    x-audit: { zh: 删除案情, en: Deleted a case }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/admin/cases/{id}/answer:
  post:
    operationId: answerCase
    summary: 'Answer a case, or replace its answer'
    x-audit: { zh: 答复案情, en: Answered a case }
    tags: [website]
    <<: *operator
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/CaseAnswer' } }
    responses:
      '200':
        description: The case.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/LawCase' } } }
      <<: *errors
