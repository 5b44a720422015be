// An import is a sheet that has been read, and waits to be submitted.
// It is stored in parts, because one statement for 50,000 rows would hold up other requests.
import { and, eq, gt, lte, not, notExists } from 'drizzle-orm';
import type { Import } from '#generated/types';
import { readLinkSheet, SheetError, type LinkRow, type LinkSheet } from '#sheets';
import { idsOf, inChunks, only, type Db, type Tx } from '../../db/database';
import { inPages } from '../../db/pages';
import type { Call, Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { readUpTo } from '../../http/uploads';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { ownedBy, ownerOf } from '../accounts';
import { suggestedType, type WantedCapture } from '../captures';
import { inSteps, loadOfTexts, tidyNotes } from '../evidence';
import { IMPORT_ERRORS } from './errors';
import { casesOfRow, describeRowCases } from './row-cases';
import { batchSteps, importParts, imports, type Submission } from './tables';

const LIFETIME_MS = DAY;
const PARTS_AT_ONCE = 20;

const loadOf = ({ url, name, remark, pasted = '' }: LinkRow) => loadOfTexts(url, name, remark, pasted);

/** It needs no transaction, because nobody learns the import's id until every part is stored. */
async function storeImport(db: Db, caller: Caller, name: string, { rows, problems }: LinkSheet) {
  const values = { ...ownerOf(caller), name, problems };
  const { id: importId } = only(await db.insert(imports).values(values).returning({ id: imports.id }));
  const parts = [...inSteps(rows, loadOf)].map((some, index) => ({ importId, index, rows: some }));
  for (const some of inChunks(parts, PARTS_AT_ONCE)) await db.insert(importParts).values(some);
  return importId;
}

function toApiError(error: unknown): never {
  if (!(error instanceof SheetError)) throw error;
  const { importTooLarge, unreadableImport } = IMPORT_ERRORS;
  throw new ApiError(error.isOverLimit ? importTooLarge : unreadableImport, { ...error.text });
}

export async function readImport(
  { db, config: { sheetLimits } }: Uses<'db' | 'config'>,
  { caller, query, body }: Call<'readImport'>,
): Promise<Import> {
  const content = await readLinkSheet(await readUpTo(body, sheetLimits.maxBytes), sheetLimits).catch(
    toApiError,
  );
  const id = await storeImport(db, caller, query.name, content);
  const rows = content.rows.map(({ pasted: _pasted, ...row }) => ({
    ...row,
    type: suggestedType(row.url),
  }));
  return {
    id,
    rows,
    problems: content.problems,
    notes: content.notes,
    cases: await describeRowCases(db, caller, content.rows),
  };
}

const isOpen = (id: string) =>
  and(eq(imports.id, id), not(imports.isSubmitted), gt(imports.createdAt, fromNow(-LIFETIME_MS)));

export const findImport = async (db: Db, caller: Caller, id: string) =>
  (
    await db
      .select()
      .from(imports)
      .where(and(isOpen(id), ownedBy(imports, caller)))
  ).at(0);

export async function* partsOfImport(db: Db, id: string) {
  const select = () => db.select().from(importParts).$dynamic();
  const keys = { index: importParts.index };
  for await (const parts of inPages(select, eq(importParts.importId, id), keys, PARTS_AT_ONCE)) yield* parts;
}

/** False the second time, so that a second click cannot capture it all twice. */
export async function markSubmitted(tx: Tx, id: string) {
  const marked = tx.update(imports).set({ isSubmitted: true, problems: [] }).where(isOpen(id));
  return (await marked.returning({ id: imports.id })).length > 0;
}

export async function takeCaptures(tx: Tx, submission: Submission): Promise<WantedCapture[]> {
  const {
    importId,
    part,
    offsets,
    type,
    device,
    print: wantsPrint,
    open: wantsOpening,
    labels = [],
    caseId,
    rowCases = {},
    onBehalfOf,
  } = submission;
  const { rows } = only(
    await tx
      .delete(importParts)
      .where(and(eq(importParts.importId, importId), eq(importParts.index, part)))
      .returning(),
  );
  return rows
    .filter((_row, offset) => offsets.includes(offset))
    .map(({ row, sheet, url, pasted, name, labels: own, remark, cases }) => {
      const filed = casesOfRow((key) => rowCases[key], { cases });
      const clients = new Set(filed.flatMap(({ clientName }) => clientName ?? []));
      return {
        ...{ type, device, wantsPrint, wantsOpening, pasted, source: url, place: { row, sheet } },
        ...tidyNotes({ name: name || undefined, labels: [...own, ...labels], remark }),
        caseIds: [...new Set([...(caseId ? [caseId] : []), ...idsOf(filed)])],
        // A link that two clients share is sealed on behalf of neither, or one's package would name the other.
        onBehalfOf:
          onBehalfOf?.trim() ||
          (clients.size > 1 ? null : ([...clients][0] ?? submission.clientName ?? null)),
      };
    });
}

/** An import stays while its account has steps left, because those may still need its parts. */
export async function forgetOldImports(db: Db) {
  const stepsLeft = db
    .select({ id: batchSteps.id })
    .from(batchSteps)
    .where(eq(batchSteps.accountId, imports.accountId));
  const isOld = and(lte(imports.createdAt, fromNow(-LIFETIME_MS)), notExists(stepsLeft));
  for (const { id } of await db.select({ id: imports.id }).from(imports).where(isOld))
    await db.delete(imports).where(and(eq(imports.id, id), isOld));
}
