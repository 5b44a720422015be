import type { Handlers } from '../../http/call';
import type { Uses } from '../../services';
import { openServicesOf } from '../judicial';
import { describePrices, listPricesOf } from '../money';
import { getPlatform, publicDictionary } from '../platforms';

/** Here because it holds prices and services, which the platforms module is too low to know. */
export const dictionaryHandlers = (services: Uses<'db' | 'config' | 'fixedNotice'>) =>
  ({
    async getDictionary({ platformId }) {
      const platform = await getPlatform(services.db, platformId);
      return publicDictionary(services, platform, {
        prices: describePrices(await listPricesOf(services.db, platformId)),
        openServices: await openServicesOf(services.db, platform),
      });
    },
  }) satisfies Partial<Handlers>;
