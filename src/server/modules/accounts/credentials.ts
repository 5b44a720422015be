import { createHash, randomBytes } from 'node:crypto';
import { and, eq, gt, isNull, lt, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { only, type Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { accounts, credentials } from './tables';

type NewCredential = Omit<typeof credentials.$inferInsert, 'tokenHash'>;

const holders = alias(accounts, 'holders');

// Tokens are random and long, so a fast hash is enough.
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

/** The token is returned once, and only its hash is kept. */
export async function issueCredential(db: Db, credential: NewCredential) {
  const token = `${credential.kind === 'apiKey' ? 'yzk' : 'yzl'}_${randomBytes(32).toString('base64url')}`;
  const { id } = only(
    await db
      .insert(credentials)
      .values({ ...credential, tokenHash: hashOf(token) })
      .returning(),
  );
  return { id, token };
}

async function findCaller(db: Db, which: SQL) {
  const [found] = await db
    .select({ credential: credentials, actor: accounts, holder: holders })
    .from(credentials)
    .innerJoin(accounts, eq(accounts.id, credentials.accountId))
    .innerJoin(holders, eq(holders.id, sql`coalesce(${accounts.parentId}, ${accounts.id})`))
    .where(and(which, or(isNull(credentials.expiresAt), gt(credentials.expiresAt, new Date()))));
  if (!found) return undefined;
  const { credential, actor, holder } = found;
  const caller: Caller = {
    platformId: credential.platformId,
    role: actor.role,
    holder: { id: holder.id, name: holder.displayName },
    actor: { id: actor.id, name: actor.displayName },
    credentialId: credential.id,
  };
  return { caller, kind: credential.kind === 'apiKey' ? ('apiKey' as const) : ('login' as const) };
}

export const callerByToken = (db: Db, token: string) =>
  findCaller(db, eq(credentials.tokenHash, hashOf(token)));

export const callerByCredential = async (db: Db, id: string) =>
  (await findCaller(db, eq(credentials.id, id)))?.caller;

export const revokeCredential = (db: Db, id: string) => db.delete(credentials).where(eq(credentials.id, id));

export const forgetEndedLogins = (db: Db) =>
  db.delete(credentials).where(lt(credentials.expiresAt, new Date()));
