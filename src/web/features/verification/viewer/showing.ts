// How a checked file may be shown. A blob's address has this page's origin, so a stated media type is never
// passed on: it only picks one of the types below, none of which can run a script.
import { attempt } from '#rules/attempt';

export interface Viewable {
  label: string;
  /** What it is saved as. */
  name: string;
  role: string;
  mediaType: string;
  bytes: number;
  sha256: string;
}

export type Way = 'picture' | 'video' | 'sound' | 'pdf' | 'text' | 'page';

/** The longest text that is shown whole. */
export const MAX_TEXT_BYTES = 1024 * 1024;

const WAYS: [stated: RegExp, way: Way, type: string][] = [
  // A picture's decoder goes by its content.
  [/^image\/(a?png|jpeg|gif|webp|avif|(x-ms-)?bmp)$/, 'picture', 'image/png'],
  [/^video\/(webm|(x-)?matroska)$/, 'video', 'video/webm'],
  [/^(video\/|application\/mp4$)/, 'video', 'video/mp4'],
  [/^audio\/(mpeg|mp3)$/, 'sound', 'audio/mpeg'],
  [/^audio\/(x-)?wave?$/, 'sound', 'audio/wav'],
  [/^audio\/webm$/, 'sound', 'audio/webm'],
  [/^audio\//, 'sound', 'audio/mp4'],
  [/^application\/pdf$/, 'pdf', 'application/pdf'],
  [/^(text\/(plain|csv|markdown|tab-separated-values)|application\/jsonl?)$/, 'text', 'text/plain'],
];

/** Phones' browsers have none, and would save the file instead. Older browsers do not say. */
const hasPdfViewer = () => Reflect.get(navigator, 'pdfViewerEnabled') !== false;

export function wayOf({ role, name, mediaType }: Viewable): { way: Way; type: string } | undefined {
  if (role === 'copy' || (role === 'linked' && name.endsWith('copy.html')))
    return { way: 'page', type: 'text/plain' };
  const [stated = ''] = mediaType.toLowerCase().split(';');
  const [, way, type = ''] = WAYS.find(([pattern]) => pattern.test(stated)) ?? [];
  return way && (way !== 'pdf' || hasPdfViewer()) ? { way, type } : undefined;
}

const BYTE_ORDER_MARKS = new Map([
  ['255,254', 'utf-16le'],
  ['254,255', 'utf-16be'],
]);

/** Notepad saves in UTF-8, UTF-16 or GBK. */
export function decodeText(bytes: Uint8Array): string {
  const marked = BYTE_ORDER_MARKS.get(bytes.subarray(0, 2).join());
  // Streaming, because the bytes may stop within a character.
  const decode = (encoding: string, fatal: boolean) =>
    new TextDecoder(encoding, { fatal }).decode(bytes, { stream: true });
  return attempt(() => decode(marked ?? 'utf-8', true)) ?? decode(marked ?? 'gb18030', false);
}

const header = (name: string, value: string) => `<meta http-equiv="${name}" content="${value}">`;

/** Comes before a page's own markup, which can only tighten it. A sandbox opens no new window, so links go nowhere. */
export const PAGE_GUARD =
  header(
    'Content-Security-Policy',
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline' data:",
  ) +
  header('X-DNS-Prefetch-Control', 'off') +
  '<base target="_blank">';
