import { and, eq } from 'drizzle-orm';
import type { ActiveLogin } from '#generated/types';
import type { Caller, Handlers } from '../../../http/call';
import { orderOf, pageOfRows } from '../../../http/paging';
import { deleteRow, fieldsOf } from '../../../http/rows';
import type { Uses } from '../../../services';
import { endLogins, isUnexpired } from '../credentials';
import { credentials } from '../tables';

export const loginsOf = ({ user }: Caller) =>
  and(eq(credentials.accountId, user.id), eq(credentials.kind, 'login'), isUnexpired());

export const describeLogin = (caller: Caller, row: typeof credentials.$inferSelect): ActiveLogin => ({
  ...fieldsOf(row, 'id', 'createdAt', 'lastUsedAt', 'expiresAt'),
  way: row.way ?? 'password',
  client: row.name ?? undefined,
  networkAddress: row.address ?? '',
  isCurrent: row.id === caller.credentialId,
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
      commit((tx) => deleteRow(tx, credentials, loginsOf(caller), eq(credentials.id, path.id))),
    endOtherLogins: ({ caller, commit }) =>
      commit((tx) => endLogins(tx, caller.user.id, caller).then(() => null)),
  }) satisfies Partial<Handlers>;
