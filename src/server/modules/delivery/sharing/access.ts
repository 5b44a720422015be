import { and, eq, type SQL } from 'drizzle-orm';
import { readCrockford } from '#rules/format';
import type { Db } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { countAttempt, refundAttempt } from '../../../http/rate-limit';
import type { Uses } from '../../../services';
import { MINUTE } from '../../../time';
import { callerFor } from '../../accounts';
import { attestations, EVIDENCE_ERRORS, requireDownloadable, summaryColumns } from '../../evidence';
import { DELIVERY_ERRORS } from '../errors';
import { shares, type ShareRow } from '../tables';
import { scopeOf } from './scope';
import { digestOfSecret, extractionCodeOf, isSameSecret } from './secrets';
import { isOpenShare } from './shares';

const WRONG_CODES = { attempts: 10, windowMs: 15 * MINUTE };

export const withToken = (token: string) => eq(shares.tokenHash, digestOfSecret(token));

/** The share, while a stranger may still use it. */
export async function findOpenShare(db: Db, which: SQL | undefined) {
  const [share] = which ? await db.select().from(shares).where(which) : [];
  const isOpen =
    share && isOpenShare(share) && (await callerFor(db, share)) && !(await scopeOf(share).isEmpty(db));
  if (!isOpen) throw new ApiError(DELIVERY_ERRORS.noShare);
  return share;
}

/** The records that it shows now, in its order. */
export async function sharedRecords(db: Db, share: ShareRow) {
  const rows = await db.select(summaryColumns).from(attestations).where(scopeOf(share).opens);
  return share.attestationIds.flatMap((id) => rows.filter((row) => row.id === id));
}

/** One of them. A share of one record needs no `which`. */
export async function sharedRecord(db: Db, share: ShareRow, which: SQL | undefined) {
  const [row] = await db
    .select()
    .from(attestations)
    .where(and(scopeOf(share).opens, which));
  if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return requireDownloadable(row);
}

export async function checkExtractionCode(
  { db, keyring }: Uses<'db' | 'keyring'>,
  share: ShareRow,
  typed: string,
) {
  const limit = { key: `extraction ${share.id}`, ...WRONG_CODES };
  await countAttempt(db, limit);
  if (!isSameSecret(readCrockford(typed), extractionCodeOf(keyring, share.id)))
    throw new ApiError(DELIVERY_ERRORS.wrongCode);
  await refundAttempt(db, [limit]);
}

/** The id of the share that a pasted link names. Its extraction code, if it has one, must end the text. */
export async function readSharedLink(
  services: Uses<'db' | 'keyring'>,
  platformId: string,
  pasted: string,
): Promise<string> {
  const [, token = '', rest = ''] = /\/([\w-]{24})(?![\w/-])(?:\?[\w=&-]*)?(.*)$/s.exec(pasted) ?? [];
  const share = await findOpenShare(services.db, and(withToken(token), eq(shares.platformId, platformId)));
  if (share.needsCode)
    await checkExtractionCode(services, share, /([a-z\d]{6})\W*$/i.exec(rest.normalize('NFKC'))?.[1] ?? '');
  return share.id;
}
