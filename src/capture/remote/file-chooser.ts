import { createHash } from 'node:crypto';
import type { FileChooser as Chooser } from 'playwright-core';
import { plainLine } from '#rules/format';
import { fitsUpload, UPLOAD_LIMIT_TEXT, type PickedFile, type RemoteState } from '#rules/remote-browser';
import type { Text } from '#rules/text';
import { oneLine } from '../shared/warnings';
import type { LogAction } from './types';

const NOTICES = {
  single: { zh: '这个页面一次只接受一个文件。', en: 'This page takes one file at a time.' },
  refused: {
    zh: '页面没有收下文件：它可能已经跳转，或要求的是文件夹。',
    en: 'The page did not take the files. It may have moved on, or have asked for a folder.',
  },
} satisfies Record<string, Text>;

interface Transfer {
  files: PickedFile[];
  /** All the files, one after another. */
  content: Buffer;
  received: number;
}

/**
 * A page's request for files. They come from the user's device and reach the page as bytes.
 * The browser is never given a path, so no page can get a file of the server's.
 */
export class FileChooser {
  private accept = '';
  private transfer: Transfer | undefined;
  private isOver = false;
  private problem: Text | undefined;

  constructor(
    readonly id: number,
    private readonly chooser: Chooser,
    private readonly log: LogAction,
    private readonly onRefused: (notice: Text) => void,
  ) {
    log('fileChooser');
    chooser
      .element()
      .getAttribute('accept')
      .then(
        (accept) => (this.accept = oneLine(accept ?? '', 500)),
        () => undefined,
      );
  }

  get state(): RemoteState['chooser'] {
    const { id, accept, problem } = this;
    return this.isOver ? undefined : { id, isMultiple: this.chooser.isMultiple(), accept, problem };
  }

  /** No files means that the user cancelled. A second choice replaces one that a lost connection left unfinished. */
  begin(files: PickedFile[]): void {
    if (this.isOver) return;
    if (files.length === 0) return this.cancel();
    const isTooMany = files.length > 1 && !this.chooser.isMultiple();
    this.problem = isTooMany ? NOTICES.single : fitsUpload(files) ? undefined : UPLOAD_LIMIT_TEXT;
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    this.transfer = this.problem ? undefined : { files, content: Buffer.alloc(bytes), received: 0 };
    this.receive(0, '');
  }

  /** `data` is in base 64. A part that is out of place is passed over, so a page never gets a file with a gap. */
  receive(offset: number, data: string): void {
    const { transfer } = this;
    if (offset !== transfer?.received) return;
    transfer.received += transfer.content.write(data, offset, 'base64');
    if (transfer.received === transfer.content.length) this.deliver(transfer);
  }

  private end() {
    this.isOver = true;
    this.transfer = undefined;
  }

  private cancel() {
    this.end();
    this.log('noFile');
    this.chooser
      .element()
      .dispatchEvent('cancel')
      .catch(() => undefined);
  }

  private deliver({ files, content }: Transfer) {
    this.end();
    let start = 0;
    const given = files.map(({ name, type, size }) => ({
      name: plainLine(name).replace(/[\\/]/g, '_'),
      mimeType: type || 'application/octet-stream',
      buffer: content.subarray(start, (start += size)),
    }));
    // Logged first, since the page may act on them at once.
    for (const { name, buffer } of given)
      this.log(
        'upload',
        `${name} (${buffer.length} B, SHA-256 ${createHash('sha256').update(buffer).digest('hex')})`,
      );
    this.chooser.setFiles(given, { timeout: 0 }).catch(() => {
      this.log('uploadFailed');
      this.onRefused(NOTICES.refused);
    });
  }
}
