import { tokensOf, weightOf, type Token } from './tokens';

// Lengths are weights: one for a Chinese character, and two for a word.
/** A match starts from a run that is the same word for word. */
const SEED = 6;
/** A seed that the article repeats more often than this says little about where a copy is. */
const MOST_PLACES = 6;
/** In tokens: what may lie between two seeds of a passage, and how much longer on one side. */
const GAP = 24;
const DRIFT = 8;
const LEAST_PASSAGE = 20;
/** A copy has this share of the article, within the two bounds. `npm run bench matching` chooses it. */
export const COPY_SHARE = 0.1;
const LEAST_COPY = 40;
const ENOUGH = 300;

export interface Passage {
  before: string;
  after: string;
}

export interface ArticleMatch {
  isCopy: boolean;
  /** Of the article, counting only what is the same word for word. */
  share: number;
  /** The longest first. */
  passages: Passage[];
}

/** Token positions in the article and in the page. Ends do not count. */
interface Chain {
  ownStart: number;
  ownEnd: number;
  start: number;
  end: number;
  same: number[];
}

function* seedsOf(tokens: Token[]) {
  for (let start = 0; start < tokens.length; start++) {
    let [key, weight, end] = ['', 0, start];
    for (let token; weight < SEED && (token = tokens[end]); end++) {
      key += `${token.key} `;
      weight += token.weight;
    }
    if (weight >= SEED) yield { key, start, end };
  }
}

const excerpt = (text: string, tokens: Token[], start: number, end: number) =>
  text.slice(tokens[start]?.start, tokens[end - 1]?.end);

/** A text whose copies are looked for. Comparing takes time in proportion to the page's length. */
export class Article {
  private readonly tokens: Token[];
  private readonly weight: number;
  private readonly places = new Map<string, number[]>();

  constructor(private readonly text: string) {
    this.tokens = tokensOf(text);
    this.weight = weightOf(this.tokens);
    for (const { key, start } of seedsOf(this.tokens)) {
      const places = this.places.get(key) ?? [];
      if (places.length < MOST_PLACES) this.places.set(key, [...places, start]);
    }
  }

  /** Anything shorter, or more repetitive, would turn up by chance. */
  get isRecognisable() {
    return this.weight >= 1.5 * LEAST_COPY && this.places.size >= LEAST_COPY / 2;
  }

  /** Runs of words from its start, middle and end, for a search engine. */
  phrases(): string[] {
    const length = this.weight > 1.5 * this.tokens.length ? 8 : 14;
    return [0.1, 0.45, 0.8].map((place) => {
      const start = Math.floor(place * (this.tokens.length - length));
      return excerpt(this.text, this.tokens, start, start + length).replace(/[^\p{L}\p{N}\p{M}']+/gu, ' ');
    });
  }

  compare(page: string, copyShare = COPY_SHARE): ArticleMatch {
    const tokens = tokensOf(page);
    const counted = new Set<number>();
    const weigh = (positions: Iterable<number>) =>
      weightOf([...positions].flatMap((position) => this.tokens[position] ?? []));
    const passages: Passage[] = [];
    for (const { ownStart, ownEnd, start, end, same } of this.chainsIn(tokens).sort(
      (a, b) => b.same.length - a.same.length,
    )) {
      if (weigh(same.filter((position) => !counted.has(position))) < LEAST_PASSAGE) continue;
      for (const position of same) counted.add(position);
      passages.push({
        before: excerpt(this.text, this.tokens, ownStart, ownEnd),
        after: excerpt(page, tokens, start, end),
      });
    }
    const copied = weigh(counted);
    const needed = Math.max(LEAST_COPY, Math.min(ENOUGH, copyShare * this.weight));
    const share = copied / this.weight;
    return { isCopy: copied >= needed && (share >= 0.5 || !this.isOneSentence(counted)), share, passages };
  }

  /** One sentence, however long, is a quotation. */
  private isOneSentence(positions: Set<number>) {
    const sorted = [...positions].sort((a, b) => a - b);
    // A few words on either side may agree by chance.
    const [first = 0, last = 0] = [sorted.at(SEED / 2), sorted.at(-1 - SEED / 2)];
    return !/[。！？\n]|[.!?]['"”]?\s/.test(excerpt(this.text, this.tokens, first, last + 1));
  }

  /** Joins seeds that follow each other in both texts. */
  private chainsIn(tokens: Token[]): Chain[] {
    const long: Chain[] = [];
    let open: Chain[] = [];
    const keepIfLong = (chain: Chain) => 2 * chain.same.length >= LEAST_PASSAGE && long.push(chain);
    for (const { key, start, end } of seedsOf(tokens)) {
      const places = this.places.get(key);
      if (!places) continue;
      open.filter((chain) => start - chain.end > GAP).forEach(keepIfLong);
      open = open.filter((chain) => start - chain.end <= GAP);
      for (const ownStart of places) {
        const ownEnd = ownStart + end - start;
        let chain = open.find(
          (one) => ownEnd >= one.ownEnd && Math.abs(ownEnd - one.ownEnd - (end - one.end)) <= DRIFT,
        );
        if (!chain) open.push((chain = { ownStart, ownEnd: ownStart, start, end, same: [] }));
        for (let position = Math.max(ownStart, chain.ownEnd); position < ownEnd; position++)
          chain.same.push(position);
        Object.assign(chain, { ownEnd, end });
      }
    }
    open.forEach(keepIfLong);
    return long;
  }
}

/** The lines of a whole page that are sentences, which leaves out menus and footers. A poem has none, and stays whole. */
export function proseOf(page: string): string {
  const lines = page
    .split('\n')
    .filter(
      (line) => /[。！？，；]|[.!?,;]['"”]?(\s|$)/.test(line) && weightOf(tokensOf(line)) >= LEAST_PASSAGE,
    );
  return new Article(lines.join('\n')).isRecognisable ? lines.join('\n') : page;
}
