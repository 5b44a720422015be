import { randomUUID } from 'node:crypto';
import { and, desc, eq, inArray, isNull } from 'drizzle-orm';
import type { Share, ShareStatus } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { idsOf } from '../../../db/database';
import type { AnyCall, Handlers } from '../../../http/call';
import { wholeList } from '../../../http/paging';
import { fieldsOf, findRow, insertRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import { ownedBy, ownerOf, tidyName, type PersonalData } from '../../accounts';
import { findOwned, lockOwned, lockUndeleted, recordCustody, requireDownloadable } from '../../evidence';
import { pageLink } from '../../platforms';
import { certificates, shares, type ShareRow } from '../tables';
import { nameOfShare, sharesOf } from './custody';
import { describeDisclosure } from './disclosure';
import { digestOfSecret, extractionCodeOf, tokenOf } from './secrets';

const statusOf = ({ revokedAt, expiresAt }: ShareRow): ShareStatus =>
  revokedAt ? 'revoked' : expiresAt <= new Date() ? 'expired' : 'open';

export const isOpenShare = (share: ShareRow) => statusOf(share) === 'open';

const withoutSecrets = (share: ShareRow): Share => ({
  id: share.id,
  status: statusOf(share),
  ...fieldsOf(share, 'recipient', 'views', 'createdAt', 'expiresAt'),
});

type ShareServices = Uses<'db' | 'config' | 'keyring'>;
type LinkRequest = Pick<AnyCall, 'platformId' | 'request'>;

async function describeShare(services: ShareServices, call: LinkRequest, share: ShareRow): Promise<Share> {
  if (!isOpenShare(share)) return withoutSecrets(share);
  const { keyring } = services;
  return {
    ...withoutSecrets(share),
    link: await pageLink(services, call, linkTo(PAGES.share, { id: tokenOf(keyring, share.id) })),
    extractionCode: share.needsCode ? extractionCodeOf(keyring, share.id) : undefined,
  };
}

/** With the links of those that are open, so only for someone who was given them. */
export async function sharesById(
  services: ShareServices,
  call: LinkRequest,
  ids: string[],
): Promise<Share[]> {
  const rows = await services.db
    .select()
    .from(shares)
    .where(inArray(shares.id, ids))
    .orderBy(shares.createdAt);
  return Promise.all(rows.map((share) => describeShare(services, call, share)));
}

export function shareHandlers(services: ShareServices & Uses<'blobs'>) {
  const { db, keyring } = services;

  return {
    async createShare(call) {
      const { caller, body } = call;
      // Only the id is the write's result, which the idempotency record keeps.
      const { id } = await call.commit(async (tx) => {
        const { id: attestationId } = requireDownloadable(await lockUndeleted(tx, caller, body.id));
        const id = randomUUID();
        const share = await insertRow(tx, shares, {
          ...{ id, ...ownerOf(caller), attestationId, tokenHash: digestOfSecret(tokenOf(keyring, id)) },
          needsCode: body.needsCode ?? false,
          recipient: tidyName(body.recipient ?? '') || null,
          expiresAt: fromNow(body.validDays * DAY),
        });
        await recordCustody(tx, attestationId, 'shared', caller.actor, nameOfShare(share));
        return { id };
      });
      return describeShare(services, call, await findRow(db, shares, eq(shares.id, id)));
    },

    getDisclosure: async ({ caller, query }) =>
      describeDisclosure(services, requireDownloadable(await findOwned(db, caller, query.id))),

    async listShares(call) {
      const { id } = await findOwned(db, call.caller, call.query.id);
      const rows = await sharesOf(db, id).orderBy(desc(shares.createdAt));
      return wholeList(await Promise.all(rows.map((share) => describeShare(services, call, share))));
    },

    revokeShare: ({ caller, path, commit }) =>
      commit(async (tx) => {
        await lockOwned(tx, caller, (await findRow(tx, shares, eq(shares.id, path.id))).attestationId);
        const [revoked] = await tx
          .update(shares)
          .set({ revokedAt: new Date() })
          .where(and(eq(shares.id, path.id), isNull(shares.revokedAt)))
          .returning();
        if (revoked)
          await recordCustody(tx, revoked.attestationId, 'unshared', caller.actor, nameOfShare(revoked));
        return withoutSecrets(await findRow(tx, shares, eq(shares.id, path.id)));
      }),
  } satisfies Partial<Handlers>;
}

export const deliveryData: PersonalData = {
  collect: async ({ db }, caller) => ({
    'shares.json': (await db.select().from(shares).where(ownedBy(shares, caller))).map((share) => ({
      ...withoutSecrets(share),
      attestationId: share.attestationId,
    })),
  }),
  deletes: [shares],
  async purge(tx, records) {
    await tx.delete(certificates).where(inArray(certificates.attestationId, idsOf(records)));
    await tx
      .update(shares)
      .set({ recipient: null })
      .where(inArray(shares.attestationId, idsOf(records)));
  },
};
