import {
  DesktopOutlined,
  DownloadOutlined,
  FileExcelOutlined,
  OrderedListOutlined,
  ReloadOutlined,
  StopOutlined,
} from '@ant-design/icons';
import type { Batch } from '#generated/types';
import { PAGES, withQuery } from '#rules/pages';
import { batchFileName } from '#rules/row-texts';
import { urlOf } from '../../../api/client';
import { download } from '../../../api/download';
import { listPage, showPage, type Action, type Resource } from '../../../kit';
import { MENU_GROUPS } from '../../../locales/menu';
import { CASE_FILTER, CASE_LINK, CaseGuard } from '../../case-choice';
import { importPage } from '../captures';
import { CapturePrices } from '../quotes';
import { flaggedCount } from '../states';
import { BatchLayout } from './BatchLayout';
import { BatchProgress } from './BatchProgress';
import { TEXTS } from './texts';

const isBusy = ({ status }: Batch) => status !== 'finished';

const actions: Action<Batch>[] = [
  {
    label: TEXTS.downloadAll,
    icon: <DownloadOutlined />,
    onlyReads: true,
    prominent: true,
    when: (batch) => !isBusy(batch),
    run: ({ id, name }) => download(urlOf('downloadBatch', { id }), `${batchFileName(name)}.zip`, Infinity),
  },
  {
    label: TEXTS.sheet,
    icon: <FileExcelOutlined />,
    onlyReads: true,
    prominent: true,
    when: ({ pending }) => !pending,
    run: ({ id, name }) => download(urlOf('downloadBatchSheet', { id }), `${batchFileName(name)}.xlsx`),
  },
  {
    label: TEXTS.retry,
    icon: <ReloadOutlined />,
    prominent: true,
    when: (batch) => flaggedCount(batch) > 0,
    operation: 'retryBatch',
    done: TEXTS.retried,
  },
  {
    label: TEXTS.signInAndRetry,
    icon: <DesktopOutlined />,
    prominent: true,
    when: (batch) => !isBusy(batch) && flaggedCount(batch) > 0,
    to: ({ id, caseId }) => withQuery(PAGES.newRemoteBrowser, { batchId: id, caseId }),
  },
  {
    label: TEXTS.cancel,
    icon: <StopOutlined />,
    prominent: true,
    when: (batch) => isBusy(batch) && batch.pending?.action !== 'cancel',
    operation: 'cancelBatch',
    question: TEXTS.cancelQuestion,
    done: TEXTS.cancelled,
  },
];

export const batches: Resource = {
  name: 'batches',
  title: TEXTS.batches,
  icon: <OrderedListOutlined />,
  group: MENU_GROUPS.preserve,
  list: listPage('listBatches', {
    route: PAGES.batches,
    description: TEXTS.batchesAbout,
    header: CapturePrices,
    columns: [
      { name: 'name', linksTo: PAGES.batch },
      { name: 'progress', render: (batch) => <BatchProgress batch={batch} /> },
      { name: 'status', width: 100, from: 'md' },
      { name: 'actorName', width: 140, from: 'lg' },
      { name: 'createdAt', width: 128, from: 'sm', sortable: true },
    ],
    filters: ['q', CASE_FILTER],
    actions,
    guard: CaseGuard,
    isBusy,
  }),
  create: [importPage(PAGES.importLinks)],
  show: showPage('getBatch', {
    route: PAGES.batch,
    title: ({ name }) => name,
    layout: BatchLayout,
    fields: ['status', CASE_LINK, 'actorName', 'createdAt'],
    actions,
    guard: CaseGuard,
    isBusy,
  }),
};
