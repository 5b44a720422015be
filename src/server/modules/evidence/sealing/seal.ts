// Sealing gives a manifest its place in the log and a timestamp. Then the record is paid for, and its owner is told.
import { and, asc, eq, inArray, lt, type SQL } from 'drizzle-orm';
import { sha256Hex, toBytes } from '#proof';
import { inChunks, idsOf, only, perRow, transact, type Tx } from '../../../db/database';
import type { TimestampAuthority, Uses } from '../../../services';
import { fromNow, MINUTE } from '../../../time';
import { sequence } from '../../log';
import { settleReservationsOf } from '../record/charging';
import { extendChains } from '../record/custody';
import { mayTransition, transitionAll } from '../record/status';
import { inSteps, loadOfRow } from '../record/steps';
import { attestations, timestamps, type AttestationRow } from '../tables';
import { wantTimestamps } from './outside/timestamps';

type SealServices = Uses<'db' | 'keyring' | 'authority' | 'jobs' | 'config' | 'announceEnded'>;

const SEAL_BATCH = 100;

interface Timestamped {
  id: string;
  transition: 'seal' | 'sealForPreview' | 'sealUnpaid';
  digest: string;
  token: Awaited<ReturnType<TimestampAuthority['stamp']>>;
}

/** A few statements for them all, and one write of each row, because every write updates every index. */
async function markSealed(tx: Tx, list: Timestamped[]): Promise<AttestationRow[]> {
  const { id, sealedAt } = attestations;
  const { ids, heads } = await extendChains(
    tx,
    and(inArray(id, idsOf(list)), mayTransition('seal')),
    (rowId) => ({
      event: 'sealed',
      detail: only(list.filter((one) => one.id === rowId)).digest,
    }),
  );
  const locked = list.filter((one) => ids.includes(one.id));
  const changes = { ...heads, sealedAt: perRow(id, sealedAt, locked, ({ token }) => token.time) };
  const sealed: AttestationRow[] = [];
  for (const name of new Set(locked.map((one) => one.transition))) {
    const alike = locked.filter((one) => one.transition === name);
    sealed.push(...(await transitionAll(tx, idsOf(alike), name, changes)));
  }
  return sealed;
}

async function saveSeals(services: SealServices, tx: Tx, list: Timestamped[]) {
  const { name: authority, independent } = services.authority;
  const sealed = await markSealed(tx, list);
  if (sealed.length === 0) return;
  const ids = idsOf(sealed);
  await tx
    .insert(timestamps)
    .values(
      list
        .filter(({ id }) => ids.includes(id))
        .map(({ id, token }) => ({ ...token, attestationId: id, authority, independent })),
    );
  await wantTimestamps(services, tx, sealed);
  await services.jobs.enqueue(tx, 'index-notes', [{}]);
  if (sealed.some(({ bytes }) => bytes !== null)) await services.jobs.enqueue(tx, 'read-evidence', [{}]);
  await settleReservationsOf(tx, sealed);
  await services.announceEnded(tx, ids);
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

  const timestamped = await Promise.all(
    waiting.map(async ({ id, manifest, wantsPreview, wantsPayment, load }) => {
      if (manifest === null) throw new Error(`The attestation ${id} has no manifest`);
      const bytes = toBytes(manifest);
      const transition = wantsPayment ? 'sealUnpaid' : wantsPreview ? 'sealForPreview' : 'seal';
      return { id, transition, load, digest: sha256Hex(bytes), token: await authority.stamp(bytes) } as const;
    }),
  );
  for (const step of inSteps(timestamped, ({ load }) => load))
    await transact(db, (tx) => saveSeals(services, tx, step));
  return waiting.length;
}

/** Enters the manifests in the log and timestamps them. Those already sealed are skipped. */
export async function seal(services: SealServices, ids: string[]) {
  for (const some of inChunks(ids, SEAL_BATCH)) await sealWhere(services, inArray(attestations.id, some));
}

/** Seals records that have had a manifest for a while, in case their job was lost or ran out of retries. */
export async function sealMissed(services: SealServices): Promise<void> {
  if ((await sealWhere(services, lt(attestations.createdAt, fromNow(-MINUTE)))) === SEAL_BATCH)
    await sealMissed(services);
}
