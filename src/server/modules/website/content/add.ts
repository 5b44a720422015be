import { and, eq, max } from 'drizzle-orm';
import { only, type Tx } from '../../../db/database';
import { insertRow } from '../../../http/rows';
import { positionAt } from '../publishing';
import { contents, type ContentRow } from '../tables';

/** Gives it its number and its position. Call `lockSite` first. */
export async function addContent(
  tx: Tx,
  values: Omit<typeof contents.$inferInsert, 'number' | 'position'>,
  end: 'first' | 'last',
): Promise<ContentRow> {
  const { platformId, kind } = values;
  const { last } = only(
    await tx
      .select({ last: max(contents.number) })
      .from(contents)
      .where(and(eq(contents.platformId, platformId), eq(contents.kind, kind))),
  );
  const position = await positionAt(tx, contents, platformId, end);
  return insertRow(tx, contents, { ...values, number: (last ?? 0) + 1, position });
}
