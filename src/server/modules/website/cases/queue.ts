import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { linkTo, PAGES } from '#rules/pages';
import { say, type Text } from '#rules/text';
import type { Handlers } from '../../../http/call';
import { anyContains, orderOf, pageOfRows } from '../../../http/paging';
import { deleteRow, findRow, updateRow } from '../../../http/rows';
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
      const row = await findRow(db, cases, thisCase(call.platformId, call.path.id));
      return { ...describeCase(row), shares: await sharesById(services, call, row.shareIds) };
    },

    answerCase: ({ platformId, path, body, commit }) =>
      commit(async (tx) => {
        const answered = {
          answer: typedText(body.answer),
          answeredAt: new Date(),
          eraseAt: fromNow(KEPT_MS),
        };
        const row = await updateRow(tx, cases, answered, thisCase(platformId, path.id));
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
        if (email) await jobs.enqueue(tx, 'case-mail', [{ id }]);
        return describeCase(row);
      }),

    deleteCase: ({ platformId, path, commit }) =>
      commit((tx) => deleteRow(tx, cases, thisCase(platformId, path.id))),
  } satisfies Partial<Handlers>;
}

/** Nobody has confirmed the address, so the e-mail holds the staff's words and none of the sender's. */
export async function mailAnswer(
  { db, keyring, providers }: Uses<'db' | 'keyring' | 'providers'>,
  id: string,
) {
  const [row] = await db.select().from(cases).where(eq(cases.id, id));
  if (!row?.email) return;
  const platform = await getPlatform(db, row.platformId);
  const settings = settingsOf(keyring, platform, 'mail');
  if (!settings) return;
  const link = publicLink(platform, linkTo(PAGES.lawyerCase, { token: tokenOfCase(keyring, id) }));
  await providers.sendMail(settings, {
    senderName: platform.name,
    to: row.email,
    subject: say(TEXTS.subject, row.locale, { platform: platform.name }),
    text: [row.answer, link].filter(Boolean).join('\n\n'),
  });
}
