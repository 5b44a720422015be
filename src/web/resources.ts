import { documents, invitations, logins, settings, subAccounts } from './features/accounts';
import { addresses } from './features/addresses';
import {
  accountsAdmin,
  auditTrail,
  dictionary,
  evidenceOpening,
  failedJobs,
  overview,
  platforms,
} from './features/admin';
import {
  batches,
  captures,
  evidence,
  feedback,
  rightsConfirmations,
  shopCaptures,
  videoCaptures,
} from './features/evidence';
import { reviews } from './features/identity';
import { apiKeys, webhooks } from './features/integrations';
import { messages } from './features/messages';
import type { Resource } from './kit';

/** In the menu's order. */
export const RESOURCES: Resource[] = [
  ...[evidence, captures, shopCaptures, videoCaptures, batches, rightsConfirmations],
  ...[settings, logins, documents, messages, subAccounts, apiKeys, webhooks, invitations, addresses],
  ...[
    overview,
    accountsAdmin,
    reviews,
    feedback,
    evidenceOpening,
    dictionary,
    platforms,
    failedJobs,
    auditTrail,
  ],
];
