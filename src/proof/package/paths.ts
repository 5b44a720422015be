// Finds the package among the names of an archive or a folder, however a tool has spelt them.
import { ENTRY } from './layout';
import { systemFileNamed, type SystemFile } from './system-files';

/** Other archives have a manifest.json or a SHA256SUMS too, so it takes two of these to make a package. */
const MARKS = [ENTRY.manifest, ENTRY.checksums, ENTRY.signature, ENTRY.inclusionProof, ENTRY.custody];

export interface Place {
  /** Relative to the package's root folder, or to the archive for what lies outside that folder. */
  path: string;
  /** `folder`: an entry for a folder that holds the package's files. Any other folder is judged like a file. */
  kind: 'inside' | 'outside' | 'folder';
  /** What its name says it is. Its content must still be checked. */
  systemFile?: SystemFile;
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

/** The folder that a system file belongs to. macOS and `jar` keep theirs in a folder of their own. */
const owningFolderOf = (folder: string) => folder.replace(/(^|\/)(__MACOSX\/.*|META-INF\/)$/, '$1');

/** The folders, each with its closing slash, that hold at least `needed` of the marks. */
export function markedFolders(names: string[], marks: string[], needed: number): string[] {
  const found = new Map<string, Set<string>>();
  for (const path of names.map(tidy)) {
    const mark = marks.find((one) => `/${path}`.endsWith(`/${one}`));
    const root = mark && path.slice(0, -mark.length);
    if (mark && root !== undefined && isPlain(root))
      found.set(root, (found.get(root) ?? new Set<string>()).add(mark));
  }
  return [...found].flatMap(([root, { size }]) => (size >= needed ? [root] : []));
}

export const packageFolders = (names: string[]) => markedFolders(names, MARKS, 2);

export function highest(folders: string[]): string[] {
  const depthOf = (folder: string) => folder.split('/').length;
  const least = folders.reduce((depth, folder) => Math.min(depth, depthOf(folder)), Infinity);
  return folders.filter((folder) => depthOf(folder) === least);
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
  const [root, ...others] = highest(packageFolders(names));
  if (root === undefined) return 'none';
  return others.length > 0 ? 'several' : placeUnder(root, names);
}

/** A place for each name, given the package's folder with its closing slash. */
export function placeUnder(root: string, names: string[]): Place[] {
  const paths = names.map(tidy);
  const folders = foldersOf(paths.filter((path) => !isFolder(path) && !systemFileNamed(path)));
  return paths.map((full) => {
    const isInside = full.startsWith(root);
    const path = isInside ? full.slice(root.length) : full;
    const isInKnownFolder = isPlain(full) && folders.has(owningFolderOf(parentOf(full)));
    if (isFolder(full) && isInKnownFolder) return { path: full, kind: 'folder' };
    return {
      path,
      kind: isInside ? 'inside' : 'outside',
      systemFile: isInKnownFolder ? systemFileNamed(full) : undefined,
    };
  });
}

/** Whether two spellings of a name mean the same thing. Only the package's own paths are ASCII in both. */
export const isSamePlace = (one: Place, other: Place | undefined) =>
  one.kind === other?.kind &&
  one.systemFile === other.systemFile &&
  (one.kind !== 'inside' || one.systemFile !== undefined || one.path === other.path);
