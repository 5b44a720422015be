import type { CaptureType, SkippedRow } from '#generated/types';
import { truncate } from '#rules/format';
import { byPlace, isChosenByDefault, placeOf, whyLeftOut } from '#rules/row-texts';
import { isSampleUrl } from '#rules/sample';
import type { Text } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { MAX_LABELS, type LinkRow } from '#sheets';
import { idsOf, only, type Db, type Tx } from '../../db/database';
import type { Call } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import { ownerOf } from '../accounts';
import { batches, suggestedType } from '../captures';
import { clientNameOf, createNamedCases, enterCase, keyOfCase } from '../cases';
import { MAX_NAME_LENGTH } from '../evidence';
import { IMPORT_ERRORS } from './errors';
import { findImport, markSubmitted, partsOfImport } from './imports';
import { casesOfRows } from './row-cases';
import { itemsOf, planSteps, takeStep, type PlannedStep, type StepServices } from './steps';
import type { Submission } from './tables';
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
  const {
    importId,
    omit,
    type,
    device,
    print,
    open,
    labels = [],
    onBehalfOf,
    caseId,
    usesRowCases = true,
  } = body;
  const found = await findImport(db, caller, importId);
  if (!found) return undefined;
  const omitted = omit && new Set(omit);
  const parts: { work: Submission; types: CaptureType[]; filing: Pick<LinkRow, 'cases'>[] }[] = [];
  const leftOut: SkippedRow[] = [];
  let [read, position] = [0, 0];

  for await (const { index: part, rows } of partsOfImport(db, importId)) {
    const offsets: number[] = [];
    const types: CaptureType[] = [];
    const filing: Pick<LinkRow, 'cases'>[] = [];
    for (const [offset, row] of rows.entries()) {
      if (omitted?.has(read + offset) ?? !isChosenByDefault(row)) {
        leftOut.push(skip(row));
        continue;
      }
      if (new Set([...row.labels, ...labels.map((label) => label.trim())]).size > MAX_LABELS)
        throw invalidAt('labels', TOO_MANY_LABELS, { row: placeOf(row), limit: MAX_LABELS });
      offsets.push(offset);
      filing.push({ cases: usesRowCases ? row.cases : [] });
      if (!isSampleUrl(row.url)) types.push(type ?? suggestedType(row.url));
    }
    const work = { importId, part, offsets, position, type, device, print, open, labels, onBehalfOf, caseId };
    if (offsets.length > 0) parts.push({ work, types, filing });
    read += rows.length;
    position += offsets.length;
  }

  if (omit?.some((index) => index >= read))
    throw invalidAt('omit', VALIDATION_TEXTS.maximum, { limit: read - 1 });
  const everyRow = parts.flatMap(({ filing }) => filing);
  const named = await casesOfRows(db, caller, everyRow);
  for (const { problem } of named.values()) if (problem) throw invalidAt('usesRowCases', problem);
  const clientName = caseId && (await clientNameOf(db, caseId));
  const steps = parts.map(({ work, types, filing }): PlannedStep => {
    const keys = new Set(filing.flatMap(({ cases = [] }) => cases.map(keyOfCase)));
    const rowCases = Object.fromEntries(
      [...named]
        .filter(([key]) => keys.has(key))
        .map(([key, one]) => [key, { id: one.id, clientName: one.clientName }]),
    );
    return {
      action: 'submit',
      rows: filing.length,
      items: itemsOf(types),
      work: { ...work, clientName, rowCases },
    };
  });
  // If all its rows go to one case, the batch goes there too.
  const [sole, second] = new Set(idsOf([...named.values()]));
  const isAllInOne = !second && everyRow.every(({ cases }) => cases?.length);
  return {
    ...{ fileName: found.name, steps, skipped: byPlace([...found.problems, ...leftOut]) },
    cases: [...named.values()],
    caseId: caseId ?? (isAllInOne ? sole : undefined),
  };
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
  const { fileName, steps, skipped, cases, caseId } = plan;
  if (steps.length === 0) throw new ApiError(IMPORT_ERRORS.nothingToCapture);

  await createNamedCases(tx, caller, cases);
  if (caseId) await enterCase(tx, caller, caseId);
  const name = body.name?.trim() ?? truncate(fileName, MAX_NAME_LENGTH);
  const values = {
    ...ownerOf(caller),
    caseId,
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
