// Court bundles. `exhibits` finds what each exhibit shows, `print` makes pages of it on another thread,
// `papers` writes the list and the guide, and `editions` builds, keeps and hands out the result.
// `stills` keeps the moments of a video that users mark for it.
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { buildJob } from './editions/build';
import { editionHandlers } from './editions/handlers';
import { lookUpHandlers } from './editions/register';
import { shareHandlers } from './editions/sharing';
import { exhibitHandlers } from './exhibits/handlers';
import { createFolderCache } from './folder-cache';
import { bundleHandlers } from './handlers';
import { bundleData } from './personal-data';
import { stillHandlers } from './stills/handlers';
import { stillData } from './stills/personal-data';
import { bundleFiles } from './tables';

export { bundleEditions, bundleRegister, bundles } from './tables';

export const bundlesModule = {
  handlers(services: Services) {
    const viewing = { ...services, cache: createFolderCache(services) };
    return {
      ...bundleHandlers(services),
      ...stillHandlers(services),
      ...exhibitHandlers(viewing),
      ...editionHandlers(viewing),
      ...shareHandlers(viewing),
      ...lookUpHandlers(services),
    };
  },
  jobs: (services: Services): JobHandlers => ({ 'build-bundle': buildJob(services) }),
  personalData: [bundleData, stillData],
  blobTables: [bundleFiles],
};
