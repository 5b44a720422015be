// Anchors checkpoints on an EVM chain. A transaction is stored before it is sent, so a crash never loses one.
import { and, asc, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { OutsideProof } from '#generated/types';
import { anchorData, type Anchor, type OnChain } from '#proof';
import type { Db } from '../../db/database';
import type { JobHandler } from '../../jobs/registry';
import type { Chain, SignedTransaction } from '../../outside';
import type { Uses } from '../../services';
import type { ChainConfig } from '../../settings/outside';
import { fromNow, MINUTE } from '../../time';
import { checkpoints } from '../log';
import { checkpointOf, entriesIn, uncovered } from './coverage';
import { callTrustService, describeTrustService, trustService } from './trust-services';
import { anchors, type AnchorRow } from './tables';

/** A confirmed anchor is watched for this many more blocks. */
const WATCHED_BLOCKS = 128;
const REPRICE_AFTER_MS = 3 * MINUTE;
const STUCK_AFTER_MS = 15 * MINUTE;
const MAX_POLL_MS = 15_000;

const asTrustService = ({ id, name }: ChainConfig) => trustService('chain', String(id), name);

const isThis = ({ serviceId, logId, size }: AnchorRow) =>
  and(eq(anchors.serviceId, serviceId), eq(anchors.logId, logId), eq(anchors.size, size));

const watched = (db: Db, config: ChainConfig) =>
  db
    .select({ anchor: anchors, note: checkpoints.note })
    .from(anchors)
    .innerJoin(checkpoints, checkpointOf(anchors))
    .where(and(eq(anchors.serviceId, asTrustService(config).id), sql`not ${anchors.isFinal}`))
    .orderBy(asc(anchors.createdAt));

/** Each anchor costs money, so a log gets at most one in each interval. */
const nextDue = async (db: Db, config: ChainConfig) =>
  (await uncovered(db, anchors, asTrustService(config).id)).find(
    ({ coveredAt }) => !coveredAt || coveredAt.getTime() + config.gapMs <= Date.now(),
  );

/** Any of the transactions that were signed for it may be the one that was mined. */
async function locate(chain: Chain, { attempts, confirmed }: AnchorRow) {
  const hashes = attempts.map(({ hash }) => hash).reverse();
  for (const transaction of new Set(confirmed ? [confirmed.transaction, ...hashes] : hashes)) {
    const found = await chain.find(transaction);
    if (found) return { ...found, transaction };
  }
  return undefined;
}

function standingOf(config: ChainConfig, found: (OnChain & { transaction: string }) | undefined) {
  if (!found || found.confirmations < config.confirmations) return { confirmed: null, isFinal: false };
  const { transaction, blockNumber, blockHash, time, confirmations } = found;
  const explorerUrl = config.explorer?.replace('{tx}', transaction);
  return {
    confirmed: {
      chainId: config.id,
      transaction,
      blockNumber,
      blockHash,
      time: time.toISOString(),
      explorerUrl,
    },
    isFinal: confirmations >= config.confirmations + WATCHED_BLOCKS,
  };
}

async function send(
  db: Db,
  chain: Chain,
  anchor: AnchorRow,
  note: string,
  { sender, nonce }: Pick<SignedTransaction, 'sender' | 'nonce'>,
) {
  const data = anchorData(note);
  // Another transaction may have taken the nonce, or a reorganisation given an earlier one back.
  const usable = anchor.attempts.filter((attempt) => attempt.sender === sender && attempt.nonce === nonce);
  const last = usable.at(-1);
  const isSlow = last && last.signedAt + REPRICE_AFTER_MS < Date.now();
  const next = last ? (isSlow && (await chain.reprice(data, last))) || last : await chain.sign(data, nonce);
  if (next !== last) {
    const added = JSON.stringify([{ ...next, signedAt: Date.now() }]);
    await db
      .update(anchors)
      .set({ attempts: sql`${anchors.attempts} || ${added}::text::jsonb` })
      .where(isThis(anchor));
  }
  await chain.publish(next);
  if (usable.some(({ signedAt }) => signedAt + STUCK_AFTER_MS < Date.now()))
    throw new Error(`The transaction ${next.hash} is still not mined`);
}

async function advance(db: Db, chain: Chain, config: ChainConfig, signal: AbortSignal) {
  // Read first: if one of ours is mined meanwhile, it is then found, and not taken for another's.
  const account = await chain.nextNonce();
  const isIdle = (await watched(db, config)).every(({ anchor }) => anchor.confirmed);
  const due = isIdle && (await nextDue(db, config));
  if (due)
    await db
      .insert(anchors)
      .values({ serviceId: asTrustService(config).id, logId: due.logId, size: due.size })
      .onConflictDoNothing();

  const unmined = [];
  const dropped = [];
  for (const { anchor, note } of await watched(db, config)) {
    signal.throwIfAborted();
    const found = await locate(chain, anchor);
    const standing = standingOf(config, found);
    if (standing.isFinal || standing.confirmed?.blockHash !== anchor.confirmed?.blockHash) {
      await db.update(anchors).set(standing).where(isThis(anchor));
    }
    if (anchor.confirmed && anchor.confirmed.blockHash !== found?.blockHash)
      dropped.push(anchor.confirmed.blockNumber);
    if (!found) unmined.push({ anchor, note });
  }
  // One at a time, since they would share a nonce.
  if (unmined[0]) await send(db, chain, unmined[0].anchor, unmined[0].note, account);
  if (dropped.length > 0)
    throw new Error(
      `The chain dropped block ${dropped.join(', ')}. Its anchor is withdrawn until it is confirmed again`,
    );
}

export function anchorJob({
  db,
  config: settings,
  outside,
}: Uses<'db' | 'config' | 'outside'>): JobHandler<object> {
  const [config, openChain] = [settings.outside.chain, outside.openChain];
  if (!config || !openChain) return { run: () => Promise.resolve() };
  const service = asTrustService(config);
  const gapMs = Math.min(config.gapMs, MAX_POLL_MS);
  const isNeeded = async () =>
    (await watched(db, config)).length > 0 || (await nextDue(db, config)) !== undefined;
  return {
    findDue: async () => ((await isNeeded()) ? [{}] : []),
    async run(_, { signal }) {
      const call = async () => advance(db, await openChain(), config, signal);
      const againAt = await callTrustService(db, service, { signal, gapMs, isNeeded, call });
      if (againAt) return againAt;
      // Entries may be waiting for the end of their interval.
      return (await uncovered(db, anchors, service.id)).length > 0 ? fromNow(gapMs) : undefined;
    },
  };
}

export async function describeChains({
  db,
  config: {
    outside: { chain },
  },
}: Uses<'db' | 'config'>) {
  if (!chain) return [];
  const behind = await uncovered(db, anchors, asTrustService(chain).id, isNotNull(anchors.confirmed));
  return [await describeTrustService(db, asTrustService(chain), entriesIn(behind))];
}

export function describeAnchor(
  party: string,
  { time, transaction, blockNumber, explorerUrl }: Anchor,
): OutsideProof {
  return { kind: 'chain', party, time, transaction, blockNumber, explorerUrl };
}

export async function lastAnchorOf(db: Db, config: ChainConfig, logId: number) {
  const { id, name } = asTrustService(config);
  const [last] = await db
    .select({ confirmed: anchors.confirmed })
    .from(anchors)
    .where(and(eq(anchors.serviceId, id), eq(anchors.logId, logId), isNotNull(anchors.confirmed)))
    .orderBy(desc(anchors.size))
    .limit(1);
  return last?.confirmed ? describeAnchor(name, last.confirmed) : undefined;
}
