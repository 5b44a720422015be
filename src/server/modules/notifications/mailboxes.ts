import type { Mailbox } from '#generated/types';
import { say, type Text } from '#rules/text';
import type { Db, Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { localeOf } from '../../http/language';
import type { Uses } from '../../services';
import { checkCode, lockOwnAccount, ownerOf, personalTo, sendCode } from '../accounts';
import { getPlatform, requireSettings } from '../platforms';
import { mailboxes } from './tables';

const TEXTS = {
  subject: { zh: '{platform}：邮箱验证码', en: '{platform}: your e-mail code' },
  text: {
    zh: '您的验证码是 {code}，{minutes} 分钟内有效。如非本人操作，请忽略此邮件。',
    en: 'Your code is {code}. It lasts {minutes} {minutes, plural, one {minute} other {minutes}}. If you did not ask for it, ignore this e-mail.',
  },
} satisfies Record<string, Text>;

export async function mailboxOf(db: Db, caller: Caller): Promise<Mailbox> {
  const [mailbox] = await db
    .select()
    .from(mailboxes)
    .where(personalTo(mailboxes, ownerOf(caller)));
  return { email: mailbox?.email };
}

const removeMailbox = (tx: Tx, caller: Caller) =>
  tx.delete(mailboxes).where(personalTo(mailboxes, ownerOf(caller)));

export const mailboxHandlers = (services: Uses<'db' | 'config' | 'keyring' | 'providers'>) =>
  ({
    getMailbox: ({ caller }) => mailboxOf(services.db, caller),

    async sendEmailCode(call) {
      const { email } = call.body;
      const settings = await requireSettings(services, call.platformId, 'mail');
      const { name } = await getPlatform(services.db, call.platformId);
      const locale = localeOf(call.request);
      return sendCode(services, call, { recipient: email, purpose: 'binding' }, (code) =>
        services.providers.sendMail(settings, {
          senderName: name,
          to: email,
          subject: say(TEXTS.subject, locale, { platform: name }),
          text: say(TEXTS.text, locale, { code, minutes: services.config.codes.minutes }),
        }),
      );
    },

    async bindEmail({ caller, body: { email, emailCode, codeTicket }, request, commit }) {
      const typed = { recipient: email, ticket: codeTicket, code: emailCode, field: 'emailCode' };
      const spend = await checkCode(services, caller.platformId, { ...typed, purpose: 'binding' });
      return commit(async (tx) => {
        await lockOwnAccount(tx, caller);
        await spend(tx);
        await removeMailbox(tx, caller);
        await tx.insert(mailboxes).values({ ...ownerOf(caller), email, locale: localeOf(request) });
        return null;
      });
    },

    unbindEmail: ({ caller, commit }) => commit((tx) => removeMailbox(tx, caller).then(() => null)),
  }) satisfies Partial<Handlers>;
