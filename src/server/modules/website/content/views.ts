import type { Article, Content } from '#generated/types';
import { inBoth } from '#rules/text';
import type { Config } from '../../../config';
import { fieldsOf } from '../../../http/rows';
import { sitePicturePath } from '../pictures';
import { describePublished } from '../publishing';
import { safeHtml } from '../rich-text';
import type { ContentRow } from '../tables';

/** All that a preview has. */
type Shown = Omit<
  ContentRow,
  'id' | 'platformId' | 'kind' | 'position' | 'starter' | 'followsStarter' | 'isDeleted'
>;

export const titleOf = ({ titleZh, titleEn }: { titleZh?: string; titleEn?: string }) =>
  inBoth(titleZh, titleEn);

/** Without its body. */
export const describeArticle = (config: Config, row: Shown): Article => ({
  id: row.number,
  title: titleOf(row),
  summary: inBoth(row.summaryZh, row.summaryEn),
  ...fieldsOf(row, 'link', 'topic', 'emblem'),
  picture: sitePicturePath(config, row.pictureId),
  publishedAt: (row.publishFrom ?? row.releasedAt)?.toISOString(),
});

export const wholeArticle = async (config: Config, row: Shown): Promise<Article> => ({
  ...describeArticle(config, row),
  html: await safeHtml(config, row),
});

export const describeContent = (config: Config, row: ContentRow): Content => ({
  ...describePublished(config, row),
  ...fieldsOf(row, 'kind', 'number', 'link', 'place', 'topic', 'emblem'),
  titleZh: row.titleZh || undefined,
  titleEn: row.titleEn || undefined,
  summaryZh: row.summaryZh || undefined,
  summaryEn: row.summaryEn || undefined,
});
