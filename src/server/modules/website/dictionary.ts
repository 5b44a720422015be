import type { Handlers } from '../../http/call';
import type { Uses } from '../../services';
import { describePrices, listPricesOf } from '../money';
import { getPlatform, publicDictionary } from '../platforms';

/** Here because it holds prices, which the platforms module is too low to know. */
export const dictionaryHandlers = (services: Uses<'db' | 'config' | 'fixedNotice'>) =>
  ({
    getDictionary: async ({ platformId }) =>
      publicDictionary(
        services,
        await getPlatform(services.db, platformId),
        describePrices(await listPricesOf(services.db, platformId)),
      ),
  }) satisfies Partial<Handlers>;
