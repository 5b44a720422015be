import { expect, vi } from 'vitest';
import { transact } from '../../src/server/db/database';

/** After a test has made a row due by hand, it need not wait for the minute at which the server would notice. */
export const queueDueWork = ({ db, services }) =>
  transact(db, (tx) => services.jobs.enqueue(tx, 'queue-due-work', [{}]));

/** Waits until the operator's page lists such a job, and returns it. */
export const failedJobWith = ({ operator }, expected) =>
  vi.waitUntil(
    async () => {
      const { list } = await operator.call('listFailedJobs');
      return list.find((job) => expect.objectContaining(expected).asymmetricMatch(job));
    },
    { timeout: 90_000, interval: 50 },
  );
