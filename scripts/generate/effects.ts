// Infers what each operation does to which rows, from its method, path, name and schemas.
import type { Collection, Effect, Row } from '#rules/mock-table';
import { nameOf, operationsOf, resolve, type Contract, type Schema } from './contract';
import { exampleOf } from './examples';
import { plainShape } from './shapes';

const READING = /^(list|page|get|count|find|look|search|view|quote)$/;
/** Under these verbs, an `id` in the input names what the new row belongs to. */
const CREATING = /^(create|attest|give|request|open|seal)$/;
const REVIVING = /^(enable|restore|reapply)$/;

/** An operation, with its input as one schema, its reply's `data`, and the row that the reply holds. */
export function describeOperations(contract: Contract) {
  return operationsOf(contract).map((operation) => {
    const { path, query, body = {} } = operation.request;
    const { notaryId, ...properties } = {
      ...resolve(contract, body).properties,
      ...query.properties,
      ...path.properties,
    };
    const envelope = operation.replies['200']?.['application/json']?.schema;
    const data = envelope && resolve(contract, envelope).properties?.data;
    const listed = data && resolve(contract, data).properties?.list?.items;
    const verb = /^[a-z]+/.exec(operation.operationId)?.[0] ?? '';
    const hint = (operation as { 'x-mock'?: Partial<Effect> | false })['x-mock'];
    return {
      ...operation,
      hint: hint || undefined,
      isStateless: hint === false,
      input: { type: 'object', properties },
      data,
      row: listed ?? data,
      isList: listed !== undefined,
      verb,
      reads: operation.method === 'GET' || READING.test(verb),
      stem: operation.path.replace(/\/(\{\w+\}|list|info)(?=\/|$)/g, ''),
    };
  });
}

type Operation = ReturnType<typeof describeOperations>[number];

/** A schema's name, after the names of the schemas that it extends. */
function lineageOf(contract: Contract, schema: Schema = {}): string[] {
  if (!schema.$ref) return (schema.allOf ?? []).flatMap((part) => lineageOf(contract, part));
  const name = nameOf(schema.$ref);
  return [...lineageOf(contract, contract.components.schemas[name]), name];
}

/** The collection of each operation that has one. Every list's row makes one, which its extensions share. */
function collectionNames(contract: Contract, operations: Operation[]) {
  const holdsRows = ({ data = {}, row = {} }: Operation) =>
    // A list that is written out in the contract is reference data, and stays as it is.
    resolve(contract, row).properties !== undefined && !(data !== row && resolve(contract, data).examples);
  const lists = operations.filter((one) => one.isList && one.reads && holdsRows(one));
  const listed = new Set(lists.map(({ row }) => row?.$ref && nameOf(row.$ref)));
  const byReply = (one: Operation) =>
    one.hint?.rows ??
    (holdsRows(one) ? lineageOf(contract, one.row).find((name) => listed.has(name)) : undefined) ??
    (lists.includes(one) ? one.operationId : undefined);
  const byPath = ({ stem, data, isList }: Operation) =>
    data && !isList
      ? [...lists, ...operations.filter(({ reads }) => reads)]
          .filter((other) => other.stem === stem)
          .map(byReply)
          .find(Boolean)
      : undefined;
  return new Map(operations.map((one) => [one, byReply(one) ?? byPath(one)]));
}

function collectionOf(contract: Contract, name: string, members: Operation[]): Collection {
  const lists = members.filter(({ isList, reads }) => isList && reads);
  if (lists.length === 0) throw new Error(`x-mock names the rows ${name}, which no operation lists`);
  const schema = { type: 'object', allOf: lists.flatMap(({ row }) => row ?? []) };
  const shape = plainShape(contract, schema);
  const { properties = {}, required = [] } = shape;
  const among = (names: string[]) => [...new Set(names)].filter((field) => field in properties);
  const inPaths = members.flatMap(({ request }) => Object.keys(request.path.properties ?? {}));
  const filters = lists.flatMap(({ input, hint }) => Object.keys({ ...input.properties, ...hint?.where }));
  const isChoice = (field: string) => properties[field]?.enum !== undefined;
  return {
    keys: among([
      'id' in properties ? 'id' : (required[0] ?? ''),
      ...inPaths.filter((one) => !isChoice(one)),
    ]),
    choices: among(filters).filter(isChoice),
    shape: { ...shape, required: among(required) },
    example: exampleOf(contract, schema, name) as Row,
  };
}

/** `approveRefund` leads to the status `approved`, and `enableAccount` back to the first one. */
function statusAfter(verb: string, { shape }: Collection): Row | undefined {
  const statuses = shape.properties?.status?.enum ?? [];
  const status = REVIVING.test(verb) ? statuses[0] : statuses.find((one) => one.startsWith(verb));
  return status ? { status } : undefined;
}

function actionOf(one: Operation, collection: Collection, hasBin: boolean): Omit<Effect, 'rows'> | undefined {
  const { method, verb, reads, isList, input, request } = one;
  if (isList && reads) return { does: 'list', ...(hasBin && { where: { deleted: [false] } }) };
  const fields = collection.shape.properties ?? {};
  const inPath = Object.keys(request.path.properties ?? {}).filter((name) => name in fields);
  const by =
    inPath.length > 0 ? inPath : collection.keys.slice(0, 1).filter((key) => key in input.properties);
  if (reads) return by.length > 0 ? { does: 'get', by } : undefined;
  if (CREATING.test(verb)) return { does: 'create' };
  if (by.length === 0) return method === 'POST' && !isList && request.body ? { does: 'create' } : undefined;
  if (hasBin && (verb === 'delete' || verb === 'restore'))
    return { does: 'update', by, sets: { deleted: verb === 'delete' } };
  const sets = statusAfter(verb, collection);
  return method === 'DELETE' && !sets ? { does: 'delete', by } : { does: 'update', by, sets };
}

export function inferEffects(contract: Contract, operations: Operation[]) {
  const names = collectionNames(contract, operations);
  const collections: Record<string, Collection> = {};
  const effects: Record<string, Effect> = {};
  for (const rows of new Set(names.values())) {
    if (!rows) continue;
    const members = operations.filter((one) => names.get(one) === rows);
    const collection = (collections[rows] = collectionOf(contract, rows, members));
    // Where a list can show deleted rows, deleting only marks them.
    const hasBin = members.some(({ input }) => 'deleted' in input.properties);
    for (const one of members) {
      const { does, where, sets, ...rest } = { ...actionOf(one, collection, hasBin) };
      const { hint } = one;
      const action = hint?.does ?? does;
      if (!action || one.isStateless) continue;
      effects[one.operationId] = {
        ...{ rows, ...rest, ...hint, does: action },
        where: (where ?? hint?.where) && { ...where, ...hint?.where },
        sets: (sets ?? hint?.sets) && { ...sets, ...hint?.sets },
      };
    }
  }
  return { collections, effects };
}
