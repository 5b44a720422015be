import type { Digester, Digests } from '../bytes';
import { CUSTODY_EXTRACT, ENTRY, readOutsideEntry } from './layout';
import { isLitter } from './litter';
import { isSamePlace, placeNames, type Place } from './paths';
import type { Listing, PackageSource, SourceItem } from './source';
import { listZip } from './zip';

/** Proof entries are kept in memory up to this size. Evidence files never are. */
const MAX_PROOF_BYTES = 32 * 1024 * 1024;
const MAX_OUTSIDE_BYTES = 256 * 1024;
const PROOF_ENTRIES = new Set<string>([...Object.values(ENTRY), CUSTODY_EXTRACT]);

export interface ReadOptions {
  createDigester: () => Digester | Promise<Digester>;
  onProgress?: (bytesRead: number, totalBytes: number) => void;
}

export interface PackageEntry {
  path: string;
  bytes: number;
  /** Absent when the entry cannot be read as a plain file. */
  digests?: Digests;
  content?: Uint8Array;
}

export interface PackageContents {
  /** What lies in the package's top folder, apart from litter and the folders that its files need. */
  entries: PackageEntry[];
  /** The paths of what lies beside or above that folder. */
  outside: string[];
  /** The paths of litter. */
  ignored: string[];
  /** The ZIP holds data outside its entries, or its tools could disagree about what it holds. */
  irregular: boolean;
}

export type Refusal = 'notPackage' | 'severalPackages' | 'unsupportedZip';

function mostToKeep({ path, litter }: Place): number {
  if (litter) return litter.maxBytes;
  if (PROOF_ENTRIES.has(path)) return MAX_PROOF_BYTES;
  return readOutsideEntry(path) ? MAX_OUTSIDE_BYTES : -1;
}

async function readEntry(
  item: SourceItem,
  place: Place,
  options: ReadOptions,
  count: (bytes: number) => void,
): Promise<PackageEntry> {
  const entry = { path: place.path, bytes: item.bytes };
  const content = item.bytes <= mostToKeep(place) ? new Uint8Array(item.bytes) : undefined;
  const digester = await options.createDigester();
  let position = 0;
  const sink = new WritableStream<Uint8Array>({
    async write(chunk) {
      content?.set(chunk, position);
      position += chunk.length;
      count(chunk.length);
      await digester.update(chunk);
    },
  });
  const intact = await item.pipeTo(sink);
  const digests = await digester.finish();
  return intact && position === item.bytes ? { ...entry, digests, content } : entry;
}

/** Streams every entry once, or says why there is no package to check. */
export async function readPackage(
  source: PackageSource,
  options: ReadOptions,
): Promise<PackageContents | Refusal> {
  const listing: Listing = 'items' in source ? source : await listZip(source);
  const { items, rawNames } = listing;
  const places = placeNames(items.map(({ name }) => name));
  if (places === 'none') return 'notPackage';
  if (places === 'several') return 'severalPackages';
  if (listing.isUnsupported) return 'unsupportedZip';
  const rawPlaces = rawNames ? placeNames(rawNames) : places;

  const totalBytes = items.reduce((sum, { bytes }) => sum + bytes, 0);
  let bytesRead = 0;
  const count = (bytes: number) => options.onProgress?.((bytesRead += bytes), totalBytes);
  const contents: Omit<PackageContents, 'irregular'> = { entries: [], outside: [], ignored: [] };
  let allRead = true;
  let namesAgree = true;
  for (const [at, item] of items.entries()) {
    const place = places[at] as Place;
    const { path, kind, litter } = place;
    // What lies beside the package is a fault whatever it holds, and may be a whole disk's worth.
    const entry = kind === 'outside' && !litter ? undefined : await readEntry(item, place, options, count);
    allRead &&= entry?.digests !== undefined;
    if (litter && entry?.content && isLitter(litter, entry.content)) contents.ignored.push(path);
    else if (!entry || kind === 'outside') contents.outside.push(path);
    else if (kind === 'inside' || entry.bytes > 0 || !entry.digests) contents.entries.push(entry);
    // A name that is not ASCII differs in its raw form, and is reported as added.
    if (/^[ -~]*$/.test(path) || kind === 'folder' || litter)
      namesAgree &&= typeof rawPlaces !== 'string' && isSamePlace(place, rawPlaces[at]);
  }
  return { ...contents, irregular: !namesAgree || (listing.isIrregular?.(allRead) ?? false) };
}
