import { and, inArray, type SQL } from 'drizzle-orm';
import { idsOf, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { revokeShare, shares, sharesWhere } from '../../delivery';
import { liftHolds } from '../../evidence';
import { bundleEditions, bundleFiles } from '../tables';

export const expireFilesOf = (tx: Tx, editionIds: string[]) =>
  tx.update(bundleFiles).set({ expiresAt: new Date() }).where(inArray(bundleFiles.editionId, editionIds));

/** A running build stops when it finds its row gone. The register keeps what was issued. */
export async function removeEditions(tx: Tx, caller: Caller | undefined, ...where: (SQL | undefined)[]) {
  const ids = idsOf(
    await tx
      .delete(bundleEditions)
      .where(and(...where))
      .returning({ id: bundleEditions.id }),
  );
  if (ids.length === 0) return;
  await expireFilesOf(tx, ids);
  for (const id of ids) await liftHolds(tx, id);
  if (caller)
    for (const share of await sharesWhere(tx, inArray(shares.editionId, ids)))
      await revokeShare(tx, caller, share);
}
