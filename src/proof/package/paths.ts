// Finds the package among the names of an archive or a folder, however a tool has spelt them.
import { ENTRY } from './layout';
import { litterNamed, type Litter } from './litter';

/** Other archives have a manifest.json or a SHA256SUMS too, so it takes two of these to make a package. */
const MARKS = [ENTRY.manifest, ENTRY.checksums, ENTRY.signature, ENTRY.inclusionProof, ENTRY.custody];

export interface Place {
  /** From the package's top. For what lies outside that, from the archive's. */
  path: string;
  /** `folder` is one that the files need anyway. Any other is `inside` or `outside`, as a file is. */
  kind: 'inside' | 'outside' | 'folder';
  /** What it is, if its content bears its name out. */
  litter?: Litter;
}

/** `..` stays, so that such a name never stands for one of the package's. */
const tidy = (name: string) =>
  name
    .split(/[/\\]/)
    .filter((part, at, parts) => part !== '.' && (part !== '' || at === parts.length - 1))
    .join('/');

const isFolder = (path: string) => path === '' || path.endsWith('/');
const isPlain = (path: string) => !path.split('/').includes('..') && !path.includes('\0');
const parentOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** The folder that litter belongs to. macOS and `jar` keep theirs in a folder of their own. */
const homeOf = (folder: string) => folder.replace(/(^|\/)(__MACOSX\/.*|META-INF\/)$/, '$1');

/** The highest folders that hold a package, each with its closing slash. */
function findTops(paths: string[]): string[] {
  const marks = new Map<string, Set<string>>();
  for (const path of paths) {
    const mark = MARKS.find((one) => `/${path}`.endsWith(`/${one}`));
    const top = mark && path.slice(0, -mark.length);
    if (mark && top !== undefined && isPlain(top))
      marks.set(top, (marks.get(top) ?? new Set<string>()).add(mark));
  }
  const depthOf = (top: string) => top.split('/').length;
  const tops = [...marks].flatMap(([top, found]) => (found.size > 1 ? [top] : []));
  const least = tops.reduce((depth, top) => Math.min(depth, depthOf(top)), Infinity);
  return tops.filter((top) => depthOf(top) === least);
}

function foldersOf(files: string[]): Set<string> {
  const folders = new Set(['']);
  for (const file of files) {
    for (let folder = parentOf(file); !folders.has(folder); folder = parentOf(folder.slice(0, -1)))
      folders.add(folder);
  }
  return folders;
}

/** A place for each name, unless they hold no package, or several side by side. */
export function placeNames(names: string[]): Place[] | 'none' | 'several' {
  const [top, ...others] = findTops(names.map(tidy));
  if (top === undefined) return 'none';
  return others.length > 0 ? 'several' : placeUnder(top, names);
}

/** A place for each name, given the package's folder with its closing slash. */
export function placeUnder(top: string, names: string[]): Place[] {
  const paths = names.map(tidy);
  const folders = foldersOf(paths.filter((path) => !isFolder(path) && !litterNamed(path)));
  return paths.map((full) => {
    const isInside = full.startsWith(top);
    const path = isInside ? full.slice(top.length) : full;
    const isAtHome = isPlain(full) && folders.has(homeOf(parentOf(full)));
    if (isFolder(full) && isAtHome) return { path: full, kind: 'folder' };
    return { path, kind: isInside ? 'inside' : 'outside', litter: isAtHome ? litterNamed(full) : undefined };
  });
}

/** Whether two spellings of a name mean the same thing. Only the package's own paths are ASCII in both. */
export const isSamePlace = (one: Place, other: Place | undefined) =>
  one.kind === other?.kind &&
  one.litter === other.litter &&
  (one.kind !== 'inside' || one.litter !== undefined || one.path === other.path);
