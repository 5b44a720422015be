import type { CertifyStatus, VerificationStatus } from '#generated/types';
import type { Handlers } from '../../http/call';
import { ApiError, orNotFound } from '../../http/errors';
import { discardAttachment, releaseAttachments, storePicture, uploadPicture } from '../attachments';
import { apply, openApplicationOf, type IdentityServices } from './apply';
import { IDENTITY_ERRORS } from './errors';
import { faceCheckLink, queryFaceCheck, startFaceCheck } from './face-check';
import { moveVerification } from './status';
import { describeVerification, historyOf, currentVerifications } from './views';

const STATES: Partial<Record<VerificationStatus, CertifyStatus>> = {
  pending: 'pending',
  checking: 'checking',
  rejected: 'rejected',
};

export function applicantHandlers(services: IdentityServices) {
  const { db } = services;
  return {
    async getIdentity({ caller }) {
      const { verified, latest } = await currentVerifications(db, caller.holder.id);
      return {
        verified: verified && (await describeVerification(services, verified)),
        latest: latest && (await describeVerification(services, latest)),
      };
    },
    async getIdentityState({ caller }) {
      const { verified, latest } = await currentVerifications(db, caller.holder.id);
      return { certifyStatus: verified ? 'verified' : ((latest && STATES[latest.status]) ?? 'unverified') };
    },

    applyWithCard(call) {
      const { legalName, idcard: number, frontId, backId } = call.body;
      return apply(services, call, { method: 'card', legalName, number, pictures: { frontId, backId } });
    },
    async applyWithCardPictures(call) {
      const { legalName, idcard: number } = call.body;
      const store = async (field: string) =>
        (await storePicture(services, call.caller, call.files[field] ?? Buffer.of(), field)).id;
      const pictures = { front: await store('front'), back: await store('back') };
      return apply(services, call, { method: 'card', legalName, number, pictures });
    },

    uploadLicence: (call) => uploadPicture(services, call),
    applyAsEnterprise(call) {
      const { creditCode: number, licenceId, ...names } = call.body;
      return apply(services, call, { method: 'licence', ...names, number, pictures: { licenceId } });
    },
    removeLicence: ({ caller, query: { id }, commit }) =>
      commit(async (tx) => {
        if (await discardAttachment(tx, caller, id)) return null;
        const holding = orNotFound(
          (await historyOf(tx, caller.holder.id)).filter(({ pictureIds }) => pictureIds.includes(id)),
        );
        await moveVerification(services, tx, holding, 'withdraw');
        await releaseAttachments(tx, [id], 0);
        return null;
      }),

    withdrawVerification: ({ caller, commit }) =>
      commit(async (tx) => {
        const open = await openApplicationOf(tx, caller);
        if (!open) throw new ApiError(IDENTITY_ERRORS.decided);
        await moveVerification(services, tx, open, 'withdraw');
        return null;
      }),

    startFaceCheck: (call) => startFaceCheck(services, call),
    getFaceCheckLink: ({ caller }) => faceCheckLink(services, caller),
    queryFaceCheck: (call) => queryFaceCheck(services, call),
  } satisfies Partial<Handlers>;
}
