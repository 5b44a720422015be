import { inArray } from 'drizzle-orm';
import type { Locale } from '#rules/text';
import { transact, type Db, type Tx } from '../db/database';
import type { Caller } from '../http/call';
import type { JobHandlers } from '../jobs/registry';
import { MODULES } from '../modules';
import { familyIds, forEachDueAccount } from '../modules/accounts';
import { streamArchive } from '../modules/delivery';
import { finishErasures, purgeSome } from '../modules/evidence';
import { addAllPackages } from '../modules/records';
import type { Services, Uses } from '../services';

const PARTS = MODULES.flatMap(({ personalData }) => personalData);

const pretty = (value: unknown) => JSON.stringify(value, null, 2);

const isPaged = (content: unknown): content is AsyncIterable<unknown[]> =>
  Symbol.asyncIterator in Object(content);

/** The same text as `pretty` gives for one long list. */
async function* prettyList(pages: AsyncIterable<unknown[]>) {
  let opening = '[';
  for await (const page of pages) {
    yield Buffer.from(opening + pretty(page).slice('['.length, -'\n]'.length));
    opening = ',';
  }
  yield Buffer.from(opening === '[' ? '[]\n' : '\n]\n');
}

export const streamExport = (services: Services, caller: Caller, locale: Locale) =>
  streamArchive(services, caller, locale, async (archive) => {
    for (const part of PARTS) {
      for (const [path, content] of Object.entries((await part.collect?.(services, caller)) ?? {})) {
        if (isPaged(content)) await archive.addStream(path, prettyList(content));
        else archive.add(path, content instanceof Uint8Array ? content : Buffer.from(`${pretty(content)}\n`));
      }
    }
    await addAllPackages(services.db, caller, archive);
  });

export async function eraseClosedAccounts(db: Db, signal?: AbortSignal) {
  await forEachDueAccount(db, async (tx, holderId) => {
    for (const part of PARTS) {
      for (const table of part.deletes ?? [])
        await tx.delete(table).where(inArray(table.accountId, familyIds(tx, holderId)));
      await part.erase?.(tx, holderId);
    }
  });
  await finishErasures(db, signal);
}

export async function purgeDeleted(db: Db, signal?: AbortSignal) {
  async function step(tx: Tx) {
    const records = await purgeSome(tx);
    if (records.length === 0) return false;
    for (const part of PARTS) await part.purge?.(tx, records);
    return true;
  }
  while (await transact(db, step)) signal?.throwIfAborted();
}

export const privacyJobs = ({ db }: Uses<'db'>): JobHandlers => ({
  'erase-accounts': { run: (_, { signal }) => eraseClosedAccounts(db, signal) },
  'purge-evidence': { run: (_, { signal }) => purgeDeleted(db, signal) },
});
