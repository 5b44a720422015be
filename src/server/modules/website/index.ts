import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { caseData, eraseOldCases } from './cases/cases';
import { mailAnswer, queueHandlers } from './cases/queue';
import { senderHandlers } from './cases/send';
import { contentAdminHandlers } from './content/admin';
import { popUpData, popUpHandlers } from './content/pop-ups';
import { contentHandlers } from './content/public';
import { dictionaryHandlers } from './dictionary';
import { figureHandlers } from './figures';
import { lawyerAdminHandlers } from './lawyers/admin';
import { directoryHandlers } from './lawyers/directory';
import { pictureHandlers, removeUnusedPictures } from './pictures';
import { searchEngineHandlers } from './search-engines';

export { countWaitingCases } from './cases/cases';
export { describePage } from './search-engines';

export const websiteModule = {
  handlers: (services: Services) => ({
    ...dictionaryHandlers(services),
    ...contentHandlers(services),
    ...contentAdminHandlers(services),
    ...popUpHandlers(services),
    ...pictureHandlers(services),
    ...figureHandlers(services),
    ...searchEngineHandlers(services),
    ...directoryHandlers(services),
    ...lawyerAdminHandlers(services),
    ...senderHandlers(services),
    ...queueHandlers(services),
  }),
  jobs: (services: Services): JobHandlers => ({
    'case-mail': { run: ({ id }) => mailAnswer(services, id) },
    'sweep-website': {
      async run() {
        await eraseOldCases(services.db);
        await removeUnusedPictures(services.db);
      },
    },
  }),
  personalData: [caseData, popUpData],
};
