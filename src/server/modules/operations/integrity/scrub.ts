import { and, asc, eq, lt } from 'drizzle-orm';
import type { Scrub } from '#generated/types';
import { only, type Db } from '../../../db/database';
import type { JobHandlers } from '../../../jobs/registry';
import type { Uses } from '../../../services';
import { DAY, fromNow, HOUR } from '../../../time';
import { damage, scrub } from '../tables';
import { checkSlice, recheckUnit, type IntegrityServices } from './slice';
import { addCounts, NOTHING_CHECKED } from './stage';

const RECHECK_MS = 2000;
const REST_MS = DAY;

export async function describeScrub(db: Db): Promise<Scrub> {
  const [state] = await db.select().from(scrub);
  return { runningSince: state?.startedAt?.toISOString(), lastPass: state?.lastPass ?? undefined };
}

/** Checks the next slice and moves the place on. False if no pass is due, or another run was quicker. */
export async function scrubSlice(services: IntegrityServices, signal?: AbortSignal): Promise<boolean> {
  const { db } = services;
  await db.insert(scrub).values({ id: 1 }).onConflictDoNothing();
  const { step, cursor, lastPass, ...state } = only(await db.select().from(scrub));
  if (!cursor && lastPass && new Date(lastPass.finishedAt) > fromNow(-REST_MS)) return false;

  const startedAt = state.startedAt ?? new Date();
  const slice = await checkSlice(services, { cursor: cursor ?? undefined }, signal);
  const checked = addCounts(state.checked ?? NOTHING_CHECKED, slice.checked);
  const pass = { startedAt: startedAt.toISOString(), finishedAt: new Date().toISOString(), checked };
  const place = slice.next
    ? { cursor: slice.next, startedAt, checked }
    : { cursor: null, startedAt: null, checked: null, lastPass: pass };
  const moved = await db
    .update(scrub)
    .set({ ...place, step: step + 1 })
    .where(and(eq(scrub.id, 1), eq(scrub.step, step)))
    .returning({ id: scrub.id });
  return moved.length > 0;
}

/** So that a mended fault need not wait for the next pass. False if none is due. */
async function recheckOldest(services: IntegrityServices, signal: AbortSignal) {
  const [oldest] = await services.db
    .select({ unit: damage.unit })
    .from(damage)
    .where(lt(damage.checkedAt, fromNow(-HOUR)))
    .orderBy(asc(damage.checkedAt))
    .limit(1);
  if (oldest) await recheckUnit(services, oldest.unit, signal);
  return oldest !== undefined;
}

async function repeatFor(ms: number, signal: AbortSignal, step: () => Promise<boolean>) {
  const deadline = Date.now() + ms;
  while (!signal.aborted && Date.now() < deadline) if (!(await step())) return;
}

export const scrubJobs = (services: IntegrityServices & Uses<'config'>): JobHandlers => ({
  scrub: {
    async run(_, { signal }) {
      await repeatFor(services.config.scrubMs, signal, () => scrubSlice(services, signal));
      await repeatFor(RECHECK_MS, signal, () => recheckOldest(services, signal));
    },
  },
});
