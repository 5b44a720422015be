export { caseQueue } from './admin/cases';
export { contentResources } from './admin/content';
export { lawyerEntries } from './admin/lawyers';
export { WorkbenchNews } from './WorkbenchNews';
