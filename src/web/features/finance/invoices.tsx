import { FileTextOutlined } from '@ant-design/icons';
import type { Invoice } from '#generated/types';
import { PAGES } from '#rules/pages';
import { upload } from '../../api/upload';
import { dialog, listPage, PictureInput, showPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { DOWNLOAD_INVOICE, INVOICE_FIELDS, INVOICE_STATUS } from '../invoices';
import { CREATED, REASON } from '../money';
import { REFUSAL } from './payments';
import { FINANCE_TEXTS as TEXTS } from './texts';

const isToIssue = ({ status }: Invoice) => status === 'pending';
const invoiceFile = (
  <PictureInput
    isDocument
    accept=".pdf,.ofd,.xml,.zip"
    send={async (file) => (await upload('uploadInvoiceFile', {}, file)).id}
  />
);

const ROUTES = { list: PAGES.adminInvoices, show: '/admin/invoices/:id' } as const;

export const invoiceQueue: Resource = {
  name: 'invoiceQueue',
  title: TEXTS.invoices,
  icon: <FileTextOutlined />,
  group: MENU_GROUPS.finance,
  list: listPage('listAllInvoices', {
    route: ROUTES.list,
    description: TEXTS.invoicesAbout,
    columns: [
      { name: 'buyerName', linksTo: ROUTES.show },
      { name: 'holderName', from: 'lg' },
      { name: 'invoiceType', width: 110, from: 'md' },
      { name: 'amount', width: 110 },
      INVOICE_STATUS,
      CREATED,
    ],
    filters: ['q', 'status'],
  }),
  show: showPage('getAnyInvoice', {
    route: ROUTES.show,
    title: ({ buyerName }) => buyerName,
    fields: ['holderName', ...INVOICE_FIELDS],
    actions: [
      {
        label: TEXTS.issue,
        prominent: true,
        when: isToIssue,
        dialog: dialog('issueInvoice', {
          description: TEXTS.invoicesAbout,
          fields: ['invoiceNo', { name: 'fileId', label: TEXTS.file, input: invoiceFile }],
        }),
      },
      { label: TEXTS.reject, prominent: true, when: isToIssue, dialog: dialog('rejectInvoice', REFUSAL) },
      DOWNLOAD_INVOICE,
      {
        label: TEXTS.reverse,
        when: ({ status }) => status === 'issued',
        dialog: dialog('reverseInvoice', {
          ...REFUSAL,
          description: TEXTS.reverseAbout,
          fields: ['reversalNo', REASON],
        }),
      },
    ],
  }),
};
