import { ChromeOutlined } from '@ant-design/icons';
import { PAGES } from '#rules/pages';
import type { Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { ExtensionPage } from './ExtensionPage';
import { TEXTS } from './texts';

const extension: Resource = {
  name: 'extension',
  title: TEXTS.title,
  icon: <ChromeOutlined />,
  group: MENU_GROUPS.live,
  list: { route: PAGES.extension, operation: 'createApiKey', element: <ExtensionPage /> },
};

export const resources = [extension];
