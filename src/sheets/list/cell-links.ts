import {
  describeDoubt,
  describeLinkProblem,
  findLinks,
  holdsMoreThanLink,
  readAddress,
  readLink,
} from '#rules/links';
import { fill, type Text } from '#rules/text';
import type { Cell } from '../grid';
import { MAX_LENGTHS } from '../limits';
import { TEXTS } from './texts';

export interface CellLinks {
  urls: string[];
  /** Why addresses in the cell cannot be used. */
  faults: Text[];
  /** The text is a caption, and the link lies behind it. */
  isCaption: boolean;
  /** The cell holds more than its link. */
  isInText: boolean;
  /** What to check, by link. */
  notes?: Map<string, Text>;
  /** The links that end in words which may be a comment. */
  unclear?: Set<string>;
}

const withoutScheme = (url: string) => url.replace(/^https?:\/\/(www\.)?|(\.{3}|\/)$/g, '');

/** A hyperlink's address is taken whole, unless a spreadsheet program made it from a share text. */
const readTarget = (target: string, text: string) =>
  target === text || (/\s/.test(target) && target.includes(text)) ? readLink(target) : readAddress(target);

function readCell({ text, targets = [], doubt }: Cell): CellLinks {
  const found = findLinks(text);
  const shown = [...new Set(found.flatMap((link) => ('url' in link ? [link.url] : [])))];
  const behind = targets
    .map((target) => readTarget(target, text))
    .flatMap((link) => ('url' in link ? [link.url] : []));
  const [first] = shown;
  const [target] = behind;

  // A link shown without its scheme, or cut short, is completed by the one behind it.
  const isCut = /(…|\.{3})$/.test(text);
  const isSame =
    first !== undefined && target !== undefined && withoutScheme(target) === withoutScheme(first);
  const extendsShown =
    first && shown.length === 1 && withoutScheme(target ?? '').startsWith(withoutScheme(first));
  const isHostOnly = /^[\w.-]+$/.test(text);
  const completes = isCut || isHostOnly ? extendsShown : isSame && !/^https?:/i.test(text);
  if (target && (!first || (completes && !/\s/.test(text))))
    return { urls: behind, faults: [], isCaption: !first, isInText: false };

  const faults = found.flatMap((link) =>
    'problem' in link ? [describeLinkProblem(link.problem, text)] : [],
  );
  // Typing over a cell changes its text and leaves the old hyperlink behind it.
  const differs = target && !isSame && shown.length === 1;
  const isInText = holdsMoreThanLink(text);
  const notes = new Map<string, Text>();
  if (first && differs)
    notes.set(first, fill(TEXTS.otherTarget, { target: target.slice(0, MAX_LENGTHS.name) }));
  const unclear = new Set<string>();
  for (const link of found) {
    const itsDoubt = link.doubt ?? (isInText ? undefined : doubt);
    if (!('url' in link) || !itsDoubt) continue;
    notes.set(link.url, describeDoubt(itsDoubt));
    if (itsDoubt.isTaken) unclear.add(link.url);
  }
  return { urls: shown, faults, isCaption: false, isInText, notes, unclear };
}

const NONE: CellLinks = { urls: [], faults: [], isCaption: false, isInText: false };
const known = new WeakMap<Cell, CellLinks>();

/** The links of a cell. Choosing the columns and reading the rows both ask, so the answer is kept. */
export function linksOf(cell: Cell | undefined): CellLinks {
  if (!cell || cell.isFormula || (!cell.targets && !/[.:．：]/.test(cell.text))) return NONE;
  const links = known.get(cell) ?? readCell(cell);
  known.set(cell, links);
  return links;
}

export const hasLink = (cell: Cell | undefined): boolean => linksOf(cell).urls.length > 0;
