import { Converter } from 'opencc-js/t2cn';

const toSimplified = Converter({ from: 'tw', to: 'cn' });

function remembering(work: (character: string) => string) {
  const known = new Map<string, string>();
  return (character: string) => {
    if (!known.has(character)) known.set(character, work(character));
    return known.get(character) ?? character;
  };
}

/** Twice, because a simplified character can be another's variant. */
export const simplify = remembering((character) => toSimplified(toSimplified(character.normalize('NFKC'))));

const foldCharacter = remembering((character) => {
  if (/[\s\p{Cc}]/u.test(character) && character !== '\ufeff') return ' ';
  if (/[\p{Cf}\p{Cs}\p{Variation_Selector}]/u.test(character)) return '';
  const plain = /\p{Script=Han}/u.test(character) ? simplify(character) : character.normalize('NFKD');
  return plain
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/, "'")
    .replace(/[“”]/, '"');
});

/** From here on, scripts are written without spaces. */
const isUnspaced = (folded: string) => folded >= '\u2e80';

/**
 * A text as searches compare it: without width, case, accents or traditional forms, and without the spaces and line
 * breaks beside Chinese. `offsets` gives, for each unit of `folded`, where its character begins in the text.
 */
export function foldText(text: string) {
  const offsets: number[] = [];
  let [folded, last, at, hasSpace] = ['', '', 0, false];
  for (const character of text) {
    const next = foldCharacter(character);
    if (next === ' ') hasSpace = true;
    else if (next) {
      const added = hasSpace && last && !isUnspaced(last) && !isUnspaced(next) ? ` ${next}` : next;
      folded += added;
      while (offsets.length < folded.length) offsets.push(at);
      [last, hasSpace] = [next, false];
    }
    at += character.length;
  }
  return { folded, offsets };
}
