import { and, eq, isNotNull, isNull, not } from 'drizzle-orm';
import type { Monitor, MonitorRun } from '#generated/types';
import type { Db } from '../../../db/database';
import { orNotFound } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { fieldsOf } from '../../../http/rows';
import { readAttachments, type AttachmentServices } from '../../attachments';
import { attestations } from '../../evidence';
import { findings, monitorRuns, type MonitorRow } from '../tables';

export async function describeMonitor(db: Db, row: MonitorRow): Promise<Monitor> {
  const { id, nextRunAt } = row;
  const [evidence] = row.attestationId
    ? await db
        .select({ no: attestations.no })
        .from(attestations)
        .where(eq(attestations.id, row.attestationId))
    : [];
  return {
    ...fieldsOf(row, 'id', 'name', 'type', 'months', 'interval', 'autoPreserve', 'failures', 'actorName'),
    ...fieldsOf(row, 'ignoreSelectors', 'ignoreTexts', 'sources', 'pageBudget', 'usesSearch', 'ownSites'),
    ...fieldsOf(row, 'attestationId', 'url', 'endsAt', 'createdAt', 'updatedAt', 'caseId'),
    status: nextRunAt ? 'monitoring' : 'ended',
    isRunning: nextRunAt !== null && nextRunAt <= new Date(),
    findingCount: await db.$count(findings, and(eq(findings.monitorId, id), not(findings.isDismissed))),
    attestationNo: evidence?.no,
    selector: row.selector || undefined,
    keywords: row.keywords || undefined,
    nextRunAt: nextRunAt && nextRunAt < row.endsAt ? nextRunAt.toISOString() : undefined,
  };
}

export const isIntact = async (db: Db, id: string) =>
  (await db.$count(
    attestations,
    and(eq(attestations.id, id), isNotNull(attestations.sealedAt), isNull(attestations.purgeAt)),
  )) > 0;

export const describeRun = (row: typeof monitorRuns.$inferSelect): MonitorRun =>
  fieldsOf(row, 'id', 'result', 'findingCount', 'startedAt', 'problem', 'coverage');

export async function pictureReply(services: AttachmentServices, id: string | null) {
  const { content, mediaType } = orNotFound(await readAttachments(services, id ? [id] : []));
  return new FileReply({ name: 'picture.jpg', mediaType, content, inline: true });
}
