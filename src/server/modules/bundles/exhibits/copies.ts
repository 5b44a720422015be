// A file's reading copy as parts to print.
import { buffer } from 'node:stream/consumers';
import type { CopyBlock, FileClaims, StoredFile } from '#generated/types';
import { CLAIM_LABELS } from '#rules/copy-texts';
import { stillLabel } from '#rules/exhibits';
import { fill, inBoth, type Text } from '#rules/text';
import type { Uses } from '../../../services';
import type { CopyRow } from '../../reading';
import type { Part, PicturePart } from '../print/types';

const HEAD_BYTES = 4100;

const TEXTS = {
  page: { zh: '{label} 第 {number} 页', en: '{label}, page {number}' },
  attached: { zh: '提交人自备的副本：{name}', en: "The party's own copy: {name}" },
} satisfies Record<string, Text>;

const MADE_ELSEWHERE = { zh: '{label}（在别处制作的存档）', en: '{label} (an archive made elsewhere)' };
const RESET = '以下内容由平台从封存的文件中读出，并重新排版，以原件为准。';
const CLAIMS = '文件自带的发件人、作者和时间等信息未经核实。';

export const stillOf = (id: string, file: string, seconds: number, video: number): PicturePart => ({
  ...{ kind: 'picture', id, files: [file], look: 'unknown', still: { seconds, video } },
  label: stillLabel(seconds, video),
});

/** By content, as the reader told it: a document that holds only pictures has the same blocks as a long picture. */
async function isPictureFile({ blobs }: Uses<'blobs'>, id: string) {
  const { fileTypeFromBuffer } = await import('file-type');
  const end = Math.min(HEAD_BYTES, (await blobs.size(id)) ?? 1) - 1;
  const head = await buffer(blobs.read(id, { start: 0, end }));
  // The library needs a TIFF's directory, which may be at its end.
  if (/^(II[*+]|MM.[*+])/s.test(head.toString('latin1', 0, 4))) return true;
  return (await fileTypeFromBuffer(head).catch(() => undefined))?.mime.startsWith('image/') ?? false;
}

/** A page of a scan starts a picture. The blocks after it are the lower parts of the same. */
function pictureParts(blocks: CopyBlock[], label: Text, claims: FileClaims) {
  const parts: PicturePart[] = [];
  for (const { picture, number } of blocks) {
    if (!picture) continue;
    const last = number ? undefined : parts.at(-1);
    if (last) last.files.push(picture.id);
    else
      parts.push({
        ...{ kind: 'picture', id: picture.id, files: [picture.id] },
        label: number ? fill(TEXTS.page, { label, number }) : label,
        look: number ? 'scan' : claims.device ? 'photo' : 'unknown',
      });
  }
  return parts;
}

export async function copyParts(
  services: Uses<'blobs'>,
  file: StoredFile,
  copy: CopyRow,
  video: number,
): Promise<Part[]> {
  const { sourceId: id, attached, content } = copy;
  const { blocks = [], claims = {}, notes = [] } = content ?? {};
  const label = attached ? fill(TEXTS.attached, { name: attached.fileName }) : inBoth(file.name);
  const first = blocks[0]?.kind;
  if (!first) return [];
  if (first === 'still')
    return blocks.flatMap(({ picture, seconds = 0 }) =>
      picture ? stillOf(picture.id, picture.id, seconds, video) : [],
    );
  const mayBePicture = blocks.every(({ picture, text }) => picture && !text);
  if (mayBePicture && (await isPictureFile(services, id))) return pictureParts(blocks, label, claims);
  if (first === 'page') return [{ kind: 'pdf', id, file: id, label }];
  const facts = Object.entries(CLAIM_LABELS).map(([name, { zh }]): [string, string | undefined] => [
    zh,
    claims[name as keyof FileClaims],
  ]);
  // A document's properties name whoever made its template. Only an e-mail's headers are part of what it says.
  const isEmail = Boolean(claims.from ?? claims.subject);
  const smallPrint = [RESET, isEmail ? CLAIMS : '', ...notes.map(({ zh }) => zh)].join('');
  // The label heads every page, and the small print only the first.
  const marked = first === 'webPage' ? fill(MADE_ELSEWHERE, { label }) : label;
  return [{ kind: 'text', id, label: marked, facts: isEmail ? facts : [], smallPrint, blocks }];
}
