import { Alert, Form, Input } from 'antd';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import type { Device } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { formPage, listPage, showPage, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { CASE } from '../case-choice';
import {
  BrowserNotice,
  COLUMNS,
  FILTERS,
  flaggedCount,
  iconOf,
  NOTES,
  ON_BEHALF_OF,
  priceAndSealingNotice,
  remoteBrowserLink,
  SELECTABLE_ROWS,
  SHOW,
  uploadPage,
} from '../evidence';
import { GUIDED_RECORDING } from '../guided';
import { RemotePage } from './RemotePage';
import { REMOTE_TEXTS as TEXTS } from './texts';

/** A batch's page leads here. The browser then starts at its first flagged link. */
function BatchItem() {
  const t = useText();
  const form = Form.useFormInstance();
  const batchId = useSearchParams()[0].get('batchId') ?? undefined;
  const batch = useLoad('getBatch', batchId ? { id: batchId } : undefined).data;
  const first = useLoad('listBatchRows', batchId ? { batchId, state: 'flagged', pageSize: 1 } : undefined)
    .data?.list[0]?.source;
  useEffect(() => {
    if (first && !form.getFieldValue('url')) form.setFieldValue('url', first);
  }, [first, form]);
  return (
    <>
      <Form.Item name="batchId" initialValue={batchId} hidden>
        <Input />
      </Form.Item>
      {batch && (
        <Alert
          className="spaced"
          type="info"
          message={t(TEXTS.forBatch, { name: batch.name, count: flaggedCount(batch) })}
        />
      )}
    </>
  );
}

const newBrowser = (route: string, title: Text, device: Device) =>
  formPage('createProcess', {
    ...{ route, title, fixed: { device }, description: TEXTS.newAbout, submit: TEXTS.start },
    fields: [
      { name: 'batchId', label: TEXTS.runBatch, item: BatchItem },
      { name: 'url', label: TEXTS.url, fromAddress: true },
      CASE,
      'name',
      ...NOTES,
      ON_BEHALF_OF,
    ],
    before: BrowserNotice,
    after: priceAndSealingNotice(device === 'phone' ? 'mobile' : 'process'),
    next: remoteBrowserLink,
  });

const recordingsOf = (type: 'process' | 'mobile', description: Text) => ({
  icon: iconOf(type),
  group: MENU_GROUPS.live,
  list: listPage('listProcesses', {
    route: type === 'mobile' ? '/onlineForensics/mobile' : '/onlineForensics/process',
    description,
    fixed: { type },
    columns: COLUMNS,
    filters: ['q', ...FILTERS],
    pageActions: type === 'mobile' ? [GUIDED_RECORDING] : [],
    ...SELECTABLE_ROWS,
  }),
  show: showPage('getProcess', { route: KINDS[type].page, ...SHOW }),
  more: [
    {
      route: type === 'mobile' ? PAGES.remotePhoneBrowser : PAGES.remoteBrowser,
      operation: 'getProcessTime' as const,
      element: <RemotePage type={type} />,
    },
  ],
});

const desktopRecordings: Resource = {
  name: 'desktopRecordings',
  title: TEXTS.desktop,
  ...recordingsOf('process', TEXTS.desktopAbout),
  create: [newBrowser(PAGES.newRemoteBrowser, TEXTS.newDesktop, 'desktop')],
};

const phoneRecordings: Resource = {
  name: 'phoneRecordings',
  title: TEXTS.phones,
  ...recordingsOf('mobile', TEXTS.phonesAbout),
  create: [
    newBrowser('/onlineForensics/mobile/add', TEXTS.newPhone, 'phone'),
    uploadPage('/onlineForensics/mobile/upload', TEXTS.uploadPhone, 'mobile'),
  ],
};

export const resources = [desktopRecordings, phoneRecordings];
