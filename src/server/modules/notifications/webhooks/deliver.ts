import { and, eq, isNotNull, isNull, lt, lte } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { transact, type Db } from '../../../db/database';
import { fence } from '../../../jobs/fence';
import type { JobHandler, JobRun } from '../../../jobs/registry';
import { VERSION } from '../../../paths';
import type { Uses } from '../../../services';
import { DAY, fromNow, HOUR, MINUTE } from '../../../time';
import { deliveries, webhooks, type WebhookRow } from '../tables';

type DeliveryServices = Uses<'db' | 'keyring' | 'providers'>;

/** The wait after each failed attempt. They add up to a little over a day. */
const WAITS_MS = [5000, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 10 * HOUR];
const KEPT_MS = 30 * DAY;

export const webhookContext = (id: string) => `webhook ${id}`;

const nextDeliveryTo = async (db: Db, webhookId: string) =>
  (
    await db
      .select({ webhook: webhooks, delivery: deliveries })
      .from(deliveries)
      .innerJoin(webhooks, eq(webhooks.id, deliveries.webhookId))
      .where(and(eq(webhooks.id, webhookId), isNotNull(deliveries.nextAttemptAt)))
      .orderBy(deliveries.nextAttemptAt)
      .limit(1)
  ).at(0);

async function attempt(
  { db, keyring, providers }: DeliveryServices,
  webhook: WebhookRow,
  delivery: typeof deliveries.$inferSelect,
  run: JobRun,
) {
  const { id, body } = delivery;
  const now = new Date();
  const signer = new Webhook(keyring.vault.decrypt(webhook.secret, webhookContext(webhook.id)).toString());
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Yinzheng/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': signer.sign(id, now, body),
  };
  const problem = await providers.post(webhook.url, headers, body, run.signal);
  const waitMs = problem && WAITS_MS[delivery.attempts];
  const status = !problem ? 'delivered' : waitMs ? 'retrying' : 'failed';
  await transact(db, async (tx) => {
    await tx
      .update(webhooks)
      .set({ lastDelivery: status })
      .where(and(eq(webhooks.id, webhook.id), fence(run)));
    await tx
      .update(deliveries)
      .set({
        status,
        problem: problem ?? null,
        attempts: delivery.attempts + 1,
        nextAttemptAt: waitMs ? fromNow(waitMs) : null,
      })
      .where(and(eq(deliveries.id, id), fence(run)));
  });
}

/**
 * Makes one attempt for one webhook, so that a slow receiver holds up nobody else's. An attempt that a crash cuts
 * short is made again, under the same id. A receiver's refusal is shown to its owner, and is no failure of the job.
 */
export const deliverWebhookJob = (services: DeliveryServices): JobHandler<{ id: string }> => ({
  findDue: () =>
    services.db
      .selectDistinct({ id: deliveries.webhookId })
      .from(deliveries)
      .where(lte(deliveries.nextAttemptAt, new Date())),

  async run({ id }, run) {
    const next = await nextDeliveryTo(services.db, id);
    if (!next?.delivery.nextAttemptAt) return undefined;
    if (next.delivery.nextAttemptAt > new Date()) return next.delivery.nextAttemptAt;
    await attempt(services, next.webhook, next.delivery, run);
    return (await nextDeliveryTo(services.db, id))?.delivery.nextAttemptAt ?? undefined;
  },
});

export const forgetOldDeliveries = (db: Db) =>
  db
    .delete(deliveries)
    .where(and(isNull(deliveries.nextAttemptAt), lt(deliveries.createdAt, fromNow(-KEPT_MS))));
