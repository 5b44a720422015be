// The files of the edition that is being built.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { lookup } from 'mime-types';
import type { BundleFile } from '#generated/types';
import { storeBlobs } from '../../../blobs';
import type { Uses } from '../../../services';
import { fromNow } from '../../../time';
import { UNKNOWN_TYPE } from '../../evidence';
import { bundleFiles, type Kept } from '../tables';
import { PREVIEW_MS } from './find';

const MAX_NAME_LETTERS = 40;

/** `证据02-商标注册证`, in a spelling that Windows, macOS and a disc all take. */
export function stemOf(number: number, count: number, name: string) {
  const plain = name
    .normalize()
    .replace(/^https?:\/\/|\.[a-z][a-z\d]{1,4}$/gi, '')
    .replace(/[\\/:*?"<>|\p{C}\s]+/gu, ' ')
    .trim();
  const short = [...plain]
    .slice(0, MAX_NAME_LETTERS)
    .join('')
    .replace(/[. ]+$/, '');
  return [`证据${String(number).padStart(count > 99 ? 3 : 2, '0')}`, short].filter(Boolean).join('-');
}

/** Several files of one stem are numbered. */
export const numberedName = (stem: string, at: number, count: number, ending: string) =>
  `${stem}${count > 1 ? `-${at + 1}` : ''}${ending}`;

export type FileEntry = Pick<BundleFile, 'path' | 'role' | 'firstPage' | 'lastPage'>;

export class EditionFiles {
  readonly files: BundleFile[] = [];
  readonly kept: Record<string, Kept> = {};

  constructor(
    private readonly services: Uses<'db' | 'blobs'>,
    private readonly editionId: string,
  ) {}

  /** For a file that is stored elsewhere. */
  list(file: BundleFile, kept: Kept) {
    if (!this.kept[file.path]) this.files.push(file);
    this.kept[file.path] = kept;
  }

  /** Takes bytes, or a scratch file, which it removes. The blob expires unless the edition is issued. */
  async store(entry: FileEntry, content: Uint8Array | string) {
    const isFile = typeof content === 'string';
    const open = () => (isFile ? createReadStream(content) : Readable.from([content]));
    const bytes = isFile ? (await stat(content)).size : content.length;
    const hash = createHash('sha256');
    for await (const chunk of open()) hash.update(chunk as Uint8Array);
    const [id, sha256] = [randomUUID(), hash.digest('hex')];
    await this.services.blobs.ensureRoom(bytes);
    const row = { id, editionId: this.editionId, sha256, expiresAt: fromNow(PREVIEW_MS) };
    await storeBlobs(this.services, bundleFiles, [row], (_, write) => write(open()));
    if (isFile) await rm(content);
    this.list(
      { ...entry, mediaType: lookup(entry.path) || UNKNOWN_TYPE, bytes, sha256 },
      { in: 'edition', id },
    );
    return bytes;
  }
}
