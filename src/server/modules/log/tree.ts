import { and, eq, or } from 'drizzle-orm';
import { joinSubtrees, subtreesOf, type LeafRange, type Subtree, type TreeNode } from '#proof';
import type { Db } from '../../db/database';
import { logNodes } from './tables';

/** Reads the subtrees in one query, and returns a look-up for them. */
export async function loadNodes(
  db: Db,
  logId: number,
  subtrees: Subtree[],
): Promise<(subtree: Subtree) => TreeNode> {
  const wanted = subtrees.map(({ level, index }) =>
    and(eq(logNodes.logId, logId), eq(logNodes.level, level), eq(logNodes.index, index)),
  );
  const rows =
    wanted.length > 0
      ? await db
          .select()
          .from(logNodes)
          .where(or(...wanted))
      : [];
  return ({ level, index }) => {
    const node = rows.find((row) => row.level === level && row.index === index);
    if (!node) throw new Error(`The log has lost its node ${level}/${index}`);
    return node;
  };
}

export async function hashRanges(db: Db, logId: number, ranges: LeafRange[]): Promise<Uint8Array[]> {
  const nodeOf = await loadNodes(db, logId, ranges.flatMap(subtreesOf));
  return ranges.map((range) => joinSubtrees(subtreesOf(range).map((subtree) => nodeOf(subtree).hash)));
}
