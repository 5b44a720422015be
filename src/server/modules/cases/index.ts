// A firm's clients and cases, and their members. What is filed in a case belongs to the modules above.
import type { Services } from '../../services';
import type { PersonalData } from '../accounts';
import { readAttachments } from '../attachments';
import { caseHandlers, describeCases } from './cases';
import { clientHandlers, describeClient, paperName } from './clients';
import { casesSeenBy, clientsSeenBy } from './find';
import { cases, clients } from './tables';

export { createCase, describeCase, openCasesOf, updateCase } from './cases';
export { describeClient, findClient } from './clients';
export { CASE_ERRORS } from './errors';
export {
  casesSeenBy,
  clientNameOf,
  enterCase,
  filedIn,
  findCase,
  lockCase,
  mentionsOf,
  namesOfCases,
} from './find';
export { managesMembers } from './members';
export { createNamedCases, findNamedCases, keyOfCase, type NamedCase } from './named';
export { caseIdColumn, cases } from './tables';

const caseData: PersonalData = {
  async collect(services, caller) {
    const { db, keyring } = services;
    const own = await db.select().from(clients).where(clientsSeenBy(caller));
    const files: Record<string, unknown> = {
      'case-files.json': await describeCases(
        db,
        caller,
        await db.select().from(cases).where(casesSeenBy(caller)),
      ),
      'clients.json': own.map((row) => describeClient(keyring, row)),
    };
    for (const { fileId } of own.flatMap(({ papers }) => papers))
      for (const { content, mediaType } of await readAttachments(services, [fileId]))
        files[`clients/${paperName(fileId, mediaType)}`] = content;
    return files;
  },
  deletes: [cases, clients],
};

export const casesModule = {
  handlers: (services: Services) => ({ ...caseHandlers(services), ...clientHandlers(services) }),
  personalData: [caseData],
};
