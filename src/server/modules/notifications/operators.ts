import { and, eq } from 'drizzle-orm';
import type { Text } from '#rules/text';
import type { Tx } from '../../db/database';
import type { Uses } from '../../services';
import { accounts } from '../accounts';
import { notify } from './messages';

/** For a threat to the whole installation's evidence. */
export async function alertOperators(services: Uses<'jobs'>, tx: Tx, text: Text, path: string) {
  const operators = await tx
    .select({ id: accounts.id, platformId: accounts.platformId })
    .from(accounts)
    .where(and(eq(accounts.role, 'operator'), eq(accounts.status, 'active')));
  for (const { id, platformId } of operators)
    await notify(services, tx, { platformId, accountId: id, actorId: id }, { kind: 'custody', text, path });
}
