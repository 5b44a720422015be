// A phone's own screen recording, with the platform's codes at its start and its end.
import { inArray } from 'drizzle-orm';
import { idsOf } from '../../db/database';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { familyIds, type PersonalData } from '../accounts';
import { checkJob, releaseParts } from './check';
import { consoleHandlers, describeRecording, seenBy } from './console';
import { phoneHandlers } from './phone';
import { guidedRecordings as table } from './tables';

export { guidedCodes } from './tables';

const guidedData: PersonalData = {
  collect: async ({ db }, caller) => ({
    'guided-recordings.json': (await db.select().from(table).where(seenBy(db, caller))).map((row) => ({
      ...describeRecording(row),
      ...row.notes,
    })),
  }),
  keeps: [table],
  async erase(tx, holderId) {
    const rows = await tx
      .delete(table)
      .where(inArray(table.accountId, familyIds(tx, holderId)))
      .returning({ received: table.received });
    for (const { received } of rows) if (received) await releaseParts(tx, received);
  },
  async purge(tx, records) {
    await tx.delete(table).where(inArray(table.attestationId, idsOf(records)));
  },
};

export const guidedModule = {
  handlers: (services: Services) => ({ ...consoleHandlers(services), ...phoneHandlers(services) }),
  jobs: (services: Services): JobHandlers => ({ 'check-recording': checkJob(services) }),
  personalData: [guidedData],
};
