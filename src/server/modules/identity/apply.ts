import { randomUUID } from 'node:crypto';
import type { VerificationMethod } from '#generated/types';
import type { Db } from '../../db/database';
import type { Caller, SignedInCall } from '../../http/call';
import { ApiError } from '../../http/errors';
import { insertRow } from '../../http/rows';
import type { Uses } from '../../services';
import { lockAccount, ownerOf, tidyName } from '../accounts';
import { takeAttachments } from '../attachments';
import { IDENTITY_ERRORS } from './errors';
import { moveVerification } from './status';
import { verifications, type VerificationRow } from './tables';
import { describeVerification, historyOf, numberContext, currentVerifications } from './views';

export type IdentityServices = Uses<'db' | 'blobs' | 'keyring' | 'config' | 'jobs' | 'providers'>;

export interface Application extends Partial<Pick<VerificationRow, 'id' | 'checkId'>> {
  method: VerificationMethod;
  legalName: string;
  number: string;
  representative?: string;
  /** Uploads, by the field that named each. */
  pictures?: Record<string, string>;
}

export const openApplicationOf = async (db: Db, { holder }: Caller) =>
  (await historyOf(db, holder.id)).find(({ status }) => status === 'pending' || status === 'checking');

/** Refuses an application that may not be made now. Resolves to the open face check, which it would replace. */
export async function requireMayApply(db: Db, caller: Caller, method: VerificationMethod) {
  if (method !== 'licence' && (await currentVerifications(db, caller.holder.id)).verified)
    throw new ApiError(IDENTITY_ERRORS.alreadyVerified);
  const open = await openApplicationOf(db, caller);
  if (open?.status === 'pending') throw new ApiError(IDENTITY_ERRORS.underReview);
  return open;
}

export function apply(
  services: IdentityServices,
  { caller, commit }: SignedInCall,
  application: Application,
) {
  const { id = randomUUID(), method, number, checkId, representative, pictures = {} } = application;
  const { keyring } = services;
  return commit(async (tx) => {
    await lockAccount(tx, caller.holder.id);
    const earlier = await requireMayApply(tx, caller, method);
    if (earlier) await moveVerification(services, tx, earlier, 'withdraw');
    const values = {
      ...{ id, ...ownerOf(caller), method, checkId },
      status: method === 'face' ? ('checking' as const) : ('pending' as const),
      legalName: tidyName(application.legalName),
      representative: representative && tidyName(representative),
      number: keyring.vault.encrypt(number, numberContext(id)),
      pictureIds: await takeAttachments(tx, caller, pictures),
    };
    return describeVerification({ db: tx, keyring }, await insertRow(tx, verifications, values));
  });
}
