import { eq } from 'drizzle-orm';
import type { Expense } from '#generated/types';
import { judicialOrderLink } from '#rules/pages';
import { fill } from '#rules/text';
import { transact, type Tx } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import type { Owner } from '../../accounts';
import { reserveAmounts, settlePart } from '../../money';
import { notify } from '../../notifications';
import { requireOffice } from '../offices/offices';
import { statusAfter } from '../states';
import { judicialOrders, type JudicialRow } from '../tables';
import { lockJudicial } from './find';
import { releaseItems } from './items';
import { moveJudicial } from './move';

const UNUSED = {
  zh: '在线支付的款项已到账，但未用于订单 {no}，现存于余额，可继续使用或申请退款。{reason}',
  en: 'Your online payment arrived, but did not pay for the order {no}. It is in your balance, to spend or to have refunded. {reason}',
};

/** Reserves all that the order may cost, and has its evidence verified. Resolves to the order's changes. */
export async function chargeOrder({ jobs }: Uses<'jobs'>, tx: Tx, payer: Owner, order: JudicialRow) {
  const { id, no, service, fee, postage, budget } = order;
  await requireOffice(tx, order);
  const subject = { subjectId: id, subject: no };
  await reserveAmounts(tx, payer, [
    { ...subject, service, price: fee },
    { ...subject, service: 'postage', price: postage },
    // An operator has no balance, and settles with the office itself.
    { ...subject, service: 'goods', price: order.isByOperator ? 0 : budget },
  ]);
  await jobs.enqueue(tx, 'check-order', [{ id }]);
  return { isPaid: true };
}

export async function payFromRecharge(
  services: Uses<'db' | 'jobs'>,
  { id, rechargeId, payer }: { id: string; rechargeId: string; payer: Owner },
) {
  const [order] = await services.db.select().from(judicialOrders).where(eq(judicialOrders.id, id));
  if (!order) return;
  await transact(services.db, async (tx) => {
    const locked = await lockJudicial(tx, id);
    if (locked.rechargeId === rechargeId) return;
    statusAfter(locked, 'pay');
    await moveJudicial(services, tx, locked, 'pay', {
      set: { rechargeId, ...(await chargeOrder(services, tx, payer, locked)) },
    });
  }).catch(async (error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    await transact(services.db, (tx) =>
      notify(services, tx, payer, {
        kind: 'money',
        text: fill(UNUSED, { no: order.no, reason: order.isPaid ? '' : error.text }),
        path: judicialOrderLink(order),
      }),
    );
  });
}

/** Takes this much of one of the order's reservations, and returns the rest. */
export const settle = (
  tx: Tx,
  order: JudicialRow,
  service: JudicialRow['service'] | Expense | 'postage',
  taken: number,
) => settlePart(tx, order, { subjectId: order.id, service }, taken);

/** For an order that ends without a document: frees its evidence and returns the money that is not kept. */
export async function closeUnissued(tx: Tx, order: JudicialRow, keptFee = 0, spent = order.spent) {
  await releaseItems(tx, order);
  const fee = await settle(tx, order, order.service, keptFee);
  const [postage, goods] = [await settle(tx, order, 'postage', 0), await settle(tx, order, 'goods', spent)];
  return {
    spent,
    finalCost: fee.taken + spent,
    returned: order.returned + fee.returned + postage.returned + goods.returned,
  };
}
