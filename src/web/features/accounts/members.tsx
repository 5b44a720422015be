// What the pages of sub-accounts and of the operator's accounts have in common.
import { CheckOutlined, StopOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import type { IssuedPassword, Member } from '#generated/types';
import type { Text } from '#rules/text';
import { ShownOnce, type Action } from '../../kit';
import { FIELD_LABELS } from '../../locales/fields';

export const MEMBER_TEXTS = {
  disable: { zh: '停用', en: 'Disable' },
  disabled: { zh: '已停用', en: 'Disabled' },
  disableQuestion: {
    zh: '其登录立即结束，API 密钥暂停使用。证据不受影响，可随时重新启用。',
    en: 'Its logins end at once, and its API keys stop working. Its evidence stays, and you can enable it again.',
  },
  enable: { zh: '启用', en: 'Enable' },
  enabled: { zh: '已启用', en: 'Enabled' },
  reset: { zh: '重置密码', en: 'Reset the password' },
  loginNameHelp: { zh: '用于登录，创建后不能修改。', en: 'For signing in. It cannot be changed later.' },
} satisfies Record<string, Text>;

export const MEMBER_STATUS = {
  name: 'status',
  width: 96,
  colors: { active: 'green', disabled: 'red' },
} as const;

export const MEMBER_NAME = {
  name: 'displayName',
  render: (member: Member) => member.verifiedName ?? member.displayName,
} as const;

export const NEW_LOGIN_NAME = {
  name: 'loginName',
  help: MEMBER_TEXTS.loginNameHelp,
  input: <Input autoComplete="off" autoCapitalize="none" />,
} as const;

export const PasswordShownOnce = ({ result, onDone }: { result: IssuedPassword; onDone: () => void }) => (
  <ShownOnce
    values={[
      [FIELD_LABELS.loginName, result.loginName],
      [FIELD_LABELS.password, result.password],
    ]}
    onDone={onDone}
  />
);

export const statusActions = (
  disable: 'disableAccount' | 'disableSubAccount',
  enable: 'enableAccount' | 'enableSubAccount',
): Action<Member>[] => [
  {
    label: MEMBER_TEXTS.enable,
    icon: <CheckOutlined />,
    prominent: true,
    when: ({ status }) => status === 'disabled',
    operation: enable,
    done: MEMBER_TEXTS.enabled,
  },
  {
    label: MEMBER_TEXTS.disable,
    icon: <StopOutlined />,
    prominent: true,
    when: ({ status, isCurrent, isFirstOperator }) => status === 'active' && !isCurrent && !isFirstOperator,
    operation: disable,
    question: MEMBER_TEXTS.disableQuestion,
    done: MEMBER_TEXTS.disabled,
  },
];
