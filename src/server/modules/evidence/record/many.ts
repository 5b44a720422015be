// One change to many records, in a few statements. A record that cannot take it is left out, with the reason.
import { and, inArray, isNull, sql } from 'drizzle-orm';
import type { BulkAction } from '#generated/types';
import { fill, type Text } from '#rules/text';
import { idsOf, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import { ACCOUNT_ERRORS, mayWrite, ownedBy, writeAccessOf } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, holds } from '../tables';
import { extendChains } from './custody';
import { FINISHED } from './status';

const MOST = { labels: 20, caseIds: 20 };

export type ManyChange =
  | { verb: 'label' | 'unlabel'; label: string }
  | { verb: 'file' | 'unfile'; caseId: string }
  | { verb: 'delete' };

const { id, no, status, labels, caseIds, purgeAt, purgedAt } = attestations;

const lockRows = (tx: Tx, caller: Caller, ids: string[]) =>
  tx
    .select({ id, no, status, labels, caseIds, purgeAt })
    .from(attestations)
    .where(and(inArray(id, ids), ownedBy(attestations, caller), isNull(purgedAt)))
    .orderBy(id)
    .for('no key update');

type Row = Awaited<ReturnType<typeof lockRows>>[number];

interface Plan {
  isDone(row: Row): boolean;
  refusal?(row: Row): Text | undefined;
  set: object;
  event?: 'edited' | 'deleted';
}

function listPlan(column: keyof typeof MOST, value: string, isAdded: boolean, tooMany: Text): Plan {
  const limit = MOST[column];
  return {
    isDone: (row) => row[column].includes(value) === isAdded,
    refusal: (row) => (isAdded && row[column].length >= limit ? fill(tooMany, { limit }) : undefined),
    set: {
      [column]: sql`${sql.raw(isAdded ? 'array_append' : 'array_remove')}(${attestations[column]}, ${value})`,
    },
  };
}

async function deletionPlan(
  tx: Tx,
  ids: string[],
  writesIn: (caseId: string) => boolean,
  undoDays: number,
): Promise<Plan> {
  const held = await tx.select().from(holds).where(inArray(holds.attestationId, ids));
  return {
    isDone: (row) => row.purgeAt !== null,
    refusal(row) {
      const hold = held.find(({ attestationId }) => attestationId === row.id);
      if (!row.caseIds.every(writesIn)) return EVIDENCE_ERRORS.inOtherCase;
      if (hold) return fill(EVIDENCE_ERRORS.held, { subject: hold.holderNo });
      return FINISHED.includes(row.status) ? undefined : EVIDENCE_ERRORS.stillRunning;
    },
    set: { purgeAt: fromNow(undoDays * DAY) },
    event: 'deleted',
  };
}

/** Resolves to those that were left out. To file or unfile, the caller has checked the case, and gives its own refusals by id. */
export async function changeMany(
  { config, jobs }: Uses<'config' | 'jobs'>,
  tx: Tx,
  caller: Caller,
  ids: string[],
  change: ManyChange,
  refused?: Map<string, Text>,
): Promise<BulkAction['leftOut']> {
  const rows = await lockRows(tx, caller, ids);
  const writesIn = await writeAccessOf(tx, caller);
  const plan: Plan =
    'label' in change
      ? {
          ...listPlan('labels', change.label, change.verb === 'label', EVIDENCE_ERRORS.tooManyLabels),
          event: 'edited',
        }
      : 'caseId' in change
        ? listPlan('caseIds', change.caseId, change.verb === 'file', EVIDENCE_ERRORS.tooManyCases)
        : await deletionPlan(tx, ids, writesIn, config.undoDays);

  function reasonFor(row: Row | undefined) {
    if (!row) return EVIDENCE_ERRORS.notOwn;
    if (plan.isDone(row)) return undefined;
    if (!mayWrite(writesIn, row)) return ACCOUNT_ERRORS.readOnly;
    if (row.purgeAt) return EVIDENCE_ERRORS.deleted;
    return refused?.get(row.id) ?? plan.refusal?.(row);
  }
  const leftOut = ids.flatMap((one) => {
    const row = rows.find((found) => found.id === one);
    const reason = reasonFor(row);
    return reason ? { id: one, no: row?.no, reason: { zh: reason.zh, en: reason.en } } : [];
  });
  const due = rows.filter((row) => !plan.isDone(row) && !leftOut.some((one) => one.id === row.id));
  if (due.length === 0) return leftOut;
  const these = inArray(id, idsOf(due));
  const { event } = plan;
  const chains = event && (await extendChains(tx, these, () => ({ event, actor: caller.actor })));
  await tx
    .update(attestations)
    .set({ ...plan.set, ...chains?.heads })
    .where(these);
  if ('label' in change) await jobs.enqueue(tx, 'index-notes', [{}]);
  return leftOut;
}
