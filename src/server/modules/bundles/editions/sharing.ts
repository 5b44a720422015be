// A link to one edition. It shows what the download holds, and nothing else of the evidence.
import { and, eq, inArray } from 'drizzle-orm';
import { idsOf, only, transact, type Db } from '../../../db/database';
import type { Handlers, SignedInCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import { findRow } from '../../../http/rows';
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
  type HandOut,
  type PackageServices,
} from '../../delivery';
import { attestations, lockReadable, recordCustody, requireExhibitable } from '../../evidence';
import { lockBundle } from '../find';
import type { WithCache } from '../folder-cache';
import { bundleEditions } from '../tables';
import { custodyOfShare } from './custody';
import { findSeenEdition, recordIdsOf, requireIssued } from './find';
import { sendEdition, sendEditionFile, sendEditionPage } from './hand-out';
import { describeRegistered, findRegistered } from './register';

export function shareHandlers(services: PackageServices & WithCache) {
  const { db } = services;

  const describeAll = async (call: SignedInCall, where: Parameters<typeof sharesWhere>[1]) =>
    Promise.all((await sharesWhere(db, where)).map((share) => describeShare(services, call, share)));

  /** One who may share it: they write in its case, and see all its evidence. */
  async function findShareable(db: Db, viewer: Viewer, id: string) {
    const { edition, bundle } = await findSeenEdition(db, viewer, id);
    await requireWriteAccess(db, viewer, bundle);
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

  return {
    async createBundleShare(call) {
      const { caller, path, body } = call;
      const { id } = await call.commit(async (tx, audit) => {
        const { edition, bundle } = await findSeenEdition(tx, caller, path.id);
        await lockBundle(tx, caller, bundle.id);
        // It may have been deleted while the lock was awaited.
        const { arrangement } = requireIssued(
          await findRow(tx, bundleEditions, eq(bundleEditions.id, edition.id)),
        );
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
      await transact(db, (tx) =>
        recordCustody(tx, share.attestationIds, 'viewedByShare', undefined, nameOfShare(share)),
      );
      const { contents, independentParties, unvouched } = row.built;
      const edition = await describeRegistered(db, await findRegistered(db, row.id));
      return { edition, contents, independentParties, unvouched };
    },

    async getSharedBundlePage({ query }) {
      const { share, row } = await byPass(query.pass);
      return sendEditionPage(services, row, query.number, custodyOfShare(db, share));
    },

    async getSharedBundleFile({ query, request }) {
      const { share, row } = await byPass(query.pass);
      return sendEditionFile(services, row, query.path, request, custodyOfShare(db, share));
    },

    async downloadSharedBundle({ query: { pass }, request }) {
      const { share, row: edition } = await byPass(pass);
      const custody = custodyOfShare(db, share);
      // A download can take long. Each package asks whether the link is still open, and its maker still sees the record.
      const handOut: HandOut = async (id, custodyEntries) => {
        await findByPass(services, pass);
        const row = requireExhibitable((await lockReadable(db, viewerOf(share), [id]))[0]);
        await custody.downloaded([id]);
        return { row, ...(await assemblePackage(services, row, custodyEntries)) };
      };
      return sendEdition(services, edition, request, handOut, custody);
    },
  } satisfies Partial<Handlers>;
}
