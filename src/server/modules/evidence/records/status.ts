import { and, inArray, isNull, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Status } from '#generated/types';
import type { Db } from '../../../db/database';
import { attestations, type AttestationRow } from '../tables';

/** Every allowed change of status. */
const MOVES = {
  start: { from: ['queued'], to: 'collecting' },
  putBack: { from: ['collecting'], to: 'queued' },
  fail: { from: ['collecting'], to: 'failed' },
  refuse: { from: ['queued'], to: 'failed' },
  cancel: { from: ['queued', 'collecting'], to: 'cancelled' },
  retry: { from: ['failed', 'cancelled'], to: 'queued' },
  obtain: { from: ['collecting'], to: 'uploading' },
  seal: { from: ['uploading'], to: 'collected' },
  sealForPreview: { from: ['uploading'], to: 'awaitingConfirmation' },
  confirm: { from: ['awaitingConfirmation'], to: 'collected' },
  sealUnpaid: { from: ['uploading'], to: 'awaitingPayment' },
  pay: { from: ['awaitingPayment'], to: 'collected' },
} satisfies Record<string, { from: Status[]; to: Status }>;

/** No job is working on it. */
export const SETTLED: Status[] = [
  'awaitingConfirmation',
  'awaitingPayment',
  'collected',
  'failed',
  'cancelled',
];

export type Move = keyof typeof MOVES;

export const mayMove = (name: Move) =>
  and(inArray(attestations.status, MOVES[name].from), isNull(attestations.purgeAt));

export interface Details {
  set?: PgUpdateSetSource<typeof attestations>;
  onlyIf?: SQL;
}

/** Passes over those that may not move now. Of two that race, one wins: that is what makes jobs safe to repeat. */
export function moveAll(db: Db, ids: string[], name: Move, { set, onlyIf }: Details = {}) {
  return db
    .update(attestations)
    .set({ stage: null, ...set, status: MOVES[name].to })
    .where(and(inArray(attestations.id, ids), mayMove(name), onlyIf))
    .returning();
}

/** Undefined if the move is not allowed now. */
export const move = async (
  db: Db,
  id: string,
  name: Move,
  details?: Details,
): Promise<AttestationRow | undefined> => (await moveAll(db, [id], name, details))[0];
