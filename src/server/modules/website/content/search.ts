import { sql, type AnyColumn } from 'drizzle-orm';
import { anyContains } from '../../../http/paging';
import { contents } from '../tables';

const MOST_TERMS = 12;

/** People type whole questions, and these words of them are in no answer. */
const ASKING =
  /怎么样?|怎样|如何|什么|哪些?|请问|可以|[吗呢的]|\b(how|what|where|why|can|do|does|get|i|my|a|an|the|to|is)\b/gi;

/** Chinese has no spaces, so a run of it is searched as its pairs of characters. */
function termsOf(typed: string): string[] {
  const text = typed.normalize('NFKC');
  const runs = text.replace(ASKING, ' ').match(/\p{Script=Han}+|[^\p{Script=Han}\s\p{P}]+/gu) ?? [
    text.trim(),
  ];
  const pairsOf = (run: string) =>
    [...run.matchAll(/(?=(\p{Script=Han}{2}))/gu)].flatMap(([, pair]) => pair ?? []);
  return [...new Set(runs.flatMap((run) => (pairsOf(run).length > 0 ? pairsOf(run) : [run])))]
    .filter(Boolean)
    .slice(0, MOST_TERMS);
}

/** Finds what holds at least this share of the terms. Those in a title count most. */
export function searching(typed = '', share = 0.5) {
  const { titleZh, titleEn, summaryZh, summaryEn, bodyZh, bodyEn } = contents;
  const terms = termsOf(typed);
  if (terms.length === 0) return { where: undefined, first: [] };
  const found = (...columns: AnyColumn[]) =>
    sql.join(
      terms.map((term) => sql`(${anyContains(term, ...columns)})::int`),
      sql` + `,
    );
  const anywhere = found(titleZh, titleEn, summaryZh, summaryEn, bodyZh, bodyEn);
  return {
    where: sql`${anywhere} >= ${Math.ceil(terms.length * share)}`,
    first: [sql`${anywhere} + 2 * (${found(titleZh, titleEn)}) desc`],
  };
}
