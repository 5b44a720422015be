import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { only } from '../../../db/database';
import type { Uses } from '../../../services';
import { fromNow } from '../../../time';
import { hostTurns } from '../tables';

/** Books the host's next free moment in the database, so that the rate holds across monitors and workers. */
export async function takeTurn(
  { db, config }: Uses<'db' | 'config'>,
  host: string,
  askedGapMs: number,
  signal: AbortSignal,
) {
  const gapMs = Math.max(config.monitoring.gapMs, askedGapMs);
  if (gapMs === 0) return;
  const after = fromNow(gapMs);
  const { nextAt } = only(
    await db
      .insert(hostTurns)
      .values({ host, nextAt: after })
      .onConflictDoUpdate({
        target: hostTurns.host,
        set: {
          nextAt: sql`greatest(excluded.next_at, ${hostTurns.nextAt} + ${gapMs} * interval '1 millisecond')`,
        },
      })
      .returning(),
  );
  await sleep(Math.max(0, +nextAt - gapMs - Date.now()), undefined, { signal });
}
