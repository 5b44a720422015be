import { useLocation, useNavigate, useSearchParams } from 'react-router';

/**
 * Where a visitor is within a share. The record is in the address. The pass is in the history entry,
 * so that it survives a reload and Back, but does not go along when the address is copied.
 */
export function useVisit() {
  const navigate = useNavigate();
  const location = useLocation();
  const [search] = useSearchParams();
  const { pass } = (location.state ?? {}) as { pass?: string };
  return {
    pass,
    no: search.get('no') || undefined,
    keepPass: (given: string) =>
      navigate({ search: location.search }, { replace: true, state: { pass: given } }),
    /** A link's props: to one record, or without `no` to the list of them. */
    linkTo: (no?: string) => {
      const next = new URLSearchParams(search);
      if (no) next.set('no', no);
      else next.delete('no');
      // The router keeps the scroll position when only the query changes.
      return { to: { search: next.toString() }, state: { pass }, onClick: () => scrollTo(0, 0) };
    },
  };
}
