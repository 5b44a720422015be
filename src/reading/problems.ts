// Why a file has no copy.
import { formatNumber, formatSize } from '#rules/format';
import { fill, type Text } from '#rules/text';
import { ARCHIVE, COPY, EFFORT, MAX_READ_BYTES } from './limits';

const sizeOf = (bytes: number) => formatSize(bytes).replace('.00', '');

export const TOO_LARGE: Text = fill(
  { zh: '文件超过 {limit} 的读取上限。', en: 'The file is over the limit of {limit} for reading.' },
  { limit: sizeOf(MAX_READ_BYTES) },
);

export const PROBLEMS = {
  empty: { zh: '文件是空的。', en: 'The file is empty.' },
  damaged: { zh: '文件已损坏或不完整，无法读取。', en: 'The file is damaged or incomplete.' },
  encrypted: {
    zh: '文件已加密，需要密码才能打开。',
    en: 'The file is encrypted, and needs a password to open.',
  },
  unknown: {
    zh: '无法识别文件的格式。它也可能已损坏，或被文档加密软件加密。',
    en: "The file's format is not known. It may also be damaged, or encrypted by document protection software.",
  },
  unpacked: {
    zh: `文件解压后超过 ${sizeOf(EFFORT.unpackedBytes)} 的上限。`,
    en: `Unpacked, the file is over the limit of ${sizeOf(EFFORT.unpackedBytes)}.`,
  },
  parts: {
    zh: `文件所含的条目超过 ${formatNumber(ARCHIVE.parts, 0)} 个的上限。`,
    en: `The file is over the limit of ${formatNumber(ARCHIVE.parts, 0)} parts.`,
  },
  noPage: { zh: '这份网页存档中没有网页。', en: 'The web archive holds no page.' },
  pixels: {
    zh: `图片超过 ${formatNumber(EFFORT.pixels, 0)} 像素的上限。`,
    en: `The picture is over the limit of ${formatNumber(EFFORT.pixels, 0)} pixels.`,
  },
  time: {
    zh: `未能在 ${EFFORT.seconds} 秒的时限内读完文件。`,
    en: `The file could not be read within the limit of ${EFFORT.seconds} seconds.`,
  },
  memory: { zh: '读取文件所需的内存超过上限。', en: 'Reading the file takes more memory than the limit.' },
  stopped: { zh: '读取程序意外中止：{reason}', en: 'The reader stopped unexpectedly: {reason}' },
  depth: {
    zh: `附件嵌套超过 ${COPY.depth} 层的上限。`,
    en: `The attachment is nested deeper than the limit of ${COPY.depth} levels.`,
  },
} satisfies Record<string, Text>;

/** A cause that is known, and already put in plain words. */
export class Unreadable extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

export const unsupported = (format: string) =>
  new Unreadable({
    zh: `这是 ${format} 文件，系统不能读取这种格式。`,
    en: `The file's format is ${format}, which cannot be read here.`,
  });

/** Libraries throw in their own ways at a file that they cannot parse. */
export const problemOf = (error: unknown): Text =>
  error instanceof Unreadable ? error.text : PROBLEMS.damaged;
