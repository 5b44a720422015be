import { and, eq } from 'drizzle-orm';
import { Article, SAME_PICTURE, sketchOf } from '#matching';
import { sha256Hex } from '#proof';
import type { Text } from '#rules/text';
import { only } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { redrawPicture } from '../../../pictures';
import { readAttachments, storeAttachment } from '../../attachments';
import { placeOf, siteNameOf } from '../crawl/addresses';
import { crawl, type Plan } from '../crawl/crawl';
import { addFinding, type NewFinding } from '../findings/record';
import { onThread } from '../matching-thread';
import { articleIn, SUBJECT_TEXTS } from '../monitors/create';
import { changeMonitor } from '../monitors/find';
import { searchAddressOf } from '../monitors/settings';
import { lookAt } from '../pages/look';
import { writeAsRun, type Check, type Outcome } from '../run';
import { findings } from '../tables';

const MOST_RESULTS = 30;
const NO_SEARCH = { zh: '搜索服务已被运营者停用。', en: 'The operator has turned the search engine off.' };
const ORIGINAL_GONE = {
  zh: '读不到原文：网站称此页面不存在。',
  en: 'The original cannot be read: the site says that there is no such page.',
};

const digestOf = (...parts: (string | Buffer)[]) =>
  sha256Hex(Buffer.concat(parts.map((part) => Buffer.from(part))));
const percent = (share: number) => Math.round(100 * share);
const record = (check: Check, found: Omit<NewFinding, 'kind'>) =>
  writeAsRun(check, (tx, monitor) => addFinding(check, tx, monitor, { ...found, kind: 'copy' }));

/** Each query's results, or else why there are none. */
async function search(
  { services, monitor }: Check,
  queries: string[],
): Promise<Pick<Plan, 'results' | 'searchProblem'>> {
  if (!monitor.usesSearch) return {};
  const address = await searchAddressOf(services.db, monitor.platformId);
  if (!address) return { searchProblem: NO_SEARCH };
  const results: Plan['results'] = [];
  try {
    for (const query of queries.filter(Boolean)) {
      // SearXNG reads a word that starts with one of these as a command.
      const found = await services.providers.search(
        address,
        query.replace(/(^|\s)[!:<]+/g, '$1'),
        monitor.type === 'picture' ? 'images' : 'general',
      );
      results.push(...found.slice(0, MOST_RESULTS));
    }
    return { results };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { results, searchProblem: error.text };
  }
}

/** An article that was given by its address is read once, as a browser shows it. */
async function readOriginal(check: Check): Promise<string | { problem: Text }> {
  const look = await lookAt(check);
  if ('problem' in look) return look;
  if (look.state !== 'shown') return { problem: ORIGINAL_GONE };
  const text = await articleIn(look.blocks.map((block) => block.text).join('\n'), true);
  if (!text) return { problem: SUBJECT_TEXTS.short };
  await writeAsRun(check, (tx, monitor) => changeMonitor(tx, monitor, { text }));
  return text;
}

async function findArticle(check: Check): Promise<Outcome> {
  const text = check.monitor.text ?? (await readOriginal(check));
  if (typeof text !== 'string') return text;
  const article = new Article(text);
  return crawl(check, {
    ...(await search(check, [...article.phrases().map((phrase) => `"${phrase}"`), check.monitor.keywords])),
    async onPage(url, page) {
      const { isCopy, share, passages } = await onThread('compareArticle', text, page.text);
      if (!isCopy) return;
      const keys = {
        placeKey: digestOf(placeOf(url)),
        contentKey: digestOf(siteNameOf(url), page.title, ...passages.map(({ after }) => after)),
      };
      await record(check, { url, title: page.title, passages, copiedPercent: percent(share), ...keys });
    },
  });
}

async function findPicture(check: Check): Promise<Outcome> {
  const { services, monitor } = check;
  const original = await sketchOf(only(await readAttachments(services, [monitor.pictureId ?? ''])).content);
  if (!original) throw new Error('The original cannot be decoded');
  return crawl(check, {
    ...(await search(check, [monitor.keywords])),
    async onPicture(pictureUrl, pageUrls, bytes) {
      // Each page counts, because sellers on one site share its picture server.
      const reported = await services.db
        .select({ url: findings.url })
        .from(findings)
        .where(and(eq(findings.monitorId, monitor.id), eq(findings.pictureUrl, pictureUrl)));
      const known = new Set(reported.map(({ url }) => placeOf(url)));
      const fresh = pageUrls.filter((url) => !known.has(placeOf(url)));
      if (fresh.length === 0) return true;
      const sketch = await sketchOf(bytes);
      if (!sketch) return false;
      const { similarity, isMirrored } = await onThread('comparePictures', original, sketch);
      if (similarity < SAME_PICTURE) return true;
      const { id: afterId } = await storeAttachment(
        services,
        monitor,
        await redrawPicture(services.config, bytes, 'found'),
        'image/jpeg',
      );
      for (const url of fresh)
        await record(check, {
          url,
          pictureUrl,
          title: '',
          passages: [],
          similarity: percent(similarity),
          isMirrored,
          beforeId: monitor.pictureId,
          afterId,
          placeKey: digestOf(placeOf(pictureUrl), ' ', placeOf(url)),
          contentKey: digestOf(placeOf(url), bytes),
        });
      return true;
    },
  });
}

export const findCopies = (check: Check) =>
  check.monitor.type === 'article' ? findArticle(check) : findPicture(check);
