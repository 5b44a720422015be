import type { Shape } from '#rules/mock-table';
import { inline, mapValues, nameOf, resolve, type Contract, type Schema } from './contract';
import { exampleOf } from './examples';

type Marked = Schema & { 'x-secret'?: boolean };

/** The server's validator refuses a keyword that it does not know. */
const unmarked = ({ 'x-secret': _secret, ...schema }: Marked): Schema => schema;

export const plainShape = (contract: Contract, schema: Schema) => inline(contract, schema, unmarked) as Shape;

/** Writes schemas as source code. A named object becomes a constant, so that it is written once. */
export function shapeWriter(contract: Contract) {
  const constants = new Map<string, string>();

  function literal(declared: Schema): string {
    const resolved: Marked = resolve(contract, declared);
    const { examples, description, 'x-label': _label, items, properties, ...rules } = unmarked(resolved);
    const fields = Object.entries(properties ?? {}).map(([name, field]) => `"${name}":${write(field)}`);
    const parts = {
      ...mapValues(rules, (value) => JSON.stringify(value)),
      ...(resolved['x-secret'] && { standIn: JSON.stringify(exampleOf(contract, declared, 'a secret')) }),
      ...(items && { items: write(items) }),
      ...(properties && { properties: `{${fields.join(',')}}` }),
    };
    return `{${Object.entries(parts)
      .map(([keyword, code]) => `"${keyword}":${code}`)
      .join(',')}}`;
  }

  function write(declared: Marked): string {
    const { $ref } = declared;
    if (!$ref || declared['x-secret'] || !resolve(contract, declared).properties) return literal(declared);
    const name = `${nameOf($ref).replace(/\W/g, '_')}Shape`;
    if (!constants.has(name)) constants.set(name, literal({ $ref }));
    return name;
  }

  const declarations = () =>
    [...constants].map(([name, code]) => `const ${name}: Shape = ${code};\n`).join('');
  return { write, declarations };
}
