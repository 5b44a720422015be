import { and, asc, eq, inArray, lt, type SQL } from 'drizzle-orm';
import { sha256Hex, toBytes } from '#proof';
import { only, transact, type Tx } from '../../../db/database';
import type { TimestampAuthority, Uses } from '../../../services';
import { fromNow, MINUTE } from '../../../time';
import { sequence } from '../../log';
import { announceEnded } from '../announce';
import { endHoldsOf } from '../charging';
import { extendChains } from '../records/custody';
import { perRow } from '../records/per-row';
import { mayMove, moveAll } from '../records/status';
import { inSteps, loadOfRow } from '../records/steps';
import { attestations, timestamps, type AttestationRow } from '../tables';
import { wantTimestamps } from './outside/timestamps';

type SealServices = Uses<'db' | 'keyring' | 'authority' | 'jobs' | 'config'>;

export const SEAL_BATCH = 100;

interface Stamped {
  id: string;
  name: 'seal' | 'sealForPreview' | 'sealUnpaid';
  digest: string;
  stamp: Awaited<ReturnType<TimestampAuthority['stamp']>>;
}

/** A few statements for the whole batch, and one new version of each row, because each version enters every index. */
async function markSealed(tx: Tx, stamped: Stamped[]): Promise<AttestationRow[]> {
  const { id, sealedAt } = attestations;
  const { ids, heads } = await extendChains(
    tx,
    and(
      inArray(
        id,
        stamped.map((one) => one.id),
      ),
      mayMove('seal'),
    ),
    (rowId) => ({ event: 'sealed', detail: only(stamped.filter((one) => one.id === rowId)).digest }),
  );
  const locked = stamped.filter((one) => ids.includes(one.id));
  const set = {
    ...heads,
    sealedAt: perRow(
      id,
      sealedAt,
      locked.map((one) => [one.id, one.stamp.time]),
    ),
  };
  const sealed: AttestationRow[] = [];
  for (const name of new Set(locked.map((one) => one.name))) {
    const alike = locked.filter((one) => one.name === name).map((one) => one.id);
    sealed.push(...(await moveAll(tx, alike, name, { set })));
  }
  return sealed;
}

async function saveSeals(services: SealServices, tx: Tx, stamped: Stamped[]) {
  const { authority } = services;
  const sealed = await markSealed(tx, stamped);
  if (sealed.length === 0) return;
  await tx.insert(timestamps).values(
    stamped
      .filter(({ id }) => sealed.some((row) => row.id === id))
      .map(({ id, stamp }) => ({
        ...stamp,
        attestationId: id,
        authority: authority.name,
        independent: authority.independent,
      })),
  );
  await wantTimestamps(services, tx, sealed);
  await endHoldsOf(tx, sealed);
  await announceEnded(services, tx, sealed);
}

async function sealWhere(services: SealServices, which: SQL): Promise<number> {
  const { db, authority } = services;
  // Read before sequencing, so that the entry of each one read is certain to be sequenced.
  const waiting = await db
    .select({
      id: attestations.id,
      manifest: attestations.manifest,
      wantsPreview: attestations.wantsPreview,
      wantsPayment: attestations.wantsPayment,
      load: loadOfRow,
    })
    .from(attestations)
    .where(and(which, eq(attestations.status, 'uploading')))
    .orderBy(asc(attestations.id))
    .limit(SEAL_BATCH);
  if (waiting.length === 0) return 0;
  await sequence(services);

  const stamped = await Promise.all(
    waiting.map(async ({ id, manifest, wantsPreview, wantsPayment, load }) => {
      if (manifest === null) throw new Error(`The attestation ${id} has no manifest`);
      const bytes = toBytes(manifest);
      const name = wantsPayment ? 'sealUnpaid' : wantsPreview ? 'sealForPreview' : 'seal';
      return { id, name, load, digest: sha256Hex(bytes), stamp: await authority.stamp(bytes) } as const;
    }),
  );
  for (const step of inSteps(stamped, ({ load }) => load))
    await transact(db, (tx) => saveSeals(services, tx, step));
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
