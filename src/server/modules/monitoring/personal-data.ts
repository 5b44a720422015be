import { eq } from 'drizzle-orm';
import { ownedBy, type PersonalData } from '../accounts';
import { readAttachments } from '../attachments';
import { describeFindings } from './findings/views';
import { forgetPurgedNames } from './monitors/forget';
import { describeMonitor } from './monitors/views';
import { findings, monitors } from './tables';

export const monitoringData: PersonalData = {
  async collect(services, caller) {
    const { db } = services;
    const files: Record<string, unknown> = {};
    for (const row of await db.select().from(monitors).where(ownedBy(monitors, caller))) {
      const found = await describeFindings(
        db,
        await db.select().from(findings).where(eq(findings.monitorId, row.id)),
      );
      files[`monitors/${row.id}.json`] = {
        ...(await describeMonitor(db, row)),
        text: row.text,
        findings: found,
      };
      for (const { content } of await readAttachments(services, row.pictureId ? [row.pictureId] : []))
        files[`monitors/${row.id}.jpg`] = content;
    }
    return files;
  },

  async erase(tx, holderId) {
    await tx.delete(monitors).where(eq(monitors.accountId, holderId));
  },

  purge: forgetPurgedNames,
};
