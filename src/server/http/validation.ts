import { Ajv, type ErrorObject } from 'ajv';
import addFormats from 'ajv-formats';
import type { FastifyRequest } from 'fastify';
import { requestSchemas } from '#generated/requests';
import type { OperationId } from '#rules/contract';
import { truncate, VISIBLE } from '#rules/format';
import { fill } from '#rules/text';
import { TYPED_FORMATS, typedFormat } from '#rules/typed-formats';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { invalid, type FieldFault } from './errors';

const MAX_FAULTS = 50;

/** Formats that only tell the pages how to show a value. */
const DISPLAY_FORMATS = ['multiline', 'link', 'code', 'digest', 'bytes', 'seconds', 'binary', 'fen'];

/** Stricter than the standard, which admits leap seconds and years that the database does not. */
const isInstant = (text: string) =>
  /^[12]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  // A date such as 30 February rolls over instead of failing.
  new Date(text.slice(0, 10)).getUTCDate() === Number(text.slice(8, 10));

/** The contract's way to say "not blank", in a form that any client's regular expressions can read. */
const NOT_BLANK = '\\S';

const regExp = Object.assign(
  (pattern: string, flags: string) => (pattern === NOT_BLANK ? VISIBLE : new RegExp(pattern, flags)),
  { code: 'regExp' },
);

function createAjv(coerceTypes: boolean) {
  const ajv = new Ajv({ allErrors: true, coerceTypes, keywords: ['x-label'], code: { regExp } });
  addFormats(ajv, ['uuid', 'password', 'date']).addFormat('date-time', isInstant);
  for (const format of DISPLAY_FORMATS) ajv.addFormat(format, true);
  for (const [name, format] of Object.entries(TYPED_FORMATS))
    ajv.addFormat(name, (text) => format.read(text) !== undefined);
  return ajv;
}

const typed = createAjv(false);
/** For paths, queries and forms, where every value arrives as text. */
const textual = createAjv(true);

const isKnownKeyword = (keyword: string): keyword is keyof typeof VALIDATION_TEXTS =>
  keyword in VALIDATION_TEXTS;

const isEmpty = ({ keyword, params }: ErrorObject) =>
  (keyword === 'pattern' && params.pattern === NOT_BLANK) ||
  (/^min(Length|Items)$/.test(keyword) && params.limit === 1);

function faultOf(error: ErrorObject): FieldFault {
  const { instancePath, keyword, params } = error;
  const { missingProperty, additionalProperty, limit, allowedValues, format } = params as Record<
    string,
    string | undefined
  >;
  const path = [...instancePath.split('/').slice(1), missingProperty ?? additionalProperty].filter(Boolean);
  const text = isEmpty(error)
    ? VALIDATION_TEXTS.required
    : (typedFormat(format)?.problem ?? VALIDATION_TEXTS[isKnownKeyword(keyword) ? keyword : 'format']);
  return {
    field: truncate(path.join('.'), 100) || 'body',
    message: fill(text, { limit: limit ?? '', values: String(allowedValues) }),
  };
}

/** PostgreSQL cannot store a NUL or half a surrogate pair, and nobody means to type one. */
function unstorableText(value: unknown, field: string): FieldFault[] {
  if (typeof value === 'string')
    return /[\0\p{Cs}]/u.test(value) ? [{ field, message: VALIDATION_TEXTS.characters }] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    unstorableText(item, field ? `${field}.${key}` : key),
  );
}

function faultsIn(ajv: Ajv, schema: object, value: unknown): FieldFault[] {
  const validate = ajv.compile(schema);
  if (validate(value)) return unstorableText(value, '');
  const errors = validate.errors ?? [];
  // A blank value is missing, and not too short.
  const blank = new Set(errors.filter(isEmpty).map(({ instancePath }) => instancePath));
  return errors.filter((error) => isEmpty(error) || !blank.has(error.instancePath)).map(faultOf);
}

interface Schema {
  format?: string;
  items?: Schema;
  properties?: Record<string, Schema | undefined>;
}

/** Handlers get a phone or a code in one spelling, however it was typed. */
function tidied(schema: Schema | undefined, value: unknown): unknown {
  if (typeof value === 'string') return typedFormat(schema?.format)?.read(value) ?? value;
  if (Array.isArray(value)) return value.map((item) => tidied(schema?.items, item));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, tidied(schema?.properties?.[key], item)]),
  );
}

/** Checks a request against the contract. Nothing is dropped, and JSON values never change their type. */
export function validateRequest(id: OperationId, request: FastifyRequest, isForm: boolean) {
  const schemas = requestSchemas[id];
  const path = { ...(request.params as object) };
  // The gate has read these already.
  const { notaryId, ticket, tab, ...query } = request.query as Record<string, unknown>;
  const headers = Object.keys(schemas.header.properties).map((name) => [
    name,
    request.headers[name.toLowerCase()],
  ]);
  const faults = [
    ...faultsIn(textual, schemas.path, path),
    ...faultsIn(textual, schemas.query, query),
    ...faultsIn(textual, schemas.header, Object.fromEntries(headers)),
    ...(schemas.body ? faultsIn(isForm ? textual : typed, schemas.body, request.body) : []),
  ];
  const oneEach = faults
    .slice(0, MAX_FAULTS)
    .filter(({ field }, index) => faults.findIndex((fault) => fault.field === field) === index);
  if (oneEach.length > 0) throw invalid(...oneEach);
  const input = { path, query, body: request.body };
  return tidied({ properties: schemas as Record<string, Schema> }, input) as typeof input;
}
