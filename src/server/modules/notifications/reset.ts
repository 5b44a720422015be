import { eq } from 'drizzle-orm';
import type { Tx } from '../../db/database';
import { mailboxes, webhooks } from './tables';

/** After a password reset, on every platform: whoever held the account may have named these addresses. */
export async function stopNotifying(tx: Tx, accountId: string) {
  for (const table of [mailboxes, webhooks]) await tx.delete(table).where(eq(table.actorId, accountId));
}
