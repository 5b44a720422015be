import { PDFDocument, PDFName, StandardFonts, type PDFFont, type PDFPage } from '@cantoo/pdf-lib';
import { PICTURE_MARGIN, type PicturePage } from './pictures';

/** More than a page's own objects take, and than a file's. */
const PAGE_OVERHEAD = 4000;

/** PDF files under a size, whose pages are numbered as one. Each is handed over as soon as it is full. */
export class Volumes {
  /** The number of the last page, and of its volume. */
  page = 0;
  volume = 0;
  private open?: { doc: PDFDocument; font: PDFFont; bytes: number };

  constructor(
    private readonly maxBytes: number,
    private readonly deliver: (volume: number, pdf: Uint8Array) => Promise<void>,
  ) {}

  /** A copy cannot keep a signature, so it keeps no field that claims one. */
  async addPdf(pdf: Uint8Array, caption: string) {
    const source = await PDFDocument.load(pdf);
    for (const page of source.getPages()) page.node.delete(PDFName.of('Annots'));
    const { doc, font } = await this.roomFor(pdf.length + source.getPageCount() * PAGE_OVERHEAD);
    for (const page of await doc.copyPages(source, source.getPageIndices()))
      this.number(doc.addPage(page), font, caption);
  }

  async addPicture({ jpeg, size, caption }: PicturePage) {
    const { doc, font } = await this.roomFor(jpeg.length + PAGE_OVERHEAD);
    const [page, picture] = [doc.addPage(size), await doc.embedJpg(new Uint8Array(jpeg))];
    const room = picture.scaleToFit(size[0] - 2 * PICTURE_MARGIN, size[1] - 2 * PICTURE_MARGIN);
    const { width, height } = room.width > picture.width ? picture : room;
    page.drawImage(picture, {
      x: (size[0] - width) / 2,
      y: size[1] - PICTURE_MARGIN - height,
      width,
      height,
    });
    this.number(page, font, caption);
  }

  async close() {
    if (this.open) await this.deliver(this.volume, await this.open.doc.save());
    this.open = undefined;
  }

  private async roomFor(bytes: number) {
    if (this.open && this.open.bytes + bytes > this.maxBytes) await this.close();
    if (!this.open) {
      const doc = await PDFDocument.create();
      this.open = { doc, font: await doc.embedFont(StandardFonts.Helvetica), bytes: PAGE_OVERHEAD };
      this.volume++;
    }
    this.open.bytes += bytes;
    return this.open;
  }

  private number(page: PDFPage, font: PDFFont, caption: string) {
    const label = `- ${++this.page} -`;
    page.drawText(caption, { x: PICTURE_MARGIN, y: 11, size: 7, font });
    page.drawText(label, {
      x: page.getWidth() - PICTURE_MARGIN - font.widthOfTextAtSize(label, 11),
      y: 11,
      size: 11,
      font,
    });
  }
}
