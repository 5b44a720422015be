import { and, eq, not, type SQL } from 'drizzle-orm';
import type { ContentKind } from '#generated/types';
import type { Db } from '../../../db/database';
import type { Uses } from '../../../services';
import { inState } from '../publishing';
import { contents, type ContentRow } from '../tables';
import { ensureStarters } from './starters';

export type SiteServices = Uses<'db' | 'config'>;

export const ofKind = (platformId: string, kind: ContentKind) =>
  and(eq(contents.platformId, platformId), eq(contents.kind, kind), not(contents.isDeleted));

/** What visitors see of a kind. Starters are put in place first, so no platform is ever without them. */
export async function liveContent(db: Db, platformId: string, kind: ContentKind) {
  await ensureStarters(db, platformId);
  return and(ofKind(platformId, kind), inState(contents, 'live'));
}

export async function allLive(
  db: Db,
  platformId: string,
  kind: ContentKind,
  where?: SQL,
): Promise<ContentRow[]> {
  const live = await liveContent(db, platformId, kind);
  return db.select().from(contents).where(and(live, where)).orderBy(contents.position);
}
