import { and, eq, inArray } from 'drizzle-orm';
import type { Finding, MonitorType } from '#generated/types';
import { idsOf, type Db } from '../../../db/database';
import type { Caller, Handlers, SharedHandler } from '../../../http/call';
import { ApiError, HTTP_ERRORS, orNotFound } from '../../../http/errors';
import { orderOf, pageOfRows, wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { ownedBy, requireWriteAccess } from '../../accounts';
import type { AttachmentServices } from '../../attachments';
import { MONITORING_ERRORS } from '../errors';
import { findMonitor } from '../monitors/find';
import { pictureReply } from '../monitors/views';
import { findings, monitors, type FindingRow } from '../tables';
import { captureFor } from './record';
import { describeFindings } from './views';

const selectOwn = (db: Db, caller: Caller, ids: string[]) =>
  db
    .select({ finding: findings, monitor: monitors })
    .from(findings)
    .innerJoin(monitors, eq(monitors.id, findings.monitorId))
    .where(and(inArray(findings.id, ids), ownedBy(monitors, caller)))
    .orderBy(findings.id);

const isPreserved = ({ evidence }: Finding) =>
  evidence !== undefined && !['failed', 'cancelled'].includes(evidence.status);

export function findingHandlers(services: AttachmentServices & Uses<'jobs' | 'logger'>) {
  const { db } = services;

  const withEarlierRead = async (row: FindingRow) =>
    row.earlierEvidenceId && row.showsEarlierState === null
      ? (await import('./earlier')).readEarlierEvidence(services, row)
      : row;

  const listOf =
    (type: MonitorType): SharedHandler<'listPageFindings'> =>
    async ({ caller, body }) => {
      const monitor = await findMonitor(db, caller, body.id);
      if (monitor.type !== type) throw new ApiError(HTTP_ERRORS.notFound);
      const { rows, total } = await pageOfRows(services, findings, body, {
        where: and(eq(findings.monitorId, monitor.id), eq(findings.isDismissed, body.isDismissed ?? false)),
        order: orderOf({}, findings.foundAt, findings.id),
      });
      return {
        list: await describeFindings(db, caller, await Promise.all(rows.map(withEarlierRead))),
        total,
      };
    };

  const marking =
    (isDismissed: boolean): SharedHandler<'dismissFinding'> =>
    ({ caller, path, commit }) =>
      commit(async (tx) => {
        await requireWriteAccess(tx, caller, orNotFound(await selectOwn(tx, caller, [path.id])).monitor);
        return orNotFound(
          await describeFindings(
            tx,
            caller,
            await tx.update(findings).set({ isDismissed }).where(eq(findings.id, path.id)).returning(),
          ),
        );
      });

  return {
    listPageFindings: listOf('website'),
    listArticleFindings: listOf('article'),
    listPictureFindings: listOf('picture'),
    dismissFinding: marking(true),
    restoreFinding: marking(false),

    async getFindingPicture({ caller, path, query }) {
      const { finding } = orNotFound(await selectOwn(db, caller, [path.id]));
      return pictureReply(services, query.side === 'before' ? finding.beforeId : finding.afterId);
    },

    preserveFindings: (call) =>
      call.commit(async (tx) => {
        const { findingIds } = call.body;
        const rows = await selectOwn(tx, call.caller, findingIds).for('no key update', { of: findings });
        if (rows.length < findingIds.length) throw new ApiError(HTTP_ERRORS.notFound);
        const monitorsOf = new Map(rows.map(({ monitor }) => [monitor.id, monitor]));
        for (const monitor of monitorsOf.values()) await requireWriteAccess(tx, call.caller, monitor);
        const described = await describeFindings(
          tx,
          call.caller,
          rows.map(({ finding }) => finding),
        );
        const due = described.filter((finding) => !isPreserved(finding));
        if (due.some(({ isOutdated }) => isOutdated)) throw new ApiError(MONITORING_ERRORS.outdated);
        const pages = [...new Map(due.map(({ url, monitorId }) => [url, monitorsOf.get(monitorId)]))].flatMap(
          ([url, monitor]) => (monitor ? { url, monitor } : []),
        );
        for (const { id: attestationId, source } of await captureFor(services, tx, call, pages)) {
          const ids = idsOf(due.filter(({ url }) => url === source));
          await tx.update(findings).set({ attestationId, problem: null }).where(inArray(findings.id, ids));
        }
        return wholeList(
          await describeFindings(
            tx,
            call.caller,
            await tx.select().from(findings).where(inArray(findings.id, findingIds)),
          ),
        );
      }),
  } satisfies Partial<Handlers>;
}
