// An edition's pages show its evidence without a package, so the custody chain records who gets them.
import type { BuiltExhibit, BundleFile } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { transact, type Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { nameOfShare, type ShareRow } from '../../delivery';
import { recordCustody, recordViewing } from '../../evidence';
import type { BuiltRow } from './find';

/** Enters in these records' chains what one person or one share did. */
export interface Custody {
  viewed(ids: string[]): Promise<void>;
  downloaded(ids: string[]): Promise<void>;
}

async function viewEach(db: Db, ids: string[], viewer: Caller['actor'] | string) {
  for (const id of ids) await recordViewing(db, id, viewer);
}

export const custodyOfCaller = (db: Db, { actor }: Caller, { no }: BuiltRow): Custody => ({
  viewed: (ids) => viewEach(db, ids, actor),
  downloaded: (ids) => transact(db, (tx) => recordCustody(tx, ids, 'downloaded', actor, no ?? undefined)),
});

export const custodyOfShare = (db: Db, share: ShareRow): Custody => ({
  viewed: (ids) => viewEach(db, ids, nameOfShare(share)),
  downloaded: (ids) =>
    transact(db, (tx) => recordCustody(tx, ids, 'downloadedByShare', undefined, nameOfShare(share))),
});

/** The ids of the records whose exhibits pass the test. */
export const recordsWhere = ({ arrangement, built }: BuiltRow, test: (exhibit: BuiltExhibit) => boolean) =>
  built.contents.exhibits
    .filter(test)
    .flatMap(({ number }) => arrangement.exhibits[number - 1]?.attestationId ?? []);

export const recordsOnPages = (row: BuiltRow, first: number, last: number) =>
  recordsWhere(row, ({ firstPage, lastPage }) => firstPage <= last && first <= lastPage);

/** Those whose content the file shows. The list and the guide show none. */
export function recordsInFile(row: BuiltRow, { path, role, firstPage = 0, lastPage = 0 }: BundleFile) {
  if (role === 'volume') return recordsOnPages(row, firstPage, lastPage);
  if (role !== 'comparison') return recordsWhere(row, ({ paths }) => paths.includes(path));
  const { comparisons, exhibits } = row.arrangement;
  const compared = comparisons.flatMap(({ own, accused }) => [own.exhibitId, accused.exhibitId]);
  return exhibits
    .filter((one) => compared.includes(subjectIdOf(one)))
    .flatMap((one) => one.attestationId ?? []);
}
