import { operationsOf, type Contract, type Schema } from './contract';
import { plainShape } from './shapes';

const json = (value: unknown) => JSON.stringify(value, null, 2);
const namesIn = (schema: Schema) => Object.keys(schema.properties ?? {});

/** Where each operation lives and who may call it. Small enough for the browser. */
export function operationTable(contract: Contract): string {
  const rows = operationsOf(contract).map((operation) => [
    operation.operationId,
    {
      method: operation.method,
      path: operation.path,
      pathParameters: namesIn(operation.request.path),
      queryParameters: namesIn(operation.request.query),
      accepts: operation.accepts,
      credentials: operation.credentials,
      scopes: operation.scopes,
      inPerson: operation['x-in-person'] ?? false,
      roles: operation['x-roles'],
      rateLimit: operation['x-rate-limit'] ?? null,
      idempotent: namesIn(operation.request.header).includes('Idempotency-Key'),
    },
  ]);
  const lines = rows.map(([id, row]) => `  ${String(id)}: ${JSON.stringify(row)},\n`);
  return `export const operations = {\n${lines.join('')}} as const;\n`;
}

/** What the audit trail calls each write. */
export function auditTexts(contract: Contract): string {
  const lines = operationsOf(contract).flatMap(({ operationId, 'x-audit': text }) =>
    text ? `  ${operationId}: ${JSON.stringify(text)},\n` : [],
  );
  return `export const auditTexts = {\n${lines.join('')}};\n`;
}

/** The JSON Schemas that the server validates requests with. */
export function requestSchemas(contract: Contract): string {
  const rows = operationsOf(contract).map(({ operationId, request: { path, query, header, body } }) => [
    operationId,
    {
      path: plainShape(contract, path),
      // A misspelt filter must not pass for "no filter". Credentials in the query are not parameters.
      query: plainShape(contract, { ...query, additionalProperties: false }),
      header: plainShape(contract, header),
      body: body ? plainShape(contract, body) : null,
    },
  ]);
  return `export const requestSchemas = ${json(Object.fromEntries(rows))};\n`;
}
