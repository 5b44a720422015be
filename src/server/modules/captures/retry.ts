// A failed or cancelled capture is queued again. A partial one is sealed and cannot change, so a new capture follows it.
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { idsOf, only, perRow, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import { mentionsOf } from '../cases';
import {
  attestations,
  EVIDENCE_ERRORS,
  insertAttestations,
  lockAttestation,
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

/** A notary's record may also be in the case of a firm that ordered a purchase, and a new attempt is no part of that. */
const ownCasesOf = async (tx: Tx, caller: Caller, caseIds: string[]) =>
  idsOf(await mentionsOf(tx, { ...caller, user: caller.holder }, caseIds));

/** What a new attempt at one of the caller's partial captures takes from it, if another browser makes that attempt. */
export async function inheritedFrom(tx: Tx, caller: Caller, id: string) {
  const record = await lockUndeleted(tx, caller, id);
  const [request] = await tx.select().from(captures).where(eq(captures.id, id));
  if (!request || record.outcome !== 'partial') throw new ApiError(EVIDENCE_ERRORS.wrongState);
  const wanted = nextAttemptOf({ record, request }, await ownCasesOf(tx, caller, record.caseIds));
  const { source, position, labels, remark, onBehalfOf, caseIds, externalId, name } = wanted;
  return { source, position, labels, remark, onBehalfOf, caseIds, externalId, name };
}

/** Gives such an attempt the earlier one's place in its batch, unless another attempt has taken it meanwhile. */
export async function followCapture(tx: Tx, earlierId: string, next: AttestationRow) {
  await lockAttestation(tx, earlierId);
  const [earlier] = await tx
    .update(captures)
    .set({ nextAttemptId: next.id })
    .where(and(eq(captures.id, earlierId), isNull(captures.nextAttemptId)))
    .returning();
  if (!earlier) return;
  await tx.insert(captures).values({ ...earlier, id: next.id, nextAttemptId: null });
  await recordCustody(tx, [earlierId], 'retried', { id: next.personId, name: next.actorName }, () => next.no);
}

async function queueNextAttempts(
  services: Uses<'jobs'>,
  tx: Tx,
  call: RetryRequest,
  partial: Capture[],
  remoteBrowserId?: string | null,
) {
  if (partial.length === 0) return [];
  const ownCases = await ownCasesOf(
    tx,
    call.caller,
    partial.flatMap(({ record }) => record.caseIds),
  );
  const wanted = partial.map((capture) => ({ ...nextAttemptOf(capture, ownCases), remoteBrowserId }));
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
    ({ record, request }) =>
      // The platform's browser would only meet the wall that the holder's got past.
      record.outcome === 'partial' && !request.nextAttemptId && record.method !== 'holderBrowser',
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
