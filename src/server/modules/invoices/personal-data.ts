import { ownedBy, type PersonalData } from '../accounts';
import { readAttachments } from '../attachments';
import { describeHeader } from './headers';
import { describeInvoices } from './invoices';
import { invoiceHeaders, invoices } from './tables';

export const invoiceData: PersonalData = {
  async collect(services, caller) {
    const { db } = services;
    const rows = await db.select().from(invoices).where(ownedBy(invoices, caller));
    const files = await readAttachments(
      services,
      rows.flatMap(({ fileId }) => fileId ?? []),
    );
    return {
      'invoice-headers.json': (
        await db.select().from(invoiceHeaders).where(ownedBy(invoiceHeaders, caller))
      ).map(describeHeader),
      'invoices.json': await describeInvoices(db, rows),
      ...Object.fromEntries(
        files.map(({ id, content }) => [
          `invoices/${rows.find(({ fileId }) => fileId === id)?.fileName}`,
          content,
        ]),
      ),
    };
  },
  deletes: [invoiceHeaders],
  keeps: [invoices],
};
