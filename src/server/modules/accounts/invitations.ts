import { and, eq } from 'drizzle-orm';
import type { Invitation } from '#generated/types';
import { compact } from '#rules/format';
import { PAGES } from '#rules/pages';
import type { Db } from '../../db/database';
import type { Call } from '../../http/call';
import { invalidAt } from '../../http/errors';
import type { Uses } from '../../services';
import { pageLink } from '../platforms';
import { accountById } from './accounts';
import { ACCOUNT_FAULTS } from './errors';
import { accounts } from './tables';

export async function inviterOf(db: Db, platformId: string, typed = ''): Promise<string | undefined> {
  const code = compact(typed).replace(/[IL]/g, '1').replaceAll('O', '0');
  if (!code) return undefined;
  const [inviter] = await db
    .select({ id: accounts.id })
    .from(accounts)
    .where(
      and(
        eq(accounts.invitationCode, code),
        eq(accounts.platformId, platformId),
        eq(accounts.status, 'active'),
      ),
    );
  if (!inviter) throw invalidAt('invitation', ACCOUNT_FAULTS.unknownInvitation);
  return inviter.id;
}

export async function getInvitation(
  services: Uses<'db' | 'config'>,
  call: Call<'getInvitation'>,
): Promise<Invitation> {
  const code = (await accountById(services.db, call.caller.user.id)).invitationCode;
  return { code, link: await pageLink(services, call, PAGES.registration, { invitation: code }) };
}
