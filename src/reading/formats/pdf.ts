import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { claimOf } from '../claims';
import type { Draft } from '../draft';
import { COPY } from '../limits';
import { NOTES } from '../notes';
import { PROBLEMS, Unreadable } from '../problems';
import type { FileClaims } from '../types';
import { pagePicture } from './pdf-picture';
import { pageText } from './pdf-text';

const PDF_TIME = /^(?:D:)?(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)(?:(Z)|([+-]\d\d)'?(\d\d))?/;

/** Viewers allow other bytes before the header, and some download scripts put them there. */
export const isPdf = (bytes: Buffer) =>
  /^%PDF-|%PDF-\d\.\d[^]*\d\s+\d+\s+obj/.test(bytes.toString('latin1', 0, 2048));

function timeOf(written: unknown) {
  const [, year, month, day, hour, minute, second, utc, hours, minutes] =
    PDF_TIME.exec(String(written)) ?? [];
  const offset = utc ? '+00:00' : hours && `${hours}:${minutes}`;
  return year && claimOf([`${year}-${month}-${day} ${hour}:${minute}:${second}`, offset]);
}

export async function loadPdf(bytes: Buffer) {
  const { getDocument, VerbosityLevel } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const folder = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  return getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: `${folder}/cmaps/`,
    standardFontDataUrl: `${folder}/standard_fonts/`,
    wasmUrl: `${folder}/wasm/`,
    isEvalSupported: false,
    verbosity: VerbosityLevel.ERRORS,
  });
}

/** Says whether anything of the page could be read. One bad page does not cost the others. */
async function addPage(pdf: PDFDocumentProxy, number: number, isDrawn: boolean, draft: Draft) {
  const lost = () => void draft.note(NOTES.pageLost);
  const page = await pdf.getPage(number).catch(lost);
  const text = page && (await pageText(page).catch(lost));
  const picture = page && isDrawn ? await pagePicture(page, draft).catch(lost) : undefined;
  if (text === '') draft.note(NOTES.noText);
  draft.addPage(number, picture, text);
  page?.cleanup();
  return text !== undefined || picture !== undefined;
}

async function addPages(pdf: PDFDocumentProxy, draft: Draft) {
  let [count, isDrawn, isAnyRead] = [0, true, false];
  while (count < Math.min(pdf.numPages, COPY.pages) && draft.takesBlock()) {
    count++;
    if (isDrawn && !draft.takesPicture()) {
      isDrawn = false;
      draft.note(NOTES.textOnly, { number: count });
    }
    if (await addPage(pdf, count, isDrawn, draft)) isAnyRead = true;
  }
  if (!isAnyRead) throw new Unreadable(PROBLEMS.damaged);
  if (count < pdf.numPages) draft.note(NOTES.pages, { total: pdf.numPages, count });
}

export async function readPdf(bytes: Buffer, draft: Draft): Promise<FileClaims> {
  const loading = await loadPdf(bytes);
  try {
    const pdf = await loading.promise;
    await addPages(pdf, draft);
    const info = (await pdf.getMetadata()).info as Record<string, unknown>;
    if (info.IsXFAPresent) draft.note(NOTES.form);
    if (info.IsSignaturesPresent) draft.note(NOTES.signed);
    if (await pdf.getAttachments()) draft.note(NOTES.embedded);
    return { author: claimOf([info.Author]), time: timeOf(info.CreationDate) };
  } catch (error) {
    throw (error as Error).name === 'PasswordException' ? new Unreadable(PROBLEMS.encrypted) : error;
  } finally {
    await loading.destroy();
  }
}
