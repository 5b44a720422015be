import { and, eq, gt, inArray, isNull, min, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Finding } from '#generated/types';
import type { Db } from '../../../db/database';
import { fieldsOf } from '../../../http/rows';
import { ownedBy, type Viewer } from '../../accounts';
import { summariseCaptures } from '../../captures';
import { attestations } from '../../evidence';
import { findings, type FindingRow } from '../tables';

/** When each finding's page next changed, by the finding's id. */
async function nextFindingTimes(db: Db, rows: FindingRow[]) {
  const later = alias(findings, 'later');
  const next = db
    .select({ at: min(later.foundAt).as('next_at') })
    .from(later)
    .where(and(eq(later.monitorId, findings.monitorId), gt(later.foundAt, findings.foundAt)))
    .as('next');
  const ids = rows.flatMap(({ kind, id }) => (kind === 'copy' ? [] : id));
  const times = await db
    .select({ id: findings.id, at: next.at })
    .from(findings)
    .leftJoinLateral(next, sql`true`)
    .where(inArray(findings.id, ids));
  return new Map(times.map(({ id, at }) => [id, at]));
}

export async function describeFindings(db: Db, viewer: Viewer, rows: FindingRow[]): Promise<Finding[]> {
  const ids = rows.flatMap(({ attestationId, earlierEvidenceId }) => [attestationId, earlierEvidenceId]);
  const captures = await db
    .select()
    .from(attestations)
    .where(
      and(
        inArray(
          attestations.id,
          ids.flatMap((id) => id ?? []),
        ),
        isNull(attestations.purgeAt),
        ownedBy(attestations, viewer),
      ),
    );
  const summaries = await summariseCaptures(db, viewer, captures);
  const nextFound = await nextFindingTimes(db, rows);
  return rows.map((row) => {
    const next = nextFound.get(row.id) ?? undefined;
    // One that failed and was tried again later shows the page as it was by then.
    const begunBefore = (captureId: string | null, end?: Date) =>
      captures.find((one) => one.id === captureId && !(end && one.sealedAt && Number(one.startedAt) > +end));
    const capture = begunBefore(row.attestationId, next);
    const earlier = row.showsEarlierState ? begunBefore(row.earlierEvidenceId, row.foundAt) : undefined;
    return {
      ...fieldsOf(row, 'id', 'monitorId', 'kind', 'url', 'title', 'isDismissed', 'passages', 'passageCount'),
      ...fieldsOf(row, 'foundAt', 'copiedPercent', 'similarity', 'isMirrored', 'pictureUrl', 'beforeAt'),
      ...fieldsOf(row, 'problem'),
      isOutdated: next !== undefined,
      hasBefore: row.beforeId !== null,
      hasAfter: row.afterId !== null,
      evidence: summaries.find((summary) => summary.id === capture?.id),
      earlierEvidenceId: earlier?.sealedAt ? earlier.id : undefined,
    };
  });
}
