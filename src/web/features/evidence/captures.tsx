import { GlobalOutlined, ImportOutlined, ShoppingOutlined, VideoCameraOutlined } from '@ant-design/icons';
import type { CaptureType } from '#generated/types';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { formPage, listPage, type CustomPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { CASE } from '../case-choice';
import { ImportPage } from './batches/ImportPage';
import { evidence } from './evidence';
import { BrowserNotice } from './notices';
import { beforeCapturing, CapturePrices } from './quotes';
import {
  CAPTURE_OPTIONS,
  COLUMNS,
  EDIT,
  FILTERS,
  NOTES,
  ON_BEHALF_OF,
  READING_COLUMNS,
  SELECTABLE_ROWS,
} from './shared-fields';
import { CAPTURE_LIST, linkAfterMaking } from './states';
import { TEXTS } from './texts';

const listOf = (route: string, description: Text, type?: CaptureType) =>
  listPage('listCaptures', {
    route,
    description,
    fixed: type && { type },
    header: CapturePrices,
    columns: type ? READING_COLUMNS : COLUMNS,
    filters: ['q', 'outcome', ...FILTERS],
    ...SELECTABLE_ROWS,
  });

const FORM = {
  submit: TEXTS.capture,
  fields: [
    { name: 'urls', help: TEXTS.linksHelp, fromAddress: true },
    CASE,
    { name: 'name', help: TEXTS.titleByDefault },
    ...NOTES,
    ON_BEHALF_OF,
    ...CAPTURE_OPTIONS,
    'preview',
  ],
  before: BrowserNotice,
  after: beforeCapturing(),
  next: linkAfterMaking,
} as const;

export const importPage = (route: string, type?: CaptureType): CustomPage => ({
  route,
  operation: 'submitBatch',
  title: TEXTS.import,
  icon: <ImportOutlined />,
  element: <ImportPage type={type} />,
});

export const captures: Resource = {
  name: 'captures',
  title: TEXTS.captures,
  icon: <GlobalOutlined />,
  group: MENU_GROUPS.preserve,
  list: listOf(CAPTURE_LIST, TEXTS.capturesAbout),
  show: evidence.show,
  create: [
    formPage('createCaptures', { route: PAGES.newCapture, title: TEXTS.newCapture, ...FORM }),
    importPage(PAGES.importLinks),
  ],
  edit: formPage('updateCapture', { route: PAGES.editCapture, ...EDIT }),
};

export const shopCaptures: Resource = {
  name: 'shopCaptures',
  title: TEXTS.shops,
  icon: <ShoppingOutlined />,
  group: MENU_GROUPS.preserve,
  list: listOf('/onlineForensics/ecommerce', TEXTS.shopsAbout, 'shop'),
  show: evidence.show,
  create: [
    formPage('createShopCaptures', {
      route: PAGES.newShopCapture,
      title: TEXTS.newShop,
      description: TEXTS.shopsAbout,
      ...FORM,
      after: beforeCapturing('shop'),
    }),
    importPage('/onlineForensics/ecommerce/addExcel', 'shop'),
  ],
};

export const videoCaptures: Resource = {
  name: 'videoCaptures',
  title: TEXTS.videos,
  icon: <VideoCameraOutlined />,
  group: MENU_GROUPS.preserve,
  list: listOf('/onlineForensics/shortVideo', TEXTS.videosAbout, 'video'),
  show: evidence.show,
  create: [
    formPage('createCaptures', {
      route: PAGES.newVideoCapture,
      title: TEXTS.newVideo,
      description: TEXTS.videosAbout,
      fixed: { type: 'video' },
      ...FORM,
      after: beforeCapturing('video'),
    }),
    importPage('/onlineForensics/shortVideo/addExcel', 'video'),
  ],
};
