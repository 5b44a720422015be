import type { Import } from '#generated/types';
import { readLinkSheet, SheetError } from '#sheets';
import type { Call } from '../../http/call';
import { ApiError } from '../../http/errors';
import { readUpTo } from '../../http/uploads';
import type { Uses } from '../../services';
import { suggestedType } from '../captures';
import { IMPORT_ERRORS } from './errors';
import { storeImport } from './import-parts';

function explain(error: unknown): never {
  if (!(error instanceof SheetError)) throw error;
  const { importTooLarge, unreadableImport } = IMPORT_ERRORS;
  throw new ApiError(error.isOverLimit ? importTooLarge : unreadableImport, { ...error.text });
}

export async function readImport(
  { db, config: { sheetLimits } }: Uses<'db' | 'config'>,
  { caller, query, body }: Call<'readImport'>,
): Promise<Import> {
  const content = await readLinkSheet(await readUpTo(body, sheetLimits.maxBytes), sheetLimits).catch(explain);
  const id = await storeImport(db, caller, query.name, content);
  const rows = content.rows.map(({ pasted: _pasted, ...row }) => ({
    ...row,
    type: suggestedType(row.url),
  }));
  return { id, rows, problems: content.problems, notes: content.notes };
}
