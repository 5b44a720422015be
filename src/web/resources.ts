import { documents, invitations, logins, settings, subAccounts } from './features/accounts';
import { addresses } from './features/addresses';
import {
  accountsAdmin,
  auditTrail,
  damage,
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
import { invoiceQueue, offers, prices, reconciliation, refundQueue, transfers } from './features/finance';
import { reviews } from './features/identity';
import { independence } from './features/independence';
import { apiKeys, webhooks } from './features/integrations';
import { invoiceHeaders, invoices } from './features/invoices';
import {
  allOrders,
  bundles,
  desk,
  holidays,
  judicialServices,
  matterTemplates,
  officeRegister,
  offices,
} from './features/judicial';
import { phoneRecordings, processes, recorderFiles, recorders, scenes } from './features/live';
import { messages } from './features/messages';
import { orders, ownedPackages, refunds, spendingLimits, statement, usage } from './features/money';
import { monitors } from './features/monitoring';
import { caseQueue, contentResources, lawyerEntries } from './features/website';
import type { Resource } from './kit';

/** In the menu's order. */
export const RESOURCES: Resource[] = [
  ...[desk, officeRegister, matterTemplates],
  ...[evidence, captures, shopCaptures, videoCaptures, batches, rightsConfirmations, monitors],
  ...[processes, phoneRecordings, ...scenes, recorderFiles, recorders],
  ...[allOrders, ...judicialServices, bundles],
  ...[settings, logins, documents, messages, subAccounts, apiKeys, webhooks, invitations, addresses],
  ...[orders, ownedPackages, statement, usage, refunds, spendingLimits, invoices, invoiceHeaders],
  ...[
    overview,
    accountsAdmin,
    reviews,
    feedback,
    evidenceOpening,
    dictionary,
    platforms,
    offices,
    holidays,
    independence,
    failedJobs,
    damage,
    auditTrail,
  ],
  ...[...contentResources, lawyerEntries, caseQueue],
  ...[prices, offers, transfers, refundQueue, invoiceQueue, reconciliation],
];
