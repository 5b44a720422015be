// What the website's pages share. None of it uses antd, which would triple the home page's scripts.
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams, type LinkProps } from 'react-router';
import type { SafeHtml } from '#generated/types';
import { SITE_PATH } from '#rules/pages';
import type { Text } from '#rules/text';
import type { RequestError } from '../../api/request-error';
import { COMMON } from '../../locales/common';
import { LANGUAGE_TAGS, locale, useText } from '../../locales/locale';
import { TEXTS } from './texts';
import '../../kit/site-frame.css';
import './website.css';

export { SiteFrame } from '../../kit/SiteFrame';

interface FetchedProps<Data> {
  query: UseQueryResult<Data, RequestError>;
  /** For one item: what to say if there is no such item. */
  ifGone?: Text;
  children: (data: Data) => ReactNode;
}

export function Fetched<Data>({ query, ifGone, children }: FetchedProps<Data>) {
  const t = useText();
  if (ifGone && isGone(query)) return <p className="site-empty">{t(ifGone)}</p>;
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <div className="site-loading" role="status" aria-label={t(COMMON.loading)} />;
  return (
    <p className="site-error" role="alert">
      <span>
        <b>{t(COMMON.loadFailed)}</b> {query.error.message}
      </span>
      <button className="action quiet" disabled={query.isFetching} onClick={() => void query.refetch()}>
        {t(COMMON.retry)}
      </button>
    </p>
  );
}

/** Only an id is sent, so a refused request means that there is no such item. */
export const isGone = ({ error }: { error: RequestError | null }) =>
  [400, 404].includes(error?.statusCode ?? 0);

/** The server has sanitised it. */
export function RichText({ html }: { html: SafeHtml }) {
  const t = useText();
  return <div className="rich-text" dangerouslySetInnerHTML={{ __html: t(html) }} />;
}

/** To a path of this site, or in a new tab to another. */
export const AnyLink = ({ to, ...rest }: LinkProps & { to: string }) => (
  <Link to={to} {...(!SITE_PATH.test(to) && { target: '_blank', rel: 'noopener noreferrer' })} {...rest} />
);

export function Day({ instant }: { instant?: string }) {
  const language = LANGUAGE_TAGS[locale.useValue()];
  return (
    instant && (
      <time className="muted" dateTime={instant}>
        {new Date(instant).toLocaleDateString(language, { dateStyle: 'long' })}
      </time>
    )
  );
}

export function SearchForm({
  label,
  value,
  submit,
  onSearch,
}: {
  label: Text;
  value?: string;
  submit?: Text;
  onSearch: (typed: string) => void;
}) {
  const t = useText();
  return (
    <form
      className="site-search"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch((new FormData(event.currentTarget).get('q') as string).trim());
      }}
    >
      <input
        key={value}
        name="q"
        type="search"
        maxLength={200}
        defaultValue={value}
        aria-label={t(label)}
        placeholder={t(label)}
        autoComplete="off"
      />
      <button className="action">{t(submit ?? TEXTS.search)}</button>
    </form>
  );
}

const PAGE_SIZE = 12;

/** The search and the page, which live in the address. */
export function useListing() {
  const [search, setSearch] = useSearchParams();
  const q = search.get('q')?.slice(0, 200) || undefined;
  const page = Number(/^[1-9]\d{0,5}$/.exec(search.get('page') ?? '')?.[0] ?? 1);
  return {
    input: { q, page, pageSize: PAGE_SIZE },
    onSearch: (typed: string) => setSearch(typed ? { q: typed } : {}),
  };
}

export function Pager({ total }: { total: number }) {
  const t = useText();
  const [search] = useSearchParams();
  const { page } = useListing().input;
  const link = (to: number, label: Text) => (
    <Link
      className="action quiet"
      to={`?${new URLSearchParams({ ...Object.fromEntries(search), page: String(to) }).toString()}`}
      onClick={() => scrollTo(0, 0)}
    >
      {t(label)}
    </Link>
  );
  return (
    (page > 1 || total > PAGE_SIZE) && (
      <div className="row centered">
        {page > 1 && link(page - 1, TEXTS.newer)}
        {page * PAGE_SIZE < total && link(page + 1, TEXTS.older)}
      </div>
    )
  );
}
