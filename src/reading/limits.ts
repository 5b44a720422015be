const MIB = 1024 * 1024;

export const MAX_READ_BYTES = 100 * MIB;

/** What one reading may cost, whatever the file claims about itself. */
export const EFFORT = {
  seconds: 120,
  /** No picture is begun after this, so that a slow scan still gets a copy. */
  drawingSeconds: 60,
  heapMib: 1024,
  /** Pixels and unpacked streams lie outside the heap, so the growth of the whole process is watched too. */
  growthMib: 2048,
  unpackedBytes: 300 * MIB,
  pixels: 150_000_000,
};

/** What one copy may hold, with its attachments. */
export const COPY = {
  characters: 2_000_000,
  blocks: 20_000,
  pictures: 100,
  pages: 2000,
  rows: 5000,
  columns: 100,
  attachments: 50,
  /** An e-mail's attachment is at depth 1. */
  depth: 3,
};

export const ARCHIVE = {
  /** The entries of a ZIP file, the records of its WARC files, or the parts of an MHTML file. */
  parts: 50_000,
  pages: 200,
  /** Of one page, style or picture. */
  fileBytes: 16 * MIB,
  /** Of all pages together. Those past it have only the text that the archive lists. */
  pageBytes: 64 * MIB,
  /** Those of one page whose text is read, and their size together. */
  frames: { count: 20, bytes: 2 * MIB },
};

/** In pixels. */
export const PICTURE = { pageWidth: 1240, shortSide: 1600, width: 8000, height: 4000 };
