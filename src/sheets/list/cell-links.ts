import { describeLinkProblem, findLinks, holdsMoreThanLink, readAddress, readLink } from '#rules/links';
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
  note?: Text;
}

const essence = (url: string) => url.replace(/^https?:\/\/(www\.)?|(\.{3}|\/)$/g, '');

/** A hyperlink's address is taken whole, unless a spreadsheet program made it from a share text. */
const readTarget = (target: string, text: string) =>
  target === text || /\s/.test(target) ? readLink(target) : readAddress(target);

/** Chinese that runs on from a link's letters, or a search term that a comma may have cut. */
const UNCLEAR_END = /\/[\w-]*[a-z]\p{Script=Han}{2,}$|=[^&\s]*\p{Script=Han}[，；、][^&\s]+$/iu;

function readCell({ text, targets = [] }: Cell): CellLinks {
  const found = findLinks(text);
  const shown = [...new Set(found.flatMap((link) => ('url' in link ? [link.url] : [])))];
  const behind = targets
    .map((target) => readTarget(target, text))
    .flatMap((link) => ('url' in link ? [link.url] : []));
  const [first] = shown;
  const [target] = behind;

  // A link shown without its scheme, or cut short, is completed by the one behind it.
  const isCut = /(…|\.{3})$/.test(text);
  const isSame = first !== undefined && target !== undefined && essence(target) === essence(first);
  const extendsShown = first && shown.length === 1 && essence(target ?? '').startsWith(essence(first));
  const isHostOnly = /^[\w.-]+$/.test(text);
  const completes = isCut || isHostOnly ? extendsShown : isSame && !/^https?:/i.test(text);
  if (target && (!first || (completes && !/\s/.test(text))))
    return { urls: behind, faults: [], isCaption: !first, isInText: false };

  const faults = found.flatMap((link) =>
    'problem' in link ? [describeLinkProblem(link.problem, text)] : [],
  );
  // Typing over a cell changes its text and leaves the old hyperlink behind it.
  const differs = target && !isSame && shown.length === 1;
  const isUnclear = first !== undefined && UNCLEAR_END.test(text.slice(-300));
  const doubt = isUnclear ? TEXTS.unclearEnd : undefined;
  const note = differs ? fill(TEXTS.otherTarget, { target: target.slice(0, MAX_LENGTHS.name) }) : doubt;
  return { urls: shown, faults, isCaption: false, isInText: holdsMoreThanLink(text), note };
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
