import { MobileOutlined } from '@ant-design/icons';
import { enums } from '#generated/enums';
import type { SceneType } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { PAGES } from '#rules/pages';
import { listPage, showPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { LAST_COLUMNS, FILING, FILTERS, NAME, SELECTABLE_ROWS, SHOW, iconOf, uploadPage } from '../evidence';
import { RecordPage } from './RecordPage';
import { ON_SITE_PAGES } from './paths';
import { ON_SITE_TEXTS as TEXTS } from './texts';

const onSiteResource = (type: SceneType): Resource => ({
  name: type,
  title: TEXTS[type],
  icon: iconOf(type),
  group: MENU_GROUPS.live,
  list: listPage('listAttestations', {
    ...{ route: ON_SITE_PAGES[type].list, description: TEXTS.about, fixed: { type } },
    columns: [NAME, { name: 'method', label: TEXTS.method, width: 180, from: 'xl' }, FILING, ...LAST_COLUMNS],
    filters: ['q', ...FILTERS],
    pageActions: [
      { label: TEXTS.install, icon: <MobileOutlined />, prominent: true, to: () => PAGES.install },
    ],
    ...SELECTABLE_ROWS,
  }),
  show: showPage('getScene', { route: KINDS[type].page, ...SHOW }),
  create: [
    {
      route: ON_SITE_PAGES[type].record,
      operation: 'sealRecording',
      title: type === 'photo' ? TEXTS.take : TEXTS.record,
      icon: iconOf(type),
      element: <RecordPage type={type} />,
    },
    uploadPage(ON_SITE_PAGES[type].upload, TEXTS.upload, type),
  ],
});

export const resources = enums.SceneType.map(onSiteResource);
