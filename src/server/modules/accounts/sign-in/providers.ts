import type { BindingProvider, OutsideLink, ProviderAnswer, ThirdParty } from '#generated/types';
import { isBlank, plainLine, truncate } from '#rules/format';
import { PAGES } from '#rules/pages';
import type { Db } from '../../../db/database';
import type { AnyCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { browserMarkOf, markBrowser } from '../../../http/login-cookies';
import type { OutsideUser, SignInProvider } from '../../../providers';
import type { Uses } from '../../../services';
import { getPlatform, requireSettings, rootFor, valuesOf, type PlatformRow } from '../../platforms';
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

async function providerOf(services: ProviderServices, platformId: string, name: ThirdParty) {
  const withSettings = <Settings>(provider: SignInProvider<Settings>, settings: Settings) => ({
    pageFor: provider.pageFor.bind(provider, settings),
    redeem: provider.redeem.bind(provider, settings),
  });
  return name === 'wechat'
    ? withSettings(services.providers.wechat, await requireSettings(services, platformId, 'wechat'))
    : withSettings(services.providers.oidc, await requireSettings(services, platformId, 'oidc'));
}

/** Asks the provider for its page. `remember` then keeps what its answer must match; with an account, for a binding. */
export async function prepareVisit(services: ProviderServices, call: AnyCall, provider: ThirdParty) {
  const { platformId, request } = call;
  const root = rootFor(services.config, await getPlatform(services.db, platformId), request);
  const attempt = { redirectUri: root + PAGES.signInReturn, nonce: randomToken(), verifier: randomToken() };
  const token = randomToken();
  const url = await (await providerOf(services, platformId, provider)).pageFor({ ...attempt, state: token });
  return async function remember(db: Db, accountId?: string): Promise<OutsideLink> {
    const data = { provider, attempt, browserHash: hashOf(markBrowser(call)) };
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
  const { provider, attempt } = (await ticket.take()).data;
  if (!code) throw new ApiError(ACCOUNT_ERRORS.declined);
  const issuer = issuerOf(await getPlatform(services.db, platformId), provider);
  const user = await (
    await providerOf(services, platformId, provider)
  ).redeem({ ...attempt, state }, { code, iss });
  const identity = outsideIdentity(provider, issuer, user);
  if (!identity) throw new ApiError(ACCOUNT_ERRORS.badTicket);
  return identity;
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
