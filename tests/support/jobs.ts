import { transact } from '../../src/server/db/database';

/** After a test has made a row due by hand, it need not wait for the minute at which the server would notice. */
export const queueDueWork = ({ db, services }) =>
  transact(db, (tx) => services.jobs.enqueue(tx, 'queue-due-work', [{}]));
