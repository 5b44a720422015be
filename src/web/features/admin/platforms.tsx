import { ClusterOutlined, LoginOutlined } from '@ant-design/icons';
import { Tag } from 'antd';
import { Link } from 'react-router';
import type { Platform } from '#generated/types';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { saveTabToken, setNotaryId } from '../../api/session';
import { reloadAt } from '../../host';
import { editAction, formPage, listPage, showPage, type Action, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';

const TEXTS = {
  title: { zh: '平台', en: 'Platforms' },
  about: {
    zh: '每个平台有自己的品牌、账户和设置。运营管理的各页面只涉及您当前所在的平台。',
    en: "Each has its own branding, accounts and settings. The operator's pages are about the one that you are in.",
  },
  add: { zh: '添加平台', en: 'Add a platform' },
  edit: { zh: '修改平台', en: 'Edit the platform' },
  id: { zh: '标识（notaryId）', en: 'Id (notaryId)' },
  idHelp: {
    zh: '会写入证据，创建后不能修改。',
    en: 'It is sealed into evidence, and cannot be changed later.',
  },
  hostHelp: {
    zh: '通过此域名访问的人属于该平台。未设置时，在网址后加 ?notaryId=标识。',
    en: 'Visitors who come by this name belong to the platform. Without one, links add ?notaryId= and the id.',
  },
  urlHelp: { zh: '用于链接和二维码。', en: 'For links and QR codes.' },
  enter: { zh: '进入', en: 'Enter it' },
  current: { zh: '当前', en: 'You are here' },
} satisfies Record<string, Text>;

const ROUTES = pagesUnder('/admin/platforms');
const ID = { name: 'id', label: TEXTS.id } as const;
const FIELDS = [
  'name',
  { name: 'hostname', help: TEXTS.hostHelp },
  { name: 'publicUrl', help: TEXTS.urlHelp },
] as const;

async function enter({ id }: Platform) {
  const { token } = await call('enterPlatform', { id });
  if (token) saveTabToken(token);
  setNotaryId(id);
  reloadAt(PAGES.adminOverview);
}

const actions: Action<Platform>[] = [
  {
    label: TEXTS.enter,
    icon: <LoginOutlined />,
    prominent: true,
    when: ({ isCurrent }) => !isCurrent,
    run: enter,
  },
  editAction(ROUTES),
];

export const platforms: Resource = {
  name: 'platforms',
  title: TEXTS.title,
  icon: <ClusterOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listPlatforms', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [
      {
        name: 'name',
        render: ({ id, name, isCurrent }, t) => (
          <div className="row">
            <Link to={linkTo(ROUTES.show, { id })}>{name}</Link>
            {isCurrent && <Tag color="blue">{t(TEXTS.current)}</Tag>}
          </div>
        ),
      },
      ID,
      { name: 'hostname', from: 'md' },
      { name: 'publicUrl', from: 'lg' },
      { name: 'createdAt', width: 128, from: 'xl', sortable: true },
    ],
    filters: ['q'],
    actions,
  }),
  show: showPage('getPlatform', {
    route: ROUTES.show,
    title: ({ name }) => name,
    fields: [ID, 'hostname', 'publicUrl', 'createdAt'],
    actions,
  }),
  create: [
    formPage('createPlatform', {
      route: ROUTES.create,
      title: TEXTS.add,
      fields: [{ ...ID, help: TEXTS.idHelp }, ...FIELDS],
    }),
  ],
  edit: formPage('updatePlatform', { route: ROUTES.edit, title: TEXTS.edit, fields: FIELDS }),
};
