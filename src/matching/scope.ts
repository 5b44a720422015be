// After a monitor's rules are edited, what both the old rules and the new ones watch is still compared.
import { gapsIn, groupBy, markedOf, pathOf, shapeOf, type Block, type Snapshot } from './blocks';
import { linesOf, shownOf } from './lines';

/** A page as the old rules read it. */
export interface Scoped extends Snapshot {
  /** The elements at which the new rules stop watching (false), or start again (true). */
  scope: Record<string, boolean>;
}

const UNWATCHED = /⟪[^⟫]*⟫(?:[ ⟦⟧]*⟪[^⟫]*⟫)*/g;

const isOneNumber = (left = '', right = '') => /\d\.?$/.test(left) && /^\.?\d/.test(right);

function isWatched(block: Block, { scope }: Scoped) {
  const path = pathOf(block);
  const steps = path.map((_step, index) => scope[path.slice(0, index + 1).join('/')]);
  return steps.findLast((step) => step !== undefined) ?? false;
}

const isWhollyOut = (block: Block) =>
  !/[^ ⟦⟧]/.test(
    markedOf(block)
      .replace(UNWATCHED, '')
      .replace(/⦃[^⦄]*⦄/g, ''),
  );

/** The blocks of which something is still watched. */
export const watchedIn = ({ at, blocks }: Snapshot): Snapshot => ({
  at,
  blocks: blocks.filter((block) => !isWhollyOut(block)),
});

/** The baseline without what the look shows to be unwatched now, and with the look's own text in such parts of a line. */
export function narrowed(baseline: Snapshot, look: Scoped): Snapshot {
  const shapes = groupBy(look.blocks, shapeOf);
  const places = new Map(look.blocks.map((block) => [block.place, block]));
  const keys = groupBy(linesOf(look), ({ keys }) => keys[0]);
  const blocks = linesOf(baseline).flatMap((old): Block | never[] => {
    const same = keys.get(old.keys[0]) ?? [];
    const twin = same.find(({ place }) => place === old.place) ?? same[0];
    const alike = shapes.get(shapeOf(old)) ?? [];
    const here = places.get(old.place);
    if (alike.length > 0 && alike.every(isWhollyOut)) return [];
    if (twin) return isWhollyOut(twin) ? [] : old;
    if (here ? isWhollyOut(here) : !isWatched(old, look)) return [];
    const partly = [...(here ? [here] : []), ...alike].find(({ marked = '', ...block }) => {
      if (!marked.includes('⟪') || isWhollyOut({ ...block, marked })) return false;
      const parts = marked.split(UNWATCHED).map((part) => shownOf({ ...block, text: '', marked: part }));
      const gaps = gapsIn(old.shown, parts);
      // A gap that splits a number would hide a change of its first or last digit.
      return gaps?.every((gap, at) => !isOneNumber(parts[at], gap) && !isOneNumber(gap, parts[at + 1]));
    });
    return partly ? { ...old, text: partly.text, marked: partly.marked } : old;
  });
  return { at: baseline.at, blocks };
}
