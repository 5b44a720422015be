// A bulk action is saved whole by its request, which also takes the first step. A job takes each of the others.
import { eq, sql } from 'drizzle-orm';
import type { BulkAction, NewBulkAction, Selection } from '#generated/types';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { only, transact, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import { fieldsOf, insertRow, updateRow } from '../../http/rows';
import type { JobHandler } from '../../jobs/registry';
import type { Uses } from '../../services';
import { ownerOf } from '../accounts';
import { enterCase, lockCase } from '../cases';
import { changeMany, type ManyChange } from '../evidence';
import { usesInCase } from './in-use';
import { bulkActions, isUnfinished, selections } from './tables';

const STEP_ROWS = 100;
const MOST_NAMED = 200;

type ActionRow = typeof bulkActions.$inferSelect;
type BulkServices = Uses<'config' | 'jobs'>;

export const describeAction = (row: ActionRow): BulkAction => ({
  ...fieldsOf(row, 'id', 'total', 'done', 'leftOutCount', 'leftOut', 'createdAt'),
  verb: row.change.verb,
});

export function changeIn({ verb, label, caseId }: NewBulkAction): ManyChange {
  if (verb === 'delete') return { verb };
  if (verb === 'label' || verb === 'unlabel') {
    if (label) return { verb, label: label.trim() };
    throw invalidAt('label', VALIDATION_TEXTS.required);
  }
  if (caseId) return { verb, caseId };
  throw invalidAt('caseId', VALIDATION_TEXTS.required);
}

async function requireCase(tx: Tx, caller: Caller, change: ManyChange) {
  if (change.verb === 'file') await enterCase(tx, caller, change.caseId);
  if (change.verb === 'unfile') await lockCase(tx, caller, change.caseId, 'key share');
}

async function takeStep(services: BulkServices, tx: Tx, action: ActionRow) {
  const { id, caller, change, done } = action;
  const { ids } = only(
    await tx
      .select({
        ids: sql<string[]>`to_json(${selections.attestationIds}[${done + 1}::int:${done + STEP_ROWS}::int])`,
      })
      .from(selections)
      .where(eq(selections.id, action.selectionId)),
  );
  const refused = change.verb === 'unfile' ? await usesInCase(tx, change.caseId, ids) : undefined;
  // The case may have been closed, or its member removed, since the request.
  const leftOut = await requireCase(tx, caller, change).then(
    () => changeMany(services, tx, caller, ids, change, refused),
    (error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      return ids.map((one) => ({ id: one, reason: error.text }));
    },
  );
  const progress = {
    done: done + ids.length,
    leftOutCount: action.leftOutCount + leftOut.length,
    leftOut: [...action.leftOut, ...leftOut].slice(0, MOST_NAMED),
  };
  if (progress.done < action.total) await services.jobs.enqueue(tx, 'bulk-step', [{ id }]);
  return updateRow(tx, bulkActions, progress, eq(bulkActions.id, id));
}

export async function startBulkAction(
  services: BulkServices,
  tx: Tx,
  caller: Caller,
  { id: selectionId, total }: Selection,
  change: ManyChange,
) {
  await requireCase(tx, caller, change);
  const action = await insertRow(tx, bulkActions, { ...ownerOf(caller), selectionId, total, caller, change });
  return describeAction(await takeStep(services, tx, action));
}

export const bulkStepJob = (services: BulkServices & Uses<'db'>): JobHandler<{ id: string }> => ({
  findDue: () => services.db.select({ id: bulkActions.id }).from(bulkActions).where(isUnfinished),
  run: ({ id }) =>
    transact(services.db, async (tx) => {
      const [action] = await tx.select().from(bulkActions).where(eq(bulkActions.id, id)).for('update');
      if (action && action.done < action.total) await takeStep(services, tx, action);
    }),
});
