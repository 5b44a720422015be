export { WaitingWork } from './overview';
