import type { Handlers } from '../../../../http/call';
import type { Uses } from '../../../../services';
import { describeChains, describeWitnesses, describeWitnessing, listConflicts, ownTrust } from '../../../log';
import { describeAuthorities, wantMissingTimestamps } from './timestamps';

export const describeParties = async (services: Uses<'db' | 'config'>) => [
  ...(await describeAuthorities(services)),
  ...(await describeWitnesses(services)),
  ...(await describeChains(services)),
];

export const independenceHandlers = (services: Uses<'db' | 'config' | 'keyring'>) =>
  ({
    getIndependence: async () => ({
      parties: await describeParties(services),
      conflicts: await listConflicts(services.db),
      logKeys: (await ownTrust(services)).logs.map(({ key }) => key),
      witnessing: await describeWitnessing(services),
    }),
    addMissingTimestamps: ({ commit }) =>
      commit(async (tx) => ({ waiting: await wantMissingTimestamps(services, tx) })),
  }) satisfies Partial<Handlers>;
