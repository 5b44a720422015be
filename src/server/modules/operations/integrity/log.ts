// Each leaf is recomputed from its entry, each node from the two below it, and each root from its nodes.
// That covers the whole tree, and reports a fault only at the damaged node, not at every node above it.
import { hex } from '@scure/base';
import { and, asc, between, eq, gt, gte, or } from 'drizzle-orm';
import { decodePem, joinSubtrees, leafHash, openCheckpoint, parseLogKey, subtreesOf } from '#proof';
import { attempt } from '#rules/attempt';
import type { Db } from '../../../db/database';
import { keys } from '../../../keyring';
import { checkpoints, logEntries, logNodes, logs } from '../../log';
import { fault, faultOf } from './faults';
import type { Stage } from './stage';

/** Entries in one unit. Each may have a checkpoint, whose signature takes some milliseconds. */
export const STRETCH = 128;

const range = (start: number, end: number) => Array.from({ length: end - start }, (_, at) => start + at);

/** For each level, the nodes that the entries from `start` to `end` complete. */
function levelsOf(start: number, end: number) {
  const levels = [];
  for (let level = 0; level === 0 || 2 ** level <= end; level++)
    levels.push({ level, first: Math.floor(start / 2 ** level), end: Math.floor(end / 2 ** level) });
  return levels;
}

async function readStretch(db: Db, logId: number, start: number) {
  const [head] = await db
    .select({ log: logs, publicPart: keys.publicPart })
    .from(logs)
    .innerJoin(keys, eq(keys.id, logs.keyId))
    .where(eq(logs.id, logId));
  if (!head || start > head.log.size) return undefined;
  const end = Math.min(start + STRETCH, head.log.size);
  const levels = levelsOf(start, end);
  const entriesOfLog = eq(logEntries.logId, logId);
  const checkpointsOfLog = eq(checkpoints.logId, logId);
  // The node before the first of each level is a left child, or part of a root.
  const wanted = levels.map(({ level, first, end }) =>
    and(eq(logNodes.logId, logId), eq(logNodes.level, level), between(logNodes.index, first - 1, end - 1)),
  );
  const isLast = end < start + STRETCH;
  const beyond = async () =>
    (await db.$count(logEntries, and(entriesOfLog, gte(logEntries.index, end)))) +
    (await db.$count(checkpoints, and(checkpointsOfLog, gt(checkpoints.size, end))));
  return {
    ...{ ...head, start, end, levels },
    entries: await db
      .select()
      .from(logEntries)
      .where(and(entriesOfLog, between(logEntries.index, start, end - 1))),
    nodes: await db
      .select()
      .from(logNodes)
      .where(or(...wanted)),
    signed: await db
      .select()
      .from(checkpoints)
      .where(and(checkpointsOfLog, between(checkpoints.size, start + 1, end)))
      .orderBy(asc(checkpoints.size)),
    overruns: isLast && (await beyond()) > 0,
  };
}

type Stretch = NonNullable<Awaited<ReturnType<typeof readStretch>>>;

function checkTree({ start, end, levels, entries, nodes }: Stretch) {
  const stored = new Map(nodes.map(({ level, index, hash }) => [`${level}/${index}`, hash]));
  const hashAt = (level: number, index: number) => stored.get(`${level}/${index}`);
  const hashOfSubtrees = (hashes: (Uint8Array | undefined)[]) =>
    hashes.every((hash) => hash !== undefined) ? hex.encode(joinSubtrees(hashes)) : undefined;

  const digests = new Map(entries.map(({ index, digest }) => [index, digest]));
  const changed = range(start, end).filter((index) => {
    const [digest, leaf] = [digests.get(index), hashOfSubtrees([hashAt(0, index)])];
    return (
      digest !== undefined &&
      leaf !== undefined &&
      leaf !== attempt(() => hex.encode(leafHash(hex.decode(digest))))
    );
  });
  const wrongNodes = levels.flatMap(({ level, first, end }) =>
    range(first, end)
      .filter((index) => {
        const own = hashOfSubtrees([hashAt(level, index)]);
        const below = hashOfSubtrees([hashAt(level - 1, 2 * index), hashAt(level - 1, 2 * index + 1)]);
        return own === undefined || (below !== undefined && own !== below);
      })
      .map((index) => `${level}/${index}`),
  );
  return {
    /** Undefined if a node is missing, which is a fault of its own. */
    rootAt: (size: number) =>
      hashOfSubtrees(subtreesOf({ start: 0, end: size }).map(({ level, index }) => hashAt(level, index))),
    faults: [
      ...faultOf(
        'logGap',
        range(start, end).filter((index) => !digests.has(index)),
      ),
      ...faultOf('logEntry', changed),
      ...faultOf('logNode', wrongNodes),
    ],
  };
}

/** The key that packages and the trust file name, if it is the keyring's. */
const keyOf = ({ log, publicPart }: Stretch) =>
  attempt(() => {
    const key = parseLogKey(log.verifierKey);
    const isOurs = hex.encode(decodePem('PUBLIC KEY', publicPart)[0]).endsWith(hex.encode(key.publicKey));
    return isOurs && key.origin === log.origin ? key : undefined;
  });

function checkCheckpoints(stretch: Stretch, rootAt: (size: number) => string | undefined) {
  const key = keyOf(stretch);
  if (!key) return stretch.start === 0 ? [fault('logKey')] : [];
  const unsigned: number[] = [];
  const different: number[] = [];
  for (const { size, root, note } of stretch.signed) {
    const opened = attempt(() => openCheckpoint(note, key));
    if (!opened) unsigned.push(size);
    else if (opened.size !== size || hex.encode(opened.root) !== root || (rootAt(size) ?? root) !== root)
      different.push(size);
  }
  return [...faultOf('checkpointSignature', unsigned), ...faultOf('checkpointRoot', different)];
}

/** A key is a log's id and the first index of a stretch. */
export const logStage: Stage = {
  name: 'log',
  async keysAfter(db, key, limit) {
    const [lastId = 0, lastStart = 0] = key?.split('/').map(Number) ?? [];
    for (const { id, size } of await db
      .select()
      .from(logs)
      .where(gte(logs.id, lastId))
      .orderBy(asc(logs.id))) {
      const first = id === lastId ? Math.floor(lastStart / STRETCH) + 1 : 0;
      const end = Math.min(first + limit, Math.floor(size / STRETCH) + 1);
      if (first < end) return range(first, end).map((at) => `${id}/${at * STRETCH}`);
    }
    return [];
  },
  async check({ db }, key) {
    const [logId = 0, start = 0] = key.split('/').map(Number);
    // One snapshot, or a batch that is numbered meanwhile would seem to lie beyond the head.
    const stretch = await db.transaction((tx) => readStretch(tx, logId, start), {
      isolationLevel: 'repeatable read',
    });
    if (!stretch) return undefined;
    const { log, entries, signed, overruns } = stretch;
    const { faults, rootAt } = checkTree(stretch);
    return {
      subject: log.origin,
      faults: [
        ...faults,
        ...checkCheckpoints(stretch, rootAt),
        ...(overruns ? [fault('logSize', { size: log.size })] : []),
      ],
      counts: { logEntries: entries.length, checkpoints: signed.length },
    };
  },
};
