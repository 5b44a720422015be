import { SITE_PAGES } from '#rules/site-pages';
import { useLoad } from '../../api/use-load';
import { useText } from '../../locales/locale';
import { ArticleBody } from './cards';
import { Day, Fetched, Pager, SiteFrame, useListing } from './parts';
import { TEXTS } from './texts';

export default function AnnouncementsPage() {
  const t = useText();
  return (
    <SiteFrame narrow {...SITE_PAGES.announcements}>
      <Fetched query={useLoad('listAnnouncements', useListing().input)}>
        {({ list, total }) => (
          <>
            {list.length === 0 && <p className="site-empty">{t(TEXTS.nothingYet)}</p>}
            {list.map((article) => (
              <article key={article.id} className="site-card">
                <h2>{t(article.title)}</h2>
                <Day instant={article.publishedAt} />
                <ArticleBody article={article} />
              </article>
            ))}
            <Pager total={total} />
          </>
        )}
      </Fetched>
    </SiteFrame>
  );
}
