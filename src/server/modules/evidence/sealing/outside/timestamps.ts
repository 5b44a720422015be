import { and, asc, eq } from 'drizzle-orm';
import { toBytes } from '#proof';
import { transact, type Db, type Tx } from '../../../../db/database';
import type { JobHandler } from '../../../../jobs/registry';
import type { OutsideAuthority } from '../../../../outside';
import type { Uses } from '../../../../services';
import {
  allOrFirstFailure,
  callTrustService,
  describeTrustService,
  trustService,
} from '../../../independence';
import { attestations, timestamps, wantedTimestamps } from '../../tables';

const AT_ONCE = 4;

const wantedFrom = (name: string) => eq(wantedTimestamps.authority, name);

/** In the sealing transaction, so that no crash can leave a record that nobody asks about. */
export async function wantTimestamps(services: Uses<'config' | 'jobs'>, tx: Tx, sealed: { id: string }[]) {
  const names = services.config.outside.authorities.map(({ name }) => name);
  const rows = names.flatMap((name) =>
    sealed.map(({ id }) => ({ authority: name, attestationId: id, isBackfill: false })),
  );
  if (rows.length === 0) return;
  await tx.insert(wantedTimestamps).values(rows).onConflictDoNothing();
  await requestTimestamps(services, tx, names);
}

const nextFor = (db: Db, name: string) =>
  db
    .select({ id: attestations.id, manifest: attestations.manifest })
    .from(wantedTimestamps)
    .innerJoin(attestations, eq(attestations.id, wantedTimestamps.attestationId))
    .where(wantedFrom(name))
    .orderBy(asc(wantedTimestamps.isBackfill))
    .limit(AT_ONCE);

async function stampNext(db: Db, authority: OutsideAuthority, signal: AbortSignal) {
  const { name } = authority;
  await allOrFirstFailure(
    (await nextFor(db, name)).map(async ({ id, manifest }) => {
      if (manifest === null) throw new Error(`The attestation ${id} has no manifest`);
      const token = await authority.stamp(toBytes(manifest), signal);
      await transact(db, async (tx) => {
        await tx
          .insert(timestamps)
          .values({ ...token, attestationId: id, authority: name, independent: true })
          .onConflictDoNothing();
        await tx
          .delete(wantedTimestamps)
          .where(and(wantedFrom(name), eq(wantedTimestamps.attestationId, id)));
      });
    }),
  );
}

export function timestampJob({ db, outside }: Uses<'db' | 'outside'>): JobHandler<{ authority: string }> {
  const isNeeded = async (name: string) => (await nextFor(db, name)).length > 0;
  return {
    async findDue() {
      const due = [];
      for (const { name } of outside.authorities) if (await isNeeded(name)) due.push({ authority: name });
      return due;
    },
    async run(payload, { signal }) {
      const authority = outside.authorities.find(({ name }) => name === payload.authority);
      if (!authority) return undefined;
      return callTrustService(db, trustService('authority', authority.name), {
        signal,
        isNeeded: () => isNeeded(authority.name),
        call: () => stampNext(db, authority, signal),
      });
    },
  };
}

/** For once rows have been added to `wantedTimestamps`. */
export const requestTimestamps = ({ jobs }: Uses<'jobs'>, tx: Tx, authorities: string[]) =>
  jobs.enqueue(
    tx,
    'request-timestamps',
    authorities.map((authority) => ({ authority })),
  );

export const describeAuthorities = ({ db, config }: Uses<'db' | 'config'>) =>
  Promise.all(
    config.outside.authorities.map(async ({ name }) =>
      describeTrustService(
        db,
        trustService('authority', name),
        await db.$count(wantedTimestamps, wantedFrom(name)),
      ),
    ),
  );
