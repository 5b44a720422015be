import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import contract from '../../generated/openapi.json';
import { inline, operationsOf } from '../../scripts/generate/contract';

export const OPERATIONS = Object.fromEntries(
  operationsOf(contract).map((operation) => [operation.operationId, operation]),
);

const ajv = addFormats(new Ajv({ allErrors: true, strict: false, logger: false }));
const validators = new Map();

/** The contract leaves replies open for later fields. Here an undeclared one is a leak. */
const closed = (schema) => (schema.properties ? { ...schema, additionalProperties: false } : schema);

/** Throws unless the contract declares this status, media type and body for the operation. */
export function assertFollowsContract(id, status, mediaType, body) {
  const { replies } = OPERATIONS[id];
  const declared = replies[status] ?? replies[`${String(status)[0]}XX`];
  const schema = (declared?.[mediaType] ?? declared?.['*/*'])?.schema;
  if (!schema) throw new Error(`${id} answered ${status} ${mediaType}, which the contract does not declare`);
  if (body === undefined) return;
  if (!validators.has(schema)) validators.set(schema, ajv.compile(inline(contract, schema, closed)));
  const validate = validators.get(schema);
  if (!validate(body)) throw new Error(`${id} broke the contract: ${JSON.stringify(validate.errors)}`);
}
