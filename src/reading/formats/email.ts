import { isUtf8 } from 'node:buffer';
import type { Address, Attachment, Email } from 'postal-mime';
import { attempt } from '#rules/attempt';
import { decodeText } from '../../sheets/formats/decode-text';
import { claimOf } from '../claims';
import type { Draft, ReadFile } from '../draft';
import { COPY } from '../limits';
import { NOTES } from '../notes';
import { PROBLEMS, Unreadable } from '../problems';
import type { FileClaims } from '../types';
import { addMarkup } from './markup';
import { addParagraphs } from './text';

const HEAD_BYTES = 65_536;
const MAX_HEADER_LENGTH = 2000;
const HEADERS = { from: 'From', to: 'To', cc: 'Cc', time: 'Date', subject: 'Subject' } as const;

/** A note may begin with "From:" too, so another name than .eml needs a header that only programs write. */
export function isEmail(bytes: Buffer, name: string): boolean {
  const start = attempt(() => decodeText(bytes.subarray(0, HEAD_BYTES))) ?? '';
  const [head = ''] = start.trimStart().split('\n\n', 1);
  if (!/^(From |[\w-]+:)/.test(head) || !/^(from|subject|date):/im.test(head)) return false;
  return /\.eml$/i.test(name) || /^(mime-version|message-id|received|content-type):/im.test(head);
}

/** Older Chinese programs write GBK without saying so, which the library would read as Western letters. */
async function parse(bytes: Buffer): Promise<{ headers: Email; body: Email }> {
  const { default: PostalMime } = await import('postal-mime');
  const options = { forceRfc822Attachments: true };
  const raw = bytes.toString('latin1').replace(/^(\xef\xbb\xbf)?[\r\n]*/, '');
  // The library does not take a lone CR for a line end.
  const lines = raw.includes('\n') ? raw : raw.replaceAll('\r', '\n');
  const declared = await PostalMime.parse(Buffer.from(lines, 'latin1'), options);
  const text = isUtf8(bytes) ? undefined : attempt(() => decodeText(bytes));
  const decoded = text ? await PostalMime.parse(text.trimStart(), options) : declared;
  return { headers: decoded, body: /charset\s*=/i.test(raw) ? declared : decoded };
}

function namesOf(addresses: Address[] = []): string {
  const nameOf = ({ name, address, group }: Address) => {
    if (group) return `${name}: ${namesOf(group)}`;
    return name && address ? `${name} <${address}>` : name || address;
  };
  return addresses.map(nameOf).join(', ');
}

function claimsOf({ headers, subject, from, to, cc, messageId }: Email): FileClaims {
  const line = (value?: string) => claimOf([value?.replace(/\s+/g, ' ')], MAX_HEADER_LENGTH);
  return {
    // The library's own date is in UTC, and loses the sender's zone.
    time: line(headers.find(({ key }) => key === 'date')?.value),
    subject: line(subject),
    from: line(namesOf(from && [from])),
    to: line(namesOf(to)),
    cc: line(namesOf(cc)),
    messageId: line(messageId),
  };
}

const bytesOf = ({ content }: Attachment) =>
  typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content);

/** Returns the attachments that the body shows in place. */
async function addBody({ html, text = '', attachments }: Email, draft: Draft): Promise<Set<Attachment>> {
  const shown = new Set<Attachment>();
  if (!html?.trim()) {
    addParagraphs(text, draft);
    return shown;
  }
  draft.note(NOTES.markup);
  await addMarkup(html, draft, (source) => {
    const found = attachments.find(({ contentId }) => `cid:${contentId?.replace(/^<|>$/g, '')}` === source);
    if (found) shown.add(found);
    return found && bytesOf(found);
  });
  return shown;
}

export async function readEmail(bytes: Buffer, draft: Draft, readFile: ReadFile): Promise<FileClaims> {
  const { headers, body } = await parse(bytes);
  const claims = claimsOf(headers);
  // Only the outermost file has claims, so an attached message shows its headers in place.
  if (draft.depth > 0) {
    const rows = Object.entries(HEADERS).map(([key, name]) => [name, claims[key as keyof FileClaims] ?? '']);
    draft.addTable(rows.filter(([, value]) => value));
  }
  const shown = await addBody(body, draft);
  const others = [...body.attachments.entries()].filter(([, attachment]) => !shown.has(attachment));
  if (others.length > COPY.attachments) draft.note(NOTES.attachments);
  for (const [at, attachment] of others.slice(0, COPY.attachments)) {
    if (!draft.takesBlock()) break;
    const { mimeType: mediaType } = attachment;
    const name = claimOf([headers.attachments[at]?.filename || mediaType]) ?? '';
    const content = bytesOf(attachment);
    await draft.addAttachment(name, content.length, async () => {
      if (draft.depth > COPY.depth) throw new Unreadable(PROBLEMS.depth);
      await readFile({ name, mediaType, content }, draft);
    });
  }
  return claims;
}
