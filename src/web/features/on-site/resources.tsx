import { MobileOutlined } from '@ant-design/icons';
import { enums } from '#generated/enums';
import type { SceneType } from '#generated/types';
import { listPage, showPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { ENDING, FILTERS, NAME, PAGE_FOLDERS, ROWS, SHOW, TYPE_ICONS, uploadPage } from '../evidence';
import { RecordPage } from './RecordPage';
import { INSTALL_PATH, SCENE_PATHS } from './paths';
import { SCENE_TEXTS as TEXTS } from './texts';

const sceneResource = (type: SceneType): Resource => ({
  name: type,
  title: TEXTS[type],
  icon: TYPE_ICONS[type],
  group: MENU_GROUPS.live,
  list: listPage('listAttestations', {
    ...{ route: SCENE_PATHS[type], description: TEXTS.about, fixed: { type } },
    columns: [
      NAME,
      { name: 'method', label: TEXTS.method, width: 220, from: 'lg' },
      { name: 'labels', width: 112, from: 'md' },
      ...ENDING,
    ],
    filters: ['q', ...FILTERS],
    pageActions: [
      { label: TEXTS.install, icon: <MobileOutlined />, prominent: true, to: () => INSTALL_PATH },
    ],
    ...ROWS,
  }),
  show: showPage('getScene', { route: `${PAGE_FOLDERS[type]}/:id`, ...SHOW }),
  create: [
    {
      route: `${SCENE_PATHS[type]}/add`,
      operation: 'sealRecording',
      title: type === 'photo' ? TEXTS.take : TEXTS.record,
      icon: TYPE_ICONS[type],
      element: <RecordPage type={type} />,
    },
    uploadPage(`${SCENE_PATHS[type]}/upload`, TEXTS.upload, type),
  ],
});

export const resources = enums.SceneType.map(sceneResource);
