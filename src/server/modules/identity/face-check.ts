import { randomUUID } from 'node:crypto';
import type { OutsideLink } from '#generated/types';
import { PAGES } from '#rules/pages';
import type { Call, Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { countAttempt, refundAttempt } from '../../http/rate-limit';
import { PROVIDER_ERRORS } from '../../providers';
import { DAY, fromNow, HOUR } from '../../time';
import { tidyName } from '../accounts';
import { getPlatform, offersFaceCheck, pageLink, PLATFORM_ERRORS, requireSettings } from '../platforms';
import { apply, openApplicationOf, requireMayApply, type IdentityServices } from './apply';
import { IDENTITY_ERRORS } from './errors';
import { moveVerification } from './status';
import { describeVerification, historyOf } from './views';

/** How long Alipay keeps a check open. */
const OPEN_MS = 23 * HOUR;
/** The operator pays Alipay for each. */
const CHECKS_A_DAY = 5;

export async function startFaceCheck(services: IdentityServices, call: Call<'startFaceCheck'>) {
  const { db, providers } = services;
  const { caller, body } = call;
  if (!offersFaceCheck(await getPlatform(db, call.platformId)))
    throw new ApiError(PLATFORM_ERRORS.notOffered);
  const settings = await requireSettings(services, call.platformId, 'alipay');
  await requireMayApply(db, caller, 'face');
  const limit = { key: `face ${caller.holder.id}`, attempts: CHECKS_A_DAY, windowMs: DAY };
  await countAttempt(db, limit);

  const [id, legalName, number] = [randomUUID(), tidyName(body.legalName), body.idcard];
  const returnUrl = (await pageLink(services, call, PAGES.faceCheck)).url;
  const checkId = await providers.face
    .start(settings, { id, name: legalName, number, returnUrl })
    .catch(async (error: unknown) => {
      await refundAttempt(db, [limit]);
      throw error;
    });
  return apply(services, call, { id, method: 'face', legalName, number, checkId });
}

export async function faceCheckLink(services: IdentityServices, caller: Caller): Promise<OutsideLink> {
  const open = await openApplicationOf(services.db, caller);
  if (!open?.checkId) throw new ApiError(IDENTITY_ERRORS.noFaceCheck);
  return {
    url: await services.providers.face.pageFor(
      await requireSettings(services, open.platformId, 'alipay'),
      open.checkId,
    ),
  };
}

const askAlipay = async (services: IdentityServices, platformId: string, checkId: string) =>
  services.providers.face.hasPassed(await requireSettings(services, platformId, 'alipay'), checkId);

/** Alipay will not say, or has been turned off. Unlike an outage, waiting does not help. */
const isFinal = (error: unknown) =>
  error instanceof ApiError &&
  (error.kind === PROVIDER_ERRORS.refused || error.kind === PLATFORM_ERRORS.notOffered);

/** Only Alipay's own signed answer counts, never what the browser comes back with. Its "no" also means "not yet". */
export async function queryFaceCheck(services: IdentityServices, { caller, commit }: Call<'queryFaceCheck'>) {
  const latest = async () => (await historyOf(services.db, caller.holder.id)).find(({ checkId }) => checkId);
  const row = await latest();
  if (!row?.checkId) throw new ApiError(IDENTITY_ERRORS.noFaceCheck);
  if (row.status !== 'checking') return describeVerification(services, row);

  const isOver = row.createdAt < fromNow(-OPEN_MS);
  // The user may have passed in time and come back late, so an old check is asked about too.
  const hasPassed = await askAlipay(services, row.platformId, row.checkId).catch((error: unknown) => {
    if (isOver && isFinal(error)) return false;
    throw error;
  });
  if (hasPassed || isOver) {
    await commit((tx) => moveVerification(services, tx, row, hasPassed ? 'pass' : 'withdraw')).catch(
      (error: unknown) => {
        // The phone and the computer both ask, and the other one was first.
        if (!(error instanceof ApiError && error.kind === IDENTITY_ERRORS.decided)) throw error;
      },
    );
  }
  return describeVerification(services, (await latest()) ?? row);
}
