export { platformHandlers } from './handlers';
export {
  DEFAULT_PLATFORM,
  ensureDefaultPlatform,
  getPlatform,
  publicLink,
  visitorPlatform,
} from './platforms';
export { platforms } from './tables';
