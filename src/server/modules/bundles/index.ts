import { bundleHandlers } from './handlers';
import { bundleData } from './personal-data';

export const bundlesModule = {
  handlers: bundleHandlers,
  personalData: [bundleData],
};
