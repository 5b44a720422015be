// Cases that are given by name, as a sheet's columns and a label give them.
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { ClientKind, RowCase } from '#generated/types';
import { nameKey } from '#rules/format';
import { fill, type Text } from '#rules/text';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { caseMembers, isMainAccount, mayWrite, ownerOf, tidyName, writeAccessOf } from '../accounts';
import { CASE_ERRORS } from './errors';
import { casesOfClient, clientsSeenBy, namesOfCases } from './find';
import { cases, clients } from './tables';

const TEXTS = {
  several: {
    zh: '有多个案件叫“{name}”。请改用案号，或写明客户。',
    en: 'Several cases are called "{name}". Give the case number, or the client.',
  },
  clientReadOnly: {
    zh: '您对客户“{name}”只能查看，不能为其新建案件。',
    en: 'You can only read the cases of the client "{name}", so you cannot open one for it.',
  },
  readOnly: { zh: '您在案件“{name}”中只能查看。', en: 'You can only read the case "{name}".' },
} satisfies Record<string, Text>;

export interface NamedCase {
  /** A new case gets its id here, and is made by `createNamedCases`. */
  id: string;
  name: string;
  clientName?: string;
  isNew: boolean;
  problem?: Text;
}

export const keyOfCase = ({ name, client }: RowCase) => JSON.stringify([nameKey(name), nameKey(client)]);

/** By `keyOfCase`. A client alone stands for its one open case, or else for a case of its own name. */
export async function findNamedCases(
  db: Db,
  caller: Caller,
  given: RowCase[],
): Promise<Map<string, NamedCase>> {
  const writesIn = await writeAccessOf(db, caller);
  const known = (await namesOfCases(db, caller)).map((row) => ({
    ...row,
    isNew: false,
    keys: { names: [nameKey(row.name), nameKey(row.caseNo)], client: nameKey(row.clientName) },
  }));
  const isUsable = (row: (typeof known)[number]) => row.isNew || (row.status === 'open' && writesIn(row.id));

  function find({ name, client }: RowCase): NamedCase {
    const keys = { names: [nameKey(name ?? client)], client: nameKey(client) };
    const ofClient = known.filter((row) => row.keys.client === keys.client && isUsable(row));
    const found =
      name === undefined && ofClient.length === 1
        ? ofClient
        : known.filter(
            (row) =>
              row.keys.names.includes(nameKey(name ?? client)) &&
              (!client || !row.clientName || row.keys.client === keys.client),
          );
    const usable = found.filter(isUsable);
    const row = usable[0] ?? found[0];
    if (!row) {
      // A case of their own would let a reader change the client, and keep it after they are removed.
      const its = known.filter((one) => client && !one.isNew && one.keys.client === keys.client);
      const isReader = its.length > 0 && !its.some(({ id }) => writesIn(id));
      const made = {
        id: randomUUID(),
        name: tidyName(name ?? client ?? ''),
        clientName: client && tidyName(client),
        isNew: true,
      };
      if (isReader) return { ...made, problem: fill(TEXTS.clientReadOnly, { name: made.clientName ?? '' }) };
      known.push({ ...made, clientName: made.clientName ?? null, caseNo: null, status: 'open', keys });
      return made;
    }
    const problem =
      usable.length > 1
        ? TEXTS.several
        : usable[0]
          ? undefined
          : row.status === 'open'
            ? TEXTS.readOnly
            : CASE_ERRORS.closed;
    return {
      ...{ id: row.id, name: row.name, isNew: row.isNew },
      clientName: row.clientName ?? (client && tidyName(client)),
      problem: problem && fill(problem, { name: row.name }),
    };
  }

  // The fullest first, because a sheet often names a case's client only on its first row.
  const fullness = ({ name, client }: RowCase) => Number(Boolean(name)) + Number(Boolean(name && client));
  return new Map(
    given.toSorted((a, b) => fullness(b) - fullness(a)).map((one) => [keyOfCase(one), find(one)]),
  );
}

/** Only a first guess, which the user can change. */
const kindOf = (name: string): ClientKind =>
  /^\p{Script=Han}{2,3}$/u.test(name) ? 'person' : 'organization';

/** Makes those that are new, and their clients, in a few statements however many there are. */
export async function createNamedCases(tx: Tx, caller: Caller, named: NamedCase[]) {
  const wanted = [...new Map(named.filter(({ isNew }) => isNew).map((one) => [one.id, one])).values()];
  if (wanted.length === 0) return;
  const owner = ownerOf(caller);
  const writesIn = await writeAccessOf(tx, caller);
  const seen = await tx
    .select({ id: clients.id, name: clients.name, caseIds: sql<string[]>`to_json(${casesOfClient})` })
    .from(clients)
    .where(clientsSeenBy(caller));
  // Of two clients with one name, only one may be theirs to change.
  const existing = seen.filter((client) => mayWrite(writesIn, client));
  const clientIds = new Map(existing.map(({ id, name }) => [nameKey(name), id]));
  const newClients = wanted.flatMap(({ clientName: name }) => {
    if (!name || clientIds.has(nameKey(name))) return [];
    const id = randomUUID();
    clientIds.set(nameKey(name), id);
    return { id, ...owner, name, kind: kindOf(name) };
  });
  if (newClients.length > 0) await tx.insert(clients).values(newClients);
  await tx.insert(cases).values(
    wanted.map(({ id, name, clientName }) => ({
      id,
      ...owner,
      name,
      clientId: clientIds.get(nameKey(clientName)),
    })),
  );
  if (!isMainAccount(caller))
    await tx
      .insert(caseMembers)
      .values(wanted.map(({ id }) => ({ caseId: id, accountId: owner.actorId, access: 'write' as const })));
}
