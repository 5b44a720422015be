// Publishing dates and ordering, for content and lawyers alike.
import { and, asc, desc, eq, gt, isNull, lt, lte, max, min, not, or, type SQL } from 'drizzle-orm';
import type { ContentChanges, ContentState, Direction, LawyerInput } from '#generated/types';
import { isBlank } from '#rules/format';
import type { Config } from '../../config';
import { only, advisoryLock, type Db, type Tx } from '../../db/database';
import { ApiError, invalidAt, type ErrorKind } from '../../http/errors';
import { fieldsOf } from '../../http/rows';
import { readPicture, sitePicturePath } from './pictures';
import { contents, lawyers, type ContentRow, type LawyerRow } from './tables';

type Table = typeof contents | typeof lawyers;
type Row = ContentRow | LawyerRow;

const BACKWARDS = { zh: '下线时间须晚于上线时间。', en: 'The end must come after the start.' };

const NO_FURTHER = {
  up: { status: 409, code: '409902', zh: '已经排在最前。', en: 'It is already the first.' },
  down: { status: 409, code: '409903', zh: '已经排在最后。', en: 'It is already the last.' },
} satisfies Record<string, ErrorKind>;

function stateOf({ isPublished, publishFrom, publishUntil }: Row): ContentState {
  const now = new Date();
  if (!isPublished) return 'draft';
  if (publishUntil && publishUntil <= now) return 'ended';
  return publishFrom && publishFrom > now ? 'scheduled' : 'live';
}

export function inState({ isPublished, publishFrom, publishUntil }: Table, state: ContentState) {
  const now = new Date();
  const conditions = {
    draft: not(isPublished),
    ended: and(isPublished, lte(publishUntil, now)),
    scheduled: and(isPublished, gt(publishFrom, now)),
    live: and(
      isPublished,
      or(isNull(publishFrom), lte(publishFrom, now)),
      or(isNull(publishUntil), gt(publishUntil, now)),
    ),
  };
  return conditions[state];
}

export const typedText = (typed = '') => (isBlank(typed) ? '' : typed.replaceAll('\r\n', '\n').trim());

export async function readPublished(db: Db, platformId: string, input: ContentChanges | LawyerInput) {
  const [publishFrom = null, publishUntil = null] = [input.publishFrom, input.publishUntil].map((instant) =>
    instant ? new Date(instant) : undefined,
  );
  if (publishFrom && publishUntil && publishUntil <= publishFrom) throw invalidAt('publishUntil', BACKWARDS);
  return {
    bodyZh: typedText(input.bodyZh),
    bodyEn: typedText(input.bodyEn),
    pictureId: await readPicture(db, platformId, input.picture),
    isPublished: input.isPublished ?? false,
    publishFrom,
    publishUntil,
    updatedAt: new Date(),
  };
}

export const describePublished = (config: Config, row: Row) => ({
  ...fieldsOf(row, 'id', 'isPublished', 'publishFrom', 'publishUntil', 'updatedAt'),
  state: stateOf(row),
  bodyZh: row.bodyZh || undefined,
  bodyEn: row.bodyEn || undefined,
  picture: sitePicturePath(config, row.pictureId),
});

/** Numbers and positions are given out one at a time. */
export const lockSite = (tx: Tx, platformId: string) => advisoryLock(tx, `website ${platformId}`);

/** A position before, or after, all that the platform has. Call `lockSite` first. */
export async function positionAt(
  tx: Tx,
  table: Table,
  platformId: string,
  end: 'first' | 'last',
): Promise<number> {
  const { least, most } = only(
    await tx
      .select({ least: min(table.position), most: max(table.position) })
      .from(table)
      .where(eq(table.platformId, platformId)),
  );
  return end === 'first' ? (least ?? 0) - 1 : (most ?? 0) + 1;
}

/** Moves a row among those that are shown together with it. Call `lockSite` first. */
export async function moveAmong(
  tx: Tx,
  table: Table,
  among: SQL | undefined,
  row: Row,
  direction: Direction,
) {
  const put = (id: string, position: number) => tx.update(table).set({ position }).where(eq(table.id, id));
  if (direction === 'first')
    return void (await put(row.id, await positionAt(tx, table, row.platformId, 'first')));
  const [beyond, nearest] = direction === 'up' ? [lt, desc] : [gt, asc];
  const [neighbour] = await tx
    .select({ id: table.id, position: table.position })
    .from(table)
    .where(and(among, beyond(table.position, row.position)))
    .orderBy(nearest(table.position))
    .limit(1);
  if (!neighbour) throw new ApiError(NO_FURTHER[direction]);
  await put(row.id, neighbour.position);
  await put(neighbour.id, row.position);
}
