import { eq } from 'drizzle-orm';
import { only, type Db } from '../../db/database';
import { inPages, mapPages } from '../../db/pages';
import { ownedBy, type PersonalData } from '../accounts';
import { readAttachments } from '../attachments';
import { describeFindings } from './findings/views';
import { forgetPurgedNames } from './monitors/forget';
import { describeMonitor } from './monitors/views';
import { findings, monitors } from './tables';

const FINDINGS_AT_ONCE = 50;

const pagesOfFindings = (db: Db, monitorId: string) =>
  inPages(
    () => db.select().from(findings).$dynamic(),
    eq(findings.monitorId, monitorId),
    { foundAt: findings.foundAt, id: findings.id },
    FINDINGS_AT_ONCE,
  );

export const monitoringData: PersonalData = {
  async collect(services, caller) {
    const { db } = services;
    const files: Record<string, unknown> = {};
    const select = () => db.select().from(monitors).$dynamic();
    // A row holds the whole text of its page.
    for await (const page of inPages(select, ownedBy(monitors, caller), { id: monitors.id }, 1)) {
      const row = only(page);
      files[`monitors/${row.id}.json`] = { ...(await describeMonitor(db, row)), text: row.text };
      files[`monitors/${row.id}-findings.json`] = mapPages(pagesOfFindings(db, row.id), (rows) =>
        describeFindings(db, caller, rows),
      );
      for (const { content } of await readAttachments(services, row.pictureId ? [row.pictureId] : []))
        files[`monitors/${row.id}.jpg`] = content;
    }
    return files;
  },

  deletes: [monitors],

  purge: forgetPurgedNames,
};
