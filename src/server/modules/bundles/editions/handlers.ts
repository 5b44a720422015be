import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { transact, type Tx } from '../../../db/database';
import type { Call, Caller, Handlers, SignedInCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { mayWrite, writeAccessOf } from '../../accounts';
import { handOutTo, type PackageServices } from '../../delivery';
import { BUNDLE_ERRORS } from '../errors';
import { findBundle, lockBundle } from '../find';
import type { WithCache } from '../folder-cache';
import { bundleEditions, type EditionRow } from '../tables';
import { custodyOfCaller } from './custody';
import {
  basisOf,
  describeEdition,
  editionsOf,
  findEdition,
  findSeenEdition,
  requireBuilt,
  requireIssued,
  seenAmong,
  type BuiltRow,
} from './find';
import { sendEdition, sendEditionFile, sendEditionPage } from './hand-out';
import { removeEditions } from './remove';
import { requestEdition } from './request';

const POLL_MS = 250;

export function editionHandlers(services: PackageServices & Uses<'jobs'> & WithCache) {
  const { db } = services;

  const findShown = async (caller: Caller, id: string) =>
    requireBuilt((await findSeenEdition(db, caller, id)).edition);

  /** The edition of the present arrangement. Its build starts now if there is none. */
  async function currentEdition(tx: Tx, caller: Caller, id: string) {
    const found = await findBundle(tx, caller, id);
    const mayBuild = mayWrite(await writeAccessOf(tx, caller), found);
    const bundle = mayBuild ? await lockBundle(tx, caller, id) : found;
    const basis = await basisOf(tx, bundle);
    const isCurrent = (one: EditionRow) => one.no && one.basis === basis && one.status !== 'failed';
    const row = (await editionsOf(tx, bundle)).find(isCurrent);
    if (!row && !mayBuild) throw new ApiError(BUNDLE_ERRORS.notCurrent);
    return row ?? requestEdition(services, tx, caller, bundle, basis, false);
  }

  async function builtEdition({ caller, path, reply }: Call<'downloadBundle'>) {
    let row: EditionRow | undefined = await transact(db, (tx) => currentEdition(tx, caller, path.id));
    // The build goes on if the caller gives up, and their next call finds it.
    while (row?.status === 'building' && !reply.raw.destroyed) {
      await sleep(POLL_MS);
      [row] = await db.select().from(bundleEditions).where(eq(bundleEditions.id, row.id));
    }
    if (!row) throw new ApiError(BUNDLE_ERRORS.stopped);
    if (row.problem) throw new ApiError(BUNDLE_ERRORS.failed, { problem: row.problem });
    // Access may have ended during the wait.
    return findShown(caller, row.id);
  }

  const send = ({ caller, request }: SignedInCall, row: BuiltRow) =>
    sendEdition(
      services,
      requireIssued(row),
      request,
      handOutTo(services, caller),
      custodyOfCaller(db, caller, row),
    );

  return {
    async listBundleEditions({ caller, path }) {
      const bundle = await findBundle(db, caller, path.id);
      const basis = await basisOf(db, bundle);
      const editions = await seenAmong(db, caller, await editionsOf(db, bundle));
      const list = await Promise.all(editions.map((row) => describeEdition(db, row, basis)));
      return wholeList(list.map((edition) => ({ ...edition, contents: undefined })));
    },

    buildBundleEdition: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const bundle = await lockBundle(tx, caller, path.id);
        const basis = await basisOf(tx, bundle);
        const row = await requestEdition(services, tx, caller, bundle, basis, body.isPreview ?? false);
        return describeEdition(tx, row, basis);
      }),

    async getBundleEdition({ caller, path }) {
      const { edition, bundle } = await findSeenEdition(db, caller, path.id);
      return describeEdition(db, edition, await basisOf(db, bundle));
    },

    deleteBundleEdition: ({ caller, path, commit }) =>
      commit(async (tx) => {
        await lockBundle(tx, caller, (await findEdition(tx, caller, path.id)).bundle.id);
        await removeEditions(tx, caller, eq(bundleEditions.id, path.id));
        return null;
      }),

    downloadBundle: async (call) => send(call, await builtEdition(call)),

    downloadBundleEdition: async (call) => send(call, await findShown(call.caller, call.path.id)),

    async getBundleFile({ caller, path, query, request }) {
      const row = await findShown(caller, path.id);
      return sendEditionFile(services, row, query.path, request, custodyOfCaller(db, caller, row));
    },

    async getBundlePage({ caller, path, query }) {
      const row = await findShown(caller, path.id);
      return sendEditionPage(services, row, query.number, custodyOfCaller(db, caller, row));
    },
  } satisfies Partial<Handlers>;
}
