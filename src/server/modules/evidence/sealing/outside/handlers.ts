import type { Handlers } from '../../../../http/call';
import type { Uses } from '../../../../services';
import { describeChains, describeWitnesses, describeWitnessing, listConflicts } from '../../../independence';
import { ownTrust } from '../../../log';
import { countMissingTimestamps, startBackfill } from './backfill';
import { describeAuthorities } from './timestamps';

export const describeTrustServices = async (services: Uses<'db' | 'config'>) => [
  ...(await describeAuthorities(services)),
  ...(await describeWitnesses(services)),
  ...(await describeChains(services)),
];

export const timestampHandlers = (services: Uses<'db' | 'config' | 'keyring' | 'jobs'>) =>
  ({
    getIndependence: async () => ({
      parties: await describeTrustServices(services),
      conflicts: await listConflicts(services.db),
      logKeys: (await ownTrust(services)).logs.map(({ key }) => key),
      witnessing: await describeWitnessing(services),
    }),
    async addMissingTimestamps({ commit }) {
      const waiting = await countMissingTimestamps(services);
      return commit((tx) => startBackfill(services, tx).then(() => ({ waiting })));
    },
  }) satisfies Partial<Handlers>;
