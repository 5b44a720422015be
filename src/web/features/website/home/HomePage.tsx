import { Link, useNavigate } from 'react-router';
import { whoIsAsked } from '#rules/vouching-texts';
import { formatNumber, formatSize } from '#rules/format';
import { PAGES, withQuery } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import { useLoad } from '../../../api/use-load';
import { useTitle } from '../../../kit/use-title';
import { useText } from '../../../locales/locale';
import { usePlatform } from '../../../providers/platform';
import { PopUp } from '../PopUp';
import { ArticleCards, LatestAnnouncement, Products } from '../cards';
import { Fetched, SearchForm } from '../parts';
import { TEXTS } from '../texts';
import { Hero } from './Hero';
import { HOME_TEXTS, STEPS } from './texts';

function VerifyBox() {
  const t = useText();
  const navigate = useNavigate();
  return (
    <section className="verify-box">
      <div>
        <h2>{t(HOME_TEXTS.verifyTitle)}</h2>
        <p className="muted">
          <Link to={withQuery(PAGES.query, { by: 'file' })}>{t(HOME_TEXTS.byFile)}</Link> ·{' '}
          <Link to={withQuery(PAGES.query, { by: 'package' })}>{t(HOME_TEXTS.byPackage)}</Link> ·{' '}
          {t(HOME_TEXTS.private)}
        </p>
      </div>
      <SearchForm
        label={HOME_TEXTS.verifyPrompt}
        submit={HOME_TEXTS.verify}
        onSearch={(no) => void navigate(withQuery(PAGES.query, { no }))}
      />
    </section>
  );
}

function Figures() {
  const t = useText();
  return (
    <Fetched query={useLoad('getSiteFigures', {})}>
      {(figures) => (
        <section className="site-figures">
          <dl>
            {(['records', 'captures', 'bytes', 'logSize'] as const).map((name) => (
              <div key={name}>
                <dt>{t(HOME_TEXTS[name])}</dt>
                <dd>
                  {name === 'bytes'
                    ? formatSize(figures.bytes).replace(/(\d\d)\.\d+/, '$1')
                    : formatNumber(figures[name], 0)}
                </dd>
              </div>
            ))}
          </dl>
          <p className="muted">{t(HOME_TEXTS.figures)}</p>
        </section>
      )}
    </Fetched>
  );
}

function HowItWorks() {
  const t = useText();
  const { files, independentParties } = usePlatform();
  const limits = [
    [HOME_TEXTS.proves, HOME_TEXTS.provesList],
    [HOME_TEXTS.provesNot, HOME_TEXTS.provesNotList],
    [HOME_TEXTS.vouches, whoIsAsked(independentParties)],
  ] as const;
  return (
    <section className="stack wide">
      <h2>{t(HOME_TEXTS.how)}</h2>
      <ol className="steps">
        {STEPS.map(({ title, about }) => (
          <li key={title.en}>
            <h3>{t(title)}</h3>
            <p className="muted">{t(about)}</p>
          </li>
        ))}
      </ol>
      {files.helpHome && <img className="illustration" src={files.helpHome} alt="" loading="lazy" />}
      <div className="limits">
        {limits.map(([title, about]) => (
          <div key={title.en}>
            <h3>{t(title)}</h3>
            <p className="muted">{t(about)}</p>
          </div>
        ))}
      </div>
    </section>
  );
}

function LatestNews() {
  const t = useText();
  const { path, title } = SITE_PAGES.news;
  return (
    <Fetched query={useLoad('listNews', { pageSize: 3 })}>
      {({ list }) =>
        list.length > 0 && (
          <section className="stack wide">
            <div className="row apart">
              <h2>{t(title)}</h2>
              <Link to={path}>{t(TEXTS.all)}</Link>
            </div>
            <ArticleCards list={list} page={PAGES.newsArticle} />
          </section>
        )
      }
    </Fetched>
  );
}

export default function HomePage() {
  const t = useText();
  const { home, lawyers } = SITE_PAGES;
  useTitle(t(home.title), t(home.description));
  return (
    <div className="site">
      <Hero />
      <div className="site-width home">
        <div className="stack">
          <VerifyBox />
          <LatestAnnouncement />
        </div>
        <section className="stack wide">
          <div>
            <h2>{t(HOME_TEXTS.products)}</h2>
            <p className="lead">{t(HOME_TEXTS.productsAbout)}</p>
          </div>
          <Products />
        </section>
        <HowItWorks />
        <Figures />
        <LatestNews />
        <section className="closing">
          <div>
            <h2>{t(HOME_TEXTS.lawyerTitle)}</h2>
            <p>{t(HOME_TEXTS.lawyerAbout)}</p>
          </div>
          <Link className="action" to={lawyers.path}>
            {t(lawyers.title)}
          </Link>
        </section>
      </div>
      <PopUp place="home" />
    </div>
  );
}
