// Many records at once: selecting them, and then filing, labelling, deleting or downloading them.
import { and, eq, gt, or } from 'drizzle-orm';
import type { Caller, Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { FileReply } from '../../http/file-reply';
import { localeOf } from '../../http/language';
import { wholeList } from '../../http/paging';
import { findRow } from '../../http/rows';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { ownerOf, personalTo } from '../accounts';
import { summariseCaptures } from '../captures';
import { addIndexedPackages, streamArchive } from '../delivery';
import { bulkStepJob, changeIn, describeAction, startBulkAction } from './bulk-actions';
import {
  createSelection,
  findSelection,
  forgetOldSelections,
  selectedRows,
  SELECTION_ERRORS,
} from './select';
import { bulkActions, isUnfinished, selections } from './tables';

export { startBulkAction } from './bulk-actions';
export { idsMatching, saveSelection } from './select';

/** As many as a share, a bundle or an order takes. */
const MOST_LISTED = 200;

function selectionHandlers(services: Services) {
  const { db } = services;
  const ownActions = (caller: Caller) => personalTo(bulkActions, ownerOf(caller));
  return {
    createSelection: ({ caller, body }) => createSelection(db, caller, body),

    async getSelectionContents({ caller, path }) {
      const { attestationIds, total } = await findSelection(db, caller, path.id);
      if (total > MOST_LISTED) throw new ApiError(SELECTION_ERRORS.tooMany, { limit: MOST_LISTED });
      const list = await summariseCaptures(db, caller, await selectedRows(db, caller, attestationIds));
      const ready = list.filter(({ status, purgeAt }) => status === 'collected' && !purgeAt);
      return { ready, leftOut: list.filter((row) => !ready.includes(row)) };
    },

    async downloadSelection({ caller, path, request }) {
      const { attestationIds, total } = await findSelection(db, caller, path.id);
      const locale = localeOf(request);
      const content = streamArchive(services, caller, locale, async (archive) => {
        const rows = await selectedRows(db, caller, attestationIds);
        await addIndexedPackages(services, archive, rows, {
          locale,
          withNotes: true,
          unseen: total - rows.length,
        });
      });
      return new FileReply({ name: 'evidence.zip', mediaType: 'application/zip', content });
    },

    createBulkAction: ({ caller, body, commit }) =>
      commit(async (tx) =>
        startBulkAction(
          services,
          tx,
          caller,
          await findSelection(tx, caller, body.selectionId),
          changeIn(body),
        ),
      ),

    getBulkAction: async ({ caller, path }) =>
      describeAction(await findRow(db, bulkActions, ownActions(caller), eq(bulkActions.id, path.id))),

    async listBulkActions({ caller }) {
      const rows = await db
        .select()
        .from(bulkActions)
        .where(and(ownActions(caller), or(isUnfinished, gt(bulkActions.leftOutCount, 0))))
        .orderBy(bulkActions.createdAt);
      return wholeList(rows.map(describeAction));
    },
  } satisfies Partial<Handlers>;
}

export const selectionsModule = {
  handlers: selectionHandlers,
  jobs: (services: Services): JobHandlers => ({
    'bulk-step': bulkStepJob(services),
    'sweep-selections': { run: async () => void (await forgetOldSelections(services.db)) },
  }),
  personalData: [{ deletes: [bulkActions, selections] }],
};
