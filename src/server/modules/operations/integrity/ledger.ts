import { asc, eq, gt, inArray, sql, type AnyColumn } from 'drizzle-orm';
import { idsOf, type Db } from '../../../db/database';
import { ledger, reconcile } from '../../money';
import { platforms } from '../../platforms';
import { fault, faultOf } from './faults';
import type { Stage } from './stage';

/** Totals only show that a sum is wrong. Each row's running balance shows where. */
function rowsOutOfStep(db: Db, platformId: string) {
  const moved = (book: AnyColumn) =>
    sql`case when ${inArray(book, ['cash', 'rewards'])} then ${ledger.amount} else 0 end`;
  const before = sql`coalesce(lag(${ledger.available}) over (partition by ${ledger.accountId} order by ${ledger.id}), 0)`;
  const steps = db
    .select({
      id: ledger.id,
      isWrong: sql`${ledger.available} <> ${before} + ${moved(ledger.toBook)} - ${moved(ledger.fromBook)}`.as(
        'is_wrong',
      ),
    })
    .from(ledger)
    .where(eq(ledger.platformId, platformId))
    .as('steps');
  return db
    .select({ id: steps.id, total: sql`count(*) over ()`.mapWith(Number) })
    .from(steps)
    .where(sql`${steps.isWrong}`)
    .orderBy(asc(steps.id))
    .limit(10);
}

export const ledgerStage: Stage = {
  name: 'ledger',
  async keysAfter(db, key = '', limit) {
    const { id } = platforms;
    return (await db.select({ id }).from(platforms).where(gt(id, key)).orderBy(asc(id)).limit(limit)).map(
      (row) => row.id,
    );
  },
  async check({ db }, platformId) {
    const { books, wrongWallets } = await reconcile(db, platformId);
    const rows = await rowsOutOfStep(db, platformId);
    return {
      subject: platformId,
      faults: [
        ...faultOf(
          'ledgerBooks',
          books.filter((book) => book.ledger !== book.records).map(({ book }) => book),
        ),
        ...(wrongWallets > 0 ? [fault('ledgerWallets', { count: wrongWallets })] : []),
        ...faultOf('ledgerRow', idsOf(rows), rows[0]?.total),
      ],
      counts: { ledgers: 1 },
    };
  },
};
