import { Reader, ZipReader, type Entry, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Listing, SourceItem, ZipSource } from './source';

/** Room for the times, owners and sizes that ZIP tools note in a header's extra fields. */
const MAX_EXTRA_BYTES = 256;
const STORED = 0;
const DEFLATED = 8;

class SourceReader extends Reader<ZipSource> {
  constructor(private readonly source: ZipSource) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(offset: number, length: number) {
    return this.source.read(offset, Math.max(0, Math.min(length, this.size - offset)));
  }
}

const itemOf = (entry: Entry): SourceItem => ({
  name: entry.filename,
  bytes: entry.uncompressedSize,
  // Folders have `getData` too, and reading them checks their headers.
  pipeTo: (sink) =>
    (entry as FileEntry)
      .getData(sink, { strictness: 'strict', checkOverlappingEntry: true, checkCrc32: true })
      .then(
        () => !entry.symlink && (!entry.directory || /[/\\]$/.test(entry.filename)),
        () => false,
      ),
});

function carriesMore({ rawComment, rawExtraField, localDirectory, extraFieldUnicodePath }: Entry) {
  const room = MAX_EXTRA_BYTES + (extraFieldUnicodePath?.valid ? extraFieldUnicodePath.data.length : 0);
  return (
    rawComment.length > 0 || Math.max(rawExtraField.length, localDirectory?.extraFieldLength ?? 0) > room
  );
}

/** Whether the entries lie end to end. A gap could hide a file that only streaming tools would extract. */
function fillsArchive(entries: readonly Entry[], directoryOffset: number | undefined): boolean {
  let position = 0;
  for (const { offset, compressedSize, localDirectory } of [...entries].sort((a, b) => a.offset - b.offset)) {
    if (offset !== position || !localDirectory) return false;
    const descriptor = localDirectory.dataDescriptor;
    const descriptorBytes = descriptor ? (descriptor.signature ? 4 : 0) + (descriptor.zip64 ? 20 : 12) : 0;
    position = localDirectory.dataOffset + compressedSize + descriptorBytes;
  }
  return position === directoryOffset;
}

/** It lists nothing if this is no ZIP file, or a cut one. */
export async function listZip(source: ZipSource): Promise<Listing> {
  const zip = new ZipReader(new SourceReader(source), { useWebWorkers: false });
  const entries = await zip.getEntries({ filenameValidation: 'tolerant' }).catch(() => []);
  return {
    items: entries.map(itemOf),
    // A Unicode path field gives an entry a second name, which only some tools use.
    rawNames: entries.map(({ rawFilename }) => new TextDecoder('latin1').decode(rawFilename)),
    isUnsupported: entries.some(
      ({ encrypted, compressionMethod }) => encrypted || ![STORED, DEFLATED].includes(compressionMethod),
    ),
    isIrregular: (allRead) =>
      zip.comment.length > 0 ||
      entries.some(carriesMore) ||
      (zip.warnings ?? []).some(({ reason }) => !/duplicate|unsorted/i.test(reason)) ||
      (allRead && !fillsArchive(entries, zip.directoryOffset)),
  };
}
