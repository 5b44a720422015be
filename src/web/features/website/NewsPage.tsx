import { PAGES } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import { useLoad } from '../../api/use-load';
import { useText } from '../../locales/locale';
import { ArticleCards } from './cards';
import { Fetched, Pager, SearchForm, SiteFrame, useListing } from './parts';
import { TEXTS } from './texts';

export default function NewsPage() {
  const t = useText();
  const { input, onSearch } = useListing();
  const { news } = SITE_PAGES;
  return (
    <SiteFrame {...news} tools={<SearchForm label={TEXTS.search} value={input.q} onSearch={onSearch} />}>
      <h2 className="for-screen-readers">{t(news.title)}</h2>
      <Fetched query={useLoad('listNews', input)}>
        {({ list, total }) => (
          <>
            {list.length > 0 ? (
              <ArticleCards list={list} page={PAGES.newsArticle} />
            ) : (
              <p className="site-empty">{t(input.q ? TEXTS.noMatch : TEXTS.nothingYet)}</p>
            )}
            <Pager total={total} />
          </>
        )}
      </Fetched>
    </SiteFrame>
  );
}
