import { randomBytes, randomUUID } from 'node:crypto';
import type { AttestationChanges } from '#generated/types';
import { EMPTY_CUSTODY, extendCustody } from '#proof';
import { makePreservationNumber, NUMBER_RANDOM_BYTES } from '#rules/preservation-number';
import { only, type Db, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownerOf } from '../../accounts';
import { getPlatform, isOn } from '../../platforms';
import { holdPricesOf } from '../charging';
import { EVIDENCE_ERRORS } from '../errors';
import { tidyNotes } from '../records/notes';
import { attestations, custodyEvents, type AttestationRow } from '../tables';

/** What every request for new evidence has in common. */
export interface EvidenceRequest {
  caller: Caller;
  request: { ip: string };
  body: AttestationChanges & { onBehalfOf?: string };
  /** When it was asked for, if that was before this transaction. */
  requestedAt?: Date;
}

type Values = typeof attestations.$inferInsert;
export type Particulars = Pick<Values, 'type' | 'method' | 'status'> & Partial<Values>;

function draft({ caller, request, body }: EvidenceRequest, particulars: Particulars, createdAt: Date) {
  const id = randomUUID();
  const no = makePreservationNumber(randomBytes(NUMBER_RANDOM_BYTES));
  const created = { no, at: createdAt.toISOString(), event: 'created', actor: caller.actor };
  const { line, head } = extendCustody(EMPTY_CUSTODY, created);
  const values = {
    ...ownerOf(caller),
    ...tidyNotes(body),
    onBehalfOf: body.onBehalfOf?.trim() || null,
    ...particulars,
    ...{ id, no, createdAt, queuedAt: createdAt },
    holderName: caller.holder.name,
    holderVerified: caller.holderVerified,
    actorName: caller.actor.name,
    personId: caller.actor.id,
    requestAddress: request.ip,
    custodyLength: head.length,
    custodyHash: head.hash,
  } satisfies Values;
  return { values, event: { attestationId: id, seq: 0, line } };
}

/** Gives, for each new row, what depends on its number. That saves writing the rows twice. */
type Complete = (rows: ReturnType<typeof draft>['values'][]) => Promise<Partial<Values>[]>;

export async function requireVerification(db: Db, { platformId, role, holderVerified }: Caller) {
  // The operator made the staff's accounts, and knows who they are.
  if (holderVerified || role === 'operator' || role === 'enforcer' || role === 'notary') return;
  if (isOn(await getPlatform(db, platformId), 'verificationRequired'))
    throw new ApiError(EVIDENCE_ERRORS.unverified);
}

/** The one way to make attestations. Each starts its custody chain. They come back in the order given. */
export async function insertAttestations(
  tx: Tx,
  call: EvidenceRequest,
  list: Particulars[],
  complete?: Complete,
): Promise<AttestationRow[]> {
  if (list.length === 0) return [];
  const createdAt = call.requestedAt ?? new Date();
  const drafts = list.map((particulars) => draft(call, particulars, createdAt));
  const values = drafts.map((one) => one.values);
  const additions = await complete?.(values);
  const rows = await tx
    .insert(attestations)
    .values(values.map((one, index) => ({ ...one, ...additions?.[index] })))
    .returning();
  await tx.insert(custodyEvents).values(drafts.map(({ event }) => event));
  return rows;
}

/** The same for a request that is carried out at once: it checks who asks, and holds today's prices. */
export async function openAttestations(
  tx: Tx,
  call: EvidenceRequest,
  list: Particulars[],
  complete?: Complete,
) {
  await requireVerification(tx, call.caller);
  const rows = await insertAttestations(tx, call, list, complete);
  await holdPricesOf(
    tx,
    call.caller,
    rows.filter(({ wantsPayment }) => !wantsPayment),
  );
  return rows;
}

export const openAttestation = (tx: Tx, call: EvidenceRequest, particulars: Particulars) =>
  openAttestations(tx, call, [particulars]).then(only);
