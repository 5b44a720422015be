import { TOKEN_COOKIE } from '#rules/wire';
import { transact } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { clearLoginCookies } from '../../../http/login-cookies';
import { getPlatform } from '../../platforms';
import { checkSmsCode, sendSmsCode } from '../codes';
import { revokeCredential, type ResetHook } from '../credentials';
import { swapBridgeTicket } from './bridge';
import { commitSignIn } from './complete';
import { prepareVisit, type ProviderServices } from './providers';
import { advanceQrSignIn, pollQrSignIn, startQrSignIn } from './qr';
import { prepareRegistrationByPhone } from './register';
import { completeSecondFactor, resetPassword, signIn } from './sign-in';
import { finishThirdPartySignIn, registerThirdParty } from './third-party';
import { requireOpenRegistration, requireWay, waysOf } from './ways';

export function signInHandlers(services: ProviderServices & ResetHook) {
  const { db } = services;
  return {
    getSignInWays: async ({ platformId }) => waysOf(await getPlatform(db, platformId)),
    signIn: (call) => signIn(services, call),
    completeSecondFactor: (call) => completeSecondFactor(services, call),
    resetPassword: (call) => resetPassword(services, call),

    async signOut({ caller, commit, reply }) {
      await commit((tx) => revokeCredential(tx, caller.credentialId).then(() => null));
      clearLoginCookies(reply);
      return null;
    },

    getHeaderToken: ({ request }) => ({ token: request.cookies[TOKEN_COOKIE] ?? '' }),

    async sendSignInCode(call) {
      await requireWay(db, call.platformId, 'sms');
      return sendSmsCode(services, call, call.body.phone, 'signIn');
    },
    async sendRegistrationCode(call) {
      await requireOpenRegistration(db, call.platformId);
      return sendSmsCode(services, call, call.body.phone, 'registration');
    },
    sendResetCode: (call) => sendSmsCode(services, call, call.body.phone, 'reset'),
    checkCode: ({ platformId, query }) =>
      checkSmsCode(services, platformId, query.purpose, query).then(() => null),

    async register({ platformId, body, commit }) {
      const create = await prepareRegistrationByPhone(services, platformId, body);
      return commit(async (tx, audit) => {
        const { id, loginName } = await create(tx);
        audit.actorId = id;
        return { id, loginName };
      });
    },
    async registerAndSignIn(call) {
      const create = await prepareRegistrationByPhone(services, call.platformId, call.body);
      return commitSignIn(services, call, async (tx, logins) => logins.open(await create(tx), 'sms'));
    },

    startThirdPartySignIn: async (call) => (await prepareVisit(services, call, call.body.provider))(db),
    finishThirdPartySignIn: (call) => finishThirdPartySignIn(services, call),
    registerThirdParty: (call) => registerThirdParty(services, call),
    swapBridgeTicket: (call) => swapBridgeTicket(services, call),

    startQrSignIn: (call) => startQrSignIn(services, call),
    pollQrSignIn: (call) => pollQrSignIn(services, call),
    scanQrSignIn: ({ caller, path }) =>
      transact(db, (tx) => advanceQrSignIn(tx, caller, path.appId, 'scanned')),
    answerQrSignIn: ({ caller, path, body, commit }) =>
      commit((tx) =>
        advanceQrSignIn(tx, caller, path.appId, body.approve ? 'approved' : 'refused').then(() => null),
      ),
  } satisfies Partial<Handlers>;
}
