import { and, asc, desc, eq, inArray, not, sql, type SQL } from 'drizzle-orm';
import type { CustodyAction } from '#generated/types';
import { extendCustody, parseCustodyEvent } from '#proof';
import { idsOf, perRow, transact, type Db, type Tx } from '../../../db/database';
import type { Caller, Person } from '../../../http/call';
import type { Uses } from '../../../services';
import { MINUTE } from '../../../time';
import { sequence, submitEntries } from '../../log';
import { attestations, custodyEvents } from '../tables';
import { lockAttestation } from './find';
import { mayTransition, transitionAll, type RecordChanges, type Transition } from './status';
import { firstStep, loadOfRow, STEP_ROWS } from './steps';

/** A page that polls, or a player that seeks, is one viewing. */
const ONE_VIEWING_MS = 10 * MINUTE;
const STEPS_TO_A_CHECKPOINT = 5;

interface NewCustodyEvent {
  event: CustodyAction;
  actor?: Person;
  detail?: string;
}

/** Locks the rows and adds an event to each one's chain. The caller must then update them all with `heads`. */
export async function extendChains(tx: Tx, which: SQL | undefined, eventOf: (id: string) => NewCustodyEvent) {
  const { id, no, custodyLength, custodyHash } = attestations;
  const rows = await tx
    .select({ id, no, length: custodyLength, hash: custodyHash })
    .from(attestations)
    .where(which)
    .orderBy(id)
    .for('no key update');
  const at = new Date().toISOString();
  const extended = rows.map(({ id, no, ...current }) => ({
    id,
    seq: current.length,
    ...extendCustody(current, { no, at, ...eventOf(id) }),
  }));
  if (extended.length > 0)
    await tx
      .insert(custodyEvents)
      .values(extended.map(({ id, seq, line }) => ({ attestationId: id, seq, line })));
  const heads = {
    custodyLength: sql`${custodyLength} + 1`,
    custodyHash: perRow(id, custodyHash, extended, ({ head }) => head.hash),
    custodyLogged: false,
  };
  return { ids: idsOf(rows), heads };
}

/** A transition and its custody event in one write of each row, because every write updates every index. */
export async function transitionWithCustody(
  tx: Tx,
  ids: string[],
  name: Transition,
  event: NewCustodyEvent,
  changes?: RecordChanges,
) {
  const movable = and(inArray(attestations.id, ids), mayTransition(name));
  const { ids: locked, heads } = await extendChains(tx, movable, () => event);
  return transitionAll(tx, locked, name, { ...changes, ...heads });
}

/** Takes one record's id, or several. `detail` may be a function, to give each record its own. */
export async function recordCustody(
  tx: Tx,
  attestationIds: string | string[],
  event: CustodyAction,
  actor?: Person,
  detail?: string | ((id: string) => string),
) {
  const these = inArray(attestations.id, [attestationIds].flat());
  const { heads } = await extendChains(tx, these, (id) => ({
    event,
    actor,
    detail: typeof detail === 'function' ? detail(id) : detail,
  }));
  await tx.update(attestations).set(heads).where(these);
}

export const recordDownload = (db: Db, attestationId: string, actor: Person, what: string) =>
  transact(db, (tx) => recordCustody(tx, attestationId, 'downloaded', actor, what));

const selectLines = (db: Db, attestationId: string) =>
  db
    .select({ line: custodyEvents.line })
    .from(custodyEvents)
    .where(eq(custodyEvents.attestationId, attestationId));

/** The viewer is a person, or the name of the share whose link was opened. */
export function recordViewing(db: Db, attestationId: string, viewer: Caller['actor'] | string) {
  const [event, actor, detail] =
    typeof viewer === 'string'
      ? (['viewedByShare', undefined, viewer] as const)
      : (['viewed', viewer] as const);
  return transact(db, async (tx) => {
    await lockAttestation(tx, attestationId);
    const recent = await selectLines(tx, attestationId).orderBy(desc(custodyEvents.seq)).limit(50);
    const isOngoing = recent
      .map(({ line }) => parseCustodyEvent(line))
      .some(
        (past) =>
          past.event === event &&
          past.actor?.id === actor?.id &&
          past.actor?.operatorAccess?.at === actor?.operatorAccess?.at &&
          past.detail === detail &&
          Date.now() - Date.parse(past.at) < ONE_VIEWING_MS,
      );
    if (!isOngoing) await recordCustody(tx, attestationId, event, actor, detail);
  });
}

export const custodyLines = async (db: Db, attestationId: string): Promise<string[]> =>
  (await selectLines(db, attestationId).orderBy(asc(custodyEvents.seq))).map(({ line }) => line);

/** Logs one step's worth of heads. False if there were none. */
async function logSomeHeads(tx: Tx): Promise<boolean> {
  const { id, custodyLength: length, custodyHash: hash, custodyLogged } = attestations;
  const changed = firstStep(
    await tx
      .select({ id, length, hash, load: loadOfRow })
      .from(attestations)
      .where(not(custodyLogged))
      .limit(STEP_ROWS)
      .for('no key update', { skipLocked: true }),
  );
  if (changed.length === 0) return false;
  const entryOf = await submitEntries(
    tx,
    changed.map((row) => row.hash),
  );
  const { attestationId, seq, logEntryId } = custodyEvents;
  const ids = idsOf(changed);
  const headSeq = perRow(attestationId, seq, changed, (row) => row.length - 1);
  await tx
    .update(custodyEvents)
    .set({ logEntryId: perRow(attestationId, logEntryId, changed, (row) => entryOf(row.hash)) })
    .where(and(inArray(attestationId, ids), eq(seq, headSeq)));
  await tx.update(attestations).set({ custodyLogged: true }).where(inArray(id, ids));
  return true;
}

/** Enters each changed chain's head in the log. From then on its events cannot be rewritten unnoticed. */
export async function logCustodyHeads(
  services: Uses<'db' | 'keyring' | 'jobs' | 'config'>,
  signal?: AbortSignal,
): Promise<void> {
  for (let steps = 1; await transact(services.db, logSomeHeads); steps++) {
    // Sealing sequences every pending log entry, so a long backlog here would delay new evidence.
    if (steps % STEPS_TO_A_CHECKPOINT === 0) await sequence(services);
    signal?.throwIfAborted();
  }
  await sequence(services);
}
