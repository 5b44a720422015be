import Bowser from 'bowser';
import type { FastifyRequest } from 'fastify';
import type { OperatorAccess, SignInResult, SignInWay } from '#generated/types';
import { plainLine, truncate } from '#rules/format';
import type { Config } from '../../../config';
import type { Tx } from '../../../db/database';
import type { AnyCall, AuditNote } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { setLoginCookies } from '../../../http/login-cookies';
import type { Uses } from '../../../services';
import { fromNow, HOUR } from '../../../time';
import { accountById, changeAccount, describeCaller } from '../accounts';
import { callerByCredential, issueCredential } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { openAccessOf } from '../operator-access';
import type { AccountRow, credentials } from '../tables';
import { hasSecondFactor } from '../totp';
import { issueTicket } from './tickets';

/** `Chrome 140 · Windows`, as the browser describes itself. */
export function clientOf({ headers }: FastifyRequest): string | undefined {
  const agent = headers['user-agent']?.slice(0, 400);
  if (!agent) return undefined;
  const { browser, os } = Bowser.parse(agent);
  const name = [browser.name, browser.version?.split('.')[0]].filter(Boolean).join(' ');
  return truncate(plainLine([name, os.name].filter(Boolean).join(' · ')), 60) || undefined;
}

/** Says why only to someone who has shown that the account is theirs. */
async function requireActive(tx: Tx, account: AccountRow) {
  const holder = account.parentId ? await accountById(tx, account.parentId) : account;
  for (const { status } of [holder, account])
    if (status !== 'active') throw new ApiError(ACCOUNT_ERRORS[status]);
}

/** The two ways that a sign-in can end. Each takes an account that is locked. */
export interface LoginIssuer {
  /** Asks for the second factor if the account has one, and otherwise opens a login. */
  openOrChallenge(
    account: AccountRow,
    way: SignInWay,
    operatorAccess?: OperatorAccess,
  ): Promise<SignInResult>;
  /** For someone who has passed the second factor already. */
  open(account: AccountRow, way: SignInWay, terms?: LoginTerms): Promise<SignInResult>;
}

type LoginTerms = Partial<
  Pick<typeof credentials.$inferSelect, 'platformId' | 'provenAt' | 'expiresAt' | 'operatorAccess'>
>;

function loginIssuer(
  config: Config,
  tx: Tx,
  audit: AuditNote,
  { platformId, request }: AnyCall,
): LoginIssuer {
  const logins: LoginIssuer = {
    async openOrChallenge(account, way, operatorAccess) {
      if (!hasSecondFactor(account)) return logins.open(account, way, { operatorAccess });
      await requireActive(tx, account);
      audit.actorId = account.id;
      const { token } = await issueTicket(
        tx,
        'secondFactor',
        platformId,
        { way, operatorAccess },
        { accountId: account.id },
      );
      return { step: 'secondFactor', stepTicket: token };
    },
    async open(account, way, terms) {
      await requireActive(tx, account);
      audit.actorId = account.id;
      const expiresAt = terms?.expiresAt ?? fromNow(config.loginHours * HOUR);
      const { id, token } = await issueCredential(tx, {
        ...{ kind: 'login', accountId: account.id, platformId, way, ...terms, expiresAt },
        operatorAccess: terms?.operatorAccess ?? (await openAccessOf(tx, account.id)),
        name: clientOf(request),
        address: request.ip,
      });
      await changeAccount(tx, account.id, { lastSignInAt: new Date() });
      const caller = await callerByCredential(tx, id);
      if (!caller) throw new ApiError(ACCOUNT_ERRORS.disabled);
      return {
        step: 'done',
        token,
        expiresAt: expiresAt.toISOString(),
        account: await describeCaller(tx, caller),
      };
    },
  };
  return logins;
}

/** Every sign-in ends here. The cookies are set once the login has been committed. */
export async function commitSignIn(
  { config }: Uses<'config'>,
  call: AnyCall,
  work: (tx: Tx, logins: LoginIssuer) => Promise<SignInResult>,
): Promise<SignInResult> {
  const result = await call.commit((tx, audit) => work(tx, loginIssuer(config, tx, audit, call)));
  if (result.token && result.expiresAt) setLoginCookies(call.reply, result.token, new Date(result.expiresAt));
  return result;
}
