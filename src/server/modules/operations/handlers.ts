import type { Handlers } from '../../http/call';
import { countFailedJobs, discardJob, listFailedJobs, retryJob } from '../../jobs/failed-jobs';
import type { Uses } from '../../services';
import { countAccounts } from '../accounts';
import { countUnansweredFeedback } from '../evidence';
import { countPendingVerifications } from '../identity';
import { countPendingInvoices } from '../invoices';
import { countPendingRefunds, countPendingTransfers } from '../money';
import { listAuditEvents } from './audit';

export function operationsHandlers(services: Uses<'db' | 'config' | 'jobs'>) {
  const { db } = services;
  return {
    getOverview: async ({ platformId }) => ({
      accounts: await countAccounts(db, platformId),
      pendingVerifications: await countPendingVerifications(db, platformId),
      unansweredFeedback: await countUnansweredFeedback(db, platformId),
      pendingTransfers: await countPendingTransfers(db, platformId),
      pendingRefunds: await countPendingRefunds(db, platformId),
      pendingInvoices: await countPendingInvoices(db, platformId),
      failedJobs: await countFailedJobs(db),
    }),
    listAuditEvents: (call) => listAuditEvents(services, call),
    listFailedJobs: ({ query }) => listFailedJobs(services, query),
    retryJob: ({ path, commit }) => commit((tx) => retryJob(services, tx, path.id).then(() => null)),
    discardJob: ({ path, commit }) => commit((tx) => discardJob(tx, path.id).then(() => null)),
  } satisfies Partial<Handlers>;
}
