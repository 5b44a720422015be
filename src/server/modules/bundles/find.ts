import { and, eq } from 'drizzle-orm';
import type { Bundle } from '#generated/types';
import type { Db, Tx } from '../../db/database';
import { fieldsOf, findRow, lockRow } from '../../http/rows';
import { ownedBy, requireWriteAccess, type Viewer } from '../accounts';
import { ARRANGED, bundles, type BundleRow } from './tables';

const thisBundle = (viewer: Viewer, id: string) => and(ownedBy(bundles, viewer), eq(bundles.id, id));

export const findBundle = (db: Db, viewer: Viewer, id: string) =>
  findRow(db, bundles, thisBundle(viewer, id));

/** For a change to the bundle or to its editions. */
export const lockBundle = async (tx: Tx, viewer: Viewer, id: string) =>
  requireWriteAccess(tx, viewer, await lockRow(tx, bundles, thisBundle(viewer, id)));

export const describeBundle = (row: BundleRow): Bundle => ({
  ...fieldsOf(row, 'id', ...ARRANGED, 'bytes', 'caseId', 'createdAt', 'updatedAt'),
  itemCount: row.exhibits.length,
});
