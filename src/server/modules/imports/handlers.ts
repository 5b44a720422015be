import { batchFileName } from '#rules/row-texts';
import type { Locale } from '#rules/text';
import { importTemplate } from '#sheets';
import type { Caller, Handlers } from '../../http/call';
import { FileReply, workbookReply } from '../../http/file-reply';
import { localeOf } from '../../http/language';
import { pageOfList, windowOf } from '../../http/paging';
import { streamArchive, type PackageServices } from '../delivery';
import { findBatch, findWrittenBatch, skippedRows, type BatchRow } from './find';
import { readImport } from './imports';
import { attemptsOf, resultSheet } from './result-sheet';
import { cancelBatch, listBatchRows, retryBatch } from './rows';
import type { StepServices } from './steps';
import { planSubmission, submitBatch } from './submit';
import { getBatch, listBatches } from './views';

/** Every package, partial attempts too, and then the result sheet. */
const streamBatch = (services: PackageServices, caller: Caller, batch: BatchRow, locale: Locale) =>
  streamArchive(services, caller, locale, async (archive) => {
    const attempts = await attemptsOf(services.db, caller, batch.id);
    const faults = await archive.addPackages(
      attempts.filter(({ sealedAt, purgeAt }) => sealedAt && !purgeAt),
    );
    archive.add('results.xlsx', await resultSheet(services, batch, { locale, attempts, faults }));
  });

export function importHandlers(services: PackageServices & StepServices) {
  const { db, config } = services;
  return {
    downloadImportTemplate: ({ request }) => workbookReply('links', importTemplate(localeOf(request))),
    readImport: (call) => readImport(services, call),
    async submitBatch(call) {
      const plan = await planSubmission(db, call);
      return call.commit((tx) => submitBatch(services, tx, call, plan));
    },

    listBatches: (call) => listBatches(services, call),
    getBatch: ({ caller, path }) => getBatch(db, caller, path.id),
    listBatchRows: (call) => listBatchRows(services, call),
    listSkippedRows: async ({ caller, path, query }) =>
      pageOfList(await skippedRows(db, await findBatch(db, caller, path.id)), windowOf(config, query)),

    retryBatch: (call) => call.commit((tx) => retryBatch(services, tx, call, call.path.id)),

    cancelBatch: (call) => call.commit((tx) => cancelBatch(services, tx, call)),

    async downloadBatchSheet({ caller, path, request }) {
      const batch = await findWrittenBatch(db, caller, path.id);
      const attempts = await attemptsOf(db, caller, batch.id);
      return workbookReply(
        batchFileName(batch.name),
        await resultSheet(services, batch, { locale: localeOf(request), attempts }),
      );
    },

    async downloadBatch({ caller, path, request }) {
      const batch = await findWrittenBatch(db, caller, path.id);
      const content = streamBatch(services, caller, batch, localeOf(request));
      return new FileReply({
        name: `${batchFileName(batch.name)}.zip`,
        mediaType: 'application/zip',
        content,
      });
    },
  } satisfies Partial<Handlers>;
}
