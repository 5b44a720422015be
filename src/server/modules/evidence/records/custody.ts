import { and, asc, desc, eq, not } from 'drizzle-orm';
import type { CustodyAction } from '#generated/types';
import { extendCustody, parseCustodyEvent } from '#proof';
import { only, transact, type Db, type Tx } from '../../../db/database';
import type { Party } from '../../../http/call';
import type { Uses } from '../../../services';
import { MINUTE } from '../../../time';
import { sequence, submitEntry } from '../../log';
import { attestations, custodyEvents } from '../tables';

/** A page that polls, or a player that seeks, is one viewing. */
const ONE_VIEWING_MS = 10 * MINUTE;
const HEADS_AT_ONCE = 200;

export async function recordCustody(
  tx: Tx,
  attestationId: string,
  event: CustodyAction,
  actor?: Party,
  detail?: string,
) {
  const thisOne = eq(attestations.id, attestationId);
  const { no, ...current } = only(
    await tx
      .select({ no: attestations.no, length: attestations.custodyLength, hash: attestations.custodyHash })
      .from(attestations)
      .where(thisOne)
      .for('no key update'),
  );
  const { line, head } = extendCustody(current, { no, at: new Date().toISOString(), event, actor, detail });
  await tx.insert(custodyEvents).values({ attestationId, seq: current.length, line });
  await tx
    .update(attestations)
    .set({ custodyLength: head.length, custodyHash: head.hash, custodyLogged: false })
    .where(thisOne);
}

export const recordDownload = (db: Db, attestationId: string, actor: Party, what: string) =>
  transact(db, (tx) => recordCustody(tx, attestationId, 'downloaded', actor, what));

const selectLines = (db: Db, attestationId: string) =>
  db
    .select({ line: custodyEvents.line })
    .from(custodyEvents)
    .where(eq(custodyEvents.attestationId, attestationId));

/** The viewer is a person, or the share that a stranger came by. */
export function recordViewing(db: Db, attestationId: string, viewer: Party | string) {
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
          past.detail === detail &&
          Date.now() - Date.parse(past.at) < ONE_VIEWING_MS,
      );
    if (!isOngoing) await recordCustody(tx, attestationId, event, actor, detail);
  });
}

export const custodyLines = async (db: Db, attestationId: string): Promise<string[]> =>
  (await selectLines(db, attestationId).orderBy(asc(custodyEvents.seq))).map(({ line }) => line);

/** Enters each changed chain's head in the log. From then on its events cannot be rewritten unnoticed. */
export async function logCustodyHeads(services: Uses<'db' | 'keyring'>): Promise<void> {
  const entered = await transact(services.db, async (tx) => {
    const changed = await tx
      .select({ id: attestations.id, length: attestations.custodyLength, hash: attestations.custodyHash })
      .from(attestations)
      .where(not(attestations.custodyLogged))
      .limit(HEADS_AT_ONCE)
      .for('no key update', { skipLocked: true });
    for (const { id, length, hash } of changed) {
      const head = and(eq(custodyEvents.attestationId, id), eq(custodyEvents.seq, length - 1));
      await tx
        .update(custodyEvents)
        .set({ logEntryId: await submitEntry(tx, hash) })
        .where(head);
      await tx.update(attestations).set({ custodyLogged: true }).where(eq(attestations.id, id));
    }
    return changed.length;
  });
  await (entered === HEADS_AT_ONCE ? logCustodyHeads(services) : sequence(services));
}
