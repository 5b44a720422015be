// What an exhibit is of: a record of evidence, or a document that an office has issued.
import { and, eq, inArray } from 'drizzle-orm';
import type { Exhibit } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { idsOf, type Db } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { ownedBy, viewerOf, type Viewer } from '../../accounts';
import {
  attestations,
  EVIDENCE_ERRORS,
  lockReadable,
  requireExhibitable,
  type SealedRow,
} from '../../evidence';
import { issuedAbout, issuedIn, judicialOrders, type Issued } from '../../judicial';
import type { BundleRow } from '../tables';

export type Subject = { record: SealedRow; issued?: undefined } | { issued: Issued; record?: undefined };

export const recordsOf = (subjects: Subject[]) => subjects.flatMap(({ record }) => record ?? []);

/** Resolves to a function that gives each id's subject, or throws why it has none. A build has no viewer. */
export async function findSubjects(db: Db, viewer: Viewer | undefined, ids: string[]) {
  const rows = await (viewer
    ? lockReadable(db, viewer, ids)
    : db.select().from(attestations).where(inArray(attestations.id, ids)));
  const others = ids.filter((id) => !idsOf(rows).includes(id));
  const where = and(inArray(judicialOrders.id, others), viewer && ownedBy(judicialOrders, viewer));
  const documents = others.length > 0 ? await issuedIn(db, where) : [];
  return (id: string): Subject => {
    const issued = documents.find(({ orderId }) => orderId === id);
    return issued ? { issued } : { record: requireExhibitable(rows.find((row) => row.id === id)) };
  };
}

/** In the order of the exhibits. An error names the first that cannot be used. */
export async function requireSubjects(db: Db, viewer: Viewer | undefined, exhibits: Exhibit[]) {
  const subjectOf = await findSubjects(db, viewer, exhibits.map(subjectIdOf));
  return exhibits.map((exhibit) => {
    const subject = subjectOf(subjectIdOf(exhibit));
    if (!subject.issued !== !exhibit.orderId) throw new ApiError(EVIDENCE_ERRORS.notFound);
    return subject;
  });
}

/** What offices have issued about these records. It is from the bundle's own case or maker, so all who see the bundle see it. */
export const issuedFor = (db: Db, bundle: BundleRow, records: { id: string }[]) =>
  issuedAbout(
    db,
    bundle.caseId ? eq(judicialOrders.caseId, bundle.caseId) : ownedBy(judicialOrders, viewerOf(bundle)),
    records,
  );
