import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { mailWaiting } from './mail';
import { mailboxHandlers } from './mailboxes';
import { forgetOldMessages, messageHandlers } from './messages';
import { notificationData } from './personal-data';
import { mailNotice } from './reset';
import { deliverWebhookJob, forgetOldDeliveries } from './webhooks/deliver';
import { webhookHandlers } from './webhooks/handlers';

export { alertOperators, notify } from './messages';
export { forgetHidden, forgetSubjects } from './personal-data';
export { stopNotifying, warnOfAccess } from './reset';
export { emitEvent, emitForEachViewer } from './webhooks/emit';

export const notificationsModule = {
  handlers: (services: Services) => ({
    ...messageHandlers(services),
    ...mailboxHandlers(services),
    ...webhookHandlers(services),
  }),
  jobs: (services: Services): JobHandlers => ({
    mail: { run: (owner) => mailWaiting(services, owner) },
    'mail-account-notice': { run: (notice) => mailNotice(services, notice) },
    'deliver-webhook': deliverWebhookJob(services),
    'sweep-notifications': {
      async run() {
        await forgetOldMessages(services.db);
        await forgetOldDeliveries(services.db);
      },
    },
  }),
  personalData: [notificationData],
};
