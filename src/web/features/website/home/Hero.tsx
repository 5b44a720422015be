import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Article } from '#generated/types';
import { PAGES } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import { useLoad } from '../../../api/use-load';
import { useText } from '../../../locales/locale';
import { AnyLink } from '../parts';
import { TEXTS } from '../texts';
import { HOME_TEXTS, PARTS } from './texts';
import './home.css';

function PackagePicture() {
  const t = useText();
  return (
    <figure className="package-picture">
      <figcaption>{t(HOME_TEXTS.package)}</figcaption>
      <ul>
        {PARTS.map((part) => (
          <li key={part.path}>
            <span>{t(part)}</span>
            <code>{part.path}</code>
          </li>
        ))}
      </ul>
      <span className="stamp" aria-hidden>
        {t(HOME_TEXTS.stamp)}
      </span>
    </figure>
  );
}

export function Slide({
  article: { title, summary, link, picture },
  children,
}: {
  article: Pick<Article, 'title' | 'summary' | 'link' | 'picture'>;
  children?: ReactNode;
}) {
  const t = useText();
  return (
    <div className="site-width slide">
      <div>
        <h1>{t(title)}</h1>
        <p>{t(summary)}</p>
        <div className="row">
          <Link className="action" to={PAGES.workbench}>
            {t(TEXTS.start)}
          </Link>
          <AnyLink className="action quiet" to={link ?? SITE_PAGES.services.path}>
            {t(link ? TEXTS.learnMore : SITE_PAGES.services.title)}
          </AnyLink>
        </div>
        {children}
      </div>
      {picture ? <img src={picture} alt="" /> : <PackagePicture />}
    </div>
  );
}

/** Banners change only when asked, since text that moves by itself is hard to read. */
export function Hero() {
  const t = useText();
  const { data, isPending } = useLoad('listBanners', { position: 'home' });
  const [shown, setShown] = useState(0);
  const banners = data?.list ?? [];
  const { title, description } = SITE_PAGES.home;
  return (
    <section className="hero">
      {!isPending && (
        <Slide article={banners[shown] ?? { title, summary: description }}>
          {banners.length > 1 && (
            <div className="dots">
              {banners.map(({ id }, index) => (
                <button
                  key={id}
                  aria-label={t(TEXTS.banners, { number: index + 1 })}
                  aria-pressed={index === shown}
                  onClick={() => setShown(index)}
                />
              ))}
            </div>
          )}
        </Slide>
      )}
    </section>
  );
}
