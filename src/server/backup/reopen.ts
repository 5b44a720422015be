import { and, eq, gte, sql } from 'drizzle-orm';
import { only, type Tx } from '../db/database';
import { jobRuns, processes } from '../jobs/tables';
import type { Keyring } from '../keyring';
import { credentials } from '../modules/accounts/tables';
import { openNewLog } from '../modules/keys';
import { signedLog } from '../modules/log';
import { logEntries, logNodes, logs } from '../modules/log/tables';

/** Entries that were numbered and not yet signed would never get a proof. They wait again, for the new log. */
async function cutUnsignedTail(tx: Tx, keyring: Keyring) {
  const { id, size } = await signedLog({ db: tx, keyring });
  await tx
    .update(logEntries)
    .set({ logId: null, index: null, enteredAt: null })
    .where(and(eq(logEntries.logId, id), gte(logEntries.index, size)));
  await tx
    .delete(logNodes)
    .where(and(eq(logNodes.logId, id), sql`(${logNodes.index} + 1) << ${logNodes.level} > ${size}`));
  await tx.update(logs).set({ size }).where(eq(logs.id, id));
}

/** Returns the new origin. The original may have signed more after the copy, so its log key must never sign here. */
export async function reopenLog(tx: Tx, keyring: Keyring) {
  await cutUnsignedTail(tx, keyring);
  const keyId = await openNewLog(tx, keyring);
  return only(await tx.select().from(logs).where(eq(logs.keyId, keyId))).origin;
}

/** Makes restored rows an installation of their own. */
export async function reopen(tx: Tx, keyring: Keyring) {
  // The original's processes are not here, and their jobs have been queued again.
  await tx.delete(jobRuns);
  await tx.delete(processes);
  await tx.delete(credentials).where(eq(credentials.kind, 'command'));
  return reopenLog(tx, keyring);
}
