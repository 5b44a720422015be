import { and, eq, exists, inArray } from 'drizzle-orm';
import { idsOf, inChunks, type Tx } from '../../db/database';
import { allPages, inPages } from '../../db/pages';
import { forgetReplies } from '../../http/commit';
import { isHiddenFrom, ownedBy, ownerOf, personalTo, type PersonalData } from '../accounts';
import { mailboxOf } from './mailboxes';
import { describeMessage } from './messages';
import { mailboxes, webhooks, deliveries, messages } from './tables';
import { describeWebhooks } from './webhooks/handlers';

export const notificationData: PersonalData = {
  async collect({ db }, caller) {
    const select = () => db.select().from(messages).$dynamic();
    const own = inPages(select, personalTo(messages, ownerOf(caller)), {
      createdAt: messages.createdAt,
      id: messages.id,
    });
    return {
      'messages.json': {
        ...(await mailboxOf(db, caller)),
        messages: (await allPages(own)).map(describeMessage),
      },
      'webhooks.json': await describeWebhooks(
        db,
        await db.select().from(webhooks).where(ownedBy(webhooks, caller)),
      ),
    };
  },
  deletes: [messages, mailboxes, webhooks],
};

/** Removes the messages, webhook deliveries and saved replies that quote these things' names. */
export async function forgetSubjects(tx: Tx, subjects: { id: string; path?: string }[]) {
  for (const some of inChunks(subjects)) {
    const paths = some.flatMap(({ path }) => path ?? []);
    await tx.delete(messages).where(inArray(messages.path, paths));
    await tx.delete(deliveries).where(inArray(deliveries.subjectId, idsOf(some)));
    await forgetReplies(tx, idsOf(some));
  }
}

/** For sub-accounts that have left a case: removes the messages and deliveries about what they no longer see. */
export async function forgetHidden(tx: Tx, memberIds: string[]) {
  await tx
    .delete(messages)
    .where(and(inArray(messages.actorId, memberIds), isHiddenFrom(messages.actorId, messages.caseIds)));
  const isTheirs = and(eq(webhooks.id, deliveries.webhookId), inArray(webhooks.actorId, memberIds));
  const hidden = tx
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(and(isTheirs, isHiddenFrom(webhooks.actorId, deliveries.caseIds)));
  await tx.delete(deliveries).where(exists(hidden));
}
