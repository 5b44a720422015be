// Evidence as its holder sees it, however it was obtained: lists, a record's page, and the message that it has ended.
import { recordHandlers } from './handlers';
import { recordData } from './personal-data';

export { announceEnded } from './announce';
export { filteredFor, listAttestations, listExhibitable } from './list';
export { addAllPackages, requireNothingRunning } from './personal-data';
export { countSealed } from './statistics';

export const recordsModule = {
  handlers: recordHandlers,
  personalData: [recordData],
};
