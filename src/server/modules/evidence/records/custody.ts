import { and, asc, desc, eq, inArray, not, sql, type AnyColumn, type SQL } from 'drizzle-orm';
import type { CustodyAction } from '#generated/types';
import { extendCustody, parseCustodyEvent } from '#proof';
import { transact, type Db, type Tx } from '../../../db/database';
import type { Caller, Party } from '../../../http/call';
import type { Uses } from '../../../services';
import { MINUTE } from '../../../time';
import { sequence, submitEntries } from '../../log';
import { attestations, custodyEvents } from '../tables';
import { perRow } from './per-row';
import { mayMove, moveAll, type Details, type Move } from './status';
import { loadOfRow, firstStep, STEP_ROWS } from './steps';

/** A page that polls, or a player that seeks, is one viewing. */
const ONE_VIEWING_MS = 10 * MINUTE;
const STEPS_TO_A_CHECKPOINT = 5;

interface Happening {
  event: CustodyAction;
  actor?: Party;
  detail?: string;
}

/** Locks the rows and adds an event to each one's chain. The caller must then update them all with `heads`. */
export async function extendChains(tx: Tx, which: SQL | undefined, happeningTo: (id: string) => Happening) {
  const { id, no, custodyLength, custodyHash } = attestations;
  const rows = await tx
    .select({ id, no, length: custodyLength, hash: custodyHash })
    .from(attestations)
    .where(which)
    .orderBy(id)
    .for('no key update');
  const at = new Date().toISOString();
  const extended = rows.map(({ id, no, ...current }) => ({
    attestationId: id,
    seq: current.length,
    ...extendCustody(current, { no, at, ...happeningTo(id) }),
  }));
  if (extended.length > 0)
    await tx.insert(custodyEvents).values(extended.map(({ head: _head, ...row }) => row));
  const heads = {
    custodyLength: sql`${custodyLength} + 1`,
    custodyHash: perRow(
      id,
      custodyHash,
      extended.map(({ attestationId, head }) => [attestationId, head.hash]),
    ),
    custodyLogged: false,
  };
  return { ids: rows.map((row) => row.id), heads };
}

/** Moves those that may move now, and tells each one's chain. It writes each row once, since a write enters every index. */
export async function moveAndRecord(
  tx: Tx,
  ids: string[],
  name: Move,
  happening: Happening,
  set?: Details['set'],
) {
  const movable = and(inArray(attestations.id, ids), mayMove(name));
  const { ids: locked, heads } = await extendChains(tx, movable, () => happening);
  return moveAll(tx, locked, name, { set: { ...set, ...heads } });
}

/** Takes one record's id, or several. */
export async function recordCustody(
  tx: Tx,
  attestationIds: string | string[],
  event: CustodyAction,
  actor?: Party,
  detail?: string,
) {
  const these = inArray(attestations.id, [attestationIds].flat());
  const { heads } = await extendChains(tx, these, () => ({ event, actor, detail }));
  await tx.update(attestations).set(heads).where(these);
}

export const recordDownload = (db: Db, attestationId: string, actor: Party, what: string) =>
  transact(db, (tx) => recordCustody(tx, attestationId, 'downloaded', actor, what));

const selectLines = (db: Db, attestationId: string) =>
  db
    .select({ line: custodyEvents.line })
    .from(custodyEvents)
    .where(eq(custodyEvents.attestationId, attestationId));

/** The viewer is a person, or the share that a stranger came by. */
export function recordViewing(db: Db, attestationId: string, viewer: Caller['actor'] | string) {
  const [event, actor, detail] =
    typeof viewer === 'string'
      ? (['viewedByShare', undefined, viewer] as const)
      : (['viewed', viewer] as const);
  return transact(db, async (tx) => {
    await tx
      .select({ id: attestations.id })
      .from(attestations)
      .where(eq(attestations.id, attestationId))
      .for('no key update');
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

/** False if there were none. */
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
  const ids = changed.map((row) => row.id);
  const perChain = (column: AnyColumn, valueOf: (row: (typeof changed)[number]) => number) =>
    perRow(
      attestationId,
      column,
      changed.map((row) => [row.id, valueOf(row)]),
    );
  await tx
    .update(custodyEvents)
    .set({ logEntryId: perChain(logEntryId, (row) => entryOf(row.hash)) })
    .where(
      and(
        inArray(attestationId, ids),
        eq(
          seq,
          perChain(seq, (row) => row.length - 1),
        ),
      ),
    );
  await tx.update(attestations).set({ custodyLogged: true }).where(inArray(id, ids));
  return true;
}

/** Enters each changed chain's head in the log. From then on its events cannot be rewritten unnoticed. */
export async function logCustodyHeads(services: Uses<'db' | 'keyring'>, signal?: AbortSignal): Promise<void> {
  for (let steps = 1; await transact(services.db, logSomeHeads); steps++) {
    // Sealing numbers whatever is pending, so new evidence must not find a long backlog before it.
    if (steps % STEPS_TO_A_CHECKPOINT === 0) await sequence(services);
    signal?.throwIfAborted();
  }
  await sequence(services);
}
