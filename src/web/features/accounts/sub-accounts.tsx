import { EditOutlined, KeyOutlined, SwapOutlined, TeamOutlined } from '@ant-design/icons';
import type { Member } from '#generated/types';
import { pagesUnder } from '#rules/pages';
import type { Text } from '#rules/text';
import { dialog, formPage, listPage, showPage, type Action, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { MENU_GROUPS } from '../../locales/menu';
import { actAs } from '../../providers/auth';
import { CONFIRMATION } from './confirmation';
import {
  MEMBER_NAME,
  MEMBER_STATUS,
  MEMBER_TEXTS,
  NEW_LOGIN_NAME,
  PasswordShownOnce,
  statusActions,
} from './members';

const TEXTS = {
  title: { zh: '子账户', en: 'Sub-accounts' },
  about: {
    zh: '子账户只看到自己的证据，您能看到全部。证据以您的名称封存，并记录操作人。',
    en: 'Each sees only its own evidence, and you see all of it. Evidence is sealed under your name, and names who acted.',
  },
  add: { zh: '添加子账户', en: 'Add a sub-account' },
  nameHelp: {
    zh: '作为操作人写入证据和证书。',
    en: 'Sealed into evidence and certificates as the one who acted.',
  },
  actAs: { zh: '切换到此账户', en: 'Act as it' },
  rename: { zh: '修改名称', en: 'Rename' },
  resetAbout: {
    zh: '将生成新密码，并清除其登录、API 密钥、Webhook、邮箱、手机号、第三方绑定和二次验证。',
    en: 'It gets a new password, and loses its logins, API keys, webhooks, e-mail address, phone, bindings and second factor.',
  },
} satisfies Record<string, Text>;

const ROUTES = pagesUnder('/accountSetting/childAdmin');

const actions: Action<Member>[] = [
  {
    label: TEXTS.actAs,
    icon: <SwapOutlined />,
    prominent: true,
    when: ({ status }) => status === 'active',
    run: ({ id }) => actAs(id),
  },
  {
    label: TEXTS.rename,
    icon: <EditOutlined />,
    dialog: dialog('updateSubAccount', { fields: ['displayName'], isEdit: true }),
  },
  {
    label: MEMBER_TEXTS.reset,
    icon: <KeyOutlined />,
    dialog: dialog('resetSubAccountPassword', {
      description: TEXTS.resetAbout,
      fields: CONFIRMATION,
      isDangerous: true,
      result: PasswordShownOnce,
    }),
  },
  ...statusActions('disableSubAccount', 'enableSubAccount'),
];

export const subAccounts: Resource = {
  name: 'subAccounts',
  title: TEXTS.title,
  icon: <TeamOutlined />,
  group: MENU_GROUPS.account,
  list: listPage('listSubAccounts', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [
      { ...MEMBER_NAME, linksTo: ROUTES.show },
      { name: 'loginName', from: 'sm' },
      { name: 'phone', from: 'lg' },
      MEMBER_STATUS,
      { name: 'lastSignInAt', from: 'md' },
      { name: 'createdAt', from: 'xl', sortable: true },
    ],
    filters: ['q', { name: 'status', only: ['active', 'disabled'] }],
    actions,
  }),
  show: showPage('getSubAccount', {
    route: ROUTES.show,
    title: ({ displayName }) => displayName,
    fields: ['loginName', MEMBER_STATUS, 'phone', 'hasSecondFactor', 'lastSignInAt', 'createdAt'],
    actions,
  }),
  create: [
    formPage('createSubAccount', {
      route: ROUTES.create,
      title: TEXTS.add,
      submit: COMMON.send,
      fields: [{ name: 'displayName', help: TEXTS.nameHelp }, NEW_LOGIN_NAME, ...CONFIRMATION],
      result: PasswordShownOnce,
    }),
  ],
};
