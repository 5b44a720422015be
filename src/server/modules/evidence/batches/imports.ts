import { and, eq, gt, lte } from 'drizzle-orm';
import type { Import } from '#generated/types';
import { readLinkSheet, SheetError } from '#sheets';
import { only, type Db, type Tx } from '../../../db/database';
import type { Call, Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { readUpTo } from '../../../http/uploads';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import { ownedBy, ownerOf } from '../../accounts';
import { suggestedType } from '../captures/request';
import { EVIDENCE_ERRORS } from '../errors';
import { imports } from './tables';

const KEPT_MS = DAY;

function explain(error: unknown): never {
  if (!(error instanceof SheetError)) throw error;
  const { importTooLarge, unreadableImport } = EVIDENCE_ERRORS;
  throw new ApiError(error.isOverLimit ? importTooLarge : unreadableImport, { ...error.text });
}

export async function readImport(
  { db, config: { sheetLimits } }: Uses<'db' | 'config'>,
  { caller, query, body }: Call<'readImport'>,
): Promise<Import> {
  const content = await readLinkSheet(await readUpTo(body, sheetLimits.maxBytes), sheetLimits).catch(explain);
  const values = { ...ownerOf(caller), name: query.name, content };
  const { id } = only(await db.insert(imports).values(values).returning({ id: imports.id }));
  const rows = content.rows.map(({ pasted: _pasted, ...row }) => ({ ...row, type: suggestedType(row.url) }));
  return { id, rows, problems: content.problems, notes: content.notes };
}

/** An import is submitted once, so a second click cannot capture it all twice. */
export async function takeImport(tx: Tx, caller: Caller, id: string) {
  const [taken] = await tx
    .delete(imports)
    .where(and(eq(imports.id, id), ownedBy(imports, caller), gt(imports.createdAt, fromNow(-KEPT_MS))))
    .returning();
  if (!taken) throw new ApiError(EVIDENCE_ERRORS.importGone);
  return taken;
}

export const forgetOldImports = (db: Db) =>
  db.delete(imports).where(lte(imports.createdAt, fromNow(-KEPT_MS)));
