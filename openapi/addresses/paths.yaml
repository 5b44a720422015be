x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  signedIn: &signedIn
    security: [{ loginHeader: [] }, { loginBearer: [] }, { loginCookie: [] }]
    x-roles: [holder, subAccount, enforcer, notary, appraiser, operator]
  anyone: &anyone
    security: []
    x-roles: [visitor]

/api/address:
  get:
    operationId: listAddresses
    summary: The address book, with the default first
    tags: [addresses]
    <<: *signedIn
    parameters:
      - *notaryId
      - { name: q, in: query, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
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
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/AddressList' } } }
      <<: *errors
  post:
    operationId: createAddress
    summary: Add an address
    x-audit: { zh: 添加地址, en: Added an address }
    tags: [addresses]
    <<: *signedIn
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/idempotencyKey'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AddressInput' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/AddressInput' } }
    responses:
      '200':
        description: The new address.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Address' } } }
      <<: *errors

/api/address/{id}:
  get:
    operationId: getAddress
    summary: One address
    tags: [addresses]
    <<: *signedIn
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200':
        description: The address.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Address' } } }
      <<: *errors
  put:
    operationId: updateAddress
    summary: Change an address
    x-audit: { zh: 修改地址, en: Changed an address }
    tags: [addresses]
    <<: *signedIn
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    requestBody:
      required: true
      content:
        application/json: { schema: { $ref: 'schemas.yaml#/AddressInput' } }
        application/x-www-form-urlencoded: { schema: { $ref: 'schemas.yaml#/AddressInput' } }
    responses:
      '200':
        description: The address as it is now.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/Address' } } }
      <<: *errors
  delete:
    operationId: deleteAddress
    summary: Delete an address
    x-audit: { zh: 删除地址, en: Deleted an address }
    tags: [addresses]
    <<: *signedIn
    parameters:
      - *notaryId
      - $ref: '../common/parameters.yaml#/id'
    responses:
      '200': { $ref: '../common/responses.yaml#/Done' }
      <<: *errors

/api/province:
  get:
    operationId: listProvinces
    summary: The provinces
    tags: [addresses]
    <<: *anyone
    parameters: [*notaryId]
    responses:
      '200':
        description: The provinces.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - required: [data]
                  properties:
                    data:
                      $ref: 'schemas.yaml#/RegionList'
                      examples:
                        - { list: [{ id: '110000', name: 北京市, fullName: 北京市 }], total: 1 }
      <<: *errors

/api/region/{id}:
  get:
    operationId: listRegions
    summary: A province's cities, or a city's districts
    tags: [addresses]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/RegionId' } }
    responses:
      '200':
        description: The divisions.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - required: [data]
                  properties:
                    data:
                      $ref: 'schemas.yaml#/RegionList'
                      examples:
                        - total: 2
                          list:
                            - { id: '110100', name: 北京市, fullName: 北京市 }
                            - { id: '110105', name: 朝阳区, fullName: 北京市 朝阳区 }
      <<: *errors

/api/region/name/{name}:
  get:
    operationId: findRegions
    x-mock: false
    summary: Divisions by part of their name
    tags: [addresses]
    <<: *anyone
    parameters:
      - *notaryId
      - { name: name, in: path, required: true, schema: { $ref: '../common/schemas.yaml#/Keywords' } }
    responses:
      '200':
        description: The first 50.
        content:
          application/json:
            schema:
              allOf:
                - *success
                - { required: [data], properties: { data: { $ref: 'schemas.yaml#/RegionList' } } }
      <<: *errors
