import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { transact } from '../../../db/database';
import type { Call, Caller, Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { mayWrite, writeAccessOf } from '../../accounts';
import { handOutTo, type PackageServices } from '../../delivery';
import { BUNDLE_ERRORS } from '../errors';

import { findBundle, lockBundle } from '../find';
import type { WithCache } from '../folder-cache';
import { bundleEditions, type EditionRow } from '../tables';
import {
  basisOf,
  describeEdition,
  editionsOf,
  findEdition,
  requireBuilt,
  requireIssued,
  requireSeen,
} from './find';
import { sendEdition, sendEditionFile, sendEditionPage } from './hand-out';
import { removeEditions } from './remove';
import { requestEdition } from './request';

const POLL_MS = 250;

export function editionHandlers(services: PackageServices & Uses<'jobs'> & WithCache) {
  const { db } = services;

  async function findShown(caller: Caller, id: string) {
    const { edition } = await findEdition(db, caller, id);
    await requireSeen(db, caller, edition);
    return requireBuilt(edition);
  }

  /** The edition of the present arrangement. It is built now if there is none. */
  async function currentEdition({ caller, path, reply }: Call<'downloadBundle'>) {
    const bundle = await findBundle(db, caller, path.id);
    const basis = await basisOf(db, bundle);
    const isCurrent = (one: EditionRow) => one.no && one.basis === basis && one.status !== 'failed';
    let row = (await editionsOf(db, bundle)).find(isCurrent);
    if (!row && !mayWrite(await writeAccessOf(db, caller), bundle))
      throw new ApiError(BUNDLE_ERRORS.notCurrent);
    row ??= await transact(db, (tx) => requestEdition(services, tx, caller, bundle.id, false));
    // The build goes on if the caller gives up, and their next call finds it.
    while (row?.status === 'building' && !reply.raw.destroyed) {
      await sleep(POLL_MS);
      [row] = await db.select().from(bundleEditions).where(eq(bundleEditions.id, row.id));
    }
    if (!row) throw new ApiError(BUNDLE_ERRORS.stopped);
    if (row.problem) throw new ApiError(BUNDLE_ERRORS.failed, { problem: row.problem });
    return findShown(caller, row.id);
  }

  return {
    async listBundleEditions({ caller, path }) {
      const bundle = await findBundle(db, caller, path.id);
      const basis = await basisOf(db, bundle);
      const list = await Promise.all(
        (await editionsOf(db, bundle)).map((row) => describeEdition(db, row, basis)),
      );
      return wholeList(list.map((edition) => ({ ...edition, contents: undefined })));
    },

    buildBundleEdition: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const row = await requestEdition(services, tx, caller, path.id, body.isPreview ?? false);
        return describeEdition(tx, row, row.basis);
      }),

    async getBundleEdition({ caller, path }) {
      const { edition, bundle } = await findEdition(db, caller, path.id);
      return describeEdition(db, edition, await basisOf(db, bundle));
    },

    deleteBundleEdition: ({ caller, path, commit }) =>
      commit(async (tx) => {
        await lockBundle(tx, caller, (await findEdition(tx, caller, path.id)).bundle.id);
        await removeEditions(tx, caller, eq(bundleEditions.id, path.id));
        return null;
      }),

    downloadBundle: async (call) =>
      sendEdition(
        services,
        requireIssued(await currentEdition(call)),
        call.request,
        handOutTo(services, call.caller),
      ),

    downloadBundleEdition: async ({ caller, path, request }) =>
      sendEdition(
        services,
        requireIssued(await findShown(caller, path.id)),
        request,
        handOutTo(services, caller),
      ),

    getBundleFile: async ({ caller, path, query, request }) =>
      sendEditionFile(services, await findShown(caller, path.id), query.path, request),

    getBundlePage: async ({ caller, path, query }) =>
      sendEditionPage(services, await findShown(caller, path.id), query.number),
  } satisfies Partial<Handlers>;
}
