import { nameOf, operationsOf, resolve, type Contract, type Schema } from './contract';

const KIND_OF_FORMAT: Record<string, string> = { uuid: 'id', 'date-time': 'instant' };

function kindOf({ enum: values, format, type }: Schema): string {
  if (values) return 'enum';
  if (format) return KIND_OF_FORMAT[format] ?? format;
  return type === 'string' ? 'text' : (type ?? 'object');
}

function fieldOf(contract: Contract, name: string, declared: Schema, required: boolean) {
  const outer = resolve(contract, declared);
  const element = outer.items ?? declared;
  const inner = resolve(contract, element);
  return {
    kind: kindOf(inner),
    label: outer['x-label'] ?? name,
    required,
    list: outer.items ? true : undefined,
    enum: inner.enum && element.$ref ? nameOf(element.$ref) : undefined,
    minLength: inner.minLength,
    maxLength: inner.maxLength,
    minimum: inner.minimum,
    maximum: inner.maximum,
    maxItems: outer.maxItems,
  };
}

function tableOf(contract: Contract, schema: Schema): string {
  const { properties = {}, required = [] } = resolve(contract, schema);
  const rows = Object.entries(properties).map(([key, property]) => {
    const field = fieldOf(contract, key, property, required.includes(key));
    return `  ${JSON.stringify(key)}: ${JSON.stringify(field)},\n`;
  });
  return `{\n${rows.join('')}}`;
}

/** What the resource kit needs to show or edit each property of each schema, and which an operation uses. */
export function fieldData(contract: Contract): string {
  const hasTable = (schema: Schema) => resolve(contract, schema).properties !== undefined;
  const tables = Object.entries(contract.components.schemas)
    .filter(([, schema]) => hasTable(schema))
    .map(([name, schema]) => `export const ${name} = ${tableOf(contract, schema)} as const;\n`);

  const reference = (schema: Schema) =>
    schema.$ref && hasTable(schema) ? nameOf(schema.$ref) : tableOf(contract, schema);
  const rows = operationsOf(contract).map(({ operationId, request, replies }) => {
    const data = resolve(contract, replies['200']?.['application/json']?.schema ?? {}).properties?.data ?? {};
    const row = resolve(contract, data).properties?.list?.items ?? data;
    return `${operationId}: { input: ${reference(request.body ?? request.query)}, row: ${reference(row)} },\n`;
  });
  return [...tables, `export const fieldsOf = {\n${rows.join('')}} as const;\n`].join('\n');
}

export function enumData(contract: Contract): string {
  const rows = Object.entries(contract.components.schemas)
    .filter(([, schema]) => schema.enum)
    .map(([name, schema]) => `  ${name}: ${JSON.stringify(schema.enum)},\n`);
  return `export const enums = {\n${rows.join('')}} as const;\n`;
}
