import { and, inArray, isNull } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Status } from '#generated/types';
import type { Db } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, type AttestationRow } from '../tables';

/** Every allowed change of status. */
const TRANSITIONS = {
  start: { from: ['queued'], to: 'collecting' },
  putBack: { from: ['collecting'], to: 'queued' },
  fail: { from: ['queued', 'collecting'], to: 'failed' },
  cancel: { from: ['queued', 'collecting'], to: 'cancelled' },
  retry: { from: ['failed', 'cancelled'], to: 'queued' },
  complete: { from: ['collecting'], to: 'uploading' },
  seal: { from: ['uploading'], to: 'collected' },
  sealForPreview: { from: ['uploading'], to: 'awaitingConfirmation' },
  confirm: { from: ['awaitingConfirmation'], to: 'collected' },
  sealUnpaid: { from: ['uploading'], to: 'awaitingPayment' },
  pay: { from: ['awaitingPayment'], to: 'collected' },
} satisfies Record<string, { from: Status[]; to: Status }>;

/** No job is working on a record in one of these. */
export const FINISHED: Status[] = [
  'awaitingConfirmation',
  'awaitingPayment',
  'collected',
  'failed',
  'cancelled',
];

export type Transition = keyof typeof TRANSITIONS;
export type RecordChanges = PgUpdateSetSource<typeof attestations>;

export const mayTransition = (name: Transition) =>
  and(inArray(attestations.status, TRANSITIONS[name].from), isNull(attestations.purgeAt));

/** Skips records whose status does not allow it. So of two writers that race only one wins, and a job is safe to repeat. */
export const transitionAll = (db: Db, ids: string[], name: Transition, changes?: RecordChanges) =>
  db
    .update(attestations)
    .set({ stage: null, ...changes, status: TRANSITIONS[name].to })
    .where(and(inArray(attestations.id, ids), mayTransition(name)))
    .returning();

/** Undefined if the record's status does not allow it. */
export const transition = async (db: Db, id: string, name: Transition, changes?: RecordChanges) =>
  (await transitionAll(db, [id], name, changes)).at(0);

/** Turns a transition that was not allowed into the user's error. */
export function requireTransition(row: AttestationRow | undefined): AttestationRow {
  if (!row) throw new ApiError(EVIDENCE_ERRORS.wrongState);
  return row;
}
