import { periodic } from '../../jobs/job';
import type { Services } from '../../services';
import { mailWorker } from './mail';
import { mailboxHandlers } from './mailboxes';
import { forgetOldMessages, messageHandlers } from './messages';
import { noticeMailer } from './reset';
import { forgetOldDeliveries, webhookSender } from './webhooks/deliver';
import { webhookHandlers } from './webhooks/handlers';

export { forgetSubjects } from './forget';
export { notify } from './messages';
export { alertOperators } from './operators';
export { notificationData } from './personal-data';
export { stopNotifying, warnOfAccess } from './reset';
export { emitEvent } from './webhooks/emit';

export const notificationHandlers = (services: Services) => ({
  ...messageHandlers(services),
  ...mailboxHandlers(services),
  ...webhookHandlers(services),
});

export const notificationWorkers = (services: Services) => [
  mailWorker(services),
  noticeMailer(services),
  webhookSender(services),
  periodic(
    { name: 'sweep-notifications', title: { zh: '清理旧消息', en: 'Clear out old messages' } },
    3600,
    async () => {
      await forgetOldMessages(services.db);
      await forgetOldDeliveries(services.db);
    },
  ),
];
