// A link to one edition. It shows what the download holds, and so never what a mask or an excerpt keeps back.
import { and, eq, inArray } from 'drizzle-orm';
import type { CustodyAction } from '#generated/types';
import { idsOf, only, transact, type Db } from '../../../db/database';
import type { Handlers, SignedInCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import { ownedBy, requireWriteAccess, viewerOf, type Viewer } from '../../accounts';
import {
  assemblePackage,
  DELIVERY_ERRORS,
  describeShare,
  findByPass,
  insertShare,
  nameOfShare,
  shares,
  sharesWhere,
  type PackageServices,
  type ShareRow,
} from '../../delivery';
import { attestationById, attestations, recordCustody, requireExhibitable } from '../../evidence';
import { lockBundle } from '../find';
import type { WithCache } from '../folder-cache';
import { findEdition, recordIdsOf, requireIssued, requireSeen } from './find';
import { sendEdition, sendEditionFile, sendEditionPage } from './hand-out';
import { describeRegistered, findRegistered } from './register';

export function shareHandlers(services: PackageServices & WithCache) {
  const { db } = services;

  const describeAll = async (call: SignedInCall, where: Parameters<typeof sharesWhere>[1]) =>
    Promise.all((await sharesWhere(db, where)).map((share) => describeShare(services, call, share)));

  /** One who may share it: they write in its case, and see all its evidence. */
  async function findShareable(db: Db, viewer: Viewer, id: string) {
    const { edition, bundle } = await findEdition(db, viewer, id);
    await requireWriteAccess(db, viewer, bundle);
    await requireSeen(db, viewer, edition);
    return edition;
  }

  /** Every call asks anew whether the share is open, and whether its maker could still make it. */
  async function byPass(pass: string) {
    const share = await findByPass(services, pass);
    try {
      if (share.editionId)
        return { share, row: requireIssued(await findShareable(db, viewerOf(share), share.editionId)) };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
    throw new ApiError(DELIVERY_ERRORS.noShare);
  }

  const record = (share: ShareRow, ids: string[], event: CustodyAction) =>
    transact(db, (tx) => recordCustody(tx, ids, event, undefined, nameOfShare(share)));

  return {
    async createBundleShare(call) {
      const { caller, path, body } = call;
      const { id } = await call.commit(async (tx, audit) => {
        await lockBundle(tx, caller, (await findEdition(tx, caller, path.id)).bundle.id);
        const { arrangement } = requireIssued(await findShareable(tx, caller, path.id));
        const isOwn = and(inArray(attestations.id, recordIdsOf(arrangement)), ownedBy(attestations, caller));
        const attestationIds = idsOf(
          await tx.select({ id: attestations.id }).from(attestations).where(isOwn),
        );
        audit.subjects.push(...attestationIds);
        return insertShare(services, tx, caller, { ...body, attestationIds, editionId: path.id });
      });
      return only(await describeAll(call, eq(shares.id, id)));
    },

    async listBundleShares(call) {
      await findShareable(db, call.caller, call.path.id);
      return wholeList(await describeAll(call, eq(shares.editionId, call.path.id)));
    },

    async getSharedBundle({ query }) {
      const { share, row } = await byPass(query.pass);
      await record(share, share.attestationIds, 'viewedByShare');
      const { contents, independentParties, unvouched } = row.built;
      const edition = await describeRegistered(db, await findRegistered(db, row.id));
      return { edition, contents, independentParties, unvouched };
    },

    getSharedBundlePage: async ({ query }) =>
      sendEditionPage(services, (await byPass(query.pass)).row, query.number),

    getSharedBundleFile: async ({ query, request }) =>
      sendEditionFile(services, (await byPass(query.pass)).row, query.path, request),

    downloadSharedBundle: async ({ query: { pass }, request }) =>
      sendEdition(services, (await byPass(pass)).row, request, async (id, custodyEntries) => {
        await record((await byPass(pass)).share, [id], 'downloadedByShare');
        const row = requireExhibitable(await attestationById(db, id));
        return { row, ...(await assemblePackage(services, row, custodyEntries)) };
      }),
  } satisfies Partial<Handlers>;
}
