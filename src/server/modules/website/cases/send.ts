import { eq } from 'drizzle-orm';
import type { NewCase } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import type { Handlers } from '../../../http/call';
import { ApiError, HTTP_ERRORS, invalidAt } from '../../../http/errors';
import { localeOf } from '../../../http/language';
import { countAttempt } from '../../../http/rate-limit';
import { insertRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import { ownerOf, tidyName } from '../../accounts';
import { DELIVERY_ERRORS, readSharedLink } from '../../delivery';
import { pageLink } from '../../platforms';
import { NO_SUCH_FIELD } from '../lawyers/admin';
import { findListed, practiceFields } from '../lawyers/directory';
import { typedText } from '../publishing';
import { cases } from '../tables';
import { caseByToken, describeSent, KEPT_MS, tokenOfCase } from './cases';

const A_DAY = { byPhone: 5, byAddress: 20 };

const TEXTS = {
  noLawyer: {
    zh: '这位律师已不在名录中，请重新选择。',
    en: 'This lawyer is no longer listed. Choose again.',
  },
  noShare: {
    zh: '第 {line} 行不是本平台仍然有效的分享链接。',
    en: 'Line {line} is not an open share link of this platform.',
  },
  noCode: {
    zh: '第 {line} 行的分享设有提取码，请把正确的提取码写在链接后面。',
    en: 'The share on line {line} has an extraction code. Put the right code after its link.',
  },
} satisfies Record<string, Text>;

async function readShares(
  services: Uses<'db' | 'keyring'>,
  platformId: string,
  links: string[],
): Promise<string[]> {
  const ids = new Set<string>();
  for (const [index, link] of links.entries()) {
    try {
      ids.add(await readSharedLink(services, platformId, link));
    } catch (error) {
      if (!(error instanceof ApiError) || error.kind === HTTP_ERRORS.tooMany) throw error;
      throw invalidAt(
        `shareLinks.${index}`,
        error.kind === DELIVERY_ERRORS.wrongCode ? TEXTS.noCode : TEXTS.noShare,
        { line: index + 1 },
      );
    }
  }
  return [...ids];
}

async function readCase(services: Uses<'db' | 'keyring'>, platformId: string, input: NewCase) {
  const { name, phone, email, fid, city = '', lawyerId, description, shareLinks = [] } = input;
  const field = (await practiceFields(services.db, platformId)).find((one) => one.fid === fid)?.name;
  if (fid && !field) throw invalidAt('fid', NO_SUCH_FIELD);
  const [lawyer] = lawyerId ? await findListed(services.db, platformId, lawyerId) : [];
  if (lawyerId && !lawyer) throw invalidAt('lawyerId', TEXTS.noLawyer);
  return {
    name: tidyName(name),
    phone,
    email,
    field,
    city: tidyName(city) || null,
    lawyerName: lawyer?.name,
    description: typedText(description),
    shareIds: await readShares(services, platformId, shareLinks),
  };
}

export const senderHandlers = (services: Uses<'db' | 'config' | 'keyring'>) =>
  ({
    async sendCase(call) {
      const { platformId, caller, request } = call;
      const values = await readCase(services, platformId, call.body);
      const { id } = await call.commit(async (tx) => {
        // In the transaction, so that only cases that are taken count.
        await countAttempt(tx, { key: `cases ${request.ip}`, attempts: A_DAY.byAddress, windowMs: DAY });
        await countAttempt(tx, {
          key: `cases ${services.keyring.vault.fingerprint(values.phone, 'case phone')}`,
          attempts: A_DAY.byPhone,
          windowMs: DAY,
        });
        const row = {
          ...values,
          ...(caller && ownerOf(caller)),
          platformId,
          locale: localeOf(request),
          eraseAt: fromNow(KEPT_MS),
        };
        // What a commit returns is stored for a repeated request, and must not outlive the case.
        return { id: (await insertRow(tx, cases, row)).id };
      });
      const token = tokenOfCase(services.keyring, id);
      return { token, link: await pageLink(services, call, linkTo(PAGES.lawyerCase, { token })) };
    },

    viewCase: async ({ body }) => describeSent(await caseByToken(services, body.token)),

    async withdrawCase({ body, commit }) {
      const { id } = await caseByToken(services, body.token);
      return commit(async (tx, audit) => {
        audit.subjects.push(id);
        await tx.delete(cases).where(eq(cases.id, id));
        return null;
      });
    },
  }) satisfies Partial<Handlers>;
