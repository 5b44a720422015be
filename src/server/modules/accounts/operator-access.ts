// The operator can get into an account by a password, a key, a code or a provider. The holder is told, and such logins are marked.
import { and, desc, eq, gt, isNull, or, sql } from 'drizzle-orm';
import type { OperatorAccess, OperatorWay, SignInWay } from '#generated/types';
import { OPERATOR_WAY_TEXTS } from '#rules/operator-access';
import { fill, type Text } from '#rules/text';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { DAY, fromNow } from '../../time';
import { getPlatform, isSetUp } from '../platforms';
import { nameOfAccount } from './accounts';
import type { Owner } from './ownership';
import { credentials, operatorAccesses, type AccountRow } from './tables';

/** Whoever chose the next password may have been the operator. This gives a holder who is locked out time to notice. */
const DOUBT_MS = 7 * DAY;

const NOTICE = {
  zh: '账户“{name}”：{way}。由此而来的操作会在证据的保管链中注明。如果这不是您要求的，请修改密码，并核对登录设备、API 密钥和证据。',
  en: 'The account "{name}": {way}. What is done that way is marked in the custody chains. If you did not ask for this, change the password, and check the logins, API keys and evidence.',
};

export interface AccessHook {
  /** Tells one user of an account, by every way that they have named. */
  onOperatorAccess: (tx: Tx, owner: Owner, text: Text) => Promise<void>;
}

const ofAccount = (id: string) => eq(operatorAccesses.accountId, id);
const isOpen = () => or(isNull(operatorAccesses.endsAt), gt(operatorAccesses.endsAt, new Date()));

async function selectAccesses(db: Db, where: ReturnType<typeof and>): Promise<OperatorAccess[]> {
  const rows = await db.select().from(operatorAccesses).where(where).orderBy(desc(operatorAccesses.at));
  return rows.map(({ way, at }) => ({ way, at: at.toISOString() }));
}

export const operatorAccessesOf = (db: Db, accountId: string) => selectAccesses(db, ofAccount(accountId));

/** The mark for a new login, by any way in: a phone or a binding may be the operator's doing too. */
export const openAccessOf = async (db: Db, accountId: string) =>
  (await selectAccesses(db, and(ofAccount(accountId), isOpen()))).at(0);

/** With these entries, an operator can have a provider vouch for anyone. A new OpenID issuer's users are strangers. */
const VOUCHING_ENTRIES: Partial<Record<SignInWay, string[]>> = {
  sms: ['aliyunEndpoint', 'aliyunKeyId'],
  wechat: ['wechatApiUrl'],
  bridge: ['bridgeSecret'],
};

/** For someone who comes by a code or a provider. Undefined if nothing points to the operator. */
export async function detectOperatorAccess(
  hook: AccessHook,
  tx: Tx,
  platformId: string,
  account: AccountRow,
  way: SignInWay,
) {
  const platform = await getPlatform(tx, platformId);
  // Without an SMS service, codes are printed on the server's console.
  if (way === 'sms' && !isSetUp(platform, 'sms')) return recordAccess(hook, tx, account, 'code');
  const [noticed] = await selectAccesses(
    tx,
    and(ofAccount(account.id), eq(operatorAccesses.way, 'settings')),
  );
  const since = noticed?.at ?? account.createdAt.toISOString();
  const isChanged = VOUCHING_ENTRIES[way]?.some((key) => (platform.changedAt[key] ?? '') > since);
  return isChanged ? recordAccess(hook, tx, account, 'settings') : undefined;
}

/** A password opens every later login, and the other ways one credential. Call it before a reset removes the mailbox. */
export async function recordAccess(
  { onOperatorAccess }: AccessHook,
  tx: Tx,
  account: AccountRow,
  way: OperatorWay,
): Promise<OperatorAccess> {
  const { id, platformId, parentId } = account;
  const at = new Date();
  const endsAt = way === 'reset' || way === 'firstPassword' ? null : at;
  await tx.insert(operatorAccesses).values({ accountId: id, way, at, endsAt }).onConflictDoNothing();
  // A new account's holder learns of it with the password.
  if (way !== 'firstPassword') {
    const accountId = parentId ?? id;
    const text = fill(NOTICE, { name: nameOfAccount(account), way: OPERATOR_WAY_TEXTS[way] });
    for (const actorId of new Set([id, accountId]))
      await onOperatorAccess(tx, { platformId, accountId, actorId }, text);
  }
  return { way, at: at.toISOString() };
}

/** Keeps an account marked when a marked login sets up a new way into it, such as a password. */
export async function passOnAccess(tx: Tx, access: OperatorAccess | undefined, accountId: string) {
  if (!access) return;
  const set = { endsAt: fromNow(DOUBT_MS) };
  await tx
    .insert(operatorAccesses)
    .values({ accountId, way: access.way, at: new Date(access.at), ...set })
    .onConflictDoUpdate({
      target: [operatorAccesses.accountId, operatorAccesses.at, operatorAccesses.way],
      set,
      setWhere: sql`${operatorAccesses.endsAt} is not null`,
    });
}

/** For a password that was replaced by someone who is certainly not the operator. */
export const endAccesses = (tx: Tx, accountId: string, since = new Date(0)) =>
  tx
    .update(operatorAccesses)
    .set({ endsAt: new Date() })
    .where(and(ofAccount(accountId), isOpen(), gt(operatorAccesses.at, since)));

/** For a password that was replaced by someone who may be the operator. */
export const outlivePassword = (tx: Tx, accountId: string) =>
  tx
    .update(operatorAccesses)
    .set({ endsAt: fromNow(DOUBT_MS) })
    .where(and(ofAccount(accountId), isNull(operatorAccesses.endsAt)));

/** Whoever replaces an account's first password is the one that it was made for. After a reset, that is not known. */
export async function afterPasswordChange(tx: Tx, { actor, credentialId }: Caller) {
  if (actor.operatorAccess?.way !== 'firstPassword') {
    await outlivePassword(tx, actor.id);
    return passOnAccess(tx, actor.operatorAccess, actor.id);
  }
  await endAccesses(tx, actor.id);
  await tx.update(credentials).set({ operatorAccess: null }).where(eq(credentials.id, credentialId));
}
