import {
  AuditOutlined,
  BankOutlined,
  EditOutlined,
  KeyOutlined,
  TeamOutlined,
  UndoOutlined,
} from '@ant-design/icons';
import { enums } from '#generated/enums';
import type { Member } from '#generated/types';
import { PAGES, pagesUnder, withQuery } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { dialog, formPage, listPage, showPage, type Action, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { MENU_GROUPS } from '../../locales/menu';
import { refreshAccount } from '../../providers/auth';
import {
  CONFIRMATION,
  confirmationIf,
  MEMBER_NAME,
  MEMBER_STATUS,
  MEMBER_TEXTS,
  NEW_LOGIN_NAME,
  PasswordShownOnce,
  statusActions,
} from '../accounts';

const TEXTS = {
  title: { zh: '账户与角色', en: 'Accounts and roles' },
  add: { zh: '创建账户', en: 'Create an account' },
  edit: { zh: '修改名称或角色', en: 'Change the name or role' },
  editAbout: {
    zh: '更改角色会结束该账户的登录和 API 密钥。只有账户持有人和运营者能使用自己的证据；运营者可管理所有平台。',
    en: "A new role ends the account's logins and API keys. Only holders and operators can use their own evidence, and an operator runs every platform.",
  },
  resetAbout: {
    zh: '将为 {name} 生成新密码，并清除其登录、API 密钥、Webhook、邮箱和二次验证。请先确认对方身份。',
    en: '{name} gets a new password, and loses its logins, API keys, webhooks, e-mail address and second factor. Make sure of who is asking.',
  },
  reopen: { zh: '恢复账户', en: 'Reopen' },
  reopenQuestion: {
    zh: '此账户已由持有人注销。恢复后其数据不再清除，密码、API 密钥和子账户重新可用。请先确认这是持有人的意愿。',
    en: 'Its holder closed this account. Reopening stops the removal of its data, and its password, API keys and sub-accounts work again. Make sure that the holder wants this.',
  },
  reopened: { zh: '已恢复', en: 'Reopened' },
  audit: { zh: '查看审计记录', en: 'See its audit trail' },
  orders: { zh: '查看充值订单', en: 'See its recharges' },
} satisfies Record<string, Text>;

const ROUTES = pagesUnder(PAGES.adminAccounts);
const isOpen = ({ status }: Member) => status !== 'closed';

const IF_NEW_OPERATOR = confirmationIf('role', 'operator');

const resetAction = (
  isFor: (member: Member) => boolean,
  fields: typeof CONFIRMATION | [],
): Action<Member> => ({
  label: MEMBER_TEXTS.reset,
  icon: <KeyOutlined />,
  when: (member) => isOpen(member) && !member.isCurrent && isFor(member),
  input: ({ loginName }) => ({ loginName }),
  dialog: dialog('resetAccountPassword', {
    description: ({ loginName }: Member) => fill(TEXTS.resetAbout, { name: loginName }),
    fields,
    isDangerous: true,
    result: PasswordShownOnce,
  }),
});

const actions: Action<Member>[] = [
  {
    label: TEXTS.edit,
    icon: <EditOutlined />,
    prominent: true,
    when: (member) => isOpen(member) && member.role !== 'subAccount',
    dialog: dialog('updateAccount', {
      description: TEXTS.editAbout,
      fields: [
        { name: 'displayName', required: true },
        { name: 'role', required: true, only: enums.AssignableRole },
        ...IF_NEW_OPERATOR,
      ],
      isEdit: true,
      onDone: refreshAccount,
    }),
  },
  {
    label: TEXTS.audit,
    icon: <AuditOutlined />,
    to: ({ loginName }) => withQuery(PAGES.adminAudit, { q: loginName }),
  },
  {
    label: TEXTS.orders,
    icon: <BankOutlined />,
    when: ({ role }) => role === 'holder',
    to: ({ loginName }) => withQuery(PAGES.adminTransfers, { q: loginName }),
  },
  resetAction(({ role }) => role !== 'operator', []),
  resetAction(({ role }) => role === 'operator', CONFIRMATION),
  {
    label: TEXTS.reopen,
    icon: <UndoOutlined />,
    prominent: true,
    when: ({ eraseAt }) => eraseAt !== undefined,
    operation: 'enableAccount',
    question: TEXTS.reopenQuestion,
    done: TEXTS.reopened,
  },
  ...statusActions('disableAccount', 'enableAccount'),
];

export const accountsAdmin: Resource = {
  name: 'accounts',
  title: TEXTS.title,
  icon: <TeamOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listAccounts', {
    route: ROUTES.list,
    columns: [
      { ...MEMBER_NAME, linksTo: ROUTES.show },
      { name: 'loginName', from: 'sm' },
      { name: 'role', from: 'md' },
      { name: 'phone', width: 120, from: 'xl' },
      MEMBER_STATUS,
      { name: 'lastSignInAt', width: 128, from: 'xl' },
      { name: 'createdAt', width: 128, from: 'lg', sortable: true },
    ],
    filters: ['q', 'role', 'status'],
    actions,
  }),
  show: showPage('getManagedAccount', {
    route: ROUTES.show,
    title: ({ verifiedName, displayName }) => verifiedName ?? displayName,
    fields: [
      'loginName',
      'displayName',
      'verifiedName',
      'role',
      'mainAccountName',
      MEMBER_STATUS,
      'eraseAt',
      'phone',
      'hasSecondFactor',
      'lastSignInAt',
      'createdAt',
    ],
    actions,
  }),
  create: [
    formPage('createAccount', {
      route: ROUTES.create,
      title: TEXTS.add,
      submit: COMMON.send,
      fields: [
        'displayName',
        NEW_LOGIN_NAME,
        { name: 'role', required: true, initial: 'holder' },
        ...IF_NEW_OPERATOR,
      ],
      result: PasswordShownOnce,
    }),
  ],
};
