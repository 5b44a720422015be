import { ownedBy, type PersonalData } from '../accounts';
import { describeOrders } from './orders/orders';
import { describePackage } from './packages';
import { describeRefunds } from './refunds/refunds';
import { describeCharges, describeLines } from './statement';
import { charges, ledger, orders, ownedPackages, refunds } from './tables';

export const moneyData: PersonalData = {
  collect: async ({ db }, caller) => ({
    'charges.json': await describeCharges(
      db,
      await db.select().from(charges).where(ownedBy(charges, caller)).orderBy(charges.createdAt),
    ),
    ...(caller.role !== 'subAccount' && {
      'statement.json': await describeLines(
        db,
        await db.select().from(ledger).where(ownedBy(ledger, caller)).orderBy(ledger.id),
      ),
      'orders.json': await describeOrders(db, await db.select().from(orders).where(ownedBy(orders, caller))),
      'refunds.json': await describeRefunds(
        db,
        await db.select().from(refunds).where(ownedBy(refunds, caller)),
      ),
      'prepaid-packages.json': (
        await db.select().from(ownedPackages).where(ownedBy(ownedPackages, caller))
      ).map(describePackage),
    }),
  }),
  // The books stay whole, and what is left of a balance can still be refunded.
  erase: () => Promise.resolve(),
};
