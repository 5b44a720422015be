// A failed or cancelled capture is queued again. A partial one is sealed and cannot change, so a new capture follows it.
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { idsOf, only, perRow, type Tx } from '../../db/database';
import type { Uses } from '../../services';
import { mentionsOf } from '../cases';
import {
  attestations,
  insertAttestations,
  lockUndeleted,
  manifestOf,
  recordCustody,
  requireTransition,
  requireVerification,
  reservePricesOf,
  retryAttestations,
  type AttestationRow,
  type EvidenceRequest,
} from '../evidence';
import { enqueueCaptures } from './queue';
import { queueCaptures, type WantedCapture } from './request';
import { captures, type CaptureRow } from './tables';

type RetryRequest = Omit<EvidenceRequest, 'body'>;
type Capture = { record: AttestationRow; request: CaptureRow };

function nextAttemptOf({ record, request }: Capture, ownCaseIds: string[]): WantedCapture {
  const { source, type, device, position, wantsPreview, labels, remark, onBehalfOf, manifest } = record;
  const { pasted, wantsPrint, wantsOpening, batchId, place } = request;
  // A name that came from the page, such as a sign-in page's title, must not pass to the next attempt.
  const isPageTitle = manifest !== null && record.name === manifestOf({ manifest }).source.title;
  return {
    ...{ source: source ?? '', type, device, position, wantsPreview, labels, remark, onBehalfOf },
    ...{ pasted, wantsPrint, wantsOpening, batchId, place },
    caseIds: record.caseIds.filter((id) => ownCaseIds.includes(id)),
    externalId: record.externalId,
    name: isPageTitle ? null : record.name,
  };
}

async function queueNextAttempts(
  services: Uses<'jobs'>,
  tx: Tx,
  call: RetryRequest,
  partial: Capture[],
  remoteBrowserId?: string | null,
) {
  if (partial.length === 0) return [];
  // A notary's record may also be in the case of a firm that ordered a purchase, and a new attempt is no part of that.
  const mainAccount = { ...call.caller, user: call.caller.holder };
  const ownCases = await mentionsOf(
    tx,
    mainAccount,
    partial.flatMap(({ record }) => record.caseIds),
  );
  const wanted = partial.map((capture) => ({ ...nextAttemptOf(capture, idsOf(ownCases)), remoteBrowserId }));
  const attempts = await queueCaptures(services, tx, { ...call, body: {} }, wanted, insertAttestations);
  const earlier = partial.map(({ record }) => record);
  const ids = idsOf(earlier);
  const attemptAfter = (id: string) => only(attempts.slice(ids.indexOf(id)));
  await recordCustody(tx, ids, 'retried', call.caller.actor, (id) => attemptAfter(id).no);
  await tx
    .update(captures)
    .set({
      nextAttemptId: perRow(captures.id, captures.nextAttemptId, earlier, ({ id }) => attemptAfter(id).id),
    })
    .where(inArray(captures.id, ids));
  return attempts;
}

/** Skips those that cannot be retried, and returns what is now queued. The caller reserves the prices. */
export async function retryCaptures(
  services: Uses<'jobs'>,
  tx: Tx,
  call: RetryRequest,
  ids: string[],
  remoteBrowserId?: string | null,
) {
  const found = await tx
    .select({ record: attestations, request: captures })
    .from(attestations)
    .innerJoin(captures, eq(captures.id, attestations.id))
    .where(and(inArray(attestations.id, ids), isNull(attestations.purgeAt)))
    .orderBy(attestations.id)
    .for('no key update');
  const batchOf = new Map(found.map(({ request }) => [request.id, request.batchId]));
  const retried = await retryAttestations(tx, call.caller.actor, [...batchOf.keys()]);
  const queuedAt = call.requestedAt ?? new Date();
  await enqueueCaptures(
    services,
    tx,
    retried.map((row) => ({ ...row, batchId: batchOf.get(row.id), remoteBrowserId, queuedAt })),
  );
  const partial = found.filter(
    ({ record, request }) => record.outcome === 'partial' && !request.nextAttemptId,
  );
  return [...retried, ...(await queueNextAttempts(services, tx, call, partial, remoteBrowserId))];
}

export async function retryCapture(services: Uses<'jobs'>, tx: Tx, call: RetryRequest, id: string) {
  await lockUndeleted(tx, call.caller, id);
  await requireVerification(tx, call.caller);
  const queued = await retryCaptures(services, tx, call, [id]);
  await reservePricesOf(tx, call.caller, queued);
  return requireTransition(queued[0]);
}
