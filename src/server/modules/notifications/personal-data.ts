import { eq } from 'drizzle-orm';
import { ownedBy, ownerOf, personalTo, type PersonalData } from '../accounts';
import { mailboxOf } from './mailboxes';
import { describeMessage } from './messages';
import { mailboxes, messages, webhooks } from './tables';
import { describeWebhooks } from './webhooks/handlers';

export const notificationData: PersonalData = {
  async collect({ db }, caller) {
    const own = await db
      .select()
      .from(messages)
      .where(personalTo(messages, ownerOf(caller)))
      .orderBy(messages.createdAt);
    return {
      'messages.json': { ...(await mailboxOf(db, caller)), messages: own.map(describeMessage) },
      'webhooks.json': await describeWebhooks(
        db,
        await db.select().from(webhooks).where(ownedBy(webhooks, caller)),
      ),
    };
  },
  async erase(tx, holderId) {
    for (const table of [messages, mailboxes, webhooks])
      await tx.delete(table).where(eq(table.accountId, holderId));
  },
};
