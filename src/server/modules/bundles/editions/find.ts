import { and, desc, eq, gt, inArray, isNotNull, isNull, or } from 'drizzle-orm';
import type { BundleEdition } from '#generated/types';
import { canonicalJson, sha256Hex, toBytes } from '#proof';
import { idsOf, type Db } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { fieldsOf, findRow } from '../../../http/rows';
import { DAY, fromNow } from '../../../time';
import type { Viewer } from '../../accounts';
import { attestations, readableBy } from '../../evidence';
import { BUNDLE_ERRORS } from '../errors';
import { findSubjects, issuedFor } from '../exhibits/subjects';
import { attachedCopies } from '../exhibits/survey';
import { findBundle } from '../find';
import { notedStillsOf } from '../stills/noted';
import {
  ARRANGED,
  bundleEditions,
  type Arrangement,
  type Built,
  type BundleRow,
  type EditionRow,
} from '../tables';
import { issuedAtOf } from './register';

export const PREVIEW_MS = DAY;

const isKept = () => or(isNotNull(bundleEditions.no), gt(bundleEditions.createdAt, fromNow(-PREVIEW_MS)));

export const editionsOf = (db: Db, { id }: BundleRow) =>
  db
    .select()
    .from(bundleEditions)
    .where(and(eq(bundleEditions.bundleId, id), isKept()))
    .orderBy(desc(bundleEditions.createdAt));

export async function findEdition(db: Db, viewer: Viewer, id: string) {
  const edition = await findRow(db, bundleEditions, eq(bundleEditions.id, id), isKept());
  return { edition, bundle: await findBundle(db, viewer, edition.bundleId) };
}

/**
 * An edition shows its evidence, so the viewer must still see all of it. It may have been filed in another case since,
 * and a preview's may have been deleted.
 */
export async function seenAmong(db: Db, viewer: Viewer, editions: EditionRow[]) {
  const ids = [...new Set(editions.flatMap(({ arrangement }) => recordIdsOf(arrangement)))];
  const isSeen = and(inArray(attestations.id, ids), readableBy(viewer), isNull(attestations.purgeAt));
  const seen = new Set(idsOf(await db.select({ id: attestations.id }).from(attestations).where(isSeen)));
  return editions.filter(({ arrangement }) => recordIdsOf(arrangement).every((id) => seen.has(id)));
}

/** The error names the first record that the viewer cannot see. */
async function requireSeen(db: Db, viewer: Viewer, edition: EditionRow) {
  if ((await seenAmong(db, viewer, [edition])).length > 0) return;
  const ids = recordIdsOf(edition.arrangement);
  ids.forEach(await findSubjects(db, viewer, ids));
}

export async function findSeenEdition(db: Db, viewer: Viewer, id: string) {
  const found = await findEdition(db, viewer, id);
  await requireSeen(db, viewer, found.edition);
  return found;
}

export type BuiltRow = EditionRow & { built: Built };
export type IssuedRow = BuiltRow & { no: string; edition: number; manifest: string };

export function requireBuilt(row: EditionRow): BuiltRow {
  if (row.status !== 'ready' || !row.built) throw new ApiError(BUNDLE_ERRORS.notBuilt);
  return { ...row, built: row.built };
}

export function requireIssued(row: EditionRow): IssuedRow {
  if (!requireBuilt(row).manifest) throw new ApiError(BUNDLE_ERRORS.onlyPreview);
  return row as IssuedRow;
}

export const arrangementOf = (bundle: BundleRow) =>
  Object.fromEntries(ARRANGED.map((name) => [name, bundle[name]])) as Arrangement;

export const recordIdsOf = ({ exhibits }: Pick<Arrangement, 'exhibits'>) =>
  exhibits.flatMap(({ attestationId }) => attestationId ?? []);

/** An edition is out of date once the arrangement changes, an office issues a document, a reading copy is replaced or a still is noted. */
export async function basisOf(db: Db, bundle: BundleRow) {
  const ids = recordIdsOf(bundle);
  const issued = await issuedFor(
    db,
    bundle,
    ids.map((id) => ({ id })),
  );
  const documents = issued.map(({ document }) => document.id);
  const stills = (await notedStillsOf(db, ids)).map(({ key, note }) => [key, note]);
  const sources = [arrangementOf(bundle), documents, await attachedCopies(db, ids), ...stills];
  return sha256Hex(toBytes(canonicalJson(sources)));
}

export async function describeEdition(db: Db, row: EditionRow, basis: string): Promise<BundleEdition> {
  const { manifest, built } = row.status === 'ready' ? row : { manifest: null, built: null };
  return {
    ...fieldsOf(row, 'id', 'bundleId', 'edition', 'no', 'status', 'percent', 'problem', 'createdAt'),
    isPreview: row.no === null,
    isCurrent: row.basis === basis,
    bytes: built?.bytes,
    contents: built?.contents,
    ...(manifest && { sha256: sha256Hex(toBytes(manifest)), issuedAt: await issuedAtOf(db, row.id) }),
  };
}
