import { LogoutOutlined, SettingOutlined, SwapOutlined, UserOutlined } from '@ant-design/icons';
import { useLogout } from '@refinedev/core';
import { Alert, Button, Dropdown, type MenuProps } from 'antd';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { truncate } from '#rules/format';
import type { Text } from '#rules/text';
import { SETTINGS_PATH } from '#rules/wire';
import { call } from '../api/client';
import { mayCall } from '../api/may-call';
import { showError } from '../api/show-error';
import { useLoad } from '../api/use-load';
import { useText } from '../locales/locale';
import { actAs, useAccount } from '../providers/auth';

const TEXTS = {
  account: { zh: '账户：{name}', en: 'Account: {name}' },
  settings: { zh: '账户设置', en: 'Settings' },
  actAs: { zh: '切换到', en: 'Act as' },
  signOut: { zh: '退出登录', en: 'Sign out' },
  acting: {
    zh: '您（{main}）正以子账户“{name}”的身份操作。证据会记录实际操作人是您。',
    en: 'You, {main}, are acting as the sub-account "{name}". Evidence names you as the one who acted.',
  },
  back: { zh: '切换回主账户', en: 'Switch back' },
} satisfies Record<string, Text>;

const MOST_TARGETS = 8;

export function AccountMenu() {
  const t = useText();
  const navigate = useNavigate();
  const account = useAccount();
  const { mutateAsync: signOut } = useLogout();
  const [isOpen, setOpen] = useState(false);
  const targets =
    useLoad('listSwitchTargets', isOpen ? {} : undefined).data?.list.filter(({ isCurrent }) => !isCurrent) ??
    [];

  const switches = targets.slice(0, MOST_TARGETS).map(({ id, displayName }) => ({
    key: id,
    icon: <SwapOutlined />,
    label: truncate(displayName, 30),
    onClick: () => void actAs(id).catch(showError),
  }));
  const items: MenuProps['items'] = [
    ...(mayCall(account, 'getProfile')
      ? [
          {
            key: 'settings',
            icon: <SettingOutlined />,
            label: t(TEXTS.settings),
            onClick: () => void navigate(SETTINGS_PATH),
          },
        ]
      : []),
    {
      key: 'signOut',
      icon: <LogoutOutlined />,
      label: t(TEXTS.signOut),
      onClick: () => void signOut().catch(showError),
    },
    ...(switches.length > 0 ? [{ type: 'group' as const, label: t(TEXTS.actAs), children: switches }] : []),
  ];
  return (
    <Dropdown menu={{ items }} trigger={['click']} autoFocus onOpenChange={setOpen}>
      <Button
        type="text"
        icon={<UserOutlined />}
        aria-label={t(TEXTS.account, { name: account?.displayName ?? '' })}
      >
        <span className="account-name">{account?.displayName}</span>
      </Button>
    </Dropdown>
  );
}

export function ActingNotice() {
  const t = useText();
  const account = useAccount();
  if (!account?.signedInAs) return null;
  async function switchBack() {
    const [own] = (await call('listSwitchTargets', {})).list;
    if (own) await actAs(own.id);
  }
  return (
    <Alert
      className="console-notice"
      type="warning"
      showIcon
      message={t(TEXTS.acting, { main: account.signedInAs, name: account.displayName })}
      action={
        <Button size="small" onClick={() => void switchBack().catch(showError)}>
          {t(TEXTS.back)}
        </Button>
      }
    />
  );
}
