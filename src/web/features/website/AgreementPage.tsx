import { NavLink, matchPath, useLocation } from 'react-router';
import { enums } from '#generated/enums';
import { AGREEMENT_PAGES } from '#rules/site-pages';
import { useLoad } from '../../api/use-load';
import { useText } from '../../locales/locale';
import { Fetched, SiteFrame } from './parts';

const isHeading = (line: string) => /^(\d+\.|[一二三四五六七八九十]+、)\s*[^。.]{1,60}$/.test(line);

/** It is plain text, so that what an account accepted can be kept exactly. */
export default function AgreementPage() {
  const t = useText();
  const { pathname } = useLocation();
  const kind =
    enums.AgreementKind.find((one) => matchPath(AGREEMENT_PAGES[one].path, pathname)) ?? 'agreement';
  const others = (
    <div className="row site-tabs">
      {Object.values(AGREEMENT_PAGES).map(({ path, title }) => (
        <NavLink key={path} to={path}>
          {t(title)}
        </NavLink>
      ))}
    </div>
  );
  return (
    <SiteFrame narrow {...AGREEMENT_PAGES[kind]} tools={others}>
      <Fetched query={useLoad('getAgreement', { kind })}>
        {({ text }) => (
          <div className="rich-text">
            {t(text)
              .split(/\n+/)
              .map((line, index) =>
                isHeading(line) ? <h2 key={index}>{line}</h2> : <p key={index}>{line}</p>,
              )}
          </div>
        )}
      </Fetched>
    </SiteFrame>
  );
}
