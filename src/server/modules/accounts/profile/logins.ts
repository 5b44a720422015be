import { and, eq } from 'drizzle-orm';
import type { ActiveLogin } from '#generated/types';
import type { Caller, Handlers } from '../../../http/call';
import { orNotFound } from '../../../http/errors';
import { orderOf, pageOfRows } from '../../../http/paging';
import type { Uses } from '../../../services';
import { endLogins, isUnexpired } from '../credentials';
import { credentials } from '../tables';

export const loginsOf = ({ user }: Caller) =>
  and(eq(credentials.accountId, user.id), eq(credentials.kind, 'login'), isUnexpired());

export const describeLogin = (caller: Caller, row: typeof credentials.$inferSelect): ActiveLogin => ({
  id: row.id,
  way: row.way ?? 'password',
  client: row.name ?? undefined,
  networkAddress: row.address ?? '',
  isCurrent: row.id === caller.credentialId,
  createdAt: row.createdAt.toISOString(),
  lastUsedAt: row.lastUsedAt?.toISOString(),
  expiresAt: row.expiresAt?.toISOString(),
});

export const loginHandlers = (services: Uses<'db' | 'config'>) =>
  ({
    async listLogins({ caller, query }) {
      const order = orderOf(query, credentials.createdAt, credentials.id);
      const { rows, total } = await pageOfRows(services, credentials, query, {
        where: loginsOf(caller),
        order,
      });
      return { list: rows.map((row) => describeLogin(caller, row)), total };
    },
    endLogin: ({ caller, path, commit }) =>
      commit(async (tx) => {
        orNotFound(
          await tx
            .delete(credentials)
            .where(and(loginsOf(caller), eq(credentials.id, path.id)))
            .returning(),
        );
        return null;
      }),
    endOtherLogins: ({ caller, commit }) =>
      commit((tx) => endLogins(tx, caller.user.id, caller).then(() => null)),
  }) satisfies Partial<Handlers>;
