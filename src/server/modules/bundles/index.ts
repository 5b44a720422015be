import { bundleHandlers } from './handlers';
import { bundleData } from './personal-data';

export { bundles } from './tables';

export const bundlesModule = {
  handlers: bundleHandlers,
  personalData: [bundleData],
};
