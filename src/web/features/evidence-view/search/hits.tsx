import { useSearchParams } from 'react-router';
import type { SearchHit } from '#generated/types';
import { withQuery } from '#rules/pages';
import './search.css';

/** The link that opens a record's page at a hit. One in its notes or readings is on that page anyway. */
export const withHit = (path: string, hit: SearchHit | undefined) =>
  hit?.fileId ? withQuery(path, { file: hit.fileId, find: hit.match }) : path;

/** What `withHit` put in this page's address. */
export function useHit() {
  const [search] = useSearchParams();
  const fileId = search.get('file') ?? undefined;
  return {
    fileId,
    wordsIn: ({ id }: { id: string }) => (id === fileId && search.get('find')) || undefined,
  };
}

/** Little comes before the match, so that it is in sight even in a narrow column. */
const LEAD_IN = 10;

export function HitPassage({ hit: { before, match, after } }: { hit: SearchHit }) {
  const leadIn = [...before].slice(-LEAD_IN).join('');
  return (
    <span className="hit-passage" title={before + match + after}>
      {leadIn === before ? before : `…${leadIn}`}
      <mark className="found">{match}</mark>
      {after}
    </span>
  );
}
