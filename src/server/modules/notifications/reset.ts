// What happens when an account may have changed hands.
import { and, eq } from 'drizzle-orm';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import type { Tx } from '../../db/database';
import type { PayloadOf } from '../../jobs/registry';
import type { Uses } from '../../services';
import { personalTo, type Owner } from '../accounts';
import { getPlatform, settingsOf } from '../platforms';
import { notify } from './messages';
import { mailboxes, messages, webhooks } from './tables';

const SUBJECT = { zh: '账户安全提醒', en: 'A notice about your account' };

/** Its e-mail carries the address and the text, because a reset removes the one and an intruder could delete the other. */
export async function warnOfAccess(services: Uses<'jobs'>, tx: Tx, owner: Owner, text: Text) {
  await notify(services, tx, owner, { kind: 'custody', text, path: PAGES.settings });
  const [mailbox] = await tx.select().from(mailboxes).where(personalTo(mailboxes, owner));
  if (!mailbox) return;
  await tx
    .update(messages)
    .set({ awaitsMail: false })
    .where(and(personalTo(messages, owner), eq(messages.path, PAGES.settings)));
  await services.jobs.enqueue(tx, 'mail-account-notice', [
    { platformId: owner.platformId, to: mailbox.email, locale: mailbox.locale, text },
  ]);
}

export async function mailNotice(
  { db, keyring, providers }: Uses<'db' | 'keyring' | 'providers'>,
  { platformId, to, locale, text }: PayloadOf<'mail-account-notice'>,
) {
  const platform = await getPlatform(db, platformId);
  const settings = settingsOf(keyring, platform, 'mail');
  const mail = { to, senderName: platform.name, subject: SUBJECT[locale], text: text[locale] };
  if (settings) await providers.sendMail(settings, mail);
}

/** After a password reset, on every platform: whoever held the account may have named these addresses. */
export async function stopNotifying(tx: Tx, accountId: string) {
  for (const table of [mailboxes, webhooks]) await tx.delete(table).where(eq(table.actorId, accountId));
}
