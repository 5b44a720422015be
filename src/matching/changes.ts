import type { Passage } from './article';

/** A run of a page's text, and a name for where it stands. */
export interface Block {
  place: string;
  text: string;
}

export interface Snapshot {
  at: string;
  blocks: Block[];
}

const NUMBER = String.raw`\d[\d,.]{0,14}(?: ?[万亿千]|[kwm]\b)?\+?`;
const COUNTED_ZH =
  '阅读|浏览|访问|访客|点击|点赞|播放|在线|人气|评论|收藏|转发|分享|粉丝|关注|已售|月销|销量';
const COUNTED_EN = 'views?|visit(?:or)?s?|hits|likes?|comments?|shares|followers|online|reads|sold|watching';
const MOVING = new RegExp(
  [
    String.raw`\d{1,2}[:：]\d\d(?:[:：]\d\d(?:\.\d+)?)?(?: ?[ap]m)?|\d{1,2}[时点]\d{1,2}分(?:\d{1,2}秒)?`,
    String.raw`(?:\d{1,4}|an?) ?(?:second|minute|min|hour|day|week|month|year)s? ago|just now`,
    String.raw`\d{1,4} ?个?(?:秒钟?|分钟|小时|天|周|月|年)前|刚刚`,
    String.raw`(?:${COUNTED_ZH}|\b(?:${COUNTED_EN}))(?:量|数|次数|人数)?[ :：(（]{0,3}${NUMBER}`,
    String.raw`${NUMBER} ?(?:[次人条个位] ?(?:${COUNTED_ZH}|付款|看过)|(?:people |users )?(?:${COUNTED_EN})\b)`,
  ].join('|'),
  'gi',
);
const WEEKDAY =
  /(?:星期|周)[一二三四五六日天]|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|[上下]午/gi;
const DATE =
  /\d{4}[-/.年] ?\d{1,2}[-/.月] ?\d{1,2}|\d{1,2}\/\d{1,2}\/\d{4}|\b[a-z]{3,9}\.? \d{1,2},? \d{4}|\d{1,2} [a-z]{3,9},? \d{4}/gi;
const TWO_DAYS_MS = 2 * 86_400_000;

const steady = (text: string) => text.replace(MOVING, '#');

/** A date is a clock only if it was that day's. A deadline that moves is a change. */
function undated(text: string, at: string) {
  const isToday = (date: string) =>
    Math.abs(Date.parse(date.replace(/[年月] ?/g, '/')) - Date.parse(at)) < TWO_DAYS_MS;
  const plain = text.replace(DATE, (date) => (isToday(date) ? '#' : date));
  return steady(plain === text ? text : plain.replace(WEEKDAY, ''));
}

/** The blocks of one snapshot that another has nowhere. Moving a block is no change. */
function missingFrom(other: Snapshot, { blocks, at }: Snapshot): Block[] {
  const known = new Set(other.blocks.flatMap(({ text }) => [steady(text), undated(text, other.at)]));
  return blocks.filter(({ text }) => !known.has(steady(text)) && !known.has(undated(text, at)));
}

/** What all the looks agree has changed, with old and new text paired where they stand in one place. */
export function changesBetween(baseline: Snapshot, looks: Snapshot[], ignoredPlaces: string[]): Passage[] {
  const ignored = new Set(ignoredPlaces);
  const heeded = (blocks: Block[]) => blocks.filter(({ place }) => !ignored.has(place));
  const [last, ...others] = looks.toReversed();
  if (!last) return [];
  const removed = heeded(
    looks.reduce((blocks, look) => missingFrom(look, { ...baseline, blocks }), baseline.blocks),
  );
  let added = heeded(missingFrom(baseline, last));
  for (const look of others) {
    const fleeting = new Set(missingFrom(look, { ...last, blocks: added }));
    added = added.filter((block) => !fleeting.has(block));
  }
  const unpaired = new Map(added.map(({ place, text }) => [place, text]));
  // Something else stands there in each look: it rotates, and nothing was taken away.
  const unsettled = new Set(
    missingFrom(baseline, last)
      .map(({ place }) => place)
      .filter((place) => !unpaired.has(place)),
  );
  const passages = removed
    .filter(({ place }) => !unsettled.has(place))
    .map(({ place, text }) => {
      const after = unpaired.get(place) ?? '';
      unpaired.delete(place);
      return { before: text, after };
    });
  return [...passages, ...[...unpaired.values()].map((after) => ({ before: '', after }))];
}

/** The blocks whose text changed more than once within a few looks, as a rotating advert's does. One edit cannot do that. */
export function restlessPlaces(looks: Snapshot[]): Block[] {
  const changes = new Map<string, number>();
  looks.reduce((earlier, look) => {
    const stood = new Set(earlier.blocks.map(({ place }) => place));
    for (const { place } of missingFrom(earlier, look))
      if (stood.has(place)) changes.set(place, (changes.get(place) ?? 0) + 1);
    return look;
  });
  const { blocks = [] } = looks.at(-1) ?? {};
  const restless = blocks.filter(({ place }) => (changes.get(place) ?? 0) > 1);
  // A page that is mostly different each time is not to be ignored for good.
  return 2 * restless.length <= blocks.length ? restless : [];
}
