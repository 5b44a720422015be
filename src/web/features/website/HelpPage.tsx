import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { enums } from '#generated/enums';
import type { Article } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { SITE_PAGES } from '#rules/site-pages';
import { call } from '../../api/client';
import type { RequestError } from '../../api/request-error';
import { useText } from '../../locales/locale';
import { WEBSITE_ENUM_LABELS } from '../../locales/website-enums';
import { ArticleCards } from './cards';
import { Fetched, SearchForm, SiteFrame, useListing } from './parts';
import { TEXTS } from './texts';

const PROMPT = { zh: '例如：淘宝、公证、发票', en: 'For example: shop, notary, invoice' };
const FOUND = { zh: '找到 {total} 篇', en: 'Articles found: {total}' };

function Topics({ list }: { list: Article[] }) {
  const t = useText();
  return (
    <div className="topics">
      {enums.HelpTopic.map((topic) => {
        const articles = list.filter((article) => article.topic === topic);
        return (
          articles.length > 0 && (
            <section key={topic} className="site-card topic">
              <h2>{t(WEBSITE_ENUM_LABELS.HelpTopic[topic])}</h2>
              <ul>
                {articles.map(({ id, title }) => (
                  <li key={id}>
                    <Link to={linkTo(PAGES.helpArticle, { id })}>{t(title)}</Link>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}

/** Loads every article, page by page. */
async function loadHelp(q: string | undefined) {
  const list: Article[] = [];
  for (let page = 1; ; page++) {
    const part = await call('listHelp', { q, page, pageSize: 100 });
    list.push(...part.list);
    if (list.length >= part.total || part.list.length === 0) return list;
  }
}

export default function HelpPage() {
  const t = useText();
  const {
    input: { q },
    onSearch,
  } = useListing();
  const query = useQuery<Article[], RequestError>({
    queryKey: ['data', 'help', q],
    queryFn: () => loadHelp(q),
  });
  return (
    <SiteFrame {...SITE_PAGES.help} tools={<SearchForm label={PROMPT} value={q} onSearch={onSearch} />}>
      <Fetched query={query}>
        {(list) => {
          if (list.length === 0)
            return <p className="site-empty">{t(q ? TEXTS.noMatch : TEXTS.nothingYet)}</p>;
          return q ? (
            <section className="stack">
              <h2>{t(FOUND, { total: list.length })}</h2>
              <ArticleCards list={list} page={PAGES.helpArticle} />
            </section>
          ) : (
            <Topics list={list} />
          );
        }}
      </Fetched>
    </SiteFrame>
  );
}
