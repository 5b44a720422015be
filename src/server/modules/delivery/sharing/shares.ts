import { arrayContains, desc, inArray, type SQL } from 'drizzle-orm';
import type { Share, ShareStatus } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import type { Db } from '../../../db/database';
import type { AnyCall } from '../../../http/call';
import { fieldsOf } from '../../../http/rows';
import type { Uses } from '../../../services';
import { isMainAccount, type Viewer } from '../../accounts';
import { pageLink } from '../../platforms';
import { shares, type ShareRow } from '../tables';
import { scopeOf } from './scope';
import { extractionCodeOf, tokenOf } from './secrets';

export type ShareServices = Uses<'db' | 'config' | 'keyring'>;
type LinkRequest = Pick<AnyCall, 'platformId' | 'request'>;

const statusOf = ({ revokedAt, expiresAt }: ShareRow): ShareStatus =>
  revokedAt ? 'revoked' : expiresAt <= new Date() ? 'expired' : 'open';

export const isOpenShare = (share: ShareRow) => statusOf(share) === 'open';

/** Only they may have its link and its notes, since the link opens all of its records. */
const seesAllOf = async (db: Db, viewer: Viewer, share: ShareRow) =>
  isMainAccount(viewer) || scopeOf(share).isSeenBy(db, viewer);

export const sharesWhere = (db: Db, where: SQL | undefined) =>
  db.select().from(shares).where(where).orderBy(desc(shares.createdAt));

export const including = (attestationId: string) => arrayContains(shares.attestationIds, [attestationId]);

/** Those of a record's shares whose recipients the viewer may know. */
export async function sharesKnownTo(db: Db, viewer: Viewer, attestationId: string) {
  const known = [];
  for (const share of await sharesWhere(db, including(attestationId)))
    if (await seesAllOf(db, viewer, share)) known.push(share);
  return known;
}

export const withoutSecrets = (share: ShareRow): Share => ({
  status: statusOf(share),
  count: share.attestationIds.length,
  ...fieldsOf(share, 'id', 'title', 'recipient', 'views', 'createdAt', 'expiresAt'),
});

/** Without a viewer, it is for someone who was given the link. */
export async function describeShare(
  services: ShareServices,
  call: LinkRequest,
  share: ShareRow,
  viewer?: Viewer,
): Promise<Share> {
  const { db, keyring } = services;
  const hasLapsed = isOpenShare(share) && (await scopeOf(share).hasLapsed(db));
  const plain = { ...withoutSecrets(share), ...(hasLapsed && { status: 'revoked' as const }) };
  if (viewer && !(await seesAllOf(db, viewer, share)))
    return { ...plain, title: undefined, recipient: undefined };
  if (plain.status !== 'open') return plain;
  return {
    ...plain,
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
  const rows = await sharesWhere(services.db, inArray(shares.id, ids));
  return Promise.all(rows.toReversed().map((share) => describeShare(services, call, share)));
}
