import { not } from 'drizzle-orm';
import type { Config } from '../config';
import { advisoryLock, transact } from '../db/database';
import { openInstallation } from '../installation';
import { isSilent } from '../jobs/processes';
import { processes } from '../jobs/tables';
import { createLogger } from '../logger';
import { StartupError } from '../startup-error';
import { stoppable } from '../stoppable';
import { reopenLog } from './reopen';

/** For data that was put back by other means than `restore`. It runs no job, so the old log signs nothing more. */
export async function reopenInPlace(config: Config) {
  const { origin, stop } = await stoppable(async (onStop) => {
    const { db, keyring, newOrigin } = await openInstallation(config, createLogger('error'), onStop);
    if (newOrigin) return { origin: newOrigin };
    return transact(db, async (tx) => {
      await advisoryLock(tx, 'process list');
      const [running] = config.databaseUrl
        ? await tx
            .select()
            .from(processes)
            .where(not(isSilent(config)))
        : [];
      if (running)
        throw new StartupError(
          `A process on ${running.host} uses this database. Stop every server and worker first.`,
        );
      return { origin: await reopenLog(tx, keyring) };
    });
  });
  await stop();
  return origin;
}
