import { and, arrayContains, eq, inArray } from 'drizzle-orm';
import type { ApiKey, IssuedKey, NewApiKey, OperatorAccess } from '#generated/types';
import type { Db, Tx } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../../http/paging';
import { deleteRow, fieldsOf } from '../../../http/rows';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import { familyIds, namesOfAccounts } from '../accounts';
import { issueCredential, lockOwnAccount } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { credentials } from '../tables';

const MAX_KEYS = 50;

/** A main account sees and revokes its sub-accounts' keys too. */
export const keysOf = (db: Db, { platformId, user }: Caller) =>
  and(
    eq(credentials.kind, 'apiKey'),
    eq(credentials.platformId, platformId),
    inArray(credentials.accountId, familyIds(db, user.id)),
  );

export async function describeKeys(db: Db, rows: (typeof credentials.$inferSelect)[]): Promise<ApiKey[]> {
  const nameOf = await namesOfAccounts(db, rows, 'accountId');
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'scopes', 'createdAt', 'lastUsedAt', 'expiresAt'),
    name: row.name ?? '',
    ending: row.ending ?? '',
    actorName: nameOf(row.accountId) ?? '',
  }));
}

export async function issueKey(
  tx: Tx,
  platformId: string,
  accountId: string,
  { name, scopes, validDays }: NewApiKey,
  operatorAccess: OperatorAccess | undefined,
): Promise<IssuedKey> {
  const existing = await tx.$count(
    credentials,
    and(eq(credentials.accountId, accountId), eq(credentials.kind, 'apiKey')),
  );
  if (existing >= MAX_KEYS) throw new ApiError(ACCOUNT_ERRORS.tooMany, { limit: MAX_KEYS });
  const expiresAt = validDays ? fromNow(validDays * DAY) : null;
  const { id, token } = await issueCredential(tx, {
    kind: 'apiKey',
    accountId,
    platformId,
    name: name.trim(),
    scopes,
    expiresAt,
    operatorAccess,
  });
  return { id, key: token };
}

export const apiKeyHandlers = (services: Uses<'db' | 'config'>) =>
  ({
    async listApiKeys({ caller, query }) {
      const { rows, total } = await pageOfRows(services, credentials, query, {
        where: and(
          keysOf(services.db, caller),
          anyContains(query.q, credentials.name, credentials.ending),
          query.scope && arrayContains(credentials.scopes, [query.scope]),
        ),
        order: orderOf(query, credentials.createdAt, credentials.id),
      });
      return { list: await describeKeys(services.db, rows), total };
    },
    createApiKey: ({ caller, body, commit }) =>
      commit(async (tx) => {
        const { id } = await lockOwnAccount(tx, caller);
        return issueKey(tx, caller.platformId, id, body, caller.actor.operatorAccess);
      }),
    revokeApiKey: ({ caller, path, commit }) =>
      commit((tx) => deleteRow(tx, credentials, keysOf(tx, caller), eq(credentials.id, path.id))),
  }) satisfies Partial<Handlers>;
