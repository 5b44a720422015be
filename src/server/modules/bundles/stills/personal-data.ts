import { and, eq, inArray } from 'drizzle-orm';
import { idsOf } from '../../../db/database';
import { ownedBy, type PersonalData } from '../../accounts';
import { attestations } from '../../evidence';
import { notedStills } from '../tables';
import { describeStill } from './noted';

/** They go with their record, which erasing an account purges too. */
export const stillData: PersonalData = {
  async collect({ db }, caller) {
    const rows = await db
      .select({ no: attestations.no, still: notedStills })
      .from(notedStills)
      .innerJoin(
        attestations,
        and(eq(attestations.id, notedStills.attestationId), ownedBy(attestations, caller)),
      )
      .orderBy(attestations.no, notedStills.seconds);
    return { 'noted-stills.json': rows.map(({ no, still }) => ({ no, ...describeStill(still) })) };
  },
  async purge(tx, records) {
    await tx.delete(notedStills).where(inArray(notedStills.attestationId, idsOf(records)));
  },
};
