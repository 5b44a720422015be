import type { PurchaseStep } from '#generated/types';
import type { Text } from '#rules/text';
import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError, invalidAt } from '../../../http/errors';
import { holdEvidence, nameOf, recordCustody, liftHolds } from '../../evidence';
import { JUDICIAL_ERRORS } from '../errors';
import { ENDED } from '../states';
import { orderItems, type JudicialRow } from '../tables';
import { itemsOf } from './find';

const MOST_ITEMS = 200;

const TEXTS = {
  twice: { zh: '有证据已在此订单中。', en: 'Some of this evidence is in the order already.' },
  tooMany: { zh: '一个订单最多 {limit} 份证据。', en: 'An order takes at most {limit} pieces of evidence.' },
} satisfies Record<string, Text>;

/** Adds the caller's evidence to a locked order, and puts it under a legal hold. */
export async function addItems(
  tx: Tx,
  caller: Caller,
  order: JudicialRow,
  ids: string[],
  step?: PurchaseStep,
) {
  if (ids.length === 0) return;
  const earlier = await itemsOf(tx, order);
  if (earlier.some(({ attestationId }) => ids.includes(attestationId)))
    throw invalidAt('attestationIds', TEXTS.twice);
  // A full order must not keep a notary from recording a step.
  if (!step && earlier.length + ids.length > MOST_ITEMS)
    throw invalidAt('attestationIds', TEXTS.tooMany, { limit: MOST_ITEMS });
  const rows = await holdEvidence(tx, caller, ids, order);
  await tx.insert(orderItems).values(
    rows.map((row, index) => {
      const { no, type, manifestSha256, sealedAt } = row;
      return {
        ...{ no, type, manifestSha256, sealedAt, step },
        orderId: order.id,
        attestationId: row.id,
        position: earlier.length + index,
        name: nameOf(row),
        outcome: row.outcome ?? 'failed',
      };
    }),
  );
}

/** For an order that ends without a document. Its list of items stays. */
export async function releaseItems(tx: Tx, order: JudicialRow) {
  const submitted = (await itemsOf(tx, order))
    .filter(({ checkedAt }) => checkedAt)
    .map(({ attestationId }) => attestationId);
  if (submitted.length > 0) await recordCustody(tx, submitted, 'withdrawn', undefined, order.no);
  await liftHolds(tx, order.id);
}

export const holdsItems = ({ status }: JudicialRow) => status === 'issued' || !ENDED.includes(status);

export async function requireVerified(tx: Tx, order: JudicialRow) {
  if ((await itemsOf(tx, order)).some(({ verdict }) => verdict !== 'verified'))
    throw new ApiError(JUDICIAL_ERRORS.notVerified);
}
