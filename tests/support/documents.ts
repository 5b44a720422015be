// Makes the kinds of file that users upload.
import { buffer } from 'node:stream/consumers';
import { PDFDocument, PDFName, PDFString, degrees } from '@cantoo/pdf-lib';
import { Document, Packer, Paragraph } from 'docx';
import sharp from 'sharp';
import { ZipFile } from 'yazl';
import { encodeLegacy, workbookOf } from './workbook';

/** A4 pages in STSong-Light, which is not embedded, as many Chinese programs write them. `\n` ends a line. */
export async function pdfOf(pages, { rotation = 0, passwords, size = [595, 842] } = {}) {
  const pdf = await PDFDocument.create();
  pdf.setAuthor('示例作者');
  pdf.setCreationDate(new Date('2024-03-05T02:20:30Z'));
  const { context } = pdf;
  const FontDescriptor = context.register(
    context.obj({
      Type: 'FontDescriptor',
      FontName: 'STSong-Light',
      Flags: 6,
      FontBBox: [-25, -254, 1000, 880],
    }),
  );
  const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('GB1'), Supplement: 2 };
  const base = { Type: 'Font', BaseFont: 'STSong-Light' };
  const glyphs = { ...base, Subtype: 'CIDFontType0', CIDSystemInfo, FontDescriptor, W: [1, 95, 500] };
  const font = context.register(
    context.obj({ ...base, Subtype: 'Type0', Encoding: 'UniGB-UCS2-H', DescendantFonts: [glyphs] }),
  );
  for (const text of pages) {
    const page = pdf.addPage(size);
    page.setRotation(degrees(rotation));
    page.node.setFontDictionary(PDFName.of('Song'), font);
    const lines = text
      .split('\n')
      .map((line) => `<${Buffer.from(line, 'utf16le').swap16().toString('hex')}> Tj T*`);
    const drawing = `BT /Song 14 Tf 22 TL 60 ${size[1] - 80} Td ${lines.join(' ')} ET`;
    page.node.addContentStream(context.register(context.flateStream(drawing)));
  }
  if (passwords) pdf.encrypt(passwords);
  return Buffer.from(await pdf.save());
}

export const pdfWith = (...pages) => pdfOf(pages);

/** Takes the options of the `docx` package: a section's, and the document's. */
export const docxOf = (section, options = {}) =>
  Packer.toBuffer(new Document({ sections: [section], ...options }));

export const docxWith = (...paragraphs) =>
  docxOf({ children: paragraphs.map((text) => new Paragraph(text)) });

export const xlsxWith = async (sheets) => workbookOf(sheets);

export const inGbk = (text) => Buffer.from(encodeLegacy(text, 'gbk'));

const encodedWord = (text) => `=?GBK?B?${inGbk(text).toString('base64')}?=`;

const mimePart = (headers, content) =>
  [
    ...headers,
    'Content-Transfer-Encoding: base64',
    '',
    content.toString('base64').replace(/.{76}/g, '$&\r\n'),
  ].join('\r\n');

/** In GBK. An attachment is `{ name, content }`, and may have a `type` and an `id` for `cid:` in `html`. */
export async function emailWith({ subject, body = '', html, attachments = [] }) {
  const parts = [
    mimePart([`Content-Type: text/${html ? 'html' : 'plain'}; charset=GBK`], inGbk(html ?? body)),
    ...attachments.map(({ name, content, type = 'application/octet-stream', id }) =>
      mimePart(
        [
          `Content-Type: ${type}`,
          `Content-Disposition: ${id ? 'inline' : 'attachment'}; filename="${encodedWord(name)}"`,
          ...(id ? [`Content-ID: <${id}>`] : []),
        ],
        content,
      ),
    ),
  ];
  const lines = [
    `From: ${encodedWord('张三')} <zhang@example.com>`,
    'To: li@example.com',
    `Subject: ${encodedWord(subject)}`,
    'Date: Tue, 5 Mar 2024 10:20:30 +0800',
    'Message-ID: <1@example.com>',
    'MIME-Version: 1.0',
    'Content-Type: multipart/mixed; boundary="=_part"',
    '',
    ...parts.flatMap((part) => ['--=_part', part]),
    '--=_part--',
    '',
  ];
  return Buffer.from(lines.join('\r\n'));
}

export const plainPicture = (width, height, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } });

/** Stored on its side. Upright, it is 80 by 120, with a blue top half and a red bottom half. */
export async function photo(format = 'jpeg') {
  const left = await plainPicture(60, 80, 'blue').png().toBuffer();
  return plainPicture(120, 80)
    .composite([{ input: left, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExif({
      IFD0: { Make: 'Example', Model: 'X1', Artist: 'A. Author' },
      IFD2: { DateTimeOriginal: '2024:03:05 10:20:30', OffsetTimeOriginal: '+08:00' },
      IFD3: {
        ...{ GPSLatitudeRef: 'N', GPSLatitude: '30/1 15/1 0/1' },
        ...{ GPSLongitudeRef: 'E', GPSLongitude: '120/1 9/1 0/1' },
      },
    })
    .toFormat(format)
    .toBuffer();
}

/** A page or a frame of each colour. */
export async function framesWith(format, ...colours) {
  const frames = await Promise.all(colours.map((colour) => plainPicture(60, 80, colour).png().toBuffer()));
  return sharp(frames, { join: { animated: true } })
    .toFormat(format)
    .toBuffer();
}

export const tiffWith = (...colours) => framesWith('tiff', ...colours);

/** Red, and 4 by 2. */
export function bmp() {
  const head = Buffer.alloc(54);
  head.write('BM');
  const fields = { 2: 78, 10: 54, 14: 40, 18: 4, 22: 2, 26: 1 + (24 << 16) };
  for (const [at, value] of Object.entries(fields)) head.writeUInt32LE(value, Number(at));
  return Buffer.concat([head, Buffer.from('0000ff'.repeat(8), 'hex')]);
}

export function zipWith(files) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}
