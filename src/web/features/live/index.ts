export { recorderFiles, recorders } from './recorders';
export { phoneRecordings, processes } from './remote/resources';
export { scenes } from './scene/resources';
