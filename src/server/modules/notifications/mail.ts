import { and, eq, inArray } from 'drizzle-orm';
import { say, type Locale, type Text } from '#rules/text';
import { idsOf, inChunks, transact, type Db, type Tx } from '../../db/database';
import type { JobQueue } from '../../jobs/queue';
import type { Uses } from '../../services';
import { MINUTE } from '../../time';
import { ofActiveAccounts, personalTo, type Owner } from '../accounts';
import { getPlatform, publicLink, settingsOf, type PlatformRow } from '../platforms';
import { mailboxes, messages } from './tables';

/** Messages that follow within this time share one e-mail. */
const GAP_MS = 5 * MINUTE;
const MOST_IN_ONE = 50;

const TEXTS = {
  subject: { zh: '{platform}：{count} 条新消息', en: '{platform}: new messages ({count})' },
  more: { zh: '另有 {count} 条，请登录查看。', en: 'Sign in to read {count} more.' },
  stop: {
    zh: '如不想再收到邮件，可在“消息”页面解绑邮箱。',
    en: 'To stop these e-mails, remove your address on the Messages page.',
  },
} satisfies Record<string, Text>;

const openMailboxOf = (db: Db, owner: Owner) =>
  db
    .select()
    .from(mailboxes)
    .where(and(personalTo(mailboxes, owner), ofActiveAccounts(db, mailboxes)));

/** Whether the owner gets e-mail. */
export async function queueMail(jobs: JobQueue, tx: Tx, owner: Owner): Promise<boolean> {
  const [mailbox] = await openMailboxOf(tx, owner);
  if (!mailbox) return false;
  await jobs.enqueue(
    tx,
    'mail',
    [owner],
    mailbox.lastSentAt ? new Date(mailbox.lastSentAt.getTime() + GAP_MS) : undefined,
  );
  return true;
}

function compose(platform: PlatformRow, locale: Locale, waiting: (typeof messages.$inferSelect)[]) {
  const paragraphs = waiting
    .slice(0, MOST_IN_ONE)
    .map(({ text, path }) => [text[locale], path && publicLink(platform, path)].filter(Boolean).join('\n'));
  if (waiting.length > MOST_IN_ONE)
    paragraphs.push(say(TEXTS.more, locale, { count: waiting.length - MOST_IN_ONE }));
  return {
    senderName: platform.name,
    subject: say(TEXTS.subject, locale, { platform: platform.name, count: waiting.length }),
    text: [...paragraphs, TEXTS.stop[locale]].join('\n\n'),
  };
}

/** A crash between sending and saving sends an e-mail twice, which is better than never. */
export async function mailWaiting(
  { db, keyring, providers }: Uses<'db' | 'keyring' | 'providers'>,
  owner: Owner,
) {
  const waiting = await db
    .select()
    .from(messages)
    .where(and(personalTo(messages, owner), eq(messages.awaitsMail, true)))
    .orderBy(messages.createdAt);
  if (waiting.length === 0) return;
  const platform = await getPlatform(db, owner.platformId);
  const settings = settingsOf(keyring, platform, 'mail');
  const [mailbox] = await openMailboxOf(db, owner);
  if (settings && mailbox)
    await providers.sendMail(settings, { to: mailbox.email, ...compose(platform, mailbox.locale, waiting) });

  await transact(db, async (tx) => {
    for (const ids of inChunks(idsOf(waiting))) {
      await tx.update(messages).set({ awaitsMail: false }).where(inArray(messages.id, ids));
    }
    await tx.update(mailboxes).set({ lastSentAt: new Date() }).where(personalTo(mailboxes, owner));
  });
}
