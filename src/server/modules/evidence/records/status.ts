import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Status } from '#generated/types';
import type { Db } from '../../../db/database';
import { attestations, type AttestationRow } from '../tables';

/** Every allowed change of status. */
const MOVES = {
  start: { from: ['queued'], to: 'collecting' },
  putBack: { from: ['collecting'], to: 'queued' },
  fail: { from: ['collecting'], to: 'failed' },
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

interface Details {
  set?: PgUpdateSetSource<typeof attestations>;
  onlyIf?: SQL;
}

/** Undefined if the move is not allowed now. Of two that race, one wins: that is what makes jobs safe to repeat. */
export async function move(
  db: Db,
  id: string,
  name: keyof typeof MOVES,
  { set, onlyIf }: Details = {},
): Promise<AttestationRow | undefined> {
  const { from, to } = MOVES[name];
  const [moved] = await db
    .update(attestations)
    .set({ stage: null, ...set, status: to })
    .where(
      and(eq(attestations.id, id), inArray(attestations.status, from), isNull(attestations.purgeAt), onlyIf),
    )
    .returning();
  return moved;
}
