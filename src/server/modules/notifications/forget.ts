import { inArray } from 'drizzle-orm';
import { idsOf, inChunks, type Tx } from '../../db/database';
import { forgetReplies } from '../../http/commit';
import { deliveries, messages } from './tables';

/** Removes the messages, webhook deliveries and saved replies that quote these things' names. */
export async function forgetSubjects(tx: Tx, subjects: { id: string; path?: string }[]) {
  for (const some of inChunks(subjects)) {
    const paths = some.flatMap(({ path }) => path ?? []);
    await tx.delete(messages).where(inArray(messages.path, paths));
    await tx.delete(deliveries).where(inArray(deliveries.subjectId, idsOf(some)));
    await forgetReplies(tx, idsOf(some));
  }
}
