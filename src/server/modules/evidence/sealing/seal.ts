import { and, asc, eq, inArray, lt, type SQL } from 'drizzle-orm';
import { sha256Hex, toBytes } from '#proof';
import { transact } from '../../../db/database';
import type { Uses } from '../../../services';
import { fromNow, MINUTE } from '../../../time';
import { sequence } from '../../log';
import { announceEnded } from '../announce';
import { endHoldsOf } from '../charging';
import { recordCustody } from '../records/custody';
import { move } from '../records/status';
import { attestations, timestamps, type AttestationRow } from '../tables';

type SealServices = Uses<'db' | 'keyring' | 'authority' | 'jobs'>;

export const SEAL_BATCH = 100;

async function sealWhere(services: SealServices, which: SQL): Promise<number> {
  const { db, authority } = services;
  // Read before sequencing, so that the entry of each one read is certain to be sequenced.
  const waiting = await db
    .select({
      id: attestations.id,
      manifest: attestations.manifest,
      wantsPreview: attestations.wantsPreview,
      wantsPayment: attestations.wantsPayment,
    })
    .from(attestations)
    .where(and(which, eq(attestations.status, 'uploading')))
    .orderBy(asc(attestations.id))
    .limit(SEAL_BATCH);
  if (waiting.length === 0) return 0;
  await sequence(services);

  const stamped = await Promise.all(
    waiting.map(async ({ id, manifest, wantsPreview, wantsPayment }) => {
      if (manifest === null) throw new Error(`The attestation ${id} has no manifest`);
      const bytes = toBytes(manifest);
      const name = wantsPayment ? 'sealUnpaid' : wantsPreview ? 'sealForPreview' : 'seal';
      return { id, name, digest: sha256Hex(bytes), stamp: await authority.stamp(bytes) } as const;
    }),
  );
  await transact(db, async (tx) => {
    const sealed: AttestationRow[] = [];
    for (const { id, name, digest, stamp } of stamped) {
      const row = await move(tx, id, name, {
        set: { sealedAt: stamp.time },
      });
      if (!row) continue;
      sealed.push(row);
      await tx.insert(timestamps).values({
        ...stamp,
        attestationId: id,
        authority: authority.name,
        independent: authority.independent,
      });
      await recordCustody(tx, id, 'sealed', undefined, digest);
    }
    await endHoldsOf(tx, sealed);
    await announceEnded(services, tx, sealed);
  });
  return waiting.length;
}

/** Enters the manifests in the log and timestamps them. Those already sealed are passed over. */
export const seal = (services: SealServices, ids: string[]) =>
  sealWhere(services, inArray(attestations.id, ids));

/** The net under the job queue: finds whatever has a manifest and was never sealed. */
export async function sealMissed(services: SealServices): Promise<void> {
  if ((await sealWhere(services, lt(attestations.createdAt, fromNow(-MINUTE)))) === SEAL_BATCH)
    await sealMissed(services);
}
