x-shared:
  notaryId: &notaryId { $ref: '../common/parameters.yaml#/notaryId' }
  success: &success { $ref: '../common/schemas.yaml#/Success' }
  errors: &errors
    4XX: { $ref: '../common/responses.yaml#/Refused' }
    5XX: { $ref: '../common/responses.yaml#/Failed' }
  anyone: &anyone
    security: []
    x-roles: [visitor]

dictionary:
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
