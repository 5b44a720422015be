import { eq } from 'drizzle-orm';
import type { CaptureType, NewCaptures } from '#generated/types';
import { describeLinkProblem, holdsMoreThanLink, readLink } from '#rules/links';
import { siteOf } from '#rules/sites';
import { only, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError, invalid, type FieldFault } from '../../../http/errors';
import type { Uses } from '../../../services';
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

/** What is sealed never changes, so a partial capture stays as it is and a new one follows it. */
async function captureAnew(services: Uses<'jobs'>, tx: Tx, call: Retrying, row: AttestationRow) {
  const { source, type, pasted, device, wantsPreview, wantsPrint, batchId, place, position } = row;
  const { labels, remark, onBehalfOf } = row;
  if (!source || row.nextAttemptId) return undefined;
  // A name that came from the page, such as a login wall's title, must not outlive that page.
  const name = row.name === row.title ? null : row.name;
  const same = { source, type, pasted, device, wantsPreview, wantsPrint, batchId, place, position };
  const next = only(
    await queueCaptures(services, tx, { ...call, body: {} }, [{ ...same, name, labels, remark, onBehalfOf }]),
  );
  await tx.update(attestations).set({ nextAttemptId: next.id }).where(eq(attestations.id, row.id));
  return next;
}

type Retrying = Omit<EvidenceRequest, 'body'>;

/** Takes a locked row. Undefined if it cannot be retried. */
export async function retry(services: Uses<'jobs'>, tx: Tx, call: Retrying, row: AttestationRow) {
  const afresh = { outcome: null, warnings: [], interruptions: 0, queuedAt: new Date() };
  const next = await (row.outcome === 'partial'
    ? captureAnew(services, tx, call, row)
    : move(tx, row.id, 'retry', { set: afresh }));
  if (!next) return undefined;
  await recordCustody(tx, row.id, 'retried', call.caller.actor, next.id === row.id ? undefined : next.no);
  services.jobs.wake(tx, CAPTURE_QUEUE);
  return next;
}

/** A capture that is running notices within a second, and drops what it has. */
export async function cancel(tx: Tx, caller: Caller, id: string) {
  const cancelled = await move(tx, id, 'cancel');
  if (cancelled) await recordCustody(tx, id, 'cancelled', caller.actor);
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
