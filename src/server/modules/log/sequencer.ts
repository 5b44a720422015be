import { sign } from 'node:crypto';
import { hex } from '@scure/base';
import { asc, eq, isNull, sql } from 'drizzle-orm';
import { appendLeaves, encodeWitnessKey, leafHash, parseLogKey, signCheckpoint, subtreesOf } from '#proof';
import { only, transact, type Tx } from '../../db/database';
import type { Keyring } from '../../keyring';
import type { Uses } from '../../services';
import { latestCheckpoint, selectCurrentLog } from './log';
import { checkpoints, logEntries, logNodes, logs, type LogRow } from './tables';
import { hashRanges, loadNodes } from './tree';

const BATCH_SIZE = 1000;

/** Adds pending entries, and returns a look-up of their ids. */
export async function submitEntries(tx: Tx, digests: string[]): Promise<(digest: string) => number> {
  const rows = await tx
    .insert(logEntries)
    .values(digests.map((digest) => ({ digest })))
    .returning({ id: logEntries.id, digest: logEntries.digest });
  return (digest) => only(rows.filter((row) => row.digest === digest)).id;
}

/** The lock on the head row makes one sequencer at a time, so indexes have no gap and no twin. */
async function lockHead(tx: Tx, keyring: Keyring): Promise<LogRow> {
  const log = only(await selectCurrentLog({ db: tx, keyring }).for('no key update'));
  // A key is retired under this lock, so one that is still current now stays so until the commit.
  await keyring.refresh(tx);
  return log.keyId === keyring.log.id ? log : lockHead(tx, keyring);
}

function numberBatch({ db, keyring }: Uses<'db' | 'keyring'>) {
  return transact(db, async (tx) => {
    const log = await lockHead(tx, keyring);
    const pending = await tx
      .select()
      .from(logEntries)
      .where(isNull(logEntries.index))
      .orderBy(asc(logEntries.id))
      .limit(BATCH_SIZE);
    if (pending.length === 0) return { isLast: true };

    const subtrees = subtreesOf({ start: 0, end: log.size });
    const edge = subtrees.map(await loadNodes(tx, log.id, subtrees));
    const nodes = appendLeaves(
      edge,
      pending.map(({ digest }) => leafHash(hex.decode(digest))),
    );
    await tx.insert(logNodes).values(nodes.map((node) => ({ ...node, logId: log.id })));

    const ids = sql`${`{${pending.map(({ id }) => id).join()}}`}::bigint[]`;
    await tx
      .update(logEntries)
      .set({
        logId: log.id,
        index: sql`${log.size}::bigint + array_position(${ids}, ${logEntries.id}) - 1`,
        enteredAt: new Date(),
      })
      .where(sql`${logEntries.id} = any(${ids})`);
    const size = log.size + pending.length;
    await tx.update(logs).set({ size }).where(eq(logs.id, log.id));
    return { isLast: pending.length < BATCH_SIZE };
  });
}

/** Under the lock too: a smaller checkpoint that came late would change proofs that have been shown. */
export function signHead({ db, keyring }: Uses<'db' | 'keyring'>) {
  return transact(db, async (tx) => {
    const { id, size, verifierKey } = await lockHead(tx, keyring);
    if (size <= ((await latestCheckpoint(tx, id))?.size ?? 0)) return;
    const root = only(await hashRanges(tx, id, [{ start: 0, end: size }]));
    const note = signCheckpoint({ size, root }, parseLogKey(verifierKey), (body) =>
      sign(null, body, keyring.log.privateKey),
    );
    await tx
      .insert(checkpoints)
      .values({ logId: id, size, root: hex.encode(root), note, signedAt: new Date() });
  });
}

/** Queues the jobs that take the latest checkpoint to the witnesses and the chain. */
async function publishCheckpoint({ db, jobs, config }: Uses<'db' | 'jobs' | 'config'>) {
  const { witnesses, chain } = config.outside;
  if (witnesses.length === 0 && !chain) return;
  const payloads = witnesses.map(({ key }) => ({ witnessKey: encodeWitnessKey(key) }));
  await transact(db, async (tx) => {
    await jobs.enqueue(tx, 'request-cosignatures', payloads);
    if (chain) await jobs.enqueue(tx, 'anchor-checkpoints', [{}]);
  });
}

/**
 * Numbers every pending entry and signs the result. Signing comes after the commit,
 * so no signature ever exists for a tree that a crash could take back.
 */
export async function sequence(services: Uses<'db' | 'keyring' | 'jobs' | 'config'>): Promise<void> {
  const { isLast } = await numberBatch(services);
  await signHead(services);
  await (isLast ? publishCheckpoint(services) : sequence(services));
}
