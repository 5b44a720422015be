import type { Mock } from '#rules/mock-table';
import { nameOf, type Contract } from './contract';
import { describeOperations, inferEffects } from './effects';
import { exampleOf } from './examples';
import { shapeWriter } from './shapes';

const LOGIN_BY_REPLY: Record<string, Mock['login']> = { SignInResult: 'begins', Account: 'describes' };

/** All that mock mode knows of the operations. */
export function mockTable(contract: Contract): string {
  const operations = describeOperations(contract);
  const { collections, effects } = inferEffects(contract, operations);
  const shapes = shapeWriter(contract);
  const failure = shapes.write({ $ref: '#/components/schemas/Failure' });
  const rows = operations.map(({ operationId: id, reads, input, data, replies }) => {
    const facts = {
      reads,
      login: id === 'signOut' ? 'ends' : LOGIN_BY_REPLY[nameOf(data?.$ref ?? '')],
      effect: effects[id],
      ...(data
        ? { example: exampleOf(contract, data, id) }
        : { mediaType: Object.keys(replies['200'] ?? {})[0] }),
    };
    const schemas = `"input":${shapes.write(input)}${data ? `,"data":${shapes.write(data)}` : ''}`;
    return `  ${id}: {${JSON.stringify(facts).slice(1, -1)},${schemas}},\n`;
  });
  const tables = Object.entries(collections).map(([name, one]) => `  "${name}": ${JSON.stringify(one)},\n`);
  return [
    "import type { Collection, MockTable, Shape } from '../src/rules/mock-table';\n",
    shapes.declarations(),
    `export const failure = ${failure};\n`,
    `export const collections: Record<string, Collection> = {\n${tables.join('')}};\n`,
    `export const mocks: MockTable = {\n${rows.join('')}};\n`,
  ].join('\n');
}
