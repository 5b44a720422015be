import { Link } from 'react-router';
import { PAGES } from '#rules/pages';
import { AGREEMENT_PAGES, SITE_PAGES } from '#rules/site-pages';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { usePlatform } from '../providers/platform';

const TEXTS = {
  product: { zh: '产品', en: 'Product' },
  support: { zh: '支持', en: 'Support' },
  legal: { zh: '条款', en: 'Legal' },
  contact: { zh: '联系我们', en: 'Contact' },
  telephone: { zh: '电话 {value}', en: 'Telephone {value}' },
  technologyTelephone: { zh: '技术支持 {value}', en: 'Technical support {value}' },
  qrCode: { zh: '运营方的二维码', en: "The operator's QR code" },
} satisfies Record<string, Text>;

const ICP_REGISTER = 'https://beian.miit.gov.cn/';

const { services, verify, lawyers, help, news, announcements } = SITE_PAGES;

const COLUMNS = [
  {
    heading: TEXTS.product,
    links: [services, verify, { path: PAGES.explorer, title: COMMON.explorer }, lawyers],
  },
  {
    heading: TEXTS.support,
    links: [help, news, announcements, { path: PAGES.apiReference, title: COMMON.reference }],
  },
  { heading: TEXTS.legal, links: [AGREEMENT_PAGES.agreement, AGREEMENT_PAGES.privacy] },
];

function Contact() {
  const t = useText();
  const { contact, files } = usePlatform();
  const { notaryName: _name, icpNumber: _number, ...ways } = contact;
  if (!files.qrCode && !Object.values(ways).some(Boolean)) return null;
  return (
    <address>
      <h2>{t(TEXTS.contact)}</h2>
      {(['telephone', 'technologyTelephone'] as const).map(
        (key) => ways[key] && <span key={key}>{t(TEXTS[key], { value: ways[key] })}</span>,
      )}
      {ways.mailAddress && <a href={`mailto:${ways.mailAddress}`}>{ways.mailAddress}</a>}
      {ways.workTime && <span>{ways.workTime}</span>}
      {ways.address && <span>{ways.address}</span>}
      {files.qrCode && <img src={files.qrCode} alt={t(TEXTS.qrCode)} width={96} />}
    </address>
  );
}

export function Footer() {
  const t = useText();
  const { platformServerName, contact } = usePlatform();
  return (
    <footer className="site-footer">
      <div>
        <b>{platformServerName}</b>
        <span>{contact.notaryName ?? t(SITE_PAGES.home.title)}</span>
        {contact.icpNumber && (
          <a href={ICP_REGISTER} target="_blank" rel="noopener noreferrer">
            {contact.icpNumber}
          </a>
        )}
      </div>
      {COLUMNS.map(({ heading, links }) => (
        <div key={heading.en}>
          <h2>{t(heading)}</h2>
          {links.map(({ path, title }) => (
            <Link key={path} to={path}>
              {t(title)}
            </Link>
          ))}
        </div>
      ))}
      <Contact />
    </footer>
  );
}
