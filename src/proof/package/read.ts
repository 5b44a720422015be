import { findPreservationNumbers } from '#rules/preservation-number';
import { MAX_PROOF_BYTES, progressOver, readEntry, type PackageEntry, type ReadOptions } from './entry';
import { CUSTODY_EXTRACT, ENTRY, readOutsideEntry, ZIP_COMMENT } from './layout';
import { isSystemFile } from './system-files';
import { withNestedZip } from './nested';
import { isSamePlace, placeNames, placeUnder, type Place } from './paths';
import type { Listing, PackageSource } from './source';
import { listSource, listZip, namesOf } from './zip';

const MAX_OUTSIDE_BYTES = 256 * 1024;
export const MAX_WRAPPERS = 3;
const PROOF_ENTRIES = new Set<string>([...Object.values(ENTRY), CUSTODY_EXTRACT]);

export interface PackageContents {
  /** What lies in the package's root folder, apart from system files and the folders that its files need. */
  entries: PackageEntry[];
  /** The paths of what lies beside or above that folder. */
  outside: string[];
  /** The paths of system files. */
  ignored: string[];
  /** The ZIP holds data outside its entries, or its tools could disagree about what it holds. */
  irregular: boolean;
  /** The package's name in the archive, if that only wraps it. */
  innerName?: string;
}

export type Refusal = 'notPackage' | 'packagesInside' | 'severalPackages' | 'unsupportedZip';

function maxBytesInMemory({ path, systemFile }: Place): number {
  if (systemFile) return systemFile.maxBytes;
  if (PROOF_ENTRIES.has(path)) return MAX_PROOF_BYTES;
  return readOutsideEntry(path) ? MAX_OUTSIDE_BYTES : -1;
}

async function readItems(
  listing: Listing,
  places: Place[],
  rawPlaces: Place[] | string,
  options: ReadOptions,
): Promise<PackageContents> {
  const { items } = listing;
  const within = progressOver(items, options);
  const contents: Omit<PackageContents, 'irregular'> = {
    entries: [],
    outside: [],
    ignored: listing.hasComment ? [ZIP_COMMENT] : [],
  };
  let allRead = true;
  let namesAgree = true;
  for (const [at, item] of items.entries()) {
    const place = places[at] as Place;
    const { path, kind, systemFile } = place;
    // What lies beside the package is a fault whatever it holds, and may be a whole disk's worth.
    const entry =
      kind === 'outside' && !systemFile
        ? undefined
        : await readEntry(item, path, maxBytesInMemory(place), within(item));
    allRead &&= entry?.digests !== undefined;
    if (systemFile && entry?.content && isSystemFile(systemFile, entry.content)) contents.ignored.push(path);
    else if (!entry || kind === 'outside') contents.outside.push(path);
    else if (kind === 'inside' || entry.bytes > 0 || !entry.digests) contents.entries.push(entry);
    // A name that is not ASCII differs in its raw form, and is reported as added.
    if (/^[ -~]*$/.test(path) || kind === 'folder' || systemFile)
      namesAgree &&= typeof rawPlaces !== 'string' && isSamePlace(place, rawPlaces[at]);
  }
  return { ...contents, irregular: !namesAgree || (listing.isIrregular?.(allRead) ?? false) };
}

/** By content, because mail and chat programs rename files. Only what cannot be opened goes by its name. */
async function holdsPackage(listing: Listing, depth: number): Promise<boolean> {
  if (placeNames(namesOf(listing)) !== 'none') return true;
  if (depth === MAX_WRAPPERS) return false;
  if (listing.isUnsupported)
    return namesOf(listing).some((name) => /\.zip$/i.test(name) && findPreservationNumbers(name).length > 0);
  for (const item of listing.items)
    if (await withNestedZip(item, async (inner) => holdsPackage(await listZip(inner), depth + 1)))
      return true;
  return false;
}

/** A package is checked within its wrapper only if it is alone there. A verdict would lend credit to anything beside it. */
async function readWrapped(
  listing: Listing,
  options: ReadOptions,
  depth: number,
): Promise<PackageContents | Refusal> {
  const places = placeUnder('', namesOf(listing));
  const [file, ...others] = listing.items.filter(
    (_item, at) => places[at]?.kind !== 'folder' && !places[at]?.systemFile,
  );
  if (!file || others.length > 0 || listing.isUnsupported || depth === MAX_WRAPPERS)
    return (await holdsPackage(listing, depth)) ? 'packagesInside' : 'notPackage';
  const inner =
    (await withNestedZip(file, (source) => readPackage(source, options, depth + 1))) ?? 'notPackage';
  if (typeof inner === 'string') return inner;

  const rawPlaces = placeUnder('', listing.rawNames ?? namesOf(listing));
  const wrapper = await readItems(listing, places, rawPlaces, { createDigester: options.createDigester });
  const innerName = places[listing.items.indexOf(file)]?.path;
  const added = wrapper.entries.filter(({ path }) => path !== innerName).map(({ path }) => path);
  return {
    innerName,
    entries: inner.entries,
    outside: [...inner.outside, ...added],
    ignored: [...new Set([...inner.ignored, ...wrapper.ignored])],
    irregular: inner.irregular || wrapper.irregular || wrapper.entries.some(({ digests }) => !digests),
  };
}

/** Streams every entry, or says why there is no package to check. */
export async function readPackage(
  source: PackageSource,
  options: ReadOptions,
  depth = 0,
): Promise<PackageContents | Refusal> {
  const listing = await listSource(source);
  const places = placeNames(namesOf(listing));
  if (places === 'none') return readWrapped(listing, options, depth);
  if (places === 'several') return 'severalPackages';
  if (listing.isUnsupported) return 'unsupportedZip';
  return readItems(listing, places, listing.rawNames ? placeNames(listing.rawNames) : places, options);
}
