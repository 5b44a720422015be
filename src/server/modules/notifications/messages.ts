import { lt, not, sql, and, eq } from 'drizzle-orm';
import type { Message, MessageQuery } from '#generated/types';
import { LOCALES, type Text } from '#rules/text';
import type { Db, Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { orNotFound } from '../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../http/paging';
import { fieldsOf } from '../../http/rows';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { accounts, caseIdsOf, ownerOf, personalTo, recipientFor, type Filed, type Owner } from '../accounts';
import { queueMail } from './mail';
import { messages } from './tables';

const LATEST = 5;
const KEPT_MS = 365 * DAY;

/** Leaves the owner a message, and queues its e-mail if they want those. */
export async function notify(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  subject: Owner & Filed,
  message: Pick<Message, 'kind' | 'text' | 'path'>,
) {
  const owner = await recipientFor(tx, subject);
  const awaitsMail = await queueMail(jobs, tx, owner);
  await tx.insert(messages).values({ ...owner, ...message, caseIds: caseIdsOf(subject), awaitsMail });
}

export const describeMessage = (row: typeof messages.$inferSelect): Message =>
  fieldsOf(row, 'id', 'kind', 'text', 'isRead', 'path', 'createdAt');

export const forgetOldMessages = (db: Db) =>
  db.delete(messages).where(lt(messages.createdAt, fromNow(-KEPT_MS)));

const ownMessages = (caller: Caller, id?: string) =>
  and(personalTo(messages, ownerOf(caller)), id ? eq(messages.id, id) : undefined);

/** Reading and tidying messages changes nothing that matters, so it leaves no audit row. */
export function messageHandlers(services: Uses<'db' | 'config'>) {
  const { db } = services;

  async function list(caller: Caller, query: MessageQuery) {
    const { q, kind, unread } = query;
    const { rows, total } = await pageOfRows(services, messages, query, {
      where: and(
        ownMessages(caller),
        anyContains(q, ...LOCALES.map((locale) => sql`${messages.text} ->> ${locale}::text`)),
        kind && eq(messages.kind, kind),
        unread ? not(messages.isRead) : undefined,
      ),
      order: orderOf(query, messages.createdAt, messages.id),
    });
    return { list: rows.map(describeMessage), total };
  }

  return {
    listMessages: ({ caller, body }) => list(caller, body),
    listLatestMessages: ({ caller }) => list(caller, { pageSize: LATEST }),
    countUnreadMessages: async ({ caller }) => ({
      count: await db.$count(messages, and(ownMessages(caller), not(messages.isRead))),
    }),

    async markMessagesRead({ caller, body: { id } }) {
      const marked = await db
        .update(messages)
        .set({ isRead: true })
        .where(ownMessages(caller, id))
        .returning({ id: messages.id });
      if (id) orNotFound(marked);
      return null;
    },
    async deleteMessages({ caller, query: { id } }) {
      const which = and(ownMessages(caller, id), id ? undefined : eq(messages.isRead, true));
      const deleted = await db.delete(messages).where(which).returning({ id: messages.id });
      if (id) orNotFound(deleted);
      return null;
    },
  } satisfies Partial<Handlers>;
}

/** For a threat to the whole installation's evidence. */
export async function alertOperators(services: Uses<'jobs'>, tx: Tx, text: Text, path: string) {
  const operators = await tx
    .select({ id: accounts.id, platformId: accounts.platformId })
    .from(accounts)
    .where(and(eq(accounts.role, 'operator'), eq(accounts.status, 'active')));
  for (const { id, platformId } of operators)
    await notify(services, tx, { platformId, accountId: id, actorId: id }, { kind: 'custody', text, path });
}
