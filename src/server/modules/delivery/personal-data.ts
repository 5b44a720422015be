import { and, arrayOverlaps, inArray, isNull, notExists, sql } from 'drizzle-orm';
import { idsOf } from '../../db/database';
import { ownedBy, type PersonalData } from '../accounts';
import { attestations } from '../evidence';
import { withoutSecrets } from './sharing/shares';
import { certificates, shares } from './tables';

export const deliveryData: PersonalData = {
  collect: async ({ db }, caller) => ({
    'shares.json': (await db.select().from(shares).where(ownedBy(shares, caller))).map((share) => ({
      ...withoutSecrets(share),
      attestationIds: share.attestationIds,
    })),
  }),
  deletes: [shares],
  async purge(tx, records) {
    const ids = idsOf(records);
    await tx.delete(certificates).where(inArray(certificates.attestationId, ids));
    const left = tx
      .select({ id: attestations.id })
      .from(attestations)
      .where(and(sql`${attestations.id} = any(${shares.attestationIds})`, isNull(attestations.purgedAt)));
    await tx
      .update(shares)
      .set({ recipient: null, title: null })
      .where(and(arrayOverlaps(shares.attestationIds, ids), notExists(left)));
  },
};
