import { LogoutOutlined, SettingOutlined, SwapOutlined, UserOutlined } from '@ant-design/icons';
import { useLogout } from '@refinedev/core';
import { Button, Dropdown, type MenuProps } from 'antd';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { OperatorWay } from '#generated/types';
import { formatInstant, truncate } from '#rules/format';
import { OPERATOR_WAY_TEXTS } from '#rules/operator-access';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { call } from '../api/client';
import { showError } from '../api/show-error';
import { useLoad } from '../api/use-load';
import { Notice } from '../kit/plain';
import { useText } from '../locales/locale';
import { actAs, mayCall, useAccount } from '../providers/auth';

const AFTER_RESET = {
  zh: '请修改密码，七天后的登录不再注明。通过短信向原手机号找回密码，则立即不再注明。',
  en: 'Change the password, and logins are unmarked seven days later. A reset by SMS to your earlier phone ends it at once.',
};
const HOW_TO_END_NOTICE = {
  reset: AFTER_RESET,
  key: AFTER_RESET,
  firstPassword: { zh: '修改密码后即不再注明。', en: 'Change the password to end this.' },
  code: {
    zh: '改用密码登录即不再注明；若密码是用该验证码设置的，则须满七天。',
    en: 'A login by password is unmarked, unless the code set that password in the last seven days.',
  },
  settings: {
    zh: '重新登录即不再注明；若密码是用该方式重置的，则须满七天。',
    en: 'The next login is unmarked, unless the password was reset that way in the last seven days.',
  },
} satisfies Record<OperatorWay, Text>;

const TEXTS = {
  marked: {
    zh: '{way}（{at}）。本次登录的操作会在证据的保管链中注明这一点。',
    en: '{way} ({at}). The custody chains say so for what this login does.',
  },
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

const MAX_TARGETS = 8;

export function AccountMenu() {
  const t = useText();
  const navigate = useNavigate();
  const account = useAccount();
  const { mutateAsync: signOut } = useLogout();
  const [isOpen, setOpen] = useState(false);
  const targets =
    useLoad('listSwitchTargets', isOpen ? {} : undefined).data?.list.filter(({ isCurrent }) => !isCurrent) ??
    [];

  const switches = targets.slice(0, MAX_TARGETS).map(({ id, displayName }) => ({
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
            onClick: () => void navigate(PAGES.settings),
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

/** Tells the user that this login's custody events are marked as possibly an operator's. */
export function OperatorAccessNotice() {
  const t = useText();
  const access = useAccount()?.operatorAccess;
  if (!access) return null;
  const { way, at } = access;
  return (
    <Notice
      className="console-notice"
      type="warning"
      role="status"
      text={TEXTS.marked}
      values={{ way: OPERATOR_WAY_TEXTS[way], at: formatInstant(at) }}
    >
      <Link to={PAGES.settings}>{t(HOW_TO_END_NOTICE[way])}</Link>
    </Notice>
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
    <Notice
      className="console-notice"
      type="warning"
      text={TEXTS.acting}
      values={{ main: account.signedInAs, name: account.displayName }}
      action={
        <Button size="small" onClick={() => void switchBack().catch(showError)}>
          {t(TEXTS.back)}
        </Button>
      }
    />
  );
}
