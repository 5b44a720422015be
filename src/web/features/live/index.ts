export { recorderFiles, recorders } from './recorders';
export { phoneRecordings, processes } from './remote/resources';
export { PendingTakes } from './scene/PendingTakes';
export { scenes } from './scene/resources';
