Done:
  description: Done.
  content:
    application/json:
      schema:
        allOf:
          - $ref: 'schemas.yaml#/Success'
          - { type: object, required: [data], properties: { data: { type: 'null' } } }

Refused:
  description: |
    400 invalid input, 401 not signed in, 402 cannot pay, 403 not allowed, 404 no such thing, 409 not in this state,
    413 over a limit, 415 another content type, 416 no such range, 429 too many requests.
  content: &failure
    application/json: { schema: { $ref: 'schemas.yaml#/Failure' } }

Failed:
  description: 500 a fault of the server, 502 and 504 of an outside provider, 503 its database or store is away, 507 its disk is full.
  content: *failure
