import type { SiteFigures } from '#generated/types';
import type { Handlers } from '../../http/call';
import type { Uses } from '../../services';
import { fromNow, MINUTE } from '../../time';
import { signedLog } from '../log';
import { countSealed } from '../records';

/** Counting more than this for every visitor would burden the database. */
const MANY = 10_000;

export function figureHandlers(services: Uses<'db' | 'keyring'>) {
  const recent = new Map<string, { figures: SiteFigures; until: Date }>();
  return {
    async getSiteFigures({ platformId }) {
      const kept = recent.get(platformId);
      if (kept && kept.until > new Date()) return kept.figures;
      const figures = {
        ...(await countSealed(services.db, platformId)),
        logSize: (await signedLog(services)).size,
      };
      if (figures.records > MANY) recent.set(platformId, { figures, until: fromNow(MINUTE) });
      return figures;
    },
  } satisfies Partial<Handlers>;
}
