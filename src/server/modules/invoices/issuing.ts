import { and, eq } from 'drizzle-orm';
import { formatSize } from '#rules/format';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { advisoryLock, type Db, type Tx } from '../../db/database';
import type { Handlers, SignedInCall } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { readUpTo } from '../../http/uploads';
import type { Uses } from '../../services';
import { ownerOf } from '../accounts';
import { mediaTypeOfAttachment, storeAttachment, takeAttachments } from '../attachments';
import { notify } from '../notifications';
import { awaitsOperator, describeInvoice, findInvoice, listInvoices, moveInvoice } from './invoices';
import { invoices, type InvoiceRow } from './tables';

const TEXTS = {
  notAnInvoice: {
    zh: '请上传税务系统生成的 PDF、OFD、XML 或 ZIP 文件，不超过 {limit}。',
    en: "Upload the tax system's PDF, OFD, XML or ZIP file, of at most {limit}.",
  },
  usedNumber: { zh: '这个号码已用于另一张发票。', en: 'Another invoice has this number.' },
  issue: {
    zh: '{amount} 的发票已开具，可以下载。',
    en: 'Your invoice for {amount} has been issued, and can be downloaded.',
  },
  reject: {
    zh: '{amount} 的发票申请被驳回，可修改后重新申请。原因：{reason}',
    en: 'Your application for an invoice of {amount} was rejected, and you can apply again. The reason: {reason}',
  },
  reverse: {
    zh: '{amount} 的发票已红冲，其订单可重新开票或退款。原因：{reason}',
    en: 'Your invoice for {amount} has been reversed, so its orders can be invoiced again or refunded. The reason: {reason}',
  },
} satisfies Record<string, Text>;

/** By how each begins. OFD is a ZIP file that holds OFD.xml. */
const FORMATS = [
  { extension: 'pdf', mediaType: 'application/pdf', start: /^%PDF-/ },
  { extension: 'ofd', mediaType: 'application/ofd', start: /^PK/, holding: 'OFD.xml' },
  { extension: 'zip', mediaType: 'application/zip', start: /^PK/ },
  { extension: 'xml', mediaType: 'application/xml', start: /^\s*<(\?xml|EInvoice)/ },
];

const onThisPlatform = (platformId: string) => eq(invoices.platformId, platformId);

export const countPendingInvoices = (db: Db, platformId: string) =>
  db.$count(invoices, and(onThisPlatform(platformId), awaitsOperator));

export function issuingHandlers(services: Uses<'db' | 'config' | 'blobs' | 'keyring' | 'jobs'>) {
  const { db, config } = services;

  const decide = (
    { platformId, path, commit }: SignedInCall & { path: { id: string } },
    move: 'issue' | 'reject' | 'reverse',
    changes: (tx: Tx) => Partial<InvoiceRow> | Promise<Partial<InvoiceRow>>,
  ) =>
    commit(async (tx, audit) => {
      const found = await findInvoice(tx, onThisPlatform(platformId), path.id);
      const invoice = await moveInvoice(tx, found, move, { ...(await changes(tx)), decidedAt: new Date() });
      const amount = formatYuan(invoice.amount);
      audit.subjects.push(invoice.accountId, amount);
      await notify(services, tx, invoice, {
        kind: 'money',
        text: fill(TEXTS[move], { amount, reason: invoice.reason ?? '' }),
        path: withQuery(PAGES.invoice, { id: invoice.id }),
      });
      return describeInvoice(tx, invoice);
    });

  return {
    listAllInvoices: ({ platformId, query }) => listInvoices(services, onThisPlatform(platformId), query),
    getAnyInvoice: async ({ platformId, path }) =>
      describeInvoice(db, await findInvoice(db, onThisPlatform(platformId), path.id)),

    async uploadInvoiceFile({ caller, body }) {
      const content = await readUpTo(body, config.maxPictureBytes);
      // UTF-16 leaves these between its letters.
      const format = FORMATS.find(
        ({ start, holding = '' }) =>
          start.test(
            content
              .subarray(0, 64)
              .toString()
              .replace(/[\0\ufffd]/g, ''),
          ) && content.includes(holding),
      );
      if (!format || content.length > config.maxPictureBytes)
        throw invalidAt('file', TEXTS.notAnInvoice, { limit: formatSize(config.maxPictureBytes) });
      return storeAttachment(services, ownerOf(caller), content, format.mediaType);
    },

    async issueInvoice(call) {
      const { invoiceNo, fileId } = call.body;
      return decide(call, 'issue', async (tx) => {
        await advisoryLock(tx, `invoice ${invoiceNo}`);
        if (
          await tx.$count(invoices, and(onThisPlatform(call.platformId), eq(invoices.invoiceNo, invoiceNo)))
        )
          throw invalidAt('invoiceNo', TEXTS.usedNumber);
        await takeAttachments(tx, call.caller, { fileId });
        const type = await mediaTypeOfAttachment(tx, fileId);
        const format = FORMATS.find(({ mediaType }) => mediaType === type);
        if (!format)
          throw invalidAt('fileId', TEXTS.notAnInvoice, { limit: formatSize(config.maxPictureBytes) });
        return { invoiceNo, fileId, fileName: `${invoiceNo}.${format.extension}` };
      });
    },
    rejectInvoice: (call) => decide(call, 'reject', () => call.body),
    reverseInvoice: (call) => decide(call, 'reverse', () => call.body),
  } satisfies Partial<Handlers>;
}
