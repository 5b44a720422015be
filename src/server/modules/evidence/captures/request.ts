import { eq } from 'drizzle-orm';
import type { CaptureType, NewCaptures } from '#generated/types';
import { describeLinkProblem, holdsMoreThanLink, readLink } from '#rules/links';
import { isSampleUrl } from '#rules/sample';
import { siteOf } from '#rules/sites';
import { only, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError, invalid, type FieldFault } from '../../../http/errors';
import type { Uses } from '../../../services';
import { endHoldsOf } from '../charging';
import { EVIDENCE_ERRORS } from '../errors';
import { openAttestations, type EvidenceRequest, type Particulars } from '../intake/open-attestation';
import { CAPTURE_QUEUE } from '../jobs';
import { recordCustody } from '../records/custody';
import { lockUndeleted } from '../records/find';
import { move } from '../records/status';
import { attestations, type AttestationRow } from '../tables';

export type WantedCapture = Partial<Omit<Particulars, 'source' | 'status'>> & { source: string };

export const suggestedType = (url: string): CaptureType => siteOf(new URL(url).hostname)?.type ?? 'web';

/** The one way into the capture queue. */
export function queueCaptures(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  call: EvidenceRequest,
  wanted: WantedCapture[],
) {
  jobs.wake(tx, CAPTURE_QUEUE);
  return openAttestations(
    tx,
    call,
    wanted.map((capture, position) => ({
      position,
      ...capture,
      type: capture.type ?? suggestedType(capture.source),
      method: isSampleUrl(capture.source) ? 'bundledSample' : 'browser',
      device: capture.device ?? 'desktop',
      host: new URL(capture.source).host,
      status: 'queued',
    })),
  );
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

/** Takes locked rows, and passes over those that cannot be retried. Resolves to what is now queued. */
export async function retry(
  services: Uses<'jobs'>,
  tx: Tx,
  call: Retrying,
  given: AttestationRow[],
  lentBy: string | null = null,
) {
  const rows = given.filter(({ host }) => host);
  const { actor } = call.caller;
  const requeued: AttestationRow[] = [];
  for (const { id } of rows.filter(({ outcome }) => outcome !== 'partial')) {
    const next = await move(tx, id, 'retry', {
      set: { outcome: null, warnings: [], interruptions: 0, queuedAt: new Date(), lentBy },
    });
    if (next) await recordCustody(tx, id, 'retried', actor);
    if (next) requeued.push(next);
  }
  const partial = rows.filter(({ outcome, nextAttemptId }) => outcome === 'partial' && !nextAttemptId);
  const followers = await queueCaptures(
    services,
    tx,
    { ...call, body: {}, alsoToPay: requeued },
    partial.map((row) => ({ ...sameAgain(row), lentBy })),
  );
  for (const [index, { id, no }] of followers.entries()) {
    const earlier = only(partial.slice(index, index + 1)).id;
    await tx.update(attestations).set({ nextAttemptId: id }).where(eq(attestations.id, earlier));
    await recordCustody(tx, earlier, 'retried', actor, no);
  }
  return [...requeued, ...followers];
}

/** A capture that is running notices within a second, and drops what it has. */
export async function cancel(tx: Tx, caller: Caller | undefined, id: string) {
  const cancelled = await move(tx, id, 'cancel');
  if (!cancelled) return undefined;
  await recordCustody(tx, id, 'cancelled', caller?.actor);
  await endHoldsOf(tx, [cancelled]);
  return cancelled;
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
