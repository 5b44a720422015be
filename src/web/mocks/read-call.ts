import { Ajv, type ErrorObject } from 'ajv';
import addFormats from 'ajv-formats';
import { requestSchemas } from '#generated/requests';
import type { FieldError } from '#generated/types';
import type { OperationId } from '#rules/contract';
import type { Row } from '#rules/mock-table';
import { pickLocale, say, type Locale, type Text } from '#rules/text';
import { TYPED_FORMATS, typedFormat } from '#rules/typed-formats';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { isRow, type Call } from './call';

function validator(coerceTypes: boolean) {
  const options = { allErrors: true, strict: false, logger: false, validateSchema: false } as const;
  const ajv = addFormats(new Ajv({ ...options, coerceTypes }));
  for (const [name, format] of Object.entries(TYPED_FORMATS))
    ajv.addFormat(name, (text: string) => format.read(text) !== undefined);
  return ajv;
}

const forJson = validator(false);
/** It also turns the texts of a query or a form into the numbers and flags that they stand for. */
const forText = validator(true);

function errorMessageOf({ instancePath, keyword, params }: ErrorObject, locale: Locale): FieldError {
  const details = params as Record<string, string | undefined>;
  const texts: Partial<Record<string, Text>> = VALIDATION_TEXTS;
  const text = typedFormat(details.format)?.problem ?? texts[keyword] ?? VALIDATION_TEXTS.format;
  const steps = [...instancePath.split('/'), details.missingProperty ?? details.additionalProperty];
  return {
    field: steps.filter(Boolean).join('.') || 'body',
    message: say(text, locale, { limit: details.limit ?? '', values: String(details.allowedValues) }),
  };
}

async function bodyOf(request: Request, isJson: boolean): Promise<unknown> {
  if (isJson) return request.json();
  const parts = [...(await request.formData())];
  return Object.fromEntries(parts.map(([name, part]) => [name, typeof part === 'string' ? part : part.name]));
}

/** Reads a request's input and checks it against the contract. The request stays unread. */
export async function readCall(id: OperationId, request: Request, path: Row): Promise<Call> {
  const schemas = requestSchemas[id];
  const locale = pickLocale(request.headers.get('Accept-Language')?.split(',') ?? []);
  const { notaryId, ticket, tab, ...query } = Object.fromEntries(new URL(request.url).searchParams);
  const isJson = request.headers.get('Content-Type')?.includes('json') ?? false;
  const body = schemas.body && (await bodyOf(request.clone(), isJson).catch(() => undefined));
  const check = (ajv: Ajv, schema: object | null, value: unknown) =>
    !schema || ajv.validate(schema, value)
      ? []
      : (ajv.errors ?? []).map((error) => errorMessageOf(error, locale));
  const faults = [
    ...check(forText, schemas.path, path),
    ...check(forText, schemas.query, query),
    ...check(isJson ? forJson : forText, schemas.body, body),
  ];
  return { id, input: { ...(isRow(body) && body), ...query, ...path }, faults, locale };
}
