import { caseFiles } from './case-files';
import { caseClients } from './clients';

export const resources = [caseFiles, caseClients];
