import type { SkippedRow } from '#generated/types';
import { truncate } from '#rules/format';
import { byPlace, duplicateText, LEFT_OUT } from '#rules/row-texts';
import { fill } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { LinkRow } from '#sheets';
import { only, type Tx } from '../../../db/database';
import type { Call } from '../../../http/call';
import { ApiError, invalid } from '../../../http/errors';
import type { Uses } from '../../../services';
import { ownerOf } from '../../accounts';
import { queueCaptures } from '../captures/request';
import { EVIDENCE_ERRORS } from '../errors';
import { tidyNotes } from '../records/notes';
import { MAX_NAME_LENGTH } from '../records/views';
import { takeImport } from './imports';
import { batches } from './tables';

const skip = ({ row, sheet, url, duplicateOf }: LinkRow): SkippedRow => ({
  ...{ row, sheet, text: url },
  message: duplicateOf ? duplicateText(duplicateOf) : LEFT_OUT,
});

/** Every row of the file ends as an attestation or as a skipped row with its reason. */
export async function submitBatch(services: Uses<'jobs'>, tx: Tx, call: Call<'submitBatch'>) {
  const { caller, body } = call;
  const { name: fileName, content } = await takeImport(tx, caller, body.importId);
  const omitted = body.omit && new Set(body.omit);
  if (body.omit?.some((index) => index >= content.rows.length))
    throw invalid({
      field: 'omit',
      message: fill(VALIDATION_TEXTS.maximum, { limit: content.rows.length - 1 }),
    });
  const isLeftOut = (row: LinkRow, index: number) => omitted?.has(index) ?? row.duplicateOf !== undefined;
  const wanted = content.rows.filter((row, index) => !isLeftOut(row, index));
  if (wanted.length === 0) throw new ApiError(EVIDENCE_ERRORS.nothingToCapture);

  const skipped = byPlace([...content.problems, ...content.rows.filter(isLeftOut).map(skip)]);
  const name = body.name?.trim() ?? truncate(fileName, MAX_NAME_LENGTH);
  const values = { ...ownerOf(caller), name, actorName: caller.actor.name, skipped };
  const { id: batchId } = only(await tx.insert(batches).values(values).returning({ id: batches.id }));

  const { type, device, print: wantsPrint, labels = [], onBehalfOf } = body;
  await queueCaptures(
    services,
    tx,
    { ...call, body: { onBehalfOf } },
    wanted.map(({ row, sheet, url, pasted, name, label, remark }) => ({
      ...{ batchId, type, device, wantsPrint, pasted, source: url, place: { row, sheet } },
      ...tidyNotes({ name: name || undefined, labels: label ? [label, ...labels] : labels, remark }),
    })),
  );
  return batchId;
}
