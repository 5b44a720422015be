import { NavLink, Outlet } from 'react-router';
import { EXPLORER_PATH, QUERY_PATH } from '#rules/wire';
import { mayBeSignedIn } from '../api/session';
import { HOME_PATH, LOGIN_PATH } from '../constants';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { usePlatform } from '../providers/platform';
import { Masthead } from './Masthead';

const WORKBENCH = { zh: '工作台', en: 'Workbench' };

export function PublicLayout() {
  const t = useText();
  const { platformServerName, contact } = usePlatform();
  const { notaryName = platformServerName, telephone, mailAddress, workTime, address } = contact;
  return (
    <div className="public-layout">
      <Masthead>
        <nav className="masthead-links">
          <NavLink to={QUERY_PATH}>{t(COMMON.verify)}</NavLink>
          <NavLink to={EXPLORER_PATH}>{t(COMMON.explorer)}</NavLink>
          {mayBeSignedIn() ? (
            <NavLink to={HOME_PATH}>{t(WORKBENCH)}</NavLink>
          ) : (
            <NavLink to={LOGIN_PATH}>{t(COMMON.signIn)}</NavLink>
          )}
        </nav>
      </Masthead>
      <main>
        <Outlet />
      </main>
      <footer>{[notaryName, telephone, mailAddress, workTime, address].filter(Boolean).join(' · ')}</footer>
    </div>
  );
}
