// The rules of an arrangement that the contract cannot state.
import type { Area, BundleInput, Exhibit } from '#generated/types';
import { isStillKey, MAX_STILLS, subjectIdOf } from '#rules/exhibits';
import { invalidAt } from '../../http/errors';
import type { Arrangement } from './tables';

const TEXTS = {
  oneSubject: {
    zh: '证据 {number} 须指明一份证据或一份机构文书，二者取其一。',
    en: 'Exhibit {number} needs either attestationId or orderId.',
  },
  twice: { zh: '同一份证据只能列一次。', en: 'Each piece of evidence can be listed only once.' },
  apart: {
    zh: '“{group}”组的证据须排在一起。',
    en: 'The exhibits of the group "{group}" must stand together.',
  },
  twoPurposes: {
    zh: '“{group}”组的证据须有相同的证明目的。',
    en: 'The exhibits of the group "{group}" must prove the same.',
  },
  tooManyStills: {
    zh: '证据 {number} 最多自选 {most} 个画面。',
    en: 'Exhibit {number} can have at most {most} stills of your choice.',
  },
  badArea: {
    zh: '所选区域是空的，或超出了页面。',
    en: 'An area is empty, or reaches outside its page.',
  },
  notChosen: {
    zh: '比对 {number} 用到了“{name}”中没有编入的页面。请编入该页，或改选其他页。',
    en: 'Comparison {number} uses a page of "{name}" that is not chosen. Choose that page, or compare another.',
  },
  notListed: {
    zh: '比对 {number} 所用的证据不在证据册中。',
    en: 'Comparison {number} uses evidence that is no exhibit of the bundle.',
  },
};

/** With room for what rounding adds. */
const isSound = ({ x, y, width, height }: Area) =>
  width > 0 && height > 0 && x < 1 && y < 1 && x + width < 1.01 && y + height < 1.01;

function checkExhibit(exhibit: Exhibit, earlier: Exhibit[]) {
  const { attestationId, orderId, group = '', proves, pages = [], marks = [] } = exhibit;
  const values = { number: earlier.length + 1, group, most: MAX_STILLS };
  const fellow = group ? earlier.findLast((one) => one.group === group) : undefined;
  const fault =
    (!attestationId === !orderId && TEXTS.oneSubject) ||
    (earlier.some((one) => subjectIdOf(one) === subjectIdOf(exhibit)) && TEXTS.twice) ||
    (fellow && fellow !== earlier.at(-1) && TEXTS.apart) ||
    (fellow && fellow.proves !== proves && TEXTS.twoPurposes) ||
    (pages.filter(isStillKey).length > MAX_STILLS && TEXTS.tooManyStills) ||
    (!marks.every(({ area }) => isSound(area)) && TEXTS.badArea);
  if (fault) throw invalidAt('exhibits', fault, values);
}

/** `notedKeys` are those of the records' noted stills, which are printed unless pages are chosen. */
export function readArrangement(input: BundleInput, notedKeys: string[]): Arrangement {
  const {
    name,
    party,
    partMegabytes,
    comparisons = [],
    screenshotsPerPage = 2,
    withDeclaration = false,
  } = input;
  const exhibits = input.exhibits.map((one) => ({
    ...one,
    group: one.group?.trim(),
    source: one.source?.trim() || undefined,
  }));
  for (const [at, exhibit] of exhibits.entries()) checkExhibit(exhibit, exhibits.slice(0, at));

  for (const [at, { own, accused }] of comparisons.entries()) {
    for (const { exhibitId, page, area } of [own, accused]) {
      const exhibit = exhibits.find((one) => subjectIdOf(one) === exhibitId);
      if (!exhibit) throw invalidAt('comparisons', TEXTS.notListed, { number: at + 1 });
      if (!(exhibit.pages?.includes(page) ?? (!isStillKey(page) || notedKeys.includes(page))))
        throw invalidAt('comparisons', TEXTS.notChosen, { number: at + 1, name: exhibit.name });
      if (area && !isSound(area)) throw invalidAt('comparisons', TEXTS.badArea);
    }
  }
  return {
    ...{ name, party, court: input.court?.trim() || null, caseNo: input.caseNo?.trim() || null },
    ...{ partMegabytes, exhibits, comparisons, screenshotsPerPage, withDeclaration },
  };
}
