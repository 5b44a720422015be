import type { VerificationStatus } from '#generated/types';
import { PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import type { Tx } from '../../db/database';
import { ApiError } from '../../http/errors';
import { moveRow } from '../../http/rows';
import type { Uses } from '../../services';
import { DAY } from '../../time';
import { lockAccount, setVerifiedName } from '../accounts';
import { releaseAttachments } from '../attachments';
import { rewardInviter } from '../money';
import { emitEvent, notify } from '../notifications';
import { IDENTITY_ERRORS } from './errors';
import { verifications, type VerificationRow } from './tables';
import { numberOf, currentVerifications } from './views';

/** Every allowed change of status. */
const MOVES = {
  approve: { from: ['pending'], to: 'approved' },
  approveOwn: { from: ['pending'], to: 'approved' },
  pass: { from: ['checking'], to: 'approved' },
  reject: { from: ['pending'], to: 'rejected' },
  withdraw: { from: ['pending', 'checking'], to: 'withdrawn' },
  revoke: { from: ['approved'], to: 'revoked' },
  supersede: { from: ['approved'], to: 'superseded' },
} satisfies Record<string, { from: VerificationStatus[]; to: VerificationStatus }>;

/** Long enough to question a decision. */
const PICTURES_KEPT_MS = 30 * DAY;

const TEXTS = {
  approved: {
    zh: '实名认证已通过。此后的证据将以“{name}”的名义封存。',
    en: 'Your name has been verified. Later evidence is sealed under "{name}".',
  },
  selfApproved: {
    zh: '您已自行确认实名“{name}”，可以申请司法服务。因未经他人审核，证据仍标注“名称未经实名核验”。',
    en: 'You have confirmed the name "{name}" yourself, and can apply for judicial services. Nobody else reviewed it, so evidence still says "name not verified".',
  },
  rejected: {
    zh: '实名认证未通过，可修改后重新提交。原因：{reason}',
    en: 'Your verification was rejected, and you can try again. The reason: {reason}',
  },
  revoked: {
    zh: '“{name}”的实名认证已被撤销。原因：{reason}',
    en: 'The verification of "{name}" has been revoked. The reason: {reason}',
  },
} satisfies Record<string, Text>;

/** The status, the account's verified name and the news of both commit together. */
export async function moveVerification(
  services: Uses<'jobs' | 'keyring'>,
  tx: Tx,
  { id, accountId }: VerificationRow,
  name: keyof typeof MOVES,
  reason?: string,
): Promise<VerificationRow> {
  const { to } = MOVES[name];
  await lockAccount(tx, accountId);
  // One approval stands at a time, so that revoking it brings back no older name.
  const earlier = to === 'approved' && (await currentVerifications(tx, accountId)).verified;
  if (earlier) await moveVerification(services, tx, earlier, 'supersede');
  const decidedAt = to === 'superseded' ? undefined : new Date();
  const set = { reason: reason?.trim(), decidedAt, ...(name === 'approveOwn' && { isSelfApproved: true }) };
  const row = await moveRow(tx, verifications, id, MOVES[name], set);
  if (!row) throw new ApiError(IDENTITY_ERRORS.decided);
  if (to !== 'approved') await releaseAttachments(tx, row.pictureIds, PICTURES_KEPT_MS);
  if (to === 'withdrawn' || to === 'superseded') return row;

  const { verified } = await currentVerifications(tx, accountId);
  // Evidence calls a name verified only if somebody else has checked it.
  const account = await setVerifiedName(
    tx,
    accountId,
    verified && !verified.isSelfApproved ? verified.legalName : null,
  );
  const { keyring } = services;
  if (to === 'approved' && !row.isSelfApproved)
    await rewardInviter(
      services,
      tx,
      account,
      keyring.vault.fingerprint(numberOf(keyring, row), `reward ${row.platformId}`),
    );
  const text = fill(TEXTS[name === 'approveOwn' ? 'selfApproved' : to], {
    name: row.legalName,
    reason: row.reason ?? '',
  });
  await notify(services, tx, row, { kind: 'review', text, path: PAGES.settings });
  await emitEvent(services, tx, row, 'identity.reviewed', {
    id,
    status: to,
    legalName: row.legalName,
    reason: row.reason ?? undefined,
  });
  return row;
}
