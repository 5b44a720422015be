telemetry: 'off'
extends: [recommended-strict]
plugins: [scripts/redocly-plugin.js]
preprocessors:
  yinzheng/collect-paths: 'on'
apis:
  yinzheng: { root: openapi/openapi.yaml }
rules:
  # The specification's paths mix fixed and templated segments. The router prefers the fixed one.
  no-ambiguous-paths: 'off'
  no-invalid-schema-examples: error
  rule/operation-declares-access:
    subject: { type: Operation }
    assertions: { required: [operationId, summary, tags, security, x-roles] }
  rule/operation-declares-errors:
    subject: { type: Responses }
    assertions: { required: ['200', 4XX, 5XX] }
  rule/operation-id-is-camel-case:
    subject: { type: Operation, property: operationId }
    assertions: { casing: camelCase }
