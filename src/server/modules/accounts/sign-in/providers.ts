import { randomBytes } from 'node:crypto';
import type { BindingProvider, OutsideLink, ProviderAnswer, ThirdParty } from '#generated/types';
import { isBlank, plainLine, truncate } from '#rules/format';
import { PAGES } from '#rules/pages';
import { isWechatAgent } from '#rules/user-agent';
import type { Db } from '../../../db/database';
import type { AnyCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { browserMarkOf, markBrowser } from '../../../http/login-cookies';
import type { OutsideUser, SignInAttempt, SignInProvider, WechatUser } from '../../../providers';
import type { Uses } from '../../../services';
import {
  getPlatform,
  hasOfficialAccount,
  requireSettings,
  rootFor,
  valuesOf,
  wechatApp,
  type PlatformRow,
} from '../../platforms';
import { tidyName } from '../accounts';
import { ACCOUNT_ERRORS } from '../errors';
import { hashOf, randomToken } from '../secrets';
import { issueTicket, ticketOf, type OutsideIdentity } from './tickets';

export type ProviderServices = Uses<'db' | 'config' | 'keyring' | 'providers'>;

/** Whose subjects a platform's provider gives out now. */
export const issuerOf = (platform: PlatformRow, provider: BindingProvider): string =>
  ({
    wechat: valuesOf(platform, 'wechat').wechatAppId,
    oidc: valuesOf(platform, 'oidc').oidcIssuer,
    bridge: '',
  })[provider] ?? '';

async function providerOf(
  services: ProviderServices,
  platform: PlatformRow,
  name: ThirdParty,
  isInWechat = false,
) {
  const withSettings = <Settings>(
    provider: SignInProvider<Settings, SignInAttempt, WechatUser>,
    settings: Settings,
  ) => ({
    pageFor: provider.pageFor.bind(provider, settings),
    redeem: provider.redeem.bind(provider, settings),
  });
  if (name === 'oidc')
    return withSettings(services.providers.oidc, await requireSettings(services, platform.id, 'oidc'));
  const given = await requireSettings(services, platform.id, 'wechat');
  const app = wechatApp(
    platform,
    isInWechat
      ? { appId: given.wechatOfficialAppId, secret: given.wechatOfficialSecret, scope: 'snsapi_userinfo' }
      : { appId: given.wechatAppId, secret: given.wechatSecret, scope: 'snsapi_login' },
  );
  return withSettings(services.providers.wechat, app);
}

/** Asks the provider for its page. `remember` then keeps what its answer must match; with an account, for a binding. */
export async function prepareVisit(services: ProviderServices, call: AnyCall, provider: ThirdParty) {
  const { platformId, request } = call;
  const platform = await getPlatform(services.db, platformId);
  const root = rootFor(services.config, platform, request);
  const isInWechat =
    provider === 'wechat' && hasOfficialAccount(platform) && isWechatAgent(request.headers['user-agent']);
  const attempt = { redirectUri: root + PAGES.signInReturn, nonce: randomToken(), verifier: randomToken() };
  // WeChat allows only letters and digits in `state`.
  const token = randomBytes(32).toString('hex');
  const url = await (
    await providerOf(services, platform, provider, isInWechat)
  ).pageFor({ ...attempt, state: token });
  return async function remember(db: Db, accountId?: string): Promise<OutsideLink> {
    const data = { provider, isInWechat, attempt, browserHash: hashOf(markBrowser(call)) };
    await issueTicket(db, 'provider', platformId, data, { accountId, token });
    return { url };
  };
}

/** Who the provider says that this is. The answer counts once, in the browser and for the account that asked. */
export async function redeemAnswer(
  services: ProviderServices,
  { platformId, request, body }: AnyCall & { body: ProviderAnswer },
  accountId: string | null,
): Promise<OutsideIdentity> {
  const { state, code, iss } = body;
  const ticket = ticketOf(services.db, 'provider', platformId, state);
  const found = await ticket.read();
  if (found?.data.browserHash !== hashOf(browserMarkOf(request)) || found.accountId !== accountId) {
    throw new ApiError(ACCOUNT_ERRORS.badTicket);
  }
  const { provider, isInWechat, attempt } = (await ticket.take()).data;
  if (!code) throw new ApiError(ACCOUNT_ERRORS.declined);
  const platform = await getPlatform(services.db, platformId);
  const { unionId, isStandIn, ...user } = await (
    await providerOf(services, platform, provider, isInWechat)
  ).redeem({ ...attempt, state }, { code, iss });
  if (isStandIn) throw new ApiError(ACCOUNT_ERRORS.wechatPreview);
  // Without a unionid, someone who has come by QR code before would get a second account.
  if (isInWechat && !unionId) throw new ApiError(ACCOUNT_ERRORS.wechatNotLinked);
  // An openid is unique only within its application, and the issuer is the website application.
  const prefix = isInWechat ? `${valuesOf(platform, 'wechat').wechatOfficialAppId} ` : '';
  const subject = prefix + user.subject;
  const identity = outsideIdentity(provider, issuerOf(platform, provider), { ...user, subject });
  if (!identity) throw new ApiError(ACCOUNT_ERRORS.badTicket);
  return { ...identity, unionId, isInWechat };
}

/** Undefined for a subject that cannot be stored as it is. */
export function outsideIdentity(
  provider: BindingProvider,
  issuer: string,
  { subject, name = '' }: OutsideUser,
) {
  if (!subject || subject.length > 255 || subject !== plainLine(subject)) return undefined;
  return { provider, issuer, subject, name: isBlank(name) ? undefined : truncate(tidyName(name), 100) };
}
