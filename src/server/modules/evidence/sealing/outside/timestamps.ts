import { and, asc, eq } from 'drizzle-orm';
import { toBytes } from '#proof';
import { transact, type Db, type Tx } from '../../../../db/database';
import type { OutsideAuthority } from '../../../../outside';
import type { Uses } from '../../../../services';
import { allOrFirstFailure, describeTrustService, partyPuller, trustService } from '../../../independence';
import { attestations, timestamps } from '../../tables';
import { wantedTimestamps } from './tables';

const AT_ONCE = 4;

const wantedFrom = (name: string) => eq(wantedTimestamps.authority, name);

/** In the sealing transaction, so that no crash can leave a record that nobody asks about. */
export async function wantTimestamps({ config }: Uses<'config'>, tx: Tx, sealed: { id: string }[]) {
  const rows = config.outside.authorities.flatMap(({ name }) =>
    sealed.map(({ id }) => ({ authority: name, attestationId: id, isBackfill: false })),
  );
  if (rows.length > 0) await tx.insert(wantedTimestamps).values(rows).onConflictDoNothing();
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

/** One for each authority, so that one that is down holds up no other. */
export const timestampPullers = (services: Uses<'db' | 'logger' | 'outside'>) =>
  services.outside.authorities.map((authority) =>
    partyPuller(services, trustService('authority', authority.name), {
      isNeeded: async () => (await nextFor(services.db, authority.name)).length > 0,
      run: (signal) => stampNext(services.db, authority, signal),
    }),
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
