import { and, eq, gt, inArray, isNull } from 'drizzle-orm';
import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { mayWrite, viewerOf, writeAccessOf } from '../../accounts';
import { attestations, inCase, recordCustody } from '../../evidence';
import { shares, type ShareRow } from '../tables';
import { nameOfShare } from './custody';
import { sharesWhere } from './shares';

export async function revoke(tx: Tx, { actor }: Caller, share: ShareRow) {
  const revoked = await tx
    .update(shares)
    .set({ revokedAt: new Date() })
    .where(and(eq(shares.id, share.id), isNull(shares.revokedAt)))
    .returning({ id: shares.id });
  if (revoked.length > 0)
    await recordCustody(tx, share.attestationIds, 'unshared', actor, nameOfShare(share));
}

/** Call it when these members have ceased to write in the case. Their links to its evidence end for good. */
export async function revokeSharesOf(tx: Tx, caller: Caller, caseId: string, memberIds: string[]) {
  const isOpen = and(
    inArray(shares.actorId, memberIds),
    isNull(shares.revokedAt),
    gt(shares.expiresAt, new Date()),
  );
  for (const share of await sharesWhere(tx, isOpen)) {
    const filed = await tx
      .select({ caseIds: attestations.caseIds })
      .from(attestations)
      .where(and(inArray(attestations.id, share.attestationIds), inCase([caseId])));
    if (filed.length === 0) continue;
    const writesIn = await writeAccessOf(tx, viewerOf(share));
    if (!filed.every((row) => mayWrite(writesIn, row))) await revoke(tx, caller, share);
  }
}
