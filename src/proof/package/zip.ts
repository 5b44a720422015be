import {
  configure,
  Reader,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { attempt } from '#rules/attempt';
import { toText } from '../bytes';
import { areHarmlessComments } from './system-files';
import type { Listing, PackageSource, SourceItem, ZipSource } from './source';

/** Room for the times, owners and sizes that ZIP tools note in a header's extra fields. */
const MAX_EXTRA_BYTES = 256;
/** WinZip and Info-ZIP begin with this when an archive that might have been split was not. */
const SPLIT_MARKS = ['PK00', 'PK\x07\x08'];
const STORED = 0;
const DEFLATED = 8;

// It would otherwise read only as many entries at once as there are cores, and a ZIP within a ZIP would wait for itself.
configure({ maxWorkers: 64 });

class SourceReader extends Reader<ZipSource> {
  constructor(private readonly source: ZipSource) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(offset: number, length: number) {
    return this.source.read(offset, Math.max(0, Math.min(length, this.size - offset)));
  }
}

const STRICT = { strictness: 'strict', checkOverlappingEntry: true } as const;

async function openStored(entry: FileEntry, source: ZipSource): Promise<ZipSource | undefined> {
  const size = entry.uncompressedSize;
  if (entry.compressionMethod !== STORED || entry.compressedSize !== size || entry.symlink) return undefined;
  // This checks the entry's headers, and finds where its data starts.
  await entry.getData(new WritableStream(), { ...STRICT, checkOverlappingEntryOnly: true });
  const start = entry.localDirectory?.dataOffset;
  if (start === undefined) return undefined;
  return {
    size,
    read: (offset, length) => source.read(start + offset, Math.max(0, Math.min(length, size - offset))),
    release: () => source.release?.(),
  };
}

// Folders have `getData` too, and reading them checks their headers.
const itemOf = (entry: FileEntry, name: string, source: ZipSource): SourceItem => ({
  name,
  bytes: entry.uncompressedSize,
  pipeTo: (sink) =>
    entry
      .getData(sink, { ...STRICT, checkCrc32: true })
      .then(
        () => !entry.symlink && (!entry.directory || /[/\\]$/.test(name)),
        () => false,
      )
      .finally(() => source.release?.()),
  open: () => openStored(entry, source).catch(() => undefined),
});

/** Chinese Windows writes names in GBK. One alone can pass for UTF-8, so the whole archive decides. */
function localNamesOf(entries: readonly Entry[]): string[] {
  const isGbk = entries.some(({ rawFilename }) => attempt(() => toText(rawFilename)) === undefined);
  return entries.map(({ filename, rawFilename, bitFlag, extraFieldUnicodePath }) => {
    if (!extraFieldUnicodePath && rawFilename.every((byte) => byte < 0x80)) return filename;
    return new TextDecoder(isGbk && !bitFlag?.languageEncodingFlag ? 'gb18030' : 'utf-8').decode(rawFilename);
  });
}

function carriesMore({ rawExtraField, localDirectory, extraFieldUnicodePath }: Entry) {
  const room = MAX_EXTRA_BYTES + (extraFieldUnicodePath?.valid ? extraFieldUnicodePath.data.length : 0);
  return Math.max(rawExtraField.length, localDirectory?.extraFieldLength ?? 0) > room;
}

/** Whether the entries lie end to end. A gap could hide a file that only streaming tools would extract. */
function fillsArchive(
  entries: readonly Entry[],
  start: number,
  directoryOffset: number | undefined,
): boolean {
  let position = start;
  for (const { offset, compressedSize, localDirectory } of entries) {
    if (offset !== position || !localDirectory) return false;
    const descriptor = localDirectory.dataDescriptor;
    const descriptorBytes = descriptor ? (descriptor.signature ? 4 : 0) + (descriptor.zip64 ? 20 : 12) : 0;
    position = localDirectory.dataOffset + compressedSize + descriptorBytes;
  }
  return position === directoryOffset;
}

export const listSource = (source: PackageSource): Listing | Promise<Listing> =>
  'items' in source ? source : listZip(source);

export const namesOf = ({ items }: Listing) => items.map(({ name }) => name);

/** It lists nothing if this is no ZIP file, or a cut one. */
export async function listZip(source: ZipSource): Promise<Listing> {
  // Asked first, because a ZIP within a ZIP is slow to read backwards.
  const start = SPLIT_MARKS.includes(new TextDecoder('latin1').decode(await source.read(0, 4))) ? 4 : 0;
  const zip = new ZipReader(new SourceReader(source), { useWebWorkers: false, extractAppendedData: true });
  const entries = await zip.getEntries({ filenameValidation: 'tolerant' }).catch(() => []);
  entries.sort((a, b) => a.offset - b.offset);
  const comments = entries.length > 0 ? [zip.comment, ...entries.map(({ rawComment }) => rawComment)] : [];
  const isHarmless = areHarmlessComments(comments);
  // bsdtar fills its last block with zeros.
  const isPadded = zip.appendedData?.every((byte) => byte === 0);
  const isUsual = (reason: string) =>
    /duplicate|unsorted/i.test(reason) || (isPadded && reason === 'appended data');
  const localNames = localNamesOf(entries);
  return {
    hasComment: isHarmless && comments.some(({ length }) => length > 0),
    items: entries.map((entry, at) => {
      const name = entry.extraFieldUnicodePath?.valid ? entry.filename : (localNames[at] as string);
      return itemOf(entry as FileEntry, name, source);
    }),
    localNames,
    // A Unicode path field gives an entry a second name, which only some tools use.
    rawNames: entries.map(({ rawFilename }) => new TextDecoder('latin1').decode(rawFilename)),
    isUnsupported: entries.some(
      ({ encrypted, compressionMethod }) => encrypted || ![STORED, DEFLATED].includes(compressionMethod),
    ),
    isIrregular: (allRead) =>
      !isHarmless ||
      entries.some(carriesMore) ||
      (zip.warnings ?? []).some(({ reason }) => !isUsual(reason)) ||
      (allRead && !fillsArchive(entries, start, zip.directoryOffset)),
  };
}
