import { inArray } from 'drizzle-orm';
import type { CaptureType, NewCaptures } from '#generated/types';
import { describeLinkProblem, holdsMoreThanLink, readLink } from '#rules/links';
import { isSampleUrl } from '#rules/sample';
import { siteOf } from '#rules/sites';
import { idsOf, only, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError, invalid, type FieldFault } from '../../../http/errors';
import type { Uses } from '../../../services';
import { holdPricesOf } from '../charging';
import { EVIDENCE_ERRORS } from '../errors';
import {
  insertAttestations,
  openAttestations,
  requireVerification,
  type EvidenceRequest,
  type Particulars,
} from '../intake/open-attestation';
import { CAPTURE_QUEUE } from '../jobs';
import { extendChains, moveAndRecord, recordCustody } from '../records/custody';
import { lockUndeleted } from '../records/find';
import { perRow } from '../records/per-row';
import { move } from '../records/status';
import { attestations, type AttestationRow } from '../tables';

export type WantedCapture = Partial<Omit<Particulars, 'source' | 'status'>> & { source: string };

export const suggestedType = (url: string): CaptureType => siteOf(new URL(url).hostname)?.type ?? 'web';

export const asQueued = (capture: WantedCapture, position: number): Particulars => ({
  position,
  ...capture,
  type: capture.type ?? suggestedType(capture.source),
  method: isSampleUrl(capture.source) ? 'bundledSample' : 'browser',
  device: capture.device ?? 'desktop',
  host: new URL(capture.source).host,
  status: 'queued',
});

export function queueCaptures(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  call: EvidenceRequest,
  wanted: WantedCapture[],
) {
  jobs.wake(tx, CAPTURE_QUEUE);
  return openAttestations(tx, call, wanted.map(asQueued));
}

/** One bad link refuses them all, so that nobody has to work out which were queued. */
export function readCaptures({ urls, type, preview, device, print }: NewCaptures): WantedCapture[] {
  const faults: FieldFault[] = [];
  const wanted = urls.flatMap((text, index) => {
    const link = readLink(text);
    if ('url' in link) {
      const pasted = holdsMoreThanLink(text) ? text : undefined;
      return { source: link.url, pasted, type, device, wantsPreview: preview, wantsPrint: print };
    }
    faults.push({ field: `urls.${index}`, message: describeLinkProblem(link.problem, text) });
    return [];
  });
  if (faults.length > 0) throw invalid(...faults);
  return wanted;
}

type Retrying = Omit<EvidenceRequest, 'body'>;

/** What is sealed never changes, so a partial capture stays as it is and a new one follows it. */
function sameAgain(row: AttestationRow): WantedCapture {
  const {
    source,
    type,
    pasted,
    device,
    wantsPreview,
    wantsPrint,
    batchId,
    place,
    position,
    labels,
    remark,
    onBehalfOf,
  } = row;
  // A name that came from the page, such as a login wall's title, must not outlive that page.
  const name = row.name === row.title ? null : row.name;
  return {
    source: source ?? '',
    type,
    pasted,
    device,
    wantsPreview,
    wantsPrint,
    batchId,
    place,
    position,
    name,
    labels,
    remark,
    onBehalfOf,
  };
}

/** Takes locked rows, and passes over those that cannot be retried. Resolves to what is now queued, and not yet paid for. */
export async function requeue(tx: Tx, call: Retrying, given: AttestationRow[], lentBy: string | null = null) {
  const rows = given.filter(({ host, purgeAt }) => host && !purgeAt);
  const retried = { event: 'retried', actor: call.caller.actor } as const;
  const requeued = await moveAndRecord(tx, idsOf(rows), 'retry', retried, {
    ...{ outcome: null, warnings: [], interruptions: 0, wantsMessage: true, lentBy },
    queuedAt: call.requestedAt ?? new Date(),
  });

  const partial = rows.filter(({ outcome, nextAttemptId }) => outcome === 'partial' && !nextAttemptId);
  if (partial.length === 0) return requeued;
  const followers = await insertAttestations(
    tx,
    { ...call, body: {} },
    partial.map((row) => asQueued({ ...sameAgain(row), lentBy }, row.position)),
  );
  const followerOf = (id: string) => only(followers.filter((_row, index) => partial[index]?.id === id));
  const { id, nextAttemptId } = attestations;
  const followed = inArray(id, idsOf(partial));
  const { ids, heads } = await extendChains(tx, followed, (one) => ({
    ...retried,
    detail: followerOf(one).no,
  }));
  const follower = perRow(
    id,
    nextAttemptId,
    ids.map((one) => [one, followerOf(one).id]),
  );
  await tx
    .update(attestations)
    .set({ ...heads, nextAttemptId: follower })
    .where(followed);
  return [...requeued, ...followers];
}

export async function retryCapture({ jobs }: Uses<'jobs'>, tx: Tx, call: Retrying, id: string) {
  const row = await lockUndeleted(tx, call.caller, id);
  await requireVerification(tx, call.caller);
  const queued = await requeue(tx, call, [row]);
  await holdPricesOf(tx, call.caller, queued);
  jobs.wake(tx, CAPTURE_QUEUE);
  return allowed(queued[0]);
}

export function allowed(row: AttestationRow | undefined): AttestationRow {
  if (!row) throw new ApiError(EVIDENCE_ERRORS.wrongState);
  return row;
}

export async function confirmCapture(tx: Tx, caller: Caller, id: string) {
  const row = await lockUndeleted(tx, caller, id);
  if (row.status === 'collected') return row;
  const confirmed = allowed(await move(tx, id, 'confirm'));
  await recordCustody(tx, id, 'confirmed', caller.actor);
  return confirmed;
}
