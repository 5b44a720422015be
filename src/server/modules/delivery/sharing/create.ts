import { randomUUID } from 'node:crypto';
import type { NewBundleShare } from '#generated/types';
import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { insertRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import { ownerOf, tidyName } from '../../accounts';
import { recordCustody } from '../../evidence';
import { shares } from '../tables';
import { nameOfShare } from './custody';
import { digestOfSecret, tokenOf } from './secrets';

interface Shared extends NewBundleShare {
  attestationIds: string[];
  title?: string;
  caseId?: string;
  editionId?: string;
}

/** The caller has been checked. Only the id is returned, because the idempotency record keeps a write's result. */
export async function insertShare({ keyring }: Uses<'keyring'>, tx: Tx, caller: Caller, shared: Shared) {
  const { attestationIds, editionId } = shared;
  const id = randomUUID();
  const share = await insertRow(tx, shares, {
    ...{ id, ...ownerOf(caller), attestationIds, editionId },
    tokenHash: digestOfSecret(tokenOf(keyring, id)),
    listedIn: shared.caseId,
    needsCode: shared.needsCode ?? false,
    title: tidyName(shared.title ?? '') || null,
    recipient: tidyName(shared.recipient ?? '') || null,
    expiresAt: fromNow(shared.validDays * DAY),
  });
  await recordCustody(tx, attestationIds, 'shared', caller.actor, nameOfShare(share));
  return { id };
}
