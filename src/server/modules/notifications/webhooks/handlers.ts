import { randomBytes, randomUUID } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import type { Delivery, Webhook } from '#generated/types';
import { only, type Db } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../../http/paging';
import { deleteRow, fieldsOf, findRow, updateRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import {
  ACCOUNT_ERRORS,
  lockOwnAccount,
  namesOfAccounts,
  ownedBy,
  ownerOf,
  personalTo,
} from '../../accounts';
import { deliveries, webhooks, type WebhookRow } from '../tables';
import { webhookContext } from './deliver';
import { queueDeliveries } from './emit';

const MAX_WEBHOOKS = 10;

export async function describeWebhooks(db: Db, rows: WebhookRow[]): Promise<Webhook[]> {
  const nameOf = await namesOfAccounts(db, rows, 'actorId');
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'url', 'events', 'lastDelivery', 'createdAt'),
    actorName: nameOf(row.actorId) ?? '',
  }));
}

const describeDelivery = (row: typeof deliveries.$inferSelect): Delivery =>
  fieldsOf(row, 'id', 'event', 'status', 'attempts', 'problem', 'createdAt', 'nextAttemptAt');

const thisWebhook = (caller: Caller, id: string) => and(ownedBy(webhooks, caller), eq(webhooks.id, id));
const findWebhook = (db: Db, caller: Caller, id: string) => findRow(db, webhooks, thisWebhook(caller, id));
const getWebhook = async (db: Db, caller: Caller, id: string) =>
  only(await describeWebhooks(db, [await findWebhook(db, caller, id)]));

export function webhookHandlers(services: Uses<'db' | 'config' | 'keyring' | 'jobs'>) {
  const { db, keyring, jobs } = services;
  return {
    async listWebhooks({ caller, query }) {
      const { rows, total } = await pageOfRows(services, webhooks, query, {
        where: and(ownedBy(webhooks, caller), anyContains(query.q, webhooks.url)),
        order: orderOf(query, webhooks.createdAt, webhooks.id),
      });
      return { list: await describeWebhooks(db, rows), total };
    },
    getWebhook: ({ caller, path }) => getWebhook(db, caller, path.id),

    createWebhook: ({ caller, body, commit }) =>
      commit(async (tx) => {
        const owner = ownerOf(caller);
        await lockOwnAccount(tx, caller);
        if ((await tx.$count(webhooks, personalTo(webhooks, owner))) >= MAX_WEBHOOKS) {
          throw new ApiError(ACCOUNT_ERRORS.tooMany, { limit: MAX_WEBHOOKS });
        }
        const [id, secret] = [randomUUID(), `whsec_${randomBytes(32).toString('base64')}`];
        await tx
          .insert(webhooks)
          .values({ id, ...owner, ...body, secret: keyring.vault.encrypt(secret, webhookContext(id)) });
        return { id, secret };
      }),
    updateWebhook: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        await tx.update(webhooks).set(body).where(thisWebhook(caller, path.id));
        return getWebhook(tx, caller, path.id);
      }),
    deleteWebhook: ({ caller, path, commit }) =>
      commit((tx) => deleteRow(tx, webhooks, thisWebhook(caller, path.id))),
    pingWebhook: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const { id } = await findWebhook(tx, caller, path.id);
        await queueDeliveries(services, tx, [id], 'ping', [{ id }]);
        return null;
      }),

    async listDeliveries({ caller, path, query }) {
      const { id } = await findWebhook(db, caller, path.id);
      const { rows, total } = await pageOfRows(services, deliveries, query, {
        where: and(eq(deliveries.webhookId, id), query.status && eq(deliveries.status, query.status)),
        order: orderOf(query, deliveries.createdAt, deliveries.id),
      });
      return { list: rows.map(describeDelivery), total };
    },
    redeliver: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const own = tx.select({ id: webhooks.id }).from(webhooks).where(ownedBy(webhooks, caller));
        const which = and(eq(deliveries.id, path.id), inArray(deliveries.webhookId, own));
        const { webhookId } = await updateRow(
          tx,
          deliveries,
          { status: 'waiting', nextAttemptAt: new Date() },
          which,
        );
        await jobs.enqueue(tx, 'deliver-webhook', [{ id: webhookId }]);
        return null;
      }),
  } satisfies Partial<Handlers>;
}
