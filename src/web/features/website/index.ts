export { WorkbenchNews } from './WorkbenchNews';
