import { isUtf8 } from 'node:buffer';
import type { Draft } from '../draft';
import { NOTES } from '../notes';
import { addMarkup } from './markup';

const START =
  /^\s*(<\?xml[^>]*>\s*)?<(!doctype\s+html|!--\s*saved|(html|head|meta|style|body|div|table)[\s>])/i;

export const isHtml = (head: string, name: string) =>
  START.test(head) || (/\.x?html?$/i.test(name) && /<[a-z!]/i.test(head));

/** `text` is the file read as plain text. In a legacy encoding, the page's own declaration is the better guide. */
export async function readHtml(bytes: Buffer, text: string, draft: Draft): Promise<void> {
  const { decodeBuffer } = await import('encoding-sniffer');
  const isDeclared = !isUtf8(bytes) && /charset=["']?(?!utf)\w/i.test(text.slice(0, 1024));
  draft.note(NOTES.markup);
  await addMarkup(isDeclared ? decodeBuffer(bytes) : text, draft);
}
