import { Link } from 'react-router';
import type { Price, PriceRules } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { formatYuan } from '#rules/money';
import { EXPENSE_TEXTS } from '#rules/money-texts';
import { PAGES } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { PopUp } from './PopUp';
import { Products, Banners } from './cards';
import { Fetched, SiteFrame } from './parts';

const PRICE_TEXTS = {
  evidence: { zh: '取证与存证', en: 'Preserving evidence' },
  judicial: { zh: '司法服务', en: 'Judicial services' },
  noOffice: {
    zh: '本平台目前没有受理公证或鉴定的机构。您可以自行制作诉讼证据册。',
    en: 'No office takes notarizations or appraisals here at present. You can make a court bundle yourself.',
  },
  each: { zh: '每份', en: 'Each' },
  eachOrder: { zh: '每单', en: 'Each order' },
  service: { zh: '服务', en: 'Service' },
  free: { zh: '免费', en: 'Free' },
  monitoring: { zh: '监测（自动取证另计）', en: 'Monitoring (its captures are charged)' },
  verifying: { zh: '核验、分享与证据册', en: 'Verifying, sharing and court bundles' },
  products: { zh: '各项服务', en: 'What each service does' },
  plans: { zh: '套餐', en: 'Packages' },
  offer: {
    zh: '{service} × {quantity}，{days} 天内有效',
    en: '{service} × {quantity}, valid for {days} {days, plural, one {day} other {days}}',
  },
  rules: { zh: '计费规则', en: 'How charging works' },
} satisfies Record<string, Text>;

const isEvidence = ({ service }: Price) =>
  Object.values(KINDS).some(({ priceItem }) => priceItem === service);

function PriceTable({ title, unit, rows }: { title: Text; unit: Text; rows: (readonly [Text, number])[] }) {
  const t = useText();
  return (
    <section className="site-card">
      <h2>{t(title)}</h2>
      <table className="prices">
        <thead>
          <tr>
            <th>{t(PRICE_TEXTS.service)}</th>
            <th>{t(unit)}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, price]) => (
            <tr key={name.en}>
              <td>{t(name)}</td>
              <td>{price > 0 ? formatYuan(price) : t(PRICE_TEXTS.free)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Prices({ prices, offers, rules }: PriceRules) {
  const t = useText();
  const { openServices } = usePlatform().service;
  const rowsOf = (some: Price[]) =>
    some.map(({ service, price }) => [EXPENSE_TEXTS[service], price] as const);
  const judicial = prices.filter(({ service }) =>
    openServices.some((open) => service === open || service === 'postage'),
  );
  return (
    <>
      <div className="site-grid two">
        <PriceTable
          title={PRICE_TEXTS.evidence}
          unit={PRICE_TEXTS.each}
          rows={[
            ...rowsOf(prices.filter(isEvidence)),
            [PRICE_TEXTS.monitoring, 0],
            [PRICE_TEXTS.verifying, 0],
          ]}
        />
        <div className="stack">
          {judicial.length > 0 ? (
            <PriceTable title={PRICE_TEXTS.judicial} unit={PRICE_TEXTS.eachOrder} rows={rowsOf(judicial)} />
          ) : (
            <section className="site-card">
              <h2>{t(PRICE_TEXTS.judicial)}</h2>
              <p className="muted">{t(PRICE_TEXTS.noOffice)}</p>
            </section>
          )}
          {prices.some(({ price }) => price > 0) && (
            <section className="site-card">
              <h2>{t(PRICE_TEXTS.rules)}</h2>
              <ul className="muted">
                {rules.map((rule) => (
                  <li key={rule.en}>{t(rule)}</li>
                ))}
              </ul>
            </section>
          )}
        </div>
      </div>
      {offers.length > 0 && (
        <section className="stack">
          <h2>{t(PRICE_TEXTS.plans)}</h2>
          <div className="site-grid">
            {offers.map(({ id, name, service, quantity, validDays: days, price }) => (
              <article key={id} className="site-card">
                <h3>
                  <Link to={PAGES.costCentre}>{name}</Link>
                </h3>
                <b className="price">{formatYuan(price)}</b>
                <p className="muted">
                  {t(PRICE_TEXTS.offer, { service: EXPENSE_TEXTS[service], quantity, days })}
                </p>
              </article>
            ))}
          </div>
        </section>
      )}
    </>
  );
}

export default function ServicesPage() {
  const t = useText();
  return (
    <SiteFrame {...SITE_PAGES.services}>
      <Banners place="services" />
      <Fetched query={useLoad('getPriceRules', {})}>{(rules) => <Prices {...rules} />}</Fetched>
      <section className="stack">
        <h2>{t(PRICE_TEXTS.products)}</h2>
        <Products />
      </section>
      <PopUp place="services" />
    </SiteFrame>
  );
}
