import type { Locale } from '#rules/text';
import { transact, type Db, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import type { Services } from '../../services';
import { accountData, forEachDueAccount, type PersonalData } from '../accounts';
import { addressData } from '../addresses';
import { attachmentData } from '../attachments';
import { captureData } from '../captures';
import { deliveryData, streamArchive } from '../delivery';
import { finishErasures, purgeSome } from '../evidence';
import { deviceData } from '../devices';
import { identityData } from '../identity';
import { importData } from '../imports';
import { invoiceData } from '../invoices';
import { judicialData } from '../judicial';
import { moneyData } from '../money';
import { monitoringData } from '../monitoring';
import { notificationData } from '../notifications';
import { onSiteData } from '../on-site';
import { auditData } from '../operations';
import { addAllPackages, evidenceData } from '../records';
import { websiteData } from '../website';

/** Every module that keeps something of an account's. */
const PARTS: PersonalData[] = [
  accountData,
  notificationData,
  attachmentData,
  moneyData,
  invoiceData,
  identityData,
  addressData,
  // After the attachments, of which it keeps some.
  judicialData,
  evidenceData,
  importData,
  captureData,
  deliveryData,
  onSiteData,
  deviceData,
  monitoringData,
  ...websiteData,
  auditData,
];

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
      for (const [path, content] of Object.entries(await part.collect(services, caller))) {
        if (isPaged(content)) await archive.addInTurn(path, prettyList(content));
        else archive.add(path, content instanceof Uint8Array ? content : Buffer.from(`${pretty(content)}\n`));
      }
    }
    await addAllPackages(services.db, caller, archive);
  });

export async function eraseClosedAccounts(db: Db, signal?: AbortSignal) {
  await forEachDueAccount(db, async (tx, holderId) => {
    for (const part of PARTS) await part.erase(tx, holderId);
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
