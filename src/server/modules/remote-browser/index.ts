export { abandonUnattended } from './browsers';
export { remoteBrowserHandlers } from './handlers';
export { remoteWorker } from './job';
export { addRelay } from './relay';
