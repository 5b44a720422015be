import { and, gt, inArray, isNull } from 'drizzle-orm';
import type { Finding } from '#generated/types';
import type { Db } from '../../../db/database';
import { attestations, summarise } from '../../evidence';
import { findings, type FindingRow } from '../tables';

export async function describeFindings(db: Db, rows: FindingRow[]): Promise<Finding[]> {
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
      ),
    );
  const monitorIds = rows.flatMap(({ kind, monitorId }) => (kind === 'copy' ? [] : monitorId));
  const since = rows.reduce((first, { foundAt }) => (foundAt < first ? foundAt : first), new Date());
  const history = await db
    .select({ monitorId: findings.monitorId, foundAt: findings.foundAt })
    .from(findings)
    .where(and(inArray(findings.monitorId, monitorIds), gt(findings.foundAt, since)))
    .orderBy(findings.foundAt);
  return rows.map(({ id, monitorId, kind, url, title, isDismissed, passages, passageCount, ...row }) => {
    const next = history.find((one) => one.monitorId === monitorId && one.foundAt > row.foundAt);
    // One that failed and was tried again later shows the page as it was by then.
    const begunBefore = (captureId: string | null, end?: Date) =>
      captures.find((one) => one.id === captureId && !(end && one.sealedAt && Number(one.startedAt) > +end));
    const capture = begunBefore(row.attestationId, next?.foundAt);
    const earlier = row.showsEarlierState ? begunBefore(row.earlierEvidenceId, row.foundAt) : undefined;
    return {
      ...{ id, monitorId, kind, url, title, isDismissed, passages, passageCount },
      foundAt: row.foundAt.toISOString(),
      copiedPercent: row.copiedPercent ?? undefined,
      similarity: row.similarity ?? undefined,
      isMirrored: row.isMirrored ?? undefined,
      pictureUrl: row.pictureUrl ?? undefined,
      beforeAt: row.beforeAt?.toISOString(),
      isOutdated: next !== undefined,
      hasBefore: row.beforeId !== null,
      hasAfter: row.afterId !== null,
      evidence: capture && summarise(capture),
      earlierEvidenceId: earlier?.sealedAt ? earlier.id : undefined,
      problem: row.problem ?? undefined,
    };
  });
}
