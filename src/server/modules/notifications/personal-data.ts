import { inArray } from 'drizzle-orm';
import { idsOf, inChunks, type Tx } from '../../db/database';
import { allPages, inPages } from '../../db/pages';
import { forgetReplies } from '../../http/commit';
import { ownedBy, ownerOf, personalTo, type PersonalData } from '../accounts';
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
