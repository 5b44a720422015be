import type { Handlers } from '../../http/call';
import { countFailedJobs, discardJob, listFailedJobs, retryJob } from '../../jobs/failed-jobs';
import type { Uses } from '../../services';
import { countAccounts } from '../accounts';
import { countUnansweredFeedback } from '../captures';
import { countPendingVerifications } from '../identity';
import { countPendingInvoices } from '../invoices';
import { missingHolidayYear } from '../judicial';
import { countPendingRefunds, countPendingTransfers } from '../money';
import { countWaitingCases } from '../website';
import { listAuditEvents } from './audit';
import { checkDatabase } from './checkup/database';
import { checkMachine, checkStore } from './checkup/machine';
import { countDamage, listDamage } from './integrity/damage';
import { describeScrub } from './integrity/scrub';
import { checkSlice, recheckDamage } from './integrity/slice';

export function operationsHandlers(
  services: Uses<'db' | 'config' | 'jobs' | 'blobs' | 'logger' | 'capturer' | 'scratchDir'>,
) {
  const { db } = services;
  return {
    getOverview: async ({ platformId }) => ({
      accounts: await countAccounts(db, platformId),
      pendingVerifications: await countPendingVerifications(db, platformId),
      unansweredFeedback: await countUnansweredFeedback(db, platformId),
      pendingTransfers: await countPendingTransfers(db, platformId),
      pendingRefunds: await countPendingRefunds(db, platformId),
      pendingInvoices: await countPendingInvoices(db, platformId),
      waitingCases: await countWaitingCases(db, platformId),
      failedJobs: await countFailedJobs(db),
      damage: await countDamage(db),
      missingHolidayYear: await missingHolidayYear(db, platformId),
    }),
    listAuditEvents: (call) => listAuditEvents(services, call),
    listFailedJobs: ({ query }) => listFailedJobs(services, query),
    retryJob: ({ path, commit }) => commit((tx) => retryJob(services, tx, path.id).then(() => null)),
    discardJob: ({ path, commit }) => commit((tx) => discardJob(services, tx, path.id).then(() => null)),
    checkIntegrity: ({ body }) => checkSlice(services, body),
    listDamage: ({ query }) => listDamage(services, query),
    recheckDamage: ({ path }) => recheckDamage(services, path.id).then(() => null),
    getScrub: () => describeScrub(db),
    getCheckup: async () => ({
      findings: [
        ...(await checkMachine(services)),
        await checkStore(() => Promise.resolve(services.blobs)),
        ...(await checkDatabase(services)),
      ],
    }),
  } satisfies Partial<Handlers>;
}
