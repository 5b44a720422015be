import { and, eq, isNotNull } from 'drizzle-orm';
import type { MonitorChanges } from '#generated/types';
import { isBlank } from '#rules/format';
import { describeLinkProblem, readLink } from '#rules/links';
import type { Text } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError, invalidAt } from '../../../http/errors';
import type { Uses } from '../../../services';
import { tidyName } from '../../accounts';
import { getPlatform, valuesOf } from '../../platforms';
import { MONITORING_ERRORS } from '../errors';
import { monitors, type MonitorRow, type Rules } from '../tables';

const MOST_MONITORS = 100;

const TEXTS = {
  nowhere: { zh: '请至少填写一个网站、站点地图或订阅源。', en: 'Name at least one site, sitemap or feed.' },
  noSearch: { zh: '本平台未接入搜索服务。', en: 'This platform has no search engine.' },
  noKeywords: { zh: '搜索图片需要关键词。', en: 'A search for a picture needs keywords.' },
} satisfies Record<string, Text>;

export const rulesOf = ({ selector, ignoreSelectors, ignoreTexts }: Rules): Rules => ({
  selector,
  ignoreSelectors,
  ignoreTexts,
});

export function addressIn(field: string, typed: string): string {
  const link = readLink(typed);
  if ('problem' in link) throw invalidAt(field, describeLinkProblem(link.problem, typed));
  return link.url;
}

/** The same day of the month, or that month's last. */
export function monthsAfter(start: Date, months: number): Date {
  const end = new Date(start);
  end.setUTCMonth(end.getUTCMonth() + months);
  if (end.getUTCDate() !== start.getUTCDate()) end.setUTCDate(0);
  return end;
}

export async function requireRoom(tx: Tx, { holder }: Caller) {
  const running = await tx.$count(
    monitors,
    and(eq(monitors.accountId, holder.id), isNotNull(monitors.nextRunAt)),
  );
  if (running >= MOST_MONITORS) throw new ApiError(MONITORING_ERRORS.tooMany, { limit: MOST_MONITORS });
}

export const searchAddressOf = async (db: Db, platformId: string) =>
  valuesOf(await getPlatform(db, platformId), 'search').searchUrl;

/** The columns that these settings change, checked together with those that stay. */
export async function settingColumns(
  { config }: Uses<'config'>,
  tx: Tx,
  monitor: Pick<MonitorRow, 'type' | 'platformId'> & Partial<MonitorRow>,
  given: MonitorChanges,
): Promise<Partial<MonitorRow>> {
  const {
    name,
    interval,
    autoPreserve,
    selector,
    ignoreSelectors,
    ignoreTexts,
    pageBudget,
    usesSearch,
    keywords,
  } = given;
  const common = { name: name && tidyName(name), interval, autoPreserve };
  if (monitor.type === 'website')
    return { ...common, selector: selector?.trim(), ignoreSelectors, ignoreTexts };

  const [sources, ownSites] = (['sources', 'ownSites'] as const).map(
    (field) => given[field] && [...new Set(given[field].map((typed) => addressIn(field, typed)))],
  );
  const limit = config.monitoring.maxPages;
  if (pageBudget && pageBudget > limit) throw invalidAt('pageBudget', VALIDATION_TEXTS.maximum, { limit });
  if (usesSearch && !monitor.usesSearch && !(await searchAddressOf(tx, monitor.platformId)))
    throw invalidAt('usesSearch', TEXTS.noSearch);
  const searches = usesSearch ?? monitor.usesSearch;
  if (!searches && !(sources ?? monitor.sources)?.length) throw invalidAt('sources', TEXTS.nowhere);
  if (searches && monitor.type === 'picture' && isBlank(keywords ?? monitor.keywords ?? ''))
    throw invalidAt('keywords', TEXTS.noKeywords);
  return { ...common, sources, ownSites, pageBudget, usesSearch, keywords: keywords?.trim() };
}
