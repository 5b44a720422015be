import type { ReferenceField, ReferenceOperation } from '#rules/reference';
import { mapValues, operationsOf, resolve, type Contract, type Schema } from './contract';
import { exampleOf } from './examples';

function typeOf(contract: Contract, declared: Schema): string {
  const { items, type, format, enum: values } = resolve(contract, declared);
  if (items) return `list of ${typeOf(contract, items)}`;
  return values?.join(' | ') ?? (format ? `${type} (${format})` : (type ?? 'object'));
}

/** Nested properties get dotted names. */
function fieldsIn(contract: Contract, schema: Schema = {}, prefix = ''): ReferenceField[] {
  const { items, properties = {}, required = [] } = resolve(contract, schema);
  if (items) return fieldsIn(contract, items, prefix.replace(/\.$/, '[].'));
  return Object.entries(properties)
    .filter(([name]) => prefix || name !== 'notaryId')
    .flatMap(([name, property]) => [
      {
        name: prefix + name,
        type: typeOf(contract, property),
        required: required.includes(name),
        description: resolve(contract, property).description,
      },
      ...fieldsIn(contract, property, `${prefix}${name}.`),
    ]);
}

/** An example of only what must be given. Where one of several fields must be, `x-shown` chooses. */
function leastExample(contract: Contract, schema: Schema, where: string) {
  const { properties = {}, required = [], 'x-shown': shown = [] } = resolve(contract, schema);
  const needed = Object.entries(properties).filter(([name]) => [...required, ...shown].includes(name));
  return mapValues(Object.fromEntries(needed), (property) => exampleOf(contract, property, where));
}

/** What the API reference page shows of each operation. */
export function referenceData(contract: Contract): string {
  const rows = operationsOf(contract).map((operation): ReferenceOperation => {
    const { operationId: id, request, replies, summary, description, tags } = operation;
    const [replyType = '', reply] = Object.entries(replies['200'] ?? {})[0] ?? [];
    const example = (schema: Schema) => leastExample(contract, schema, id);
    return {
      ...{ id, summary, replyType, tag: tags[0] ?? '' },
      description:
        [description, resolve(contract, request.body ?? {}).description].join(' ').trim() || undefined,
      parameters: [request.path, request.query, request.header].flatMap((part) => fieldsIn(contract, part)),
      body: fieldsIn(contract, request.body),
      reply: fieldsIn(contract, resolve(contract, reply?.schema ?? {}).properties?.data),
      example: {
        path: example(request.path),
        query: example(request.query),
        body: example(request.body ?? {}),
      },
    };
  });
  return [
    "import type { ReferenceOperation } from '../src/rules/reference';\n",
    `export const tags = ${JSON.stringify(contract.tags.map(({ name }) => name))} as const;\n`,
    `export const reference: ReferenceOperation[] = [\n${rows.map((row) => `  ${JSON.stringify(row)},\n`).join('')}];\n`,
  ].join('\n');
}
