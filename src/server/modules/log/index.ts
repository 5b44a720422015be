export { logHandlers } from './handlers';
export { ensureLog } from './log';
export { positionOf, proveInclusion, type LogPosition } from './proofs';
export { sequence, submitEntry } from './sequencer';
export { logEntries } from './tables';
export { ownTrust } from './trust-file';
