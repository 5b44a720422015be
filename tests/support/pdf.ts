import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch';
import { shell } from './tools';

function poppler(command, pdf) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'it.pdf'), pdf);
  return shell(command, folder);
}

/** Without white space, which line breaks put anywhere. */
export const textOf = (pdf) => poppler('pdftotext -raw it.pdf -', pdf).replace(/\s/g, '');

/** The same as a person copies it: in the order of reading, and with hyphens at the ends of lines dropped. */
export const readingOf = (pdf) => poppler('pdftotext it.pdf -', pdf).replace(/[\s\u202a-\u202c]/g, '');

/** The text of each page, without white space. */
export const pagesOf = (pdf) =>
  poppler('pdftotext -raw it.pdf -', pdf)
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s/g, ''));

/** How each picture is encoded: `jpeg`, or `image` for a PNG. */
export const imagesOf = (pdf) =>
  poppler('pdfimages -list it.pdf', pdf)
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .flatMap((cells) => (cells[2] === 'image' ? cells[8] : []));

/** What pdfsig says of each signature. Its exit code also reflects whether it knows the issuer. */
export const signaturesOf = (pdf) =>
  poppler('pdfsig -no-ocsp it.pdf || true', pdf)
    .split(/^Signature #\d+:/m)
    .slice(1)
    .map((report) => ({
      signer: /Common Name: (.*)/.exec(report)[1],
      isValid: report.includes('Signature is Valid'),
      isWhole: report.includes('- Total document signed'),
    }));

/** Each page's size, and the boxes of its words. */
export const layoutOf = (pdf) =>
  poppler('pdftotext -bbox it.pdf -', pdf)
    .split('<page ')
    .slice(1)
    .map((page) => {
      const [, width, height] = /width="([\d.]+)" height="([\d.]+)"/.exec(page).map(Number);
      const words = [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map(
        ([, left, top, right, bottom, text]) => ({
          left: +left,
          top: +top,
          right: +right,
          bottom: +bottom,
          text,
        }),
      );
      return { width, height, words };
    });

/** The words that leave the margins, or that another word covers. */
export function misplacedIn(pdf, margin = 30) {
  const middleOf = ({ top, bottom }) => (top + bottom) / 2;
  const covers = (a, b) =>
    a !== b &&
    Math.abs(middleOf(a) - middleOf(b)) < 5 &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2;
  return layoutOf(pdf).flatMap(({ width, height, words }) =>
    words
      .filter(
        (word) =>
          word.left < margin ||
          word.right > width - margin ||
          word.bottom > height ||
          words.some((other) => covers(word, other)),
      )
      .map(({ text }) => text),
  );
}

/** A page as poppler draws it, from 1. */
export function pictureOfPage(pdf, number, dpi = 40) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'it.pdf'), pdf);
  shell(`pdftoppm -png -singlefile -r ${dpi} -f ${number} -l ${number} it.pdf page`, folder);
  return readFileSync(join(folder, 'page.png'));
}
