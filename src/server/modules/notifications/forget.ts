import { inArray } from 'drizzle-orm';
import { idsOf, type Tx } from '../../db/database';
import { deliveries, messages } from './tables';

/** Removes the messages and webhook deliveries about things that are gone, because they quote their names. */
export async function forgetSubjects(tx: Tx, subjects: { id: string; path: string }[]) {
  const paths = subjects.map(({ path }) => path);
  await tx.delete(messages).where(inArray(messages.path, paths));
  await tx.delete(deliveries).where(inArray(deliveries.subjectId, idsOf(subjects)));
}
