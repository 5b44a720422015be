import type { Locale } from '#rules/text';
import type { Db } from '../../db/database';
import type { Caller } from '../../http/call';
import type { Services } from '../../services';
import { accountData, forEachDueAccount, type PersonalData } from '../accounts';
import { addressData } from '../addresses';
import { attachmentData } from '../attachments';
import { addAllPackages, evidenceData, shareData, streamArchive } from '../evidence';
import { identityData } from '../identity';
import { invoiceData } from '../invoices';
import { judicialData } from '../judicial';
import { liveData } from '../live';
import { moneyData } from '../money';
import { monitoringData } from '../monitoring';
import { notificationData } from '../notifications';
import { auditData } from '../operations';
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
  shareData,
  liveData,
  monitoringData,
  ...websiteData,
  auditData,
];

export const streamExport = (services: Services, caller: Caller, locale: Locale) =>
  streamArchive(services, caller, locale, async (archive) => {
    for (const part of PARTS) {
      for (const [path, content] of Object.entries(await part.collect(services, caller))) {
        archive.add(
          path,
          content instanceof Uint8Array ? content : Buffer.from(`${JSON.stringify(content, null, 2)}\n`),
        );
      }
    }
    await addAllPackages(services.db, caller, archive);
  });

export const eraseClosedAccounts = (db: Db) =>
  forEachDueAccount(db, async (tx, holderId) => {
    for (const part of PARTS) await part.erase(tx, holderId);
  });
