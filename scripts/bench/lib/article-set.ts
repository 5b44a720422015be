import { readdirSync, readFileSync } from 'node:fs';
import { Converter } from 'opencc-js/cn2t';
import { Article, proseOf, readDocument } from '#matching';
import { halfFor, seeded, type Random, type Trial } from './seeded';

export const HANDBOOK = '/usr/share/doc/debian-handbook/html';
type Language = 'zh-CN' | 'en-US';

/** The handbook's pages, each cut into articles of eight paragraphs. Its Chinese edition is partly untranslated. */
function chaptersIn(language: Language): string[][][] {
  const isChinese = (line: string) => (line.match(/\p{Script=Han}/gu)?.length ?? 0) > line.length / 3;
  return readdirSync(`${HANDBOOK}/${language}`)
    .filter((name) => name.endsWith('.html'))
    .sort()
    .map((name) => {
      const { text } = readDocument(
        readFileSync(`${HANDBOOK}/${language}/${name}`),
        'text/html',
        'http://localhost/',
      );
      const lines = proseOf(text)
        .split('\n')
        .filter((line) => isChinese(line) === (language === 'zh-CN') && line.length > 40);
      return Array.from({ length: Math.floor(lines.length / 8) }, (_, index) =>
        lines.slice(8 * index, 8 * index + 8),
      );
    })
    .filter((articles) => articles.length > 0);
}

const toTraditional = Converter({ from: 'cn', to: 'twp' });
const words = new Intl.Segmenter('zh', { granularity: 'word' });
const wordsOf = (text: string) => [...words.segment(text)];

function alterations({ between, pick, shuffled }: Random, other: string[]) {
  const spare = wordsOf(other.join(' '))
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);
  const each = (alter: (line: string) => string) => (lines: string[]) => lines.map(alter);
  const punctuation = each((line) =>
    line.replace(/\p{P}/gu, () => pick([' ', '，', '. ', '!', '、', ' - '])),
  );
  const reworded = each((line) =>
    wordsOf(line)
      .map(({ segment, isWordLike }) =>
        isWordLike && between(0, 1) < 0.15
          ? pick([pick(spare), pick(spare), '', `${segment} ${pick(spare)}`])
          : segment,
      )
      .join(''),
  );
  const part = (count: number) => (lines: string[]) =>
    lines.slice(Math.floor(between(0, lines.length - count + 1))).slice(0, count);
  return {
    whole: (lines: string[]) => lines,
    'partial (3 paragraphs of 8)': part(3),
    'changed punctuation': punctuation,
    'reordered paragraphs': shuffled<string>,
    'reworded (15% of words)': reworded,
    traditional: each(toTraditional),
    'all together, on half': (lines: string[]) =>
      shuffled(punctuation(reworded(part(4)(lines)))).map(toTraditional),
  };
}

export function articleTrials(seed: number): Trial[] {
  const random = seeded(seed);
  const { pick, shuffled } = random;
  const trials: Trial[] = [];
  for (const language of ['zh-CN', 'en-US'] as const) {
    const chapters = halfFor(seed, chaptersIn(language));
    const elsewhere = (chapter: string[][]) => pick(pick(chapters.filter((one) => one !== chapter)));
    function add(
      kind: string,
      isCopy: boolean,
      count: number,
      make: (lines: string[], chapter: string[][]) => string[],
    ) {
      for (let made = 0; made < count; made++) {
        const chapter = pick(chapters.filter(({ length }) => length > 1));
        const lines = pick(chapter);
        const page = [
          ...shuffled(elsewhere(chapter)).slice(0, 3),
          ...make(lines, chapter),
          ...shuffled(elsewhere(chapter)).slice(0, 3),
        ].join('\n');
        const article = new Article(lines.join('\n'));
        trials.push({
          kind: `${language} ${kind}`,
          isCopy,
          isFound: (share) => article.compare(page, share).isCopy,
        });
      }
    }
    for (const [kind, alter] of Object.entries(alterations(random, elsewhere([]))))
      if (kind !== 'traditional' || language === 'zh-CN') add(kind, true, 100, alter);
    add('another chapter', false, 550, (_lines, chapter) => elsewhere(chapter));
    add('the same subject', false, 250, (lines, chapter) => pick(chapter.filter((one) => one !== lines)));
    add('quotes a sentence', false, 100, (lines, chapter) => [
      ...elsewhere(chapter),
      pick(pick(lines).split(/(?<=。|\. )/)),
    ]);
    add('the same words, shuffled', false, 100, (lines) =>
      lines.map((line) =>
        shuffled(wordsOf(line))
          .map(({ segment }) => segment)
          .join(language === 'en-US' ? ' ' : ''),
      ),
    );
  }
  return trials;
}
