import { and, eq, inArray } from 'drizzle-orm';
import { truncate } from '#rules/format';
import { idsOf, type Tx } from '../../../db/database';
import type { PurgedRecord } from '../../accounts';
import { attestations } from '../../evidence';
import { forgetSubjects } from '../../notifications';
import { findings, monitors } from '../tables';
import { monitorPathOf } from './find';

/** A monitor that took a purged record's name goes on under its address. */
export async function forgetPurgedNames(tx: Tx, records: PurgedRecord[]) {
  const ids = idsOf(records);
  // A finding's webhook event describes its evidence.
  const quoting = await tx
    .select({ id: findings.id })
    .from(findings)
    .where(inArray(findings.attestationId, ids));
  await forgetSubjects(tx, quoting);

  for (const monitor of await tx
    .select()
    .from(monitors)
    .where(inArray(monitors.namedAfterId, ids))
    .for('no key update')) {
    const { id, accountId, url, name, inheritedName } = monitor;
    const address = truncate(url ?? '', 200);
    await tx
      .update(monitors)
      .set({ name: name === inheritedName ? address : name, namedAfterId: null, inheritedName: null })
      .where(eq(monitors.id, id));
    // Its captures have its name as their remark.
    const captures = await tx
      .update(attestations)
      .set({ remark: address })
      .where(
        and(
          eq(attestations.accountId, accountId),
          eq(attestations.source, url ?? ''),
          eq(attestations.remark, inheritedName ?? ''),
        ),
      )
      .returning({ id: attestations.id });
    const itsFindings = await tx.select({ id: findings.id }).from(findings).where(eq(findings.monitorId, id));
    await forgetSubjects(tx, [{ id, path: monitorPathOf(monitor) }, ...captures, ...itsFindings]);
  }
}
