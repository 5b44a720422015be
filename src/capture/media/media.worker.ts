export { probe, remux } from './containers';
export { readDash } from './dash';
export { readHls } from './hls';
