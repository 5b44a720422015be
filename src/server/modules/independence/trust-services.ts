// Work for an outside party waits in our own tables, not in the job queue, so no outage is long enough to lose it.
import { and, eq, gt, lte } from 'drizzle-orm';
import type { OutsideParty, PartyKind } from '#generated/types';
import type { Db } from '../../db/database';
import type { Puller } from '../../jobs/job';
import type { Uses } from '../../services';
import { fromNow, MINUTE } from '../../time';
import { trustServices } from './tables';

/** It only spares a party needless calls. Turns that overlap are still safe. */
const LEASE_MS = MINUTE;
const MAX_BACKOFF_MS = MINUTE;
const MAX_PROBLEM_LENGTH = 500;

export interface TrustService {
  id: string;
  kind: PartyKind;
  name: string;
}

/** `key` is what makes it the same party: a name, a public key or a chain's id. */
export const trustService = (kind: PartyKind, key: string, name = key): TrustService => ({
  id: `${kind}:${key}`,
  kind,
  name,
});

interface Errand {
  /** A cheap read, so that an idle party costs no write. */
  isNeeded: () => Promise<boolean>;
  run: (signal: AbortSignal) => Promise<void>;
  /** After a success. */
  restMs?: number;
}

const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message + (error.cause ? `: ${reasonOf(error.cause)}` : '') : String(error);

async function takeTurn(db: Db, party: TrustService) {
  const dueAt = fromNow(LEASE_MS);
  const [turn] = await db
    .insert(trustServices)
    .values({ ...party, dueAt })
    .onConflictDoUpdate({
      target: trustServices.id,
      set: { dueAt, name: party.name },
      setWhere: lte(trustServices.dueAt, new Date()),
    })
    .returning();
  return turn;
}

/** Runs the errand in one process at a time, records how it went, and tries again for ever. */
export function partyPuller(
  { db, logger }: Uses<'db' | 'logger'>,
  party: TrustService,
  errand: Errand,
): Puller {
  const isThis = eq(trustServices.id, party.id);
  const record = (set: Partial<typeof trustServices.$inferInsert>) =>
    db.update(trustServices).set(set).where(isThis);
  return {
    name: party.id,
    slots: 1,
    async pull(signal) {
      const isResting = await db.$count(trustServices, and(isThis, gt(trustServices.dueAt, new Date())));
      const turn = !isResting && (await errand.isNeeded()) && (await takeTurn(db, party));
      if (!turn) return false;
      try {
        await errand.run(signal);
        await record({ dueAt: fromNow(errand.restMs ?? 0), failures: 0, lastSuccessAt: new Date() });
        return true;
      } catch (error) {
        if (signal.aborted) {
          await record({ dueAt: new Date() });
          return false;
        }
        // The party chose some of these words, and PostgreSQL refuses a NUL.
        const problem = reasonOf(error)
          .replace(/\p{Cc}+/gu, ' ')
          .slice(0, MAX_PROBLEM_LENGTH);
        logger.warn({ party: party.name, problem }, 'An outside party gave no proof');
        await record({
          dueAt: fromNow(Math.min(1000 * 2 ** turn.failures, MAX_BACKOFF_MS)),
          failures: turn.failures + 1,
          lastProblem: problem,
          lastProblemAt: new Date(),
        });
        return false;
      }
    },
  };
}

export async function describeTrustService(
  db: Db,
  { id, kind, name }: TrustService,
  backlog: number,
): Promise<OutsideParty> {
  const [row] = await db.select().from(trustServices).where(eq(trustServices.id, id));
  const healthy = row?.lastSuccessAt ? 'working' : 'untried';
  return {
    ...{ kind, name, backlog },
    state: row?.failures ? 'failing' : healthy,
    lastSuccessAt: row?.lastSuccessAt?.toISOString(),
    lastProblem: row?.lastProblem ?? undefined,
    lastProblemAt: row?.lastProblemAt?.toISOString(),
  };
}

/** Lets every call end before it throws, so that one that fails holds up no other and none outlives its turn. */
export async function allOrFirstFailure(calls: Promise<unknown>[]) {
  for (const outcome of await Promise.allSettled(calls))
    if (outcome.status === 'rejected') throw outcome.reason;
}
