import { Link, NavLink, Outlet, useLocation } from 'react-router';
import { EMBEDDED_SHARE_PATH, EXPLORER_PATH, QUERY_PATH } from '#rules/wire';
import { mayBeSignedIn } from '../api/session';
import { AGREEMENT_PATHS, HOME_PATH, LOGIN_PATH, REFERENCE_PATH } from '../constants';
import { COMMON } from '../locales/common';
import { ENUM_LABELS } from '../locales/enums';
import { useText } from '../locales/locale';
import { usePlatform } from '../providers/platform';
import { Masthead } from './Masthead';

const SUPPORT = { zh: '技术支持 {telephone}', en: 'Technical support {telephone}' };
const WORKBENCH = { zh: '工作台', en: 'Workbench' };

export function PublicLayout() {
  const t = useText();
  const { platformServerName, contact, files } = usePlatform();
  const {
    notaryName = platformServerName,
    telephone,
    technologyTelephone,
    mailAddress,
    workTime,
    address,
  } = contact;
  const support = technologyTelephone && t(SUPPORT, { telephone: technologyTelephone });
  if (useLocation().pathname.startsWith(EMBEDDED_SHARE_PATH))
    return (
      <div className="public-layout">
        <main>
          <Outlet />
        </main>
      </div>
    );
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
      <footer className="stack tight centered">
        {files.qrCode && <img src={files.qrCode} alt="" width={96} />}
        <p>{[notaryName, telephone, support, mailAddress, workTime, address].filter(Boolean).join(' · ')}</p>
        <p>
          <Link to={AGREEMENT_PATHS.agreement}>{t(ENUM_LABELS.AgreementKind.agreement)}</Link> ·{' '}
          <Link to={AGREEMENT_PATHS.privacy}>{t(ENUM_LABELS.AgreementKind.privacy)}</Link> ·{' '}
          <Link to={REFERENCE_PATH}>{t(COMMON.reference)}</Link>
        </p>
      </footer>
    </div>
  );
}
