import type { CaptureType, SkippedRow } from '#generated/types';
import { truncate } from '#rules/format';
import { byPlace, isChosenByDefault, placeOf, whyLeftOut } from '#rules/row-texts';
import { isSampleUrl } from '#rules/sample';
import type { Text } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { MAX_LABELS, type LinkRow } from '#sheets';
import { only, type Db, type Tx } from '../../db/database';
import type { Call } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import { ownerOf } from '../accounts';
import { batches, suggestedType } from '../captures';
import { MAX_NAME_LENGTH } from '../evidence';
import { IMPORT_ERRORS } from './errors';
import { findImport, markSubmitted, partsOfImport } from './imports';
import { itemsOf, planSteps, takeStep, type PlannedStep, type StepServices } from './steps';
import { getBatch } from './views';

const TOO_MANY_LABELS = {
  zh: '加上第 {row} 行自带的标签后超过 {limit} 个。',
  en: 'With the labels of row {row}, these are more than {limit}.',
} satisfies Text;

const skip = (link: LinkRow): SkippedRow => ({
  row: link.row,
  sheet: link.sheet,
  text: link.url,
  message: whyLeftOut(link),
});

/** Undefined if the import is gone. It reads every part, so it comes before the transaction. */
export async function planSubmission(db: Db, { caller, body }: Call<'submitBatch'>) {
  const { importId, omit, type, device, print, open, labels = [], onBehalfOf } = body;
  const found = await findImport(db, caller, importId);
  if (!found) return undefined;
  const omitted = omit && new Set(omit);
  const steps: PlannedStep[] = [];
  const leftOut: SkippedRow[] = [];
  let [read, position] = [0, 0];

  for await (const { index: part, rows } of partsOfImport(db, importId)) {
    const offsets: number[] = [];
    const types: CaptureType[] = [];
    for (const [offset, row] of rows.entries()) {
      if (omitted?.has(read + offset) ?? !isChosenByDefault(row)) {
        leftOut.push(skip(row));
        continue;
      }
      if (new Set([...row.labels, ...labels.map((label) => label.trim())]).size > MAX_LABELS)
        throw invalidAt('labels', TOO_MANY_LABELS, { row: placeOf(row), limit: MAX_LABELS });
      offsets.push(offset);
      if (!isSampleUrl(row.url)) types.push(type ?? suggestedType(row.url));
    }
    const work = { importId, part, offsets, position, type, device, print, open, labels, onBehalfOf };
    if (offsets.length > 0)
      steps.push({ action: 'submit', rows: offsets.length, items: itemsOf(types), work });
    read += rows.length;
    position += offsets.length;
  }

  if (omit?.some((index) => index >= read))
    throw invalidAt('omit', VALIDATION_TEXTS.maximum, { limit: read - 1 });
  return { fileName: found.name, steps, skipped: byPlace([...found.problems, ...leftOut]) };
}

/** Every row of the file ends as an attestation or as a skipped row with its reason. */
export async function submitBatch(
  services: StepServices,
  tx: Tx,
  call: Call<'submitBatch'>,
  plan: Awaited<ReturnType<typeof planSubmission>>,
) {
  const { caller, body } = call;
  if (!plan || !(await markSubmitted(tx, body.importId))) throw new ApiError(IMPORT_ERRORS.importGone);
  const { fileName, steps, skipped } = plan;
  if (steps.length === 0) throw new ApiError(IMPORT_ERRORS.nothingToCapture);

  const name = body.name?.trim() ?? truncate(fileName, MAX_NAME_LENGTH);
  const values = {
    ...ownerOf(caller),
    name,
    actorName: caller.actor.name,
    skipped,
    skippedCount: skipped.length,
  };
  const { id } = only(await tx.insert(batches).values(values).returning({ id: batches.id }));
  await planSteps(tx, call, id, steps);
  await takeStep(services, tx, id);
  return getBatch(tx, caller, id);
}
