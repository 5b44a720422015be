import { inArray, max } from 'drizzle-orm';
import type { Finding } from '#generated/types';
import type { Db } from '../../../db/database';
import { attestations, summarise } from '../../evidence';
import { findings, type FindingRow } from '../tables';

export async function describeFindings(db: Db, rows: FindingRow[]): Promise<Finding[]> {
  const captures = await db
    .select()
    .from(attestations)
    .where(
      inArray(
        attestations.id,
        rows.flatMap(({ attestationId }) => attestationId ?? []),
      ),
    );
  const latest = await db
    .select({ id: findings.monitorId, at: max(findings.foundAt) })
    .from(findings)
    .where(inArray(findings.monitorId, [...new Set(rows.map((row) => row.monitorId))]))
    .groupBy(findings.monitorId);
  return rows.map(({ id, monitorId, kind, url, title, isDismissed, passages, passageCount, ...row }) => {
    const capture = captures.find((one) => one.id === row.attestationId && !one.purgeAt);
    return {
      ...{ id, monitorId, kind, url, title, isDismissed, passages, passageCount },
      foundAt: row.foundAt.toISOString(),
      copiedPercent: row.copiedPercent ?? undefined,
      similarity: row.similarity ?? undefined,
      isMirrored: row.isMirrored ?? undefined,
      pictureUrl: row.pictureUrl ?? undefined,
      beforeAt: row.beforeAt?.toISOString(),
      isOutdated:
        kind !== 'copy' && latest.some((one) => one.id === monitorId && Number(one.at) > +row.foundAt),
      hasBefore: row.beforeId !== null,
      hasAfter: row.afterId !== null,
      evidence: capture && summarise(capture),
      earlierEvidenceId: row.earlierEvidenceId ?? undefined,
      problem: row.problem ?? undefined,
    };
  });
}
