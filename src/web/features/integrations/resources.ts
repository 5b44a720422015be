import { apiKeys } from './api-keys';
import { webhooks } from './webhooks';

export const resources = [apiKeys, webhooks];
