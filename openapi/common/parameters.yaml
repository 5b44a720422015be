notaryId:
  name: notaryId
  in: query
  description: The platform, for visitors. Without it the host name decides, then the default. A credential overrides it.
  schema: { type: string, maxLength: 64, examples: [default] }

idempotencyKey:
  name: Idempotency-Key
  in: header
  description: Repeating a request with the same key within a day returns the first reply and creates nothing more.
  schema: { type: string, minLength: 1, maxLength: 200, examples: [0d9c1a52-order-17] }

id: { name: id, in: path, required: true, schema: { $ref: 'schemas.yaml#/Id' } }

idInQuery: { name: id, in: query, required: true, schema: { $ref: 'schemas.yaml#/Id' } }

page: { name: page, in: query, schema: { $ref: 'schemas.yaml#/Page' } }

pageSize: { name: pageSize, in: query, schema: { $ref: 'schemas.yaml#/PageSize' } }

changedSince: { name: changedSince, in: query, schema: { $ref: 'schemas.yaml#/ChangedSince' } }

caseId: { name: caseId, in: query, schema: { $ref: '../cases/schemas.yaml#/CaseId' } }
