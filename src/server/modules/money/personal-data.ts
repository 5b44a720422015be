import { inPages, mapPages } from '../../db/pages';
import { ownedBy, type PersonalData } from '../accounts';
import { describeOrders } from './orders/orders';
import { describePlan } from './plans';
import { describeRefunds } from './refunds/refunds';
import { describeCharges, pagesOfLines } from './statement';
import { charges, ledger, orders, ownedPlans, refunds, spendingLimits, wallets } from './tables';

export const moneyData: PersonalData = {
  collect: async ({ db }, caller) => ({
    'charges.json': mapPages(
      inPages(() => db.select().from(charges).$dynamic(), ownedBy(charges, caller), {
        createdAt: charges.createdAt,
        id: charges.id,
      }),
      (rows) => describeCharges(db, rows),
    ),
    ...(caller.role !== 'subAccount' && {
      'statement.json': pagesOfLines(db, ownedBy(ledger, caller)),
      'orders.json': await describeOrders(db, await db.select().from(orders).where(ownedBy(orders, caller))),
      'refunds.json': await describeRefunds(
        db,
        await db.select().from(refunds).where(ownedBy(refunds, caller)),
      ),
      'prepaid-packages.json': (await db.select().from(ownedPlans).where(ownedBy(ownedPlans, caller))).map(
        describePlan,
      ),
    }),
  }),
  // The books stay whole, and what is left of a balance can still be refunded.
  keeps: [charges, ledger, orders, ownedPlans, refunds, spendingLimits, wallets],
};
