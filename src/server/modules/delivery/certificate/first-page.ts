// Page one stands alone: a bundle's annex prints only it, and at half its size.

import type { Certificate } from '#generated/types';
import { drawQr } from '../../../pdf/qr';
import { BODY_WIDTH, COLOR, PAGE, type Line, type Sheet } from '../../../pdf/sheet';
import { drawStamp } from '../../../pdf/stamp';
import type { Picture } from './picture';
import { dayOf, large, TITLE, wordFirstPage, type Row, type Wording } from './wording';

/** An office's countersignature is stamped beside the head, in the top right corner. */
const HEAD = { width: 330, bottom: 130 };
const LABEL_WIDTH = 72;
const VALUE_WIDTH = BODY_WIDTH - LABEL_WIDTH;
const ROW_GAP = 5;
const GAP = 8;
const PICTURE = { least: 120, most: 275, caption: 20 };
const FOOT = { top: PAGE.height - PAGE.footer - 112, qr: 80, seal: 92, issuer: 120 };
/** The most characters of any one text, tried in turn until the page holds them all. */
const LIMITS = [240, 160, 100, 60, 30, 12];
/** More would be too small to read on a seal. */
const LONGEST_SEAL_NAME = 24;

const muted = (text: string): Line => ({ text, style: 'largeNote' });

const headOf = ({ issuer }: Wording, no: string): Line[] => [
  { text: issuer, style: 'subtitle' },
  { text: TITLE.zh, style: 'title' },
  large(`保全编号 ${no}`),
];
const openingOf = ({ sentence, cautions }: Wording): Line[] => [
  { text: sentence, style: 'body' },
  ...cautions,
];
const rowsOf = ({ rows, limits }: Wording): Row[] => [...rows, ['不证明什么', [large(limits)]]];

const heightOfRows = (sheet: Sheet, rows: Row[]) =>
  rows.reduce((sum, [, lines]) => sum + sheet.heightOf(lines, VALUE_WIDTH) + ROW_GAP, 0);

/** Where the text begins, and the height that it leaves for the picture. */
function measure(sheet: Sheet, wording: Wording, no: string) {
  const top = Math.max(HEAD.bottom, PAGE.margin + sheet.heightOf(headOf(wording, no), HEAD.width) + GAP);
  const rows = heightOfRows(sheet, rowsOf(wording));
  const used = sheet.heightOf(openingOf(wording), BODY_WIDTH) + rows + PICTURE.caption + 4 * GAP;
  return { wording, top, room: FOOT.top - top - used };
}

function fit(sheet: Sheet, certificate: Certificate) {
  const within = (limit: number) => measure(sheet, wordFirstPage(certificate, limit), certificate.no);
  for (const limit of LIMITS) {
    const page = within(limit);
    if (page.room >= PICTURE.least) return page;
  }
  return within(0);
}

function drawPicture(sheet: Sheet, { method }: Certificate, picture: Picture | undefined, room: number) {
  const { doc } = sheet;
  const top = doc.y;
  if (!picture) {
    const height = Math.min(room, PICTURE.least);
    const text =
      method === 'statedDigest' ? '平台未收到文件，只保全了它的指纹。' : '本证书未附画面，内容见封存的原件。';
    doc.lineWidth(0.5).rect(PAGE.margin, top, BODY_WIDTH, height).stroke(COLOR.rule);
    doc.y = top + height / 2 - GAP;
    sheet.write([muted(text)], PAGE.margin, BODY_WIDTH, 'center');
    doc.y = top + height + GAP;
    return;
  }
  const scale = Math.min(BODY_WIDTH / picture.width, Math.min(room, PICTURE.most) / picture.height, 1);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const left = (PAGE.width - width) / 2;
  doc.image(picture.jpeg, left, top, { width, height });
  doc.lineWidth(0.5).rect(left, top, width, height).stroke(COLOR.muted);
  doc.y = top + height + 3;
  sheet.write([muted('证据的缩略图，可能只是一部分，以封存的原件为准')], PAGE.margin, BODY_WIDTH, 'center');
}

/** They spread over the room that a small picture has left. */
function writeRows(sheet: Sheet, rows: Row[]) {
  const spare = FOOT.top - GAP - sheet.doc.y - heightOfRows(sheet, rows);
  const padding = Math.max(0, Math.min(GAP, spare / rows.length / 2));
  for (const [label, lines] of rows) {
    sheet.doc.y += padding;
    const top = sheet.doc.y;
    sheet.write([muted(label)], PAGE.margin, LABEL_WIDTH);
    sheet.doc.y = top;
    sheet.write(lines, PAGE.margin + LABEL_WIDTH, VALUE_WIDTH);
    sheet.doc.y += 2 + padding;
    sheet.rule(COLOR.rule);
  }
}

/** A PNG, so that the evidence's picture is the only JPEG, which a bundle blanks for a masked exhibit. */
async function sealOf(name: string) {
  const own = [...name].length <= LONGEST_SEAL_NAME ? await drawStamp(name, false) : undefined;
  return own ?? (await drawStamp('电子数据保全专用章', false));
}

async function writeFoot(sheet: Sheet, { queryUrl, platformName, issuedAt }: Certificate, check: string) {
  const { doc } = sheet;
  const left = PAGE.margin + (queryUrl ? FOOT.qr + 14 : 0);
  const issuerLeft = PAGE.margin + BODY_WIDTH - FOOT.issuer;
  if (queryUrl) drawQr(sheet, queryUrl, PAGE.margin, FOOT.top + 6, FOOT.qr);
  doc.y = FOOT.top;
  sheet.write([{ text: '如何核验', style: 'heading' }, large(check)], left, issuerLeft - left - GAP);
  const seal = await sealOf(platformName);
  if (seal) doc.image(seal, issuerLeft + (FOOT.issuer - FOOT.seal) / 2, FOOT.top, { width: FOOT.seal });
  doc.y = FOOT.top + FOOT.seal + 2;
  sheet.write([large(`${dayOf(issuedAt)}出具`)], issuerLeft, FOOT.issuer, 'center');
}

/** Returns the texts that did not fit, by their labels. */
export async function writeFirstPage(sheet: Sheet, certificate: Certificate, picture: Picture | undefined) {
  const { doc } = sheet;
  const { wording, top, room } = fit(sheet, certificate);
  sheet.write(headOf(wording, certificate.no), (PAGE.width - HEAD.width) / 2, HEAD.width, 'center');
  doc.y = top + GAP;
  sheet.write(openingOf(wording));
  doc.y += GAP;
  drawPicture(sheet, certificate, picture, room);
  doc.y += GAP;
  writeRows(sheet, rowsOf(wording));
  await writeFoot(sheet, certificate, wording.check);
  return wording.continued;
}
