import { NavLink, Link, Outlet, useLocation } from 'react-router';
import { linkTo, PAGES } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import { readHandOver } from '../api/hand-over';
import { mayBeSignedIn } from '../api/session';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { Footer } from './Footer';
import { HandOverPage } from './HandOverPage';
import { Masthead } from './Masthead';

const WORKBENCH = { zh: '工作台', en: 'Workbench' };

const { services, verify, lawyers, help, news } = SITE_PAGES;

/** Short enough for one line on a phone. */
const LINKS = [
  { ...services, en: 'Prices' },
  { ...verify, en: 'Verify' },
  { ...lawyers, en: 'Lawyers' },
  { ...help, en: 'Help' },
  { ...news, en: 'News' },
].map(({ path, title, en }) => ({ path, title: { ...title, en } }));

export function PublicLayout() {
  const t = useText();
  const { pathname, hash } = useLocation();
  const handed = readHandOver(hash);
  const isEmbedded = pathname.startsWith(linkTo(PAGES.embeddedShare, { id: '' }));
  const [path, title] = mayBeSignedIn() ? [PAGES.workbench, WORKBENCH] : [PAGES.login, COMMON.signIn];
  return (
    <div className="public-layout">
      {!isEmbedded && (
        <Masthead
          end={
            <Link className="masthead-entry" to={path}>
              {t(title)}
            </Link>
          }
        >
          <nav className="masthead-links">
            {LINKS.map((page) => (
              <NavLink key={page.path} to={page.path}>
                {t(page.title)}
              </NavLink>
            ))}
          </nav>
        </Masthead>
      )}
      <main>{handed ? <HandOverPage file={handed} /> : <Outlet />}</main>
      {!isEmbedded && <Footer />}
    </div>
  );
}
