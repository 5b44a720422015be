import assert from 'node:assert/strict';
import { inline, operationsOf, type Contract, type Schema } from './contract';
import { plainShape } from './shapes';

const json = (value: unknown) => JSON.stringify(value, null, 2);
const namesIn = (schema: Schema) => Object.keys(schema.properties ?? {});

type Operation = ReturnType<typeof operationsOf>[number];

/** The fields that an operation takes, wherever in the request they stand, and its reply. */
function signatureOf(contract: Contract, { request: { path, query, body = {} }, replies }: Operation) {
  const fields = [path, query, body].flatMap((part) =>
    Object.entries(inline(contract, part).properties ?? {}),
  );
  return { fields: Object.fromEntries(fields), reply: replies['200'] };
}

/** An alias is served by its original's handler, so the two must take and give the same. */
function originalOf(contract: Contract, alias: Operation) {
  const { operationId: id, 'x-alias-of': originalId } = alias;
  if (!originalId) return undefined;
  const original = operationsOf(contract).find((one) => one.operationId === originalId && !one['x-alias-of']);
  assert(original, `${id} is an alias of ${originalId}, which is no operation with a handler`);
  assert.deepEqual(
    signatureOf(contract, alias),
    signatureOf(contract, original),
    `${id} differs from ${originalId}`,
  );
  assert(
    !alias['x-roles'].includes('visitor') || original['x-roles'].includes('visitor'),
    `${id} is public, and ${originalId} is not`,
  );
  return originalId;
}

/** Where each operation lives and who may call it. Small enough for the browser. */
export function operationTable(contract: Contract): string {
  const rows = operationsOf(contract).map((operation) => [
    operation.operationId,
    {
      aliasOf: originalOf(contract, operation),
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
