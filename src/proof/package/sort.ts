// Sorts the items of a download that holds more than one package's files.
import { readEntry, type ReadOptions } from './entry';
import { ZIP_COMMENT } from './layout';
import { packageFolders, placeUnder } from './paths';
import type { Listing, SourceItem } from './source';
import { isSystemFile } from './system-files';
import { namesOf } from './zip';

/** Names the items from `root`, as they were first spelt, and sets aside what a system added. */
export async function sortItems(listing: Listing, root: string, { createDigester }: ReadOptions) {
  const inside: SourceItem[] = [];
  const outside: SourceItem[] = [];
  const ignored = listing.hasComment ? [ZIP_COMMENT] : [];
  for (const [at, { path, kind, systemFile }] of placeUnder(root, namesOf(listing)).entries()) {
    // macOS decomposes accents and some Japanese and Korean letters.
    const item = { ...(listing.items[at] as SourceItem), name: path.normalize('NFC') };
    const isFolder = kind === 'folder' || path.endsWith('/');
    const maxBytes = isFolder ? 0 : (systemFile?.maxBytes ?? -1);
    const entry =
      item.bytes <= maxBytes ? await readEntry(item, path, maxBytes, { createDigester }) : undefined;
    if (entry?.content && isFolder) continue;
    if (entry?.content && systemFile && isSystemFile(systemFile, entry.content)) ignored.push(path);
    else (kind === 'outside' ? outside : inside).push(item);
  }
  return { inside, outside, ignored };
}

/** The packages that lie unpacked among the items, by folder, and the items that are in none. */
export function splitUnpacked(items: SourceItem[]) {
  const deepestFirst = packageFolders(namesOf({ items })).sort((a, b) => b.length - a.length);
  const unpacked = new Map(deepestFirst.map((folder) => [folder, [] as SourceItem[]]));
  const loose: SourceItem[] = [];
  for (const item of items) {
    const folder = deepestFirst.find((one) => item.name.startsWith(one));
    (folder === undefined ? loose : unpacked.get(folder))?.push(item);
  }
  return { unpacked: [...unpacked].sort(([a], [b]) => a.localeCompare(b)), loose };
}

export const isNamedZip = ({ name }: SourceItem) => /\.zip$/i.test(name);
