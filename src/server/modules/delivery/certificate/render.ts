import { create as createQr } from 'qrcode';
import type { Certificate, Claims } from '#generated/types';
import { CLAIMS_TITLE, describeClaims } from '#rules/claims';
import {
  DEVICE_TEXTS,
  METHOD_LIMIT_TEXTS,
  METHOD_TEXTS,
  NAME_UNVERIFIED,
  NOBODY_VOUCHES,
  OUTCOME_TEXTS,
  PAGE_TEXTS,
  pageCaution,
  TYPE_TEXTS,
} from '#rules/evidence-texts';
import { formatInstant, formatNumber } from '#rules/format';
import { BLOCK, lateNoticeOf, OUTSIDE_PROOF_TEXTS, OWN_TIME_ONLY } from '#rules/outside-texts';
import { fill, type Text } from '#rules/text';
import { printedLink, printedName } from '../../../pdf/names';
import { BODY_WIDTH, COLOR, PAGE, Sheet, type Line } from '../../../pdf/sheet';
import { LAYOUT_KEY } from './misprints';
import { TEXTS } from './texts';

const MAX_FILES = 12;
const QR_SIZE = 84;

const both = ({ zh, en }: Text) => `${zh} / ${en}`;
const plain = (text: string): Line => ({ text });
const note = (text: string): Line => ({ text, style: 'note' });
const code = (text: string): Line => ({ text, style: 'code' });
const inTwoLines = ({ zh, en }: Text, style: Line['style'] = 'small'): Line[] => [
  { text: zh, style },
  { text: en, style },
];

function writeEvidence(sheet: Sheet, certificate: Certificate, when: (instant: string) => Line) {
  const { holderName, actorName, onBehalfOf, source, finalUrl, httpStatus, outcome, warnings } = certificate;
  const name = printedName(certificate.name, source);
  sheet.heading(TEXTS.evidence);
  sheet.row(TEXTS.no, [plain(certificate.no)]);
  sheet.row(TEXTS.name, [plain(name.zh === name.en ? name.zh : both(name)), note(both(TEXTS.nameNote))]);
  sheet.row(TEXTS.type, [plain(both(TYPE_TEXTS[certificate.type]))]);
  sheet.row(TEXTS.holder, [
    plain(holderName),
    ...(certificate.holderVerified ? [] : [note(both(NAME_UNVERIFIED))]),
  ]);
  if (actorName !== holderName) sheet.row(TEXTS.actor, [plain(actorName)]);
  if (onBehalfOf) sheet.row(TEXTS.onBehalfOf, [plain(onBehalfOf), note(both(TEXTS.claimed))]);
  if (source) sheet.row(TEXTS.source, [plain(source)]);
  if (finalUrl && finalUrl !== source) sheet.row(TEXTS.finalUrl, [plain(printedLink(finalUrl))]);
  if (httpStatus && httpStatus !== 200) sheet.row(TEXTS.httpStatus, [plain(String(httpStatus))]);
  sheet.row(TEXTS.method, [
    plain(both(METHOD_TEXTS[certificate.method])),
    ...(certificate.device === 'phone' ? [note(both(DEVICE_TEXTS.phone))] : []),
  ]);
  sheet.row(TEXTS.requestedAt, [when(certificate.requestedAt)]);
  sheet.row(TEXTS.finishedAt, [when(certificate.finishedAt)]);
  const caution = pageCaution(certificate.page);
  const result =
    certificate.page === 'gone' && outcome === 'complete' ? PAGE_TEXTS.gone : OUTCOME_TEXTS[outcome];
  sheet.row(TEXTS.outcome, [
    { text: both(result), style: outcome === 'complete' && !caution ? 'plain' : 'warning' },
    ...(caution ? inTwoLines(caution) : []),
    ...warnings.flatMap((warning) => inTwoLines(warning)),
  ]);
}

function writeClaims(sheet: Sheet, claims: Claims, timeZone: string) {
  sheet.heading(CLAIMS_TITLE);
  for (const { label, value } of describeClaims(claims, timeZone)) sheet.row(label, [plain(value)]);
}

function writeProof(sheet: Sheet, { proof }: Certificate, when: (instant: string) => Line) {
  const position = fill(TEXTS.logPosition, { index: proof.logIndex, size: proof.logSize });
  sheet.heading(TEXTS.proof);
  sheet.row(TEXTS.manifest, [code(proof.manifestSha256)]);
  sheet.row(TEXTS.timestamp, [when(proof.timestampAt), note(`RFC 3161 · ${proof.timestampBy}`)]);
  sheet.row(TEXTS.log, [plain(both(position)), note(`${proof.logOrigin} · ${proof.logRoot}`)]);
  if (proof.outsideProofs.length === 0) return void sheet.row(TEXTS.anchors, inTwoLines(NOBODY_VOUCHES));
  sheet.row(TEXTS.anchors, [
    plain(proof.independentParties.join(', ')),
    ...inTwoLines(lateNoticeOf(proof) ?? OWN_TIME_ONLY),
  ]);
  for (const { kind, party, time, transaction, blockNumber, explorerUrl } of proof.outsideProofs) {
    sheet.row(OUTSIDE_PROOF_TEXTS[kind], [
      when(time),
      note(blockNumber === undefined ? party : `${party} · ${both(fill(BLOCK, { blockNumber }))}`),
      ...(transaction ? [code(transaction)] : []),
      ...(explorerUrl ? [note(explorerUrl)] : []),
    ]);
  }
}

function writeDigests(sheet: Sheet, { digests }: Certificate) {
  const rows = digests
    .slice(0, MAX_FILES)
    .map(({ name, bytes, sha256, sm3 }) => [
      ...(name ? [{ text: `${name} · ${formatNumber(bytes, 0)} B`, style: 'small' } as const] : []),
      ...(sha256 ? [code(`SHA-256 ${sha256}`)] : []),
      ...(sm3 ? [code(`SM3     ${sm3}`)] : []),
    ]);
  sheet.heading(TEXTS.digests, sheet.heightOf(rows[0] ?? []));
  for (const row of rows) sheet.row(TEXTS.file, row);
  if (digests.length > MAX_FILES)
    sheet.write(inTwoLines(fill(TEXTS.moreFiles, { count: digests.length - MAX_FILES })));
}

function drawQr({ doc }: Sheet, url: string, x: number, y: number) {
  const { modules } = createQr(url);
  const unit = QR_SIZE / modules.size;
  modules.data.forEach((isDark, cell) => {
    if (isDark)
      doc.rect(x + (cell % modules.size) * unit, y + Math.floor(cell / modules.size) * unit, unit, unit);
  });
  doc.fill(COLOR.ink).link(x, y, QR_SIZE, QR_SIZE, url);
}

function writeVerification(sheet: Sheet, { queryUrl, no, proof }: Certificate) {
  sheet.reserve(QR_SIZE + 60);
  sheet.heading(TEXTS.verify);
  const top = sheet.doc.y;
  const lookUp = queryUrl
    ? [...inTwoLines(TEXTS.verifyOnline), note(queryUrl)]
    : [...inTwoLines(TEXTS.verifyByNumber), code(no), code(proof.manifestSha256)];
  if (queryUrl) drawQr(sheet, queryUrl, PAGE.margin + BODY_WIDTH - QR_SIZE, top + 4);
  sheet.write(
    [...inTwoLines(TEXTS.verifyOffline), ...lookUp, note(both(TEXTS.signed))],
    PAGE.margin,
    BODY_WIDTH - (queryUrl ? QR_SIZE + 16 : 0),
  );
  sheet.doc.y = Math.max(sheet.doc.y, top + QR_SIZE + 4);
}

export function renderCertificate(certificate: Certificate, timeZone: string): Promise<Buffer> {
  const { no, platformName, edition, issuedAt } = certificate;
  const when = (instant: string) => plain(`${formatInstant(instant, timeZone)}  (${instant})`);
  const sheet = new Sheet({
    Title: `${TEXTS.title.zh} ${no}`,
    Creator: 'Yinzheng',
    CreationDate: new Date(issuedAt),
    ...{ [LAYOUT_KEY]: '2' },
  });
  const title: Line[] = [
    { text: TEXTS.title.zh, style: 'title' },
    { text: TEXTS.title.en, style: 'subtitle' },
    note(platformName),
  ];
  sheet.write(title, PAGE.margin, BODY_WIDTH, 'center');

  writeEvidence(sheet, certificate, when);
  if (certificate.claims) writeClaims(sheet, certificate.claims, timeZone);
  writeProof(sheet, certificate, when);
  sheet.heading(TEXTS.limits);
  sheet.write([...inTwoLines(METHOD_LIMIT_TEXTS[certificate.method]), ...inTwoLines(TEXTS.notNotarial)]);
  writeVerification(sheet, certificate);
  writeDigests(sheet, certificate);

  return sheet.finish(
    `${no} · ${both(fill(TEXTS.edition, { edition }))} · ${formatInstant(issuedAt, timeZone)}`,
    { isFramed: true },
  );
}
