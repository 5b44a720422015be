// The life of a record: it is opened and started, and then completed, failed or cancelled.
// Every way of obtaining evidence calls these. A completed record goes on to sealing/seal.ts.
import { randomBytes, randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { AttestationChanges, Warning } from '#generated/types';
import { EMPTY_CUSTODY, extendCustody } from '#proof';
import { makePreservationNumber, NUMBER_RANDOM_BYTES } from '#rules/preservation-number';
import { idsOf, only, type Db, type Tx } from '../../db/database';
import type { Caller, Person } from '../../http/call';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import { ownerOf } from '../accounts';
import { clientNameOf, enterCase } from '../cases';
import { getPlatform, isOn } from '../platforms';
import { EVIDENCE_ERRORS } from './errors';
import { tidyNotes } from './record/changes';
import { reservePricesOf, settleReservationsOf } from './record/charging';
import { transitionWithCustody } from './record/custody';
import { mayTransition, transition, transitionAll } from './record/status';
import { attachFiles, submitManifests, tidyWarnings, type Obtained } from './sealing/manifest';
import { attestations, custodyEvents } from './tables';

/** What every request for new evidence has in common. */
export interface EvidenceRequest {
  caller: Caller;
  request: { ip: string };
  body: AttestationChanges & { onBehalfOf?: string; caseId?: string };
  /** When it was asked for, if that was before this transaction. */
  requestedAt?: Date;
}

type Values = typeof attestations.$inferInsert;
export type NewRecord = Pick<Values, 'type' | 'method'> & Partial<Values>;

function draftRecord({ caller, request, body }: EvidenceRequest, record: NewRecord, createdAt: Date) {
  const no = makePreservationNumber(randomBytes(NUMBER_RANDOM_BYTES));
  const created = { no, at: createdAt.toISOString(), event: 'created', actor: caller.actor };
  const { line, head } = extendCustody(EMPTY_CUSTODY, created);
  const row = {
    ...ownerOf(caller),
    ...tidyNotes(body),
    onBehalfOf: body.onBehalfOf?.trim() || null,
    caseIds: body.caseId ? [body.caseId] : [],
    status: 'queued',
    ...record,
    id: randomUUID(),
    no,
    createdAt,
    holderName: caller.holder.name,
    holderVerified: caller.holderVerified,
    actorName: caller.actor.name,
    personId: caller.actor.id,
    requestAddress: request.ip,
    custodyLength: head.length,
    custodyHash: head.hash,
  } satisfies Values;
  return { row, firstCustodyLine: line };
}

async function insertDrafts(tx: Tx, drafts: { row: Values & { id: string }; firstCustodyLine: string }[]) {
  if (drafts.length === 0) return [];
  const rows = await tx
    .insert(attestations)
    .values(drafts.map(({ row }) => row))
    .returning();
  await tx
    .insert(custodyEvents)
    .values(
      drafts.map(({ row, firstCustodyLine }) => ({ attestationId: row.id, seq: 0, line: firstCustodyLine })),
    );
  return rows;
}

export async function requireVerification(db: Db, { platformId, role, holderVerified }: Caller) {
  // The operator made the staff's accounts, and knows who they are.
  if (holderVerified || role === 'operator' || role === 'enforcer' || role === 'notary') return;
  if (isOn(await getPlatform(db, platformId), 'verificationRequired'))
    throw new ApiError(EVIDENCE_ERRORS.unverified);
}

/** Checks the holder and the case. The request that it returns is on behalf of the case's client, unless it names another. */
async function admit(tx: Tx, call: EvidenceRequest): Promise<EvidenceRequest> {
  const { caller, body } = call;
  await requireVerification(tx, caller);
  if (!body.caseId) return call;
  await enterCase(tx, caller, body.caseId);
  const onBehalfOf = body.onBehalfOf?.trim() || (await clientNameOf(tx, body.caseId));
  return { ...call, body: { ...body, onBehalfOf } };
}

/** Like `openAttestations`, for a caller that checks the holder and the cases, and reserves the prices itself. */
export function insertAttestations(tx: Tx, call: EvidenceRequest, list: NewRecord[]) {
  const createdAt = call.requestedAt ?? new Date();
  return insertDrafts(
    tx,
    list.map((record, position) => draftRecord(call, { position, ...record }, createdAt)),
  );
}

/** Makes queued records, in the order given, and reserves their prices. */
export async function openAttestations(tx: Tx, call: EvidenceRequest, list: NewRecord[]) {
  const rows = await insertAttestations(tx, await admit(tx, call), list);
  await reservePricesOf(tx, call.caller, rows);
  return rows;
}

/** Undefined if it is no longer queued. */
export const startAttestation = (tx: Tx, id: string) =>
  transition(tx, id, 'start', { startedAt: new Date() });

/** Gives a started record its files and manifest, and queues its sealing. It does nothing if the record was cancelled. */
export async function completeAttestation(services: Uses<'jobs'>, tx: Tx, id: string, obtained: Obtained) {
  const isStarted = and(eq(attestations.id, id), mayTransition('complete'));
  const [row] = await tx.select().from(attestations).where(isStarted).for('no key update');
  if (!row) return;
  await attachFiles(tx, [{ row, obtained }]);
  const { columns } = only(await submitManifests(services, tx, [{ row, obtained }]));
  await transition(tx, id, 'complete', { ...columns, name: row.name ?? obtained.source.title });
}

/** Opens and completes records in one write, for evidence whose bytes are stored already. */
export async function openCompleted(
  services: Uses<'jobs'>,
  tx: Tx,
  call: EvidenceRequest,
  list: (Pick<NewRecord, 'type' | 'source' | 'wantsPayment'> & { obtained: Obtained })[],
) {
  const admitted = await admit(tx, call);
  const createdAt = call.requestedAt ?? new Date();
  const drafts = list.map(({ obtained, ...record }, position) => {
    // No one digest stands for several originals.
    const isSeveral = obtained.files.filter(({ role }) => role === 'original').length > 1;
    const { sha256, sm3 } = obtained.digest ?? (isSeveral ? {} : only(obtained.files));
    const { method } = obtained.source;
    return {
      ...draftRecord(admitted, { ...record, method, sha256, sm3, position, status: 'uploading' }, createdAt),
      obtained,
    };
  });
  const submitted = await submitManifests(services, tx, drafts);
  const rows = await insertDrafts(
    tx,
    submitted.map(({ row, columns, firstCustodyLine }) => ({
      row: { ...row, ...columns },
      firstCustodyLine,
    })),
  );
  await attachFiles(tx, drafts);
  await reservePricesOf(
    tx,
    call.caller,
    rows.filter(({ wantsPayment }) => !wantsPayment),
  );
  return rows;
}

/** Gives the money back and tells the owners. It skips records that have ended. */
export async function failAttestations(
  { announceEnded }: Uses<'announceEnded'>,
  tx: Tx,
  ids: string[],
  warnings: Warning[],
) {
  const failed = await transitionAll(tx, ids, 'fail', {
    outcome: 'failed',
    warnings: tidyWarnings(warnings),
  });
  await settleReservationsOf(tx, failed);
  await announceEnded(tx, idsOf(failed));
}

/** Gives the money back, and returns those that it cancelled. It skips records that have ended. */
export async function cancelAttestations(tx: Tx, actor: Person | undefined, ids: string[]) {
  const cancelled = await transitionWithCustody(tx, ids, 'cancel', { event: 'cancelled', actor });
  await settleReservationsOf(tx, cancelled);
  return cancelled;
}

/** Queues failed or cancelled records again, and returns those. The caller reserves their prices. */
export const retryAttestations = (tx: Tx, actor: Person, ids: string[]) =>
  transitionWithCustody(
    tx,
    ids,
    'retry',
    { event: 'retried', actor },
    { outcome: null, warnings: [], wantsMessage: true },
  );
