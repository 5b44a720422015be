import { mapValues, nameOf, resolve, type Contract, type Schema } from './contract';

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

/** What the resource kit needs to show or edit each property of each schema. */
export function fieldData(contract: Contract): string {
  const schemas = Object.entries(mapValues(contract.components.schemas, (schema) => resolve(contract, schema)));
  const tables = schemas.flatMap(([name, { properties, required = [] }]) => {
    if (!properties) return [];
    const rows = Object.entries(properties).map(([key, property]) => {
      const field = fieldOf(contract, key, property, required.includes(key));
      return `    ${JSON.stringify(key)}: ${JSON.stringify(field)},\n`;
    });
    return [`export const ${name} = {\n${rows.join('')}} as const;\n`];
  });
  return tables.join('\n');
}

export function enumData(contract: Contract): string {
  const rows = Object.entries(contract.components.schemas)
    .filter(([, schema]) => schema.enum)
    .map(([name, schema]) => `  ${name}: ${JSON.stringify(schema.enum)},\n`);
  return `export const enums = {\n${rows.join('')}} as const;\n`;
}
