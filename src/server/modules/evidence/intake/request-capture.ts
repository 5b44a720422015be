import { truncate } from '#rules/format';
import { LINK_PROBLEM_TEXTS, readLink } from '#rules/links';
import { fill } from '#rules/text';
import type { Tx } from '../../../db/database';
import type { Call, Caller } from '../../../http/call';
import { ApiError, invalid, type FieldFault } from '../../../http/errors';
import type { Uses } from '../../../services';
import { EVIDENCE_ERRORS } from '../errors';
import { CAPTURE_JOB } from '../jobs';
import { recordCustody } from '../records/custody';
import { lockUndeleted } from '../records/find';
import { move } from '../records/status';
import type { AttestationRow } from '../tables';
import { openAttestation } from './open-attestation';

/** One bad link refuses them all, so that nobody has to work out which were queued. */
function readLinks(typed: string[]): string[] {
  const urls: string[] = [];
  const faults: FieldFault[] = [];
  typed.forEach((text, index) => {
    const link = readLink(text);
    if ('url' in link) urls.push(link.url);
    else
      faults.push({
        field: `urls.${index}`,
        message: fill(LINK_PROBLEM_TEXTS[link.problem], { link: truncate(text, 80) }),
      });
  });
  if (faults.length > 0) throw invalid(...faults);
  return urls;
}

export async function queueCaptures({ jobs }: Uses<'jobs'>, tx: Tx, call: Call<'createCaptures'>) {
  const { urls, type = 'web', preview } = call.body;
  const rows: AttestationRow[] = [];
  for (const source of readLinks(urls)) {
    rows.push(await openAttestation(tx, call, { type, status: 'queued', source, wantsPreview: preview }));
  }
  await jobs.enqueue(
    tx,
    CAPTURE_JOB,
    rows.map(({ id }) => ({ id })),
  );
  return rows;
}

export async function retryCapture({ jobs }: Uses<'jobs'>, tx: Tx, caller: Caller, id: string) {
  await lockUndeleted(tx, caller, id);
  const row = await move(tx, id, 'retry', { set: { outcome: null, warnings: [], interruptions: 0 } });
  if (!row) throw new ApiError(EVIDENCE_ERRORS.wrongState);
  await recordCustody(tx, id, 'retried', caller.actor);
  await jobs.enqueue(tx, CAPTURE_JOB, [{ id }]);
  return row;
}

export async function confirmCapture(tx: Tx, caller: Caller, id: string) {
  const row = await lockUndeleted(tx, caller, id);
  if (row.status === 'collected') return row;
  const confirmed = await move(tx, id, 'confirm');
  if (!confirmed) throw new ApiError(EVIDENCE_ERRORS.wrongState);
  await recordCustody(tx, id, 'confirmed', caller.actor);
  return confirmed;
}
