import AuditOutlined from '@ant-design/icons-svg/es/asn/AuditOutlined';
import CameraOutlined from '@ant-design/icons-svg/es/asn/CameraOutlined';
import DesktopOutlined from '@ant-design/icons-svg/es/asn/DesktopOutlined';
import FileProtectOutlined from '@ant-design/icons-svg/es/asn/FileProtectOutlined';
import GlobalOutlined from '@ant-design/icons-svg/es/asn/GlobalOutlined';
import PlaySquareOutlined from '@ant-design/icons-svg/es/asn/PlaySquareOutlined';
import RadarChartOutlined from '@ant-design/icons-svg/es/asn/RadarChartOutlined';
import ShopOutlined from '@ant-design/icons-svg/es/asn/ShopOutlined';
import { Link } from 'react-router';
import type { Article, SitePlace } from '#generated/types';
import { linkTo } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import { useLoad } from '../../api/use-load';
import { Glyph } from '../../kit/Glyph';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { AnyLink, Day, Fetched, RichText } from './parts';
import { TEXTS } from './texts';

const EMBLEMS = {
  page: GlobalOutlined,
  shop: ShopOutlined,
  video: PlaySquareOutlined,
  file: FileProtectOutlined,
  browser: DesktopOutlined,
  camera: CameraOutlined,
  monitor: RadarChartOutlined,
  notary: AuditOutlined,
};

export function ProductCard({ article: { title, summary, link, emblem = 'file' } }: { article: Article }) {
  const t = useText();
  return (
    <article className="site-card">
      <span className="emblem" aria-hidden>
        <Glyph of={EMBLEMS[emblem]} />
      </span>
      <h3>{link ? <AnyLink to={link}>{t(title)}</AnyLink> : t(title)}</h3>
      <p className="muted">{t(summary)}</p>
    </article>
  );
}

export function Products() {
  const { service } = usePlatform();
  return (
    <Fetched query={useLoad('listProducts', {})}>
      {({ list }) => (
        <div className="site-grid four">
          {list
            .filter(({ emblem }) => emblem !== 'notary' || service.NotarizationService)
            .map((article) => (
              <ProductCard key={article.id} article={article} />
            ))}
        </div>
      )}
    </Fetched>
  );
}

export function ArticleCards({ list, page }: { list: Article[]; page: `${string}/:id` }) {
  const t = useText();
  return (
    <div className="site-grid">
      {list.map(({ id, title, summary, picture, publishedAt }) => (
        <article key={id} className="site-card">
          {picture && <img className="cover" src={picture} alt="" loading="lazy" />}
          <h3>
            <Link to={linkTo(page, { id })}>{t(title)}</Link>
          </h3>
          <p className="muted">{t(summary)}</p>
          <Day instant={publishedAt} />
        </article>
      ))}
    </div>
  );
}

export function ArticleBody({ article: { picture, html } }: { article: Article }) {
  return (
    <>
      {picture && <img className="illustration" src={picture} alt="" />}
      {html && <RichText html={html} />}
    </>
  );
}

/** A banner anywhere but on the home page. */
export function Banner({ article: { title, summary, link, picture } }: { article: Article }) {
  const t = useText();
  return (
    <aside className="site-strip" aria-label={t(title)}>
      {picture && <img src={picture} alt="" />}
      <p>
        <b>{t(title)}</b> <span className="muted">{t(summary)}</span>
      </p>
      {link && (
        <AnyLink className="action quiet" to={link}>
          {t(TEXTS.learnMore)}
        </AnyLink>
      )}
    </aside>
  );
}

/** Banners are optional, so a failure to load them shows nothing. */
export const Banners = ({ place }: { place: SitePlace }) =>
  useLoad('listBanners', { position: place }).data?.list.map((article) => (
    <Banner key={article.id} article={article} />
  ));

export function LatestAnnouncement() {
  const t = useText();
  const latest = useLoad('listAnnouncements', { pageSize: 1 }).data?.list[0];
  return (
    latest && (
      <p className="site-announcement">
        <b>{t(TEXTS.announcement)}</b>
        <Link to={SITE_PAGES.announcements.path}>{t(latest.title)}</Link>
        <Day instant={latest.publishedAt} />
      </p>
    )
  );
}
