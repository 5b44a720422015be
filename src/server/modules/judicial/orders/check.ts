import { eq } from 'drizzle-orm';
import { CHECK_TEXTS } from '#proof';
import { truncate } from '#rules/format';
import { only, transact } from '../../../db/database';
import type { Uses } from '../../../services';
import { beijingDay } from '../../../time';
import { currentCertificate, verifyStored, type PackageServices } from '../../delivery';
import { attestationById, recordCustody, requireDownloadable } from '../../evidence';
import { orderItems, type ItemRow, type JudicialRow } from '../tables';
import { findJudicial, itemsOf, lockJudicial } from './find';
import { holdsItems } from './items';
import { closeUnissued } from './money';
import { moveJudicial } from './move';

type CheckServices = PackageServices & Uses<'jobs' | 'scratchDir'>;

async function checkItem(services: CheckServices, order: JudicialRow, item: ItemRow) {
  const row = requireDownloadable(await attestationById(services.db, item.attestationId));
  const { edition } = await currentCertificate(services, row);
  const report = await verifyStored(services, row);
  const isSame = report.manifestSha256 === item.manifestSha256;
  const checks = report.checks.map(({ name, status, findings }) => ({
    title: CHECK_TEXTS[name],
    status,
    findings: findings.map(({ message }) => message),
  }));
  await transact(services.db, async (tx) => {
    if (!holdsItems(await lockJudicial(tx, order.id))) return;
    const thisOne = eq(orderItems.id, item.id);
    const { checkedAt } = only(await tx.select().from(orderItems).where(thisOne));
    if (!checkedAt) await recordCustody(tx, row.id, 'submitted', undefined, order.no);
    await tx
      .update(orderItems)
      .set({ verdict: isSame ? report.verdict : 'altered', checks, edition, checkedAt: new Date() })
      .where(thisOne);
  });
}

/** Verifies whatever is due. A new order then goes to the office, or back to its applicant with all of its money. */
export async function checkEvidence(services: CheckServices, id: string, signal: AbortSignal) {
  const { db } = services;
  for (const item of await itemsOf(db, await findJudicial(db, id))) {
    signal.throwIfAborted();
    const order = await findJudicial(db, id);
    if (!item.verdict && holdsItems(order)) await checkItem(services, order, item);
  }
  await transact(db, async (tx) => {
    const order = await lockJudicial(tx, id);
    if (order.status !== 'checking') return;
    const failed = (await itemsOf(tx, order)).filter(({ verdict }) => verdict !== 'verified');
    if (failed.length === 0)
      await moveJudicial(services, tx, order, 'pass', { set: { submittedOn: beijingDay() } });
    else
      await moveJudicial(services, tx, order, 'failCheck', {
        note: truncate(failed.map(({ no }) => no).join(' '), 2000),
        set: await closeUnissued(tx, order),
      });
  });
}
