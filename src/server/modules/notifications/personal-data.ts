import { allPages, inPages } from '../../db/pages';
import { ownedBy, ownerOf, personalTo, type PersonalData } from '../accounts';
import { mailboxOf } from './mailboxes';
import { describeMessage } from './messages';
import { mailboxes, messages, webhooks } from './tables';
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
