// Writes one signed PDF of pages: a volume, or an exhibit's own file.
import { writeFile } from 'node:fs/promises';
import { PDFDocument, PDFName, PDFObjectCopier } from '@cantoo/pdf-lib';
import { Sheet } from '../../../pdf/sheet';
import { signPdf, type PdfKey } from '../../../pdf/sign';
import { drawFooter, drawFrame, drawPreviewMark } from './frame';
import { A4, placeSlots, type Box } from './geometry';
import { liftPage, openForLifting, operands } from './lift';
import { drawTitlePage } from './title-page';
import type { TitlePage, VolumePage } from './types';

export interface Binding {
  file: string;
  title: string;
  titlePage?: TitlePage;
  pages: VolumePage[];
  /** Names the edition, on every page and in the signature. */
  stamp: string;
  /** A preview has none. */
  signature?: { key: PdfKey; at: Date };
}

/** Everything but the pages of other PDFs. */
function drawFrames({ title, titlePage, pages, stamp, signature }: Binding) {
  const sheet = new Sheet({ Title: title, Creator: 'Yinzheng' });
  const { doc } = sheet;
  let heading: { text: string; item: PDFKit.PDFOutline } | undefined;
  function bookmark([text = '', under]: string[]) {
    if (heading?.text !== text) heading = { text, item: doc.outline.addItem(text, { expanded: true }) };
    if (under) heading.item.addItem(under);
  }
  for (const [at, page] of (titlePage ? [titlePage, ...pages] : pages).entries()) {
    if (at > 0) doc.addPage();
    // Nothing here may run on to another page.
    doc.page.margins.bottom = -A4.height;
    if ('slots' in page) {
      page.bookmarks.forEach(bookmark);
      drawFrame(sheet, page, stamp);
    } else {
      bookmark(['封面']);
      drawTitlePage(sheet, page);
      drawFooter(sheet, page.number, stamp);
    }
    if (!signature) drawPreviewMark(sheet);
  }
  return sheet.close();
}

/** From the unit square to a box. PDF measures from the bottom. */
const matrixOf = ({ x, y, width, height }: Box, isTurned?: boolean) =>
  isTurned
    ? [0, height, -width, 0, x + width, A4.height - y - height]
    : [width, 0, 0, height, x, A4.height - y - height];

/** They go beneath the frames, so that a box lies above its page. */
async function addLiftedPages(pdf: PDFDocument, pages: VolumePage[]) {
  const { context } = pdf;
  const nodes = pdf.getPages().slice(-pages.length);
  let open: { file: string; source: PDFDocument; copier: PDFObjectCopier } | undefined;
  for (const [at, page] of pages.entries()) {
    const node = nodes[at]?.node;
    for (const { slot, picture } of placeSlots(page)) {
      const { file, index } = slot.leaf;
      if (!node || index === undefined) continue;
      if (open?.file !== file) {
        const source = await openForLifting(file);
        open = { file, source, copier: PDFObjectCopier.for(source.context, context) };
      }
      const { form, matrix } = liftPage(open.source, slot.leaf);
      const name = node.newXObject('Leaf', open.copier.copy(form));
      const drawing = `q ${operands(matrixOf(picture, page.isTurned))} cm ${operands(matrix)} cm ${name.asString()} Do Q`;
      node.normalizedEntries().Contents?.insert(0, context.register(context.stream(drawing)));
    }
  }
}

async function unsigned(binding: Binding) {
  const pdf = await PDFDocument.load(await drawFrames(binding), {
    updateMetadata: false,
    parseSpeed: Infinity,
  });
  await addLiftedPages(pdf, binding.pages);
  const first = (binding.titlePage ?? binding.pages[0])?.number;
  // A reader's own page numbers then match the printed ones.
  if (binding.titlePage)
    pdf.catalog.set(PDFName.of('PageLabels'), pdf.context.obj({ Nums: [0, { S: 'D', St: first }] }));
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

export async function bind(binding: Binding): Promise<void> {
  const { file, signature, stamp: reason } = binding;
  const pdf = await unsigned(binding);
  await writeFile(
    file,
    signature ? await signPdf(pdf, signature.key, { name: 'Yinzheng', reason, at: signature.at }) : pdf,
  );
}
