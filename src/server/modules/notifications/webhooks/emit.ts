import { and, arrayContains } from 'drizzle-orm';
import type { WebhookEvent, WebhookMessage } from '#generated/types';
import { idsOf, inChunks, type Tx } from '../../../db/database';
import type { Uses } from '../../../services';
import {
  caseIdsOf,
  ofActiveAccounts,
  ofThoseWhoSee,
  viewerOf,
  type Filed,
  type Owner,
  type Viewer,
} from '../../accounts';
import { deliveries, webhooks } from '../tables';

type DataOf<Event extends WebhookEvent> = Extract<WebhookMessage, { type: Event }>['data'];

export async function queueDeliveries<Event extends WebhookEvent>(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  webhookIds: string[],
  event: Event,
  happenings: DataOf<Event>[],
  caseIds: string[] = [],
) {
  const now = new Date();
  const rows = happenings.flatMap((data: object) => {
    const body = JSON.stringify({ type: event, timestamp: now.toISOString(), data });
    const subjectId = 'id' in data ? String(data.id) : null;
    return webhookIds.map((webhookId) => ({
      webhookId,
      event,
      subjectId,
      caseIds,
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

/** For an event whose data depends on what each webhook's owner sees. */
export async function emitForEachViewer<Event extends WebhookEvent>(
  services: Uses<'jobs'>,
  tx: Tx,
  subject: Owner & Filed,
  event: Event,
  describe: (viewer: Viewer) => DataOf<Event>[] | Promise<DataOf<Event>[]>,
) {
  const listening = await tx
    .select({ id: webhooks.id, actorId: webhooks.actorId })
    .from(webhooks)
    .where(
      and(
        ofThoseWhoSee(tx, webhooks, subject),
        arrayContains(webhooks.events, [event]),
        ofActiveAccounts(tx, webhooks),
      ),
    )
    // A webhook that is being deleted must not fail the sealing of evidence.
    .for('key share');
  for (const actorId of new Set(listening.map((webhook) => webhook.actorId))) {
    const own = idsOf(listening.filter((webhook) => webhook.actorId === actorId));
    const happenings = await describe(viewerOf({ ...subject, actorId }));
    await queueDeliveries(services, tx, own, event, happenings, caseIdsOf(subject));
  }
}

/** Tells the webhooks of those who see the subject. They hear of it only if the transaction commits. */
export const emitEvent = <Event extends WebhookEvent>(
  services: Uses<'jobs'>,
  tx: Tx,
  subject: Owner & Filed,
  event: Event,
  data: DataOf<Event>,
) => emitForEachViewer(services, tx, subject, event, () => [data]);
