// Reaching a share's records by the pass that a visit was given.
import { eq } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import type { Uses } from '../../../services';
import { withNumber } from '../../evidence';
import { shares, type ShareRow } from '../tables';
import { findOpenShare, sharedRecord } from './access';
import { shareOfPass } from './secrets';

export function findByPass({ db, keyring }: Uses<'db' | 'keyring'>, pass: string) {
  const id = shareOfPass(keyring, pass);
  return findOpenShare(db, id ? eq(shares.id, id) : undefined);
}

export const numberedRecord = (db: Db, share: ShareRow, no: string | undefined) =>
  sharedRecord(db, share, no ? withNumber(no) : undefined);
