import { Reader, ZipReader, type Entry, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { toText, type Digester, type Digests } from '../bytes';
import { ENTRY, readOutsideEntry } from './layout';

/** Proof entries are kept in memory up to this size. Evidence files never are. */
const MAX_PROOF_BYTES = 32 * 1024 * 1024;
const MAX_OUTSIDE_BYTES = 256 * 1024;
/** Room for the times, owners and sizes that ZIP tools note in a header's extra fields. */
const MAX_EXTRA_BYTES = 256;
const PROOF_ENTRIES = new Set<string>(Object.values(ENTRY));

/** Random access to a package, such as a file on disk or one chosen in a browser. */
export interface PackageSource {
  size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
}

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
  entries: PackageEntry[];
  /** The ZIP holds data outside its entries, or its tools could disagree about what it holds. */
  irregular: boolean;
}

class SourceReader extends Reader<PackageSource> {
  constructor(private readonly source: PackageSource) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(offset: number, length: number) {
    return this.source.read(offset, Math.max(0, Math.min(length, this.size - offset)));
  }
}

async function readEntry(entry: Entry, options: ReadOptions, count: (bytes: number) => void) {
  const result: PackageEntry = { path: entry.filename, bytes: entry.uncompressedSize };
  const keep = PROOF_ENTRIES.has(result.path)
    ? result.bytes <= MAX_PROOF_BYTES
    : readOutsideEntry(result.path) && result.bytes <= MAX_OUTSIDE_BYTES;
  const content = keep ? new Uint8Array(result.bytes) : undefined;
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
  // Folders have `getData` too, and reading them checks their headers.
  const intact = await (entry as FileEntry)
    .getData(sink, { strictness: 'strict', checkOverlappingEntry: true, checkCrc32: true })
    .then(
      () => !entry.symlink && hasOneName(entry) && entry.directory === entry.filename.endsWith('/'),
      () => false,
    );
  const digests = await digester.finish();
  return intact ? { ...result, digests, content } : result;
}

/** A Unicode path field can give an entry a second name, which only some tools use. */
function hasOneName(entry: Entry): boolean {
  return !entry.extraFieldUnicodePath || toText(entry.rawFilename) === entry.filename;
}

const carriesMore = ({ rawComment, rawExtraField, localDirectory }: Entry) =>
  rawComment.length > 0 ||
  Math.max(rawExtraField.length, localDirectory?.extraFieldLength ?? 0) > MAX_EXTRA_BYTES;

/** Whether the entries lie end to end. A gap could hide a file that only streaming tools would extract. */
function fillsArchive(entries: readonly Entry[], directoryOffset: number | undefined): boolean {
  let position = 0;
  for (const { offset, compressedSize, localDirectory } of entries.toSorted((a, b) => a.offset - b.offset)) {
    if (offset !== position || !localDirectory) return false;
    const descriptor = localDirectory.dataDescriptor;
    const descriptorBytes = descriptor ? (descriptor.signature ? 4 : 0) + (descriptor.zip64 ? 20 : 12) : 0;
    position = localDirectory.dataOffset + compressedSize + descriptorBytes;
  }
  return position === directoryOffset;
}

/** Streams every entry once. Undefined if this is no ZIP file, a cut one, or not an evidence package. */
export async function readPackage(
  source: PackageSource,
  options: ReadOptions,
): Promise<PackageContents | undefined> {
  const zip = new ZipReader(new SourceReader(source), { useWebWorkers: false });
  const listed = await zip.getEntries({ filenameValidation: 'tolerant' }).catch(() => []);
  if (!listed.some(({ filename }) => filename === ENTRY.manifest || filename === ENTRY.checksums))
    return undefined;

  const totalBytes = listed.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  let bytesRead = 0;
  const entries: PackageEntry[] = [];
  for (const entry of listed) {
    entries.push(
      await readEntry(entry, options, (bytes) => options.onProgress?.((bytesRead += bytes), totalBytes)),
    );
  }

  const hasExtras = zip.comment.length > 0 || listed.some(carriesMore);
  const oddities = (zip.warnings ?? []).filter(({ reason }) => !/duplicate|unsorted/i.test(reason));
  const allRead = entries.every((entry) => entry.digests);
  return {
    entries,
    irregular: hasExtras || oddities.length > 0 || (allRead && !fillsArchive(listed, zip.directoryOffset)),
  };
}
