import { and, eq, isNull, lt, lte, or } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import type { DeliveryStatus } from '#generated/types';
import type { Db } from '../../../db/database';
import type { Puller } from '../../../jobs/job';
import { VERSION } from '../../../paths';
import type { Uses } from '../../../services';
import { DAY, fromNow, HOUR, MINUTE } from '../../../time';
import { deliveries, webhooks, type WebhookRow } from '../tables';
import { WEBHOOK_QUEUE } from './emit';

type DeliveryServices = Uses<'db' | 'config' | 'keyring' | 'providers'>;

/** The wait after each failed attempt. They add up to a little over a day. */
const WAITS_MS = [5000, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 10 * HOUR];
const KEPT_MS = 30 * DAY;
const SLOTS = 4;

export const webhookContext = (id: string) => `webhook ${id}`;

/** One delivery at a time for each webhook, so that a slow receiver holds up nobody else's. */
async function claim({ db, config }: DeliveryServices) {
  const now = new Date();
  const isFree = or(isNull(webhooks.busyUntil), lt(webhooks.busyUntil, now));
  const isDue = lte(deliveries.nextAttemptAt, now);
  const [due] = await db
    .select({ id: deliveries.id, webhookId: deliveries.webhookId })
    .from(deliveries)
    .innerJoin(webhooks, eq(webhooks.id, deliveries.webhookId))
    .where(and(isDue, isFree))
    .orderBy(deliveries.nextAttemptAt)
    .limit(1);
  if (!due) return undefined;
  const [webhook] = await db
    .update(webhooks)
    .set({ busyUntil: fromNow(config.providerTimeoutMs + 10_000) })
    .where(and(eq(webhooks.id, due.webhookId), isFree))
    .returning();
  // Another worker may have made this delivery since it was chosen.
  const [delivery] = webhook
    ? await db
        .select()
        .from(deliveries)
        .where(and(eq(deliveries.id, due.id), isDue))
    : [];
  return { webhook, delivery };
}

async function attempt(
  { db, keyring, providers }: DeliveryServices,
  webhook: WebhookRow,
  delivery: typeof deliveries.$inferSelect,
  signal: AbortSignal,
) {
  const { id, body } = delivery;
  const now = new Date();
  const signer = new Webhook(keyring.vault.open(webhook.secret, webhookContext(webhook.id)).toString());
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Yinzheng/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': signer.sign(id, now, body),
  };
  const problem = await providers.post(webhook.url, headers, body, signal);
  const waitMs = problem && WAITS_MS[delivery.attempts];
  const status = !problem ? 'delivered' : waitMs ? 'retrying' : 'failed';
  await db
    .update(deliveries)
    .set({
      status,
      problem: problem ?? null,
      attempts: delivery.attempts + 1,
      nextAttemptAt: waitMs ? fromNow(waitMs) : null,
    })
    .where(eq(deliveries.id, id));
  return status;
}

/** At least once: an attempt that a crash cuts short is made again, under the same id. */
export const webhookSender = (services: DeliveryServices): Puller => ({
  name: WEBHOOK_QUEUE,
  slots: SLOTS,
  async pull(signal) {
    const claimed = await claim(services);
    if (!claimed?.webhook) return claimed !== undefined;
    const { webhook, delivery } = claimed;
    let lastDelivery: DeliveryStatus | undefined;
    try {
      lastDelivery = delivery && (await attempt(services, webhook, delivery, signal));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await services.db
        .update(webhooks)
        .set({ busyUntil: null, lastDelivery })
        .where(eq(webhooks.id, webhook.id));
    }
    return true;
  },
});

export const forgetOldDeliveries = (db: Db) =>
  db
    .delete(deliveries)
    .where(and(isNull(deliveries.nextAttemptAt), lt(deliveries.createdAt, fromNow(-KEPT_MS))));
