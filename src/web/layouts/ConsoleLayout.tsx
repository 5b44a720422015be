import { MenuOutlined } from '@ant-design/icons';
import { useIsAuthenticated } from '@refinedev/core';
import { Button, Drawer } from 'antd';
import { useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { PAGES } from '#rules/pages';
import { loginPathFrom } from '../api/show-error';
import { WaitingWork } from '../features/admin';
import { Bell } from '../features/messages';
import { TopUpDialog } from '../features/money';
import { UnsealedRecordings } from '../features/on-site';
import { WorkbenchNews } from '../features/website';
import { LoadError } from '../kit';
import { useText } from '../locales/locale';
import { AccountMenu, ActingNotice, OperatorAccessNotice } from './AccountMenu';
import { ConsoleMenu, SectionTabs, useSections } from './ConsoleMenu';
import { Masthead } from './Masthead';
import { PageLoading } from './RootLayout';

const TEXTS = { menu: { zh: '菜单', en: 'Menu' } };

/** An office's staff start at their queue, which comes first in their menu. */
function Content() {
  const { pathname } = useLocation();
  const start = useSections().sections[0]?.list.route ?? PAGES.workbench;
  return pathname === PAGES.workbench && start !== PAGES.workbench ? (
    <Navigate to={start} replace />
  ) : (
    <Outlet />
  );
}

/** The layout of every page that needs a login. */
export function ConsoleLayout() {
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
      <Masthead
        start={menuButton}
        end={
          <>
            <Bell />
            <AccountMenu />
          </>
        }
      />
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
        <ActingNotice />
        <OperatorAccessNotice />
        <UnsealedRecordings />
        {pathname === PAGES.workbench && (
          <>
            <WaitingWork />
            <WorkbenchNews />
          </>
        )}
        <SectionTabs />
        <Content />
        <TopUpDialog />
      </main>
    </div>
  );
}
