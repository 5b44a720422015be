import { and, arrayContains } from 'drizzle-orm';
import type { WebhookEvent } from '#generated/types';
import { idsOf, inChunks, type Tx } from '../../../db/database';
import type { Uses } from '../../../services';
import { ofActiveAccounts, ofThoseWhoSee, type Owner } from '../../accounts';
import { deliveries, webhooks } from '../tables';

export async function queueDeliveries(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  webhookIds: string[],
  event: WebhookEvent,
  ...happenings: object[]
) {
  if (webhookIds.length === 0) return;
  const now = new Date();
  const rows = happenings.flatMap((data) => {
    const body = JSON.stringify({ type: event, timestamp: now.toISOString(), data });
    const subjectId = 'id' in data ? String(data.id) : null;
    return webhookIds.map((webhookId) => ({
      webhookId,
      event,
      subjectId,
      body,
      nextAttemptAt: now,
    }));
  });
  for (const some of inChunks(rows)) await tx.insert(deliveries).values(some);
  await jobs.enqueue(
    tx,
    'deliver-webhook',
    webhookIds.map((id) => ({ id })),
  );
}

/** Tells the webhooks of those who may see what happened. They hear of it only if the transaction commits. */
export async function emitEvent(
  services: Uses<'jobs'>,
  tx: Tx,
  owner: Owner,
  event: WebhookEvent,
  ...happenings: object[]
) {
  const listening = await tx
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(
      and(
        ofThoseWhoSee(webhooks, owner),
        arrayContains(webhooks.events, [event]),
        ofActiveAccounts(tx, webhooks),
      ),
    )
    // A webhook that is being deleted must not fail the sealing of evidence.
    .for('key share');
  await queueDeliveries(services, tx, idsOf(listening), event, ...happenings);
}
