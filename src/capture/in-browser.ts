// The part of the engine that runs in the holder's own browser. It needs `Buffer`, and nothing else of Node's.
export { createSession, type Session } from './browser/sessions';
export { valuesOf } from './derived/readings';
export { packVisit } from './holder/pack';
export { recordPage, type PageRequest } from './holder/record-page';
export { restorePage } from './holder/restore-page';
export type { SessionStep, Visit } from './holder/visit';
export { WatchedTab, type Connection } from './holder/watched-tab';
export { Passwords } from './passwords/passwords';
export type { CaptureStage } from './run/request';
export { pause, TimeLimitError, withTimeLimit } from './shared/time';
export { CaptureFault, warning } from './shared/warnings';
