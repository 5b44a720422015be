import type { Call } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { ACCOUNT_ERRORS } from '../errors';
import { detectOperatorAccess, type AccessHook } from '../operator-access';
import { lockBoundAccount, putBinding } from './bindings';
import { commitSignIn } from './complete';
import { redeemAnswer, type ProviderServices } from './providers';
import { prepareRegistration } from './register';
import { issueTicket, ticketOf } from './tickets';
import { bindingsWithoutUnion } from './unions';
import { requireOpenRegistration } from './ways';

export async function finishThirdPartySignIn(
  services: ProviderServices & AccessHook,
  call: Call<'finishThirdPartySignIn'>,
) {
  const { platformId } = call;
  const identity = await redeemAnswer(services, call, null);
  return commitSignIn(services, call, async (tx, logins) => {
    const account = await lockBoundAccount(tx, platformId, identity);
    if (account)
      return logins.openOrChallenge(
        account,
        identity.provider,
        await detectOperatorAccess(services, tx, platformId, account, identity.provider),
      );
    const earlier = identity.isInWechat ? await bindingsWithoutUnion(tx, platformId, identity) : undefined;
    if (earlier?.hasNamesake) throw new ApiError(ACCOUNT_ERRORS.wechatByCodeFirst);
    await requireOpenRegistration(tx, platformId, ACCOUNT_ERRORS.notBound);
    const { token } = await issueTicket(tx, 'registration', platformId, identity);
    const mayHaveAccount = earlier?.hasAny;
    return { step: 'registration', stepTicket: token, suggestedName: identity.name, mayHaveAccount };
  });
}

export async function registerThirdParty(services: Uses<'db' | 'config'>, call: Call<'registerThirdParty'>) {
  const { body, platformId } = call;
  const create = await prepareRegistration(services.db, platformId, body);
  return commitSignIn(services, call, async (tx, logins) => {
    const { data: identity } = await ticketOf(tx, 'registration', platformId, body.stepTicket).take();
    const account = await create(tx);
    await putBinding(tx, platformId, account.id, identity);
    return logins.open(account, identity.provider);
  });
}
