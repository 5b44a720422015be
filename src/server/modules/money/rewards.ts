import { eq, inArray } from 'drizzle-orm';
import type { FriendList } from '#generated/types';
import { maskName } from '#rules/format';
import { formatYuan } from '#rules/money';
import { PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import { idsOf, type Tx } from '../../db/database';
import type { Call } from '../../http/call';
import { orderOf, pageOfRows } from '../../http/paging';
import type { Uses } from '../../services';
import { accounts, nameOfAccount, type AccountRow } from '../accounts';
import { notify } from '../notifications';
import { getPlatform } from '../platforms';
import { lockWallet, post } from './ledger';
import { rewardOf } from './prices';
import { rewards } from './tables';

const REWARDED = {
  zh: '您邀请的好友已通过实名认证，奖励 {amount} 已计入余额。',
  en: 'A friend that you invited has been verified, and {amount} has been added to your balance.',
};

/** For an account whose name has just been verified. Each account and each identity earns its inviter one reward at most. */
export async function rewardInviter(services: Uses<'jobs'>, tx: Tx, friend: AccountRow, identity: string) {
  const { id: friendId, platformId, invitedBy: accountId } = friend;
  const amount = accountId ? rewardOf(await getPlatform(tx, platformId)) : 0;
  if (!accountId || amount === 0) return;
  const [isFirst] = await tx
    .insert(rewards)
    .values({ friendId, platformId, identity, amount })
    .onConflictDoNothing()
    .returning();
  if (!isFirst) return;
  const posting = {
    movement: 'reward',
    from: 'promotion',
    to: 'rewards',
    amount,
    causeId: friendId,
    subject: maskName(nameOfAccount(friend)),
  } as const;
  await post(tx, await lockWallet(tx, { platformId, accountId }), [posting]);
  const text = fill(REWARDED, { amount: formatYuan(amount) });
  await notify(
    services,
    tx,
    { platformId, accountId, actorId: accountId },
    { kind: 'money', text, path: PAGES.costCentre },
  );
}

export async function listInvited(
  services: Uses<'db' | 'config'>,
  { caller, query }: Call<'listInvited'>,
): Promise<FriendList> {
  const { rows, total } = await pageOfRows(services, accounts, query, {
    where: eq(accounts.invitedBy, caller.user.id),
    order: orderOf(query, accounts.createdAt, accounts.id),
  });
  const earned = await services.db
    .select()
    .from(rewards)
    .where(inArray(rewards.friendId, idsOf(rows)));
  const list = rows.map((friend) => ({
    id: friend.id,
    displayName: maskName(nameOfAccount(friend)),
    verified: friend.verifiedName !== null,
    reward: earned.find(({ friendId }) => friendId === friend.id)?.amount,
    createdAt: friend.createdAt.toISOString(),
  }));
  return { list, total };
}
