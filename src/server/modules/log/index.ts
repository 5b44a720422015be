import { logHandlers } from './handlers';

export { ensureLog, latestCheckpoint, signedLog } from './log';
export { positionOf, proveInclusion, type LogPosition } from './proofs';
export { sequence, signHead, submitEntries } from './sequencer';
export { checkpoints, logEntries, logNodes, logs } from './tables';
export { hashRanges } from './tree';
export { ownTrust } from './trust-file';

export const logModule = {
  handlers: logHandlers,
  personalData: [],
};
