// A trust service is an outside timestamp authority, a witness or a chain. Tables say what each has yet to vouch for.
import { eq, sql } from 'drizzle-orm';
import type { OutsideParty, PartyKind } from '#generated/types';
import { only, type Db } from '../../db/database';
import { fromNow } from '../../time';
import { trustServices } from './tables';

const MAX_PROBLEM_LENGTH = 500;

export interface TrustService {
  id: string;
  kind: PartyKind;
  name: string;
}

/** `key` is what makes it the same service: a name, a public key or a chain's id. */
export const trustService = (kind: PartyKind, key: string, name = key): TrustService => ({
  id: `${kind}:${key}`,
  kind,
  name,
});

const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message + (error.cause ? `: ${reasonOf(error.cause)}` : '') : String(error);

interface TrustServiceCall {
  signal: AbortSignal;
  /** The least time from a success to the next call. */
  gapMs?: number;
  isNeeded: () => Promise<boolean>;
  call: () => Promise<void>;
}

/** A job's work for one service: calls it if needed, records how that went, and returns when to call it again. */
export async function callTrustService(
  db: Db,
  service: TrustService,
  { signal, gapMs = 0, isNeeded, call }: TrustServiceCall,
): Promise<Date | undefined> {
  if (!(await isNeeded())) return undefined;
  const { lastSuccessAt } = only(
    await db
      .insert(trustServices)
      .values(service)
      .onConflictDoUpdate({ target: trustServices.id, set: { name: service.name } })
      .returning(),
  );
  if (lastSuccessAt && lastSuccessAt > fromNow(-gapMs)) return new Date(+lastSuccessAt + gapMs);

  const isThis = eq(trustServices.id, service.id);
  try {
    await call();
  } catch (error) {
    signal.throwIfAborted();
    // The service chose some of these words, and PostgreSQL refuses a NUL.
    const problem = reasonOf(error)
      .replace(/\p{Cc}+/gu, ' ')
      .slice(0, MAX_PROBLEM_LENGTH);
    await db
      .update(trustServices)
      .set({ failures: sql`${trustServices.failures} + 1`, lastProblem: problem, lastProblemAt: new Date() })
      .where(isThis);
    throw new Error(`${service.name}: ${problem}`, { cause: error });
  }
  await db.update(trustServices).set({ failures: 0, lastSuccessAt: new Date() }).where(isThis);
  return (await isNeeded()) ? fromNow(gapMs) : undefined;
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

/** Lets every call end before it throws, so that one that fails holds up no other and none outlives its job. */
export async function allOrFirstFailure(calls: Promise<unknown>[]) {
  for (const outcome of await Promise.allSettled(calls))
    if (outcome.status === 'rejected') throw outcome.reason;
}
