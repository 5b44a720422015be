import { eq, inArray, or } from 'drizzle-orm';
import { only, type Db } from '../../db/database';
import type { Uses } from '../../services';
import { platforms } from './tables';

export const DEFAULT_PLATFORM = 'default';
const DEFAULT_NAME = '印证 Yinzheng';

export async function ensureDefaultPlatform({ db, config }: Uses<'db' | 'config'>) {
  const settings = {
    publicUrl: config.publicUrl ?? null,
    ...(config.platformName && { name: config.platformName }),
  };
  await db
    .insert(platforms)
    .values({ id: DEFAULT_PLATFORM, name: DEFAULT_NAME, ...settings })
    .onConflictDoUpdate({ target: platforms.id, set: settings });
}

export const getPlatform = async (db: Db, id: string) =>
  only(await db.select().from(platforms).where(eq(platforms.id, id)));

/** By `notaryId`, then by host name, then the default. */
export async function visitorPlatform(
  db: Db,
  notaryId: string | undefined,
  hostname: string,
): Promise<string> {
  const ids = notaryId && /^[\w-]{1,64}$/.test(notaryId) ? [notaryId] : [];
  const found = await db
    .select({ id: platforms.id })
    .from(platforms)
    .where(or(inArray(platforms.id, ids), eq(platforms.hostname, hostname.toLowerCase())));
  return (found.find(({ id }) => id === notaryId) ?? found[0])?.id ?? DEFAULT_PLATFORM;
}
