// Evidence as its holder sees it, however it was obtained: lists, a record's page, and word that it has ended.
export { announceEnded } from './announce';
export { viewAttestation } from './detail';
export { recordHandlers } from './handlers';
export { listAttestations, listExhibitable } from './list';
export { addAllPackages, evidenceData, requireNothingRunning } from './personal-data';
export { countSealed } from './statistics';
