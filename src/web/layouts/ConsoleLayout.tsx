import { LogoutOutlined, MenuOutlined, UserOutlined } from '@ant-design/icons';
import { useGetIdentity, useIsAuthenticated, useLogout } from '@refinedev/core';
import { Button, Drawer, Dropdown } from 'antd';
import { useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import type { Account } from '#generated/types';
import { loginPathFrom, showError } from '../api/show-error';
import { LoadError } from '../kit';
import { useText } from '../locales/locale';
import { ConsoleMenu } from './ConsoleMenu';
import { Masthead } from './Masthead';
import { PageLoading } from './PageLoading';

const TEXTS = {
  menu: { zh: '菜单', en: 'Menu' },
  account: { zh: '账户', en: 'Account' },
  signOut: { zh: '退出登录', en: 'Sign out' },
};

function AccountMenu() {
  const t = useText();
  const account = useGetIdentity<Account>().data;
  const { mutateAsync: signOut } = useLogout();
  const items = [
    {
      key: 'signOut',
      icon: <LogoutOutlined />,
      label: t(TEXTS.signOut),
      onClick: () => void signOut().catch(showError),
    },
  ];
  return (
    <Dropdown menu={{ items }} trigger={['click']} autoFocus>
      <Button type="text" icon={<UserOutlined />} aria-label={t(TEXTS.account)}>
        <span className="account-name">{account?.displayName}</span>
      </Button>
    </Dropdown>
  );
}

/** The frame of every page with `requiredAuth`. */
export default function ConsoleLayout() {
  const t = useText();
  const { pathname, search } = useLocation();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const login = useIsAuthenticated();
  if (login.isError) return <LoadError query={login} />;
  if (login.isPending || (login.isFetching && !login.data.authenticated)) return <PageLoading />;
  if (!login.data.authenticated) return <Navigate to={loginPathFrom(pathname + search)} replace />;

  const menuButton = (
    <Button
      className="menu-button"
      type="text"
      icon={<MenuOutlined />}
      aria-label={t(TEXTS.menu)}
      onClick={() => setMenuOpen(true)}
    />
  );
  return (
    <div className="console-layout">
      <Masthead start={menuButton} end={<AccountMenu />} />
      <nav aria-label={t(TEXTS.menu)}>
        <ConsoleMenu />
      </nav>
      <Drawer
        title={t(TEXTS.menu)}
        placement="left"
        width={260}
        open={isMenuOpen}
        onClose={() => setMenuOpen(false)}
        styles={{ body: { padding: 0 } }}
      >
        <ConsoleMenu onChoose={() => setMenuOpen(false)} />
      </Drawer>
      <main>
        <Outlet />
      </main>
    </div>
  );
}
