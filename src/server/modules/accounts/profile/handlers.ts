import type { Profile } from '#generated/types';
import { maskPhone } from '#rules/phone';
import type { Db } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError, invalidAt } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import { getPlatform } from '../../platforms';
import { accountById, changeAccount, describeCaller, findAccount, rename } from '../accounts';
import { acceptAgreements, agreementsOf, currentAgreement } from '../agreements';
import { bind, unbind, workingBindings } from '../sign-in/bindings';
import { checkSmsCode, sendSmsCode } from '../codes';
import { commitConfirmed } from '../confirm';
import { endLogins, lockOwnAccount } from '../credentials';
import { ACCOUNT_ERRORS, ACCOUNT_FAULTS } from '../errors';
import { getInvitation } from '../invitations';
import { afterPasswordChange, operatorAccessesOf, passOnAccess } from '../operator-access';
import { hashPassword } from '../passwords';
import { prepareVisit, type ProviderServices } from '../sign-in/providers';
import { hasSecondFactor } from '../totp';

export async function profileOf(db: Db, { platformId, user }: Caller): Promise<Profile> {
  const account = await accountById(db, user.id);
  return {
    phone: account.phone ? maskPhone(account.phone) : undefined,
    hasPassword: account.passwordHash !== null,
    hasSecondFactor: hasSecondFactor(account),
    bindings: (await workingBindings(db, platformId, user.id)).map(({ provider, name, createdAt }) => ({
      provider,
      name: name ?? undefined,
      createdAt: createdAt.toISOString(),
    })),
    operatorAccesses: await operatorAccessesOf(db, user.id),
    createdAt: account.createdAt.toISOString(),
  };
}

export function profileHandlers(services: ProviderServices) {
  const { db } = services;
  return {
    getAccount: ({ caller }) => describeCaller(db, caller),
    getProfile: ({ caller }) => profileOf(db, caller),

    renameAccount: ({ caller, body, commit }) =>
      commit(async (tx) => {
        await rename(tx, await lockOwnAccount(tx, caller), body.displayName);
        return null;
      }),

    async sendConfirmationCode(call) {
      const { phone } = await accountById(db, call.caller.user.id);
      if (!phone) throw new ApiError(ACCOUNT_ERRORS.noPhone);
      return sendSmsCode(services, call, phone, 'confirmation');
    },

    async changePassword(call) {
      const passwordHash = await hashPassword(call.body.newPassword);
      return commitConfirmed(services, call, async (tx, { id }) => {
        await changeAccount(tx, id, { passwordHash });
        await endLogins(tx, id, call.caller);
        await afterPasswordChange(tx, call.caller);
        return null;
      });
    },

    sendPhoneCode: (call) => sendSmsCode(services, call, call.body.phone, 'binding'),

    async bindPhone(call) {
      const { phone } = call.body;
      const spend = await checkSmsCode(services, call.platformId, 'binding', call.body);
      return commitConfirmed(services, call, async (tx, { id, platformId }) => {
        await spend(tx);
        const holder = await findAccount(tx, platformId, phone);
        if (holder && holder.id !== id) throw invalidAt('phone', ACCOUNT_FAULTS.phoneOfAnother);
        await changeAccount(tx, id, { phone, phoneBoundAt: new Date() });
        await passOnAccess(tx, call.caller.actor.operatorAccess, id);
        return null;
      });
    },

    async startBinding(call) {
      const remember = await prepareVisit(services, call, call.body.provider);
      return commitConfirmed(services, call, (tx, { id }) => remember(tx, id));
    },
    bindThirdParty: (call) => bind(services, call, false),
    rebindThirdParty: (call) => bind(services, call, true),
    unbindThirdParty: ({ caller, body, commit }) => commit((tx) => unbind(tx, caller, body.provider)),

    getInvitation: (call) => getInvitation(services, call),

    getAgreement: async ({ platformId, path }) =>
      currentAgreement(await getPlatform(db, platformId), path.kind),
    listAgreements: ({ caller }) => agreementsOf(db, caller).then(wholeList),
    acceptAgreements: ({ caller, commit }) =>
      commit((tx) => acceptAgreements(tx, caller.platformId, caller.user.id).then(() => null)),
  } satisfies Partial<Handlers>;
}
