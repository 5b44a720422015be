export { apiKeys } from './api-keys';
export { webhooks } from './webhooks';
