import { platformHandlers } from './handlers';

export { findPlatform } from './admin';
export { publicDictionary } from './dictionary/public';
export {
  ENTRIES,
  isOn,
  isSetUp,
  offersFaceCheck,
  paymentFlags,
  requireSettings,
  settingsOf,
  valuesOf,
} from './dictionary/read';
export { hasOfficialAccount, phonePayments, wechatApp } from './dictionary/wechat';
export { PLATFORM_ERRORS } from './errors';
export { linkUnder, pageLink, publicLink, rootFor } from './links';
export { DEFAULT_PLATFORM, ensureDefaultPlatform, getPlatform, visitorPlatform } from './platforms';
export { platformColumn, platforms, type PlatformRow } from './tables';

export const platformsModule = {
  handlers: platformHandlers,
  personalData: [],
};
