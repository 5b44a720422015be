import type { Client } from '#generated/sdk/client/index';
import * as sdk from '#generated/sdk/index';
import { dataOf } from './calls';

/** One watches the sample product, and one finds the sample article's repost. */
export async function addMonitors(client: Client, site: string, caseId: string) {
  const schedule = { caseId, months: 12, interval: 'daily' } as const;
  await dataOf(
    sdk.createWebsiteMonitor({ client, body: { ...schedule, name: '示例商品页', url: `${site}/product` } }),
  );
  await dataOf(
    sdk.createArticleMonitor({
      client,
      body: { ...schedule, name: '示例文章', url: `${site}/article`, sources: [`${site}/repost`] },
    }),
  );
}
