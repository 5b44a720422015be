import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import { linkTo, PAGES } from '#rules/pages';
import { say, type Text } from '#rules/text';
import type { Handlers } from '../../../http/call';
import { orNotFound } from '../../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../../http/paging';
import { worker, type JobKind } from '../../../jobs/job';
import type { Uses } from '../../../services';
import { fromNow } from '../../../time';
import { sharesById } from '../../delivery';
import { notify } from '../../notifications';
import { getPlatform, publicLink, settingsOf } from '../../platforms';
import { typedText } from '../publishing';
import { cases } from '../tables';
import { describeCase, KEPT_MS, tokenOfCase } from './cases';

const TEXTS = {
  answered: { zh: '您提交的案情已有答复。', en: 'Your case has an answer.' },
  subject: { zh: '{platform}：您提交的案情已有答复', en: '{platform}: your case has an answer' },
} satisfies Record<string, Text>;

const ANSWER_MAIL: JobKind<{ id: string }> = {
  name: 'case-mail',
  title: { zh: '发送案情答复邮件', en: "Send a case's answer by e-mail" },
};

const thisCase = (platformId: string, id: string) => and(eq(cases.platformId, platformId), eq(cases.id, id));

export function queueHandlers(services: Uses<'db' | 'config' | 'keyring' | 'jobs'>) {
  const { db, keyring, jobs } = services;
  return {
    async listCases({ platformId, query }) {
      const { q, status } = query;
      const { rows, total } = await pageOfRows(services, cases, query, {
        where: and(
          eq(cases.platformId, platformId),
          anyContains(q, cases.name, cases.phone, cases.lawyerName, cases.description),
          status && (status === 'waiting' ? isNull : isNotNull)(cases.answer),
        ),
        order: orderOf(query, cases.createdAt, cases.id),
      });
      return { list: rows.map(describeCase), total };
    },

    async getCase(call) {
      const row = orNotFound(await db.select().from(cases).where(thisCase(call.platformId, call.path.id)));
      return { ...describeCase(row), shares: await sharesById(services, call, row.shareIds) };
    },

    answerCase: ({ platformId, path, body, commit }) =>
      commit(async (tx) => {
        const answered = {
          answer: typedText(body.answer),
          answeredAt: new Date(),
          eraseAt: fromNow(KEPT_MS),
        };
        const row = orNotFound(
          await tx.update(cases).set(answered).where(thisCase(platformId, path.id)).returning(),
        );
        const { id, accountId, actorId, email } = row;
        if (accountId && actorId)
          await notify(
            services,
            tx,
            { platformId, accountId, actorId },
            {
              kind: 'review',
              text: TEXTS.answered,
              path: linkTo(PAGES.lawyerCase, { token: tokenOfCase(keyring, id) }),
            },
          );
        if (email) await jobs.enqueue(tx, ANSWER_MAIL, [{ id }]);
        return describeCase(row);
      }),

    deleteCase: ({ platformId, path, commit }) =>
      commit(async (tx) => {
        orNotFound(await tx.delete(cases).where(thisCase(platformId, path.id)).returning());
        return null;
      }),
  } satisfies Partial<Handlers>;
}

/** Nobody has confirmed the address, so the e-mail holds the staff's words and none of the sender's. */
export const answerMailer = ({ db, keyring, providers }: Uses<'db' | 'keyring' | 'providers'>) =>
  worker(ANSWER_MAIL, {}, async (jobs) => {
    const rows = await db
      .select()
      .from(cases)
      .where(
        inArray(
          cases.id,
          jobs.map(({ id }) => id),
        ),
      );
    for (const { id, platformId, email, locale, answer } of rows) {
      const platform = await getPlatform(db, platformId);
      const settings = settingsOf(keyring, platform, 'mail');
      if (!settings || !email) continue;
      await providers.sendMail(settings, {
        senderName: platform.name,
        to: email,
        subject: say(TEXTS.subject, locale, { platform: platform.name }),
        text: [answer, publicLink(platform, linkTo(PAGES.lawyerCase, { token: tokenOfCase(keyring, id) }))]
          .filter(Boolean)
          .join('\n\n'),
      });
    }
  });
