import { caseQueue } from './admin/cases';
import { contentResources } from './admin/content';
import { lawyerEntries } from './admin/lawyers';

export const resources = [...contentResources, lawyerEntries, caseQueue];
