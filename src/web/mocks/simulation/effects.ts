// Carries out what the generator inferred: an operation's effect on the rows of a collection.
import type { Collection, Effect, Mock, Row } from '#rules/mock-table';
import { operations } from '#generated/operations';
import { isRow, mockOf, type Call, type Reply } from '../call';
import { conform, fits } from '../conform';
import { fail, succeed } from '../replies';
import { isWithin, selectRows } from './select';

/** Shows rows in the form of the operation's reply, be that a list, one row or nothing. */
function dataOf({ data = {}, example }: Mock, list: Row[], total = list.length): unknown {
  if (!isRow(example)) return example;
  const item = data.properties?.list?.items;
  if (!item) return conform(data, example, list[0] ?? {});
  const [first] = example.list as Row[];
  return {
    ...example,
    ...conform(data, example, { total }),
    list: list.map((row) => conform(item, first ?? {}, row)),
  };
}

/** What a form writes. With `isWhole`, an optional field that it leaves out is removed. */
function valuesFromForm({ id, input }: Call, { shape, keys: [key] }: Collection, isWhole: boolean): Row {
  const { input: form, data } = mockOf(id);
  const fields = { ...shape.properties, ...data?.properties };
  const entries = Object.keys(form.properties ?? {}).flatMap((name) => {
    const [field, value] = [fields[name], input[name]];
    if (!field || name === key) return [];
    if (value !== undefined) return fits(field, value) ? [[name, value] as const] : [];
    return isWhole && !shape.required?.includes(name) ? [[name, null] as const] : [];
  });
  return Object.fromEntries(entries);
}

function newRows(call: Call, collection: Collection, { sets, each }: Effect): Row[] {
  const { shape, example, keys } = collection;
  const [key = ''] = keys;
  const isGenerated = shape.properties?.[key]?.format === 'uuid';
  const items = each ? (call.input[each.of] as unknown[]) : [undefined];
  return items.map((item) => ({
    ...example,
    ...sets,
    ...valuesFromForm(call, collection, true),
    ...(each && { [each.as]: item }),
    ...(isGenerated
      ? { [key]: crypto.randomUUID(), parentId: call.input[key] }
      : { [key]: call.input[key] ?? crypto.randomUUID() }),
    createdAt: new Date().toISOString(),
  }));
}

/** The reply, and the collection's rows if they have changed. */
export function applyEffect(
  call: Call,
  effect: Effect,
  collection: Collection,
  rows: Row[],
): [Reply, Row[]?] {
  const mock = mockOf(call.id);
  const reply = (list: Row[], total?: number) => succeed(dataOf(mock, list, total));
  if (effect.does === 'list') {
    const isPaged = mock.input.properties?.page !== undefined;
    const { list, total } = selectRows(rows, collection, effect, call.input, isPaged);
    return [reply(list, total)];
  }
  const [key = ''] = collection.keys;
  if (effect.does === 'create') {
    const added = newRows(call, collection, effect);
    const isTaken = added.some((row) => rows.some((other) => other[key] === row[key]));
    return isTaken ? [fail('taken', call)] : [reply(added), [...added, ...rows]];
  }

  // Where naming a row is optional, as in marking messages read, naming none means all that `where` admits.
  const given = (effect.by ?? [key]).filter((name) => call.input[name] !== undefined);
  const isNamed = (row: Row) => given.every((name) => row[name] === call.input[name]);
  const named = new Set(rows.filter(given.length > 0 ? isNamed : (row) => isWithin(row, effect.where)));
  if (given.length > 0 && named.size === 0) return [fail('notFound', call)];
  if (effect.does === 'get') return [reply([...named])];
  if (effect.does === 'delete') return [reply([...named]), rows.filter((row) => !named.has(row))];
  const changes = {
    ...valuesFromForm(call, collection, operations[call.id].method === 'PUT'),
    ...effect.sets,
  };
  const changed = (row: Row) => (named.has(row) ? { ...row, ...changes } : row);
  return [reply([...named].map(changed)), rows.map(changed)];
}
