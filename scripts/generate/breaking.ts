// What a program that was written against one contract could no longer do under another.
import { inline, operationsOf, type Contract, type Schema } from './contract';

type Operation = ReturnType<typeof operationsOf>[number];

const lost = <Item>(before: readonly Item[] = [], after: readonly Item[] = []) =>
  before.filter((item) => !after.includes(item));

function* typeChanges(before: Schema, after: Schema, at: string) {
  if (before.type !== after.type) yield `${at} changed from ${before.type} to ${after.type}`;
  else if (before.const !== after.const) yield `${at} has another fixed value`;
}

function* tightenings(before: Schema, after: Schema, at: string) {
  for (const limit of ['minLength', 'minItems', 'minimum'] as const) {
    if ((after[limit] ?? -Infinity) > (before[limit] ?? (limit === 'minimum' ? -Infinity : 0)))
      yield `${at} has a higher ${limit}`;
  }
  for (const limit of ['maxLength', 'maxItems', 'maximum'] as const) {
    if ((after[limit] ?? Infinity) < (before[limit] ?? Infinity)) yield `${at} has a lower ${limit}`;
  }
  for (const rule of ['format', 'pattern', 'uniqueItems'] as const)
    if (after[rule] && after[rule] !== before[rule]) yield `${at} has a new ${rule}`;
  if (after.enum && !before.enum) yield `${at} now takes only listed values`;
  if (after.enum) for (const value of lost(before.enum, after.enum)) yield `${at} no longer takes "${value}"`;
}

/** A request may only come to accept more, and a reply may only come to promise more. */
function* schemaBreaks(
  side: 'request' | 'reply',
  before: Schema,
  after: Schema,
  at: string,
): Generator<string> {
  yield* typeChanges(before, after, at);
  if (before.type !== after.type) return;
  if (side === 'request') {
    yield* tightenings(before, after, at);
    for (const name of lost(after.required, before.required)) yield `${at}.${name} is now required`;
  } else {
    for (const name of lost(before.required, after.required))
      if (after.properties?.[name]) yield `${at}.${name} may now be missing`;
    if (before.format && before.format !== after.format)
      yield `${at} is no longer of the format ${before.format}`;
    // A generated client names each value. One that is added reaches it only as a value that it does not know.
    if (after.enum)
      for (const value of lost(before.enum, after.enum)) yield `${at} is never "${value}" any more`;
  }
  for (const [name, schema] of Object.entries(before.properties ?? {})) {
    const now = after.properties?.[name];
    if (now) yield* schemaBreaks(side, schema, now, `${at}.${name}`);
    else yield `${at}.${name} is gone`;
  }
  if (before.items && after.items) yield* schemaBreaks(side, before.items, after.items, `${at}[]`);
}

function* accessBreaks(before: Operation, after: Operation) {
  if (after['x-roles'].includes('visitor')) return;
  for (const role of lost(before['x-roles'], after['x-roles']))
    yield `the role ${role} may no longer call it`;
  for (const credential of lost(before.credentials, after.credentials))
    yield `it no longer takes the credential ${credential}`;
  if (before.credentials.includes('apiKey'))
    for (const scope of lost(after.scopes, before.scopes)) yield `a key now needs the scope ${scope}`;
  if (after['x-in-person'] && !before['x-in-person'])
    yield 'it now refuses a login that acts as a sub-account';
}

export function breakingChanges(earlier: Contract, later: Contract): string[] {
  function* operationBreaks(before: Operation, after: Operation | undefined): Generator<string, void, void> {
    if (!after) return yield 'it is gone';
    if (before.method !== after.method || before.path !== after.path)
      yield `it moved from ${before.method} ${before.path} to ${after.method} ${after.path}`;
    yield* accessBreaks(before, after);
    for (const type of lost(before.accepts, after.accepts)) yield `it no longer takes ${type}`;
    for (const place of ['path', 'query', 'header', 'body'] as const) {
      const [was = { type: 'object' }, is = { type: 'object' }] = [
        before.request[place],
        after.request[place],
      ];
      yield* schemaBreaks('request', inline(earlier, was), inline(later, is), place);
    }
    for (const [status, content] of Object.entries(before.replies)) {
      for (const [type, { schema }] of Object.entries(content)) {
        const now = after.replies[status]?.[type];
        if (now)
          yield* schemaBreaks('reply', inline(earlier, schema), inline(later, now.schema), `reply ${status}`);
        else yield `it no longer answers ${status} with ${type}`;
      }
    }
  }

  const current = new Map(operationsOf(later).map((operation) => [operation.operationId, operation]));
  return [
    ...operationsOf(earlier).flatMap((before) =>
      [...operationBreaks(before, current.get(before.operationId))].map(
        (change) => `${before.operationId}: ${change}`,
      ),
    ),
    ...lost(Object.keys(earlier.components.schemas), Object.keys(later.components.schemas)).map(
      (name) => `The SDK's type ${name} is gone`,
    ),
  ];
}
