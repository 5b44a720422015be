import { eq, sql, type AnyColumn, type SQL } from 'drizzle-orm';
import type { Book } from '#generated/types';
import { formatYuan } from '#rules/money';
import { inChunks, only, type Db, type Tx } from '../../db/database';
import { ApiError } from '../../http/errors';
import type { Owner } from '../accounts';
import { MONEY_ERRORS } from './errors';
import { ledger, wallets } from './tables';

export type Wallet = typeof wallets.$inferSelect;

export interface Posting extends Pick<
  typeof ledger.$inferInsert,
  'movement' | 'amount' | 'causeId' | 'subject' | 'service'
> {
  from: Book;
  to: Book;
  /** The main account unless given. */
  actorId?: string;
}

const isWalletBook = (book: Book) => book === 'cash' || book === 'rewards' || book === 'held';

export const availableIn = ({ cash, rewards }: Pick<Wallet, 'cash' | 'rewards'>) => cash + rewards;

export async function readWallet(db: Db, accountId: string) {
  const [wallet] = await db.select().from(wallets).where(eq(wallets.accountId, accountId));
  return wallet ?? { cash: 0, rewards: 0, held: 0 };
}

/** Take it before any of the account's orders, refunds, invoices or plans, and nothing can deadlock or overdraw. */
export async function lockWallet(
  tx: Tx,
  { platformId, accountId }: Pick<Owner, 'platformId' | 'accountId'>,
): Promise<Wallet> {
  await tx.insert(wallets).values({ platformId, accountId }).onConflictDoNothing();
  return only(await tx.select().from(wallets).where(eq(wallets.accountId, accountId)).for('update'));
}

/** The only way that money moves. It takes a locked wallet, and keeps that object up to date. */
export async function post(tx: Tx, wallet: Wallet, postings: Posting[]) {
  const { platformId, accountId } = wallet;
  const rows = postings
    .filter(({ amount }) => amount !== 0)
    .map(({ from, to, actorId = accountId, ...posting }) => {
      if (isWalletBook(from)) wallet[from] -= posting.amount;
      if (isWalletBook(to)) wallet[to] += posting.amount;
      return {
        ...posting,
        platformId,
        accountId,
        actorId,
        fromBook: from,
        toBook: to,
        available: availableIn(wallet),
      };
    });
  for (const chunk of inChunks(rows)) await tx.insert(ledger).values(chunk);
  await tx
    .update(wallets)
    .set({ cash: wallet.cash, rewards: wallet.rewards, held: wallet.held })
    .where(eq(wallets.accountId, accountId));
}

export function requireAvailable(wallet: Pick<Wallet, 'cash' | 'rewards'>, due: number, payer: Owner) {
  const shortfall = due - availableIn(wallet);
  if (shortfall <= 0) return;
  if (payer.actorId !== payer.accountId) throw new ApiError(MONEY_ERRORS.shortMainBalance);
  throw new ApiError(MONEY_ERRORS.shortBalance, { missing: formatYuan(shortfall) }, { shortfall });
}

/** The sum of a column, which is 0 for no rows. */
export const total = (amount: AnyColumn | SQL) => sql`coalesce(sum(${amount}), 0)`.mapWith(Number);
