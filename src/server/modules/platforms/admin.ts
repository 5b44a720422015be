import { and, eq, ne } from 'drizzle-orm';
import type { NewPlatform, Platform, PlatformChanges } from '#generated/types';
import type { Text } from '#rules/text';
import { TYPED_FORMATS, type TypedFormat } from '#rules/typed-formats';
import type { Db, Tx } from '../../db/database';
import type { Call } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../http/paging';
import { fieldsOf, findRow, updateRow } from '../../http/rows';
import type { Uses } from '../../services';
import { HOST } from './dictionary/formats';
import { DEFAULT_PLATFORM } from './platforms';
import { platforms, type PlatformRow } from './tables';

const TEXTS = {
  idTaken: { zh: '已有平台使用此标识。', en: 'Another platform has this id.' },
  hostTaken: { zh: '已有平台使用此域名。', en: 'Another platform has this host name.' },
  fromSetting: {
    zh: '默认平台的公开地址由 YINZHENG_PUBLIC_URL 设置。',
    en: "The default platform's public address is set by YINZHENG_PUBLIC_URL.",
  },
} satisfies Record<string, Text>;

export const describePlatform = (row: PlatformRow, currentId: string): Platform => ({
  ...fieldsOf(row, 'id', 'name', 'hostname', 'publicUrl', 'createdAt'),
  isCurrent: row.id === currentId,
});

export const findPlatform = (db: Db, id: string) => findRow(db, platforms, eq(platforms.id, id));

function optional(field: string, typed: string | undefined, format: TypedFormat): string | null {
  if (!typed?.trim()) return null;
  const value = format.read(typed.trim());
  if (value === undefined) throw invalidAt(field, format.problem);
  return value;
}

async function readChanges(tx: Tx, id: string, changes: PlatformChanges) {
  const hostname = optional('hostname', changes.hostname, HOST);
  const url = optional('publicUrl', changes.publicUrl, TYPED_FORMATS.webAddress);
  if (hostname && (await tx.$count(platforms, and(eq(platforms.hostname, hostname), ne(platforms.id, id))))) {
    throw invalidAt('hostname', TEXTS.hostTaken);
  }
  return { name: changes.name.trim(), hostname, publicUrl: url && url.replace(/\/*([?#].*)?$/, '') };
}

export async function createPlatform(tx: Tx, { id, ...rest }: NewPlatform) {
  const values = { id, ...(await readChanges(tx, id, rest)) };
  const [created] = await tx.insert(platforms).values(values).onConflictDoNothing().returning();
  if (!created) throw invalidAt('id', TEXTS.idTaken);
  return created;
}

export async function updatePlatform(tx: Tx, id: string, changes: PlatformChanges) {
  const { publicUrl } = await findPlatform(tx, id);
  const values = await readChanges(tx, id, changes);
  if (id === DEFAULT_PLATFORM && values.publicUrl !== publicUrl)
    throw invalidAt('publicUrl', TEXTS.fromSetting);
  return updateRow(tx, platforms, values, eq(platforms.id, id));
}

export async function listPlatforms(
  services: Uses<'db' | 'config'>,
  { query, platformId }: Call<'listPlatforms'>,
) {
  const { rows, total } = await pageOfRows(services, platforms, query, {
    where: anyContains(query.q, platforms.id, platforms.name, platforms.hostname),
    order: orderOf(query, platforms.createdAt, platforms.id),
  });
  return { list: rows.map((row) => describePlatform(row, platformId)), total };
}
