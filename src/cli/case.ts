import type { Client } from '#generated/sdk/client/index';
import { getCaseFile, listCaseFiles } from '#generated/sdk/index';
import { nameKey } from '#rules/format';
import { dataOf } from './connection';
import { CommandError, WRONG_USAGE } from './output';

export interface CaseOption {
  case?: string;
}

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The id of the case that `--case` names. A mistyped name must not make a new one. */
export async function caseIdOf(client: Client, { case: typed }: CaseOption): Promise<string | undefined> {
  if (typed === undefined) return undefined;
  if (ID.test(typed)) return (await dataOf(getCaseFile({ client, path: { id: typed } }))).id;
  const found = [];
  for (let page = 1, seen = 0, total = 1; seen < total; page++) {
    const reply = await dataOf(listCaseFiles({ client, query: { status: 'open', page } }));
    found.push(
      ...reply.list.filter(({ name, caseNo }) => [name, caseNo].map(nameKey).includes(nameKey(typed))),
    );
    [seen, total] = [seen + reply.list.length, reply.list.length > 0 ? reply.total : 0];
  }
  if (found.length === 1) return found[0]?.id;
  throw new CommandError(
    found.length === 0
      ? `You have no open case with the name or number "${typed}".`
      : `Several cases are called "${typed}". Give the id of one: ${found.map(({ id }) => id).join(', ')}`,
    WRONG_USAGE,
  );
}
