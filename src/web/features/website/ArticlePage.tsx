import { Link, useLocation, useParams } from 'react-router';
import { SITE_PAGES } from '#rules/site-pages';
import { useLoad } from '../../api/use-load';
import { useText } from '../../locales/locale';
import { ArticleBody } from './cards';
import { Day, Fetched, SiteFrame } from './parts';
import { TEXTS } from './texts';

/** One news item, or one help article. */
export default function ArticlePage() {
  const t = useText();
  const isNews = useLocation().pathname.startsWith(SITE_PAGES.news.path);
  const section = isNews ? SITE_PAGES.news : SITE_PAGES.help;
  const query = useLoad(isNews ? 'getNews' : 'getHelp', { id: Number(useParams().id) });
  const { data } = query;
  return (
    <SiteFrame
      narrow
      title={data?.title ?? section.title}
      description={data?.summary}
      above={<Link to={section.path}>‹ {t(section.title)}</Link>}
      tools={<Day instant={data?.publishedAt} />}
    >
      <Fetched query={query} ifGone={TEXTS.gone}>
        {(article) => (
          <article className="stack">
            <ArticleBody article={article} />
          </article>
        )}
      </Fetched>
    </SiteFrame>
  );
}
