import { and, eq, inArray } from 'drizzle-orm';
import { truncate } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { idsOf, type Tx } from '../../../db/database';
import type { PurgedRecord } from '../../accounts';
import { attestations } from '../../evidence';
import { forgetSubjects } from '../../notifications';
import { findings, monitors, type MonitorRow } from '../tables';

/** Removes a locked monitor's messages and events, and every copy of a name that it took from a record. */
export async function forgetMonitorName(tx: Tx, monitor: MonitorRow) {
  const { id, accountId, url, name, inheritedName } = monitor;
  const itsFindings = await tx.select({ id: findings.id }).from(findings).where(eq(findings.monitorId, id));
  await forgetSubjects(tx, [{ id, path: linkTo(PAGES.monitor, monitor) }, ...itsFindings]);
  if (!inheritedName || !url) return;

  const address = truncate(url, 200);
  await tx
    .update(monitors)
    .set({ name: name === inheritedName ? address : name, namedAfterId: null, inheritedName: null })
    .where(eq(monitors.id, id));
  // Its captures have its name as their remark.
  const { source, remark } = attestations;
  const captures = await tx
    .update(attestations)
    .set({ remark: address })
    .where(and(eq(attestations.accountId, accountId), eq(source, url), eq(remark, inheritedName)))
    .returning({ id: attestations.id });
  await forgetSubjects(tx, captures);
}

/** A monitor that took a purged record's name goes on under its address. */
export async function forgetPurgedNames(tx: Tx, records: PurgedRecord[]) {
  const ids = idsOf(records);
  // A finding's webhook event describes its evidence.
  const quoting = await tx
    .select({ id: findings.id })
    .from(findings)
    .where(inArray(findings.attestationId, ids));
  await forgetSubjects(tx, quoting);
  const named = await tx
    .select()
    .from(monitors)
    .where(inArray(monitors.namedAfterId, ids))
    .for('no key update');
  for (const monitor of named) await forgetMonitorName(tx, monitor);
}
