import { Link, useSearchParams } from 'react-router';
import type { Text } from '#rules/text';
import { useText } from '../../locales/locale';
import { TEXTS } from './texts';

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
