import { mapValues, operationsOf, resolve, type Contract, type Schema } from './contract';

/**
 * Composes a value from the handwritten examples. Nothing is made up: a gap is an error.
 * An optional field with `examples: []` is left out.
 */
export function exampleOf(contract: Contract, declared: Schema, where: string): unknown {
  const schema = resolve(contract, declared);
  if (schema.examples) return schema.examples[0];
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.items) return [exampleOf(contract, schema.items, where)];
  if (schema.properties) {
    return mapValues(schema.properties, (property, name) =>
      exampleOf(contract, property, `${where}.${name}`),
    );
  }
  if (schema.type === 'boolean') return false;
  if (schema.type === 'null') return null;
  if (schema.format === 'binary') return '';
  throw new Error(`The contract has no example for ${where}`);
}

/** A request and a reply for each operation, for mocks and tests. */
export function examples(contract: Contract): string {
  const rows = operationsOf(contract).map(({ operationId, request, replies }) => {
    const reply = replies['200']?.['application/json']?.schema;
    const parts = { path: request.path, query: request.query, body: request.body, reply };
    return [
      operationId,
      mapValues(parts, (schema, part) => schema && exampleOf(contract, schema, `${operationId}.${part}`)),
    ];
  });
  return `${JSON.stringify(Object.fromEntries(rows), null, 2)}\n`;
}
