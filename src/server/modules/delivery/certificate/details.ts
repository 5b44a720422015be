// The pages after the first: technical detail in Chinese, and then the certificate in English.
import type { Certificate } from '#generated/types';
import { CLAIMS_TITLE, describeClaims } from '#rules/claims';
import { shortFingerprint } from '#rules/digest';
import {
  DEVICE_TEXTS,
  METHOD_LIMIT_TEXTS,
  METHOD_TEXTS,
  NAME_UNVERIFIED,
  OUTCOME_TEXTS,
  pageCaution,
  TYPE_TEXTS,
  whoVouches,
} from '#rules/evidence-texts';
import { formatInstant, formatNumber } from '#rules/format';
import { OBSERVATIONS_TITLE, RESULT_TEXTS } from '#rules/observations';
import { BLOCK, lateNoticeOf, OUTSIDE_PROOF_TEXTS, OWN_TIME_ONLY } from '#rules/outside-texts';
import { fill } from '#rules/text';
import { printedLink, printedName } from '../../../pdf/names';
import { BODY_WIDTH, type Line, type Sheet } from '../../../pdf/sheet';
import { TITLE } from './wording';

const MAX_FILES = 12;
/** A longer text is printed once, in the Chinese part. */
const LONGEST_REPEATED = 300;
/** The English part's heading, and the note on characters that are spelt out. */
const AROUND_ENGLISH = 64;

const small = (text: string): Line => ({ text, style: 'small' });
const note = (text: string): Line => ({ text, style: 'note' });
const code = (text: string): Line => ({ text, style: 'code' });
const when = (instant: string, timeZone: string) => `${formatInstant(instant, timeZone)}  (${instant})`;

export function writeContinued(sheet: Sheet, continued: Map<string, string>) {
  if (continued.size === 0) return;
  sheet.heading('续页：第一页未能列全的内容');
  for (const [label, text] of continued) sheet.row(label, [{ text: printedLink(text) }]);
}

function writeProof(sheet: Sheet, certificate: Certificate, timeZone: string) {
  const { proof, httpStatus, queryUrl } = certificate;
  const time = (instant: string) => small(when(instant, timeZone));
  sheet.heading('技术细节（供技术人员核验）');
  sheet.row('申请时间', [time(certificate.requestedAt)]);
  sheet.row('取得时间', [time(certificate.finishedAt)]);
  if (httpStatus && httpStatus !== 200) sheet.row('网站答复的状态码', [small(String(httpStatus))]);
  sheet.row('证据指纹', [
    code(proof.manifestSha256),
    note('即 manifest.json 的 SHA-256。该清单载有各文件的摘要，不含证据名称。核对码是它的前 24 位。'),
  ]);
  sheet.row('平台的时间戳', [time(proof.timestampAt), note(`RFC 3161 · ${proof.timestampBy}`)]);
  sheet.row('平台的日志', [
    small(
      `第 ${proof.logIndex + 1} 条，当时共 ${proof.logSize} 条。这是经签名、只能追加的日志，不是区块链。`,
    ),
    note(`${proof.logOrigin} · ${proof.logRoot}`),
  ]);
  for (const { kind, party, time: at, transaction, blockNumber, explorerUrl } of proof.outsideProofs) {
    sheet.row(OUTSIDE_PROOF_TEXTS[kind].zh, [
      time(at),
      note(blockNumber === undefined ? party : `${party} · ${fill(BLOCK, { blockNumber }).zh}`),
      ...(transaction ? [code(transaction)] : []),
      ...(explorerUrl ? [note(explorerUrl)] : []),
    ]);
  }
  if (proof.outsideProofs.length > 0) sheet.row('独立作证的范围', [small(OWN_TIME_ONLY.zh)]);
  if (queryUrl) sheet.row('查询页', [small(queryUrl)]);
}

function writeDigests(sheet: Sheet, { digests }: Certificate) {
  const files = digests
    .slice(0, MAX_FILES)
    .map(({ name, bytes, sha256, sm3 }) => [
      ...(name ? [small(`${name} · ${formatNumber(bytes, 0)} B`)] : []),
      ...(sha256 ? [code(`SHA-256 ${sha256}`)] : []),
      ...(sm3 ? [code(`SM3     ${sm3}`)] : []),
    ]);
  sheet.heading('文件指纹（摘要）', sheet.heightOf(files[0] ?? []));
  for (const [position, lines] of files.entries()) sheet.row(`文件 ${position + 1}`, lines);
  if (digests.length > MAX_FILES)
    sheet.write([small(`另有 ${digests.length - MAX_FILES} 个文件，见证据包中的 manifest.json。`)]);
}

export function writeDetails(sheet: Sheet, certificate: Certificate, timeZone: string) {
  writeProof(sheet, certificate, timeZone);
  if (certificate.observations) {
    sheet.heading(OBSERVATIONS_TITLE.zh);
    for (const { result, zh } of certificate.observations) sheet.row(RESULT_TEXTS[result].zh, [small(zh)]);
  }
  if (certificate.claims) {
    sheet.heading(CLAIMS_TITLE.zh);
    for (const { label, value } of describeClaims(certificate.claims, timeZone))
      sheet.row(label.zh, [small(value.zh)]);
  }
  writeDigests(sheet, certificate);
}

function inEnglish(certificate: Certificate, timeZone: string): (string | false | undefined)[] {
  const { no, edition, holderName, actorName, onBehalfOf, source, finalUrl, method, proof, claims } =
    certificate;
  const { observations } = certificate;
  const once = (text: string) => (text.length > LONGEST_REPEATED ? 'as given above' : text);
  const holder = certificate.holderVerified ? holderName : `${holderName} (${NAME_UNVERIFIED.en})`;
  const outside = proof.outsideProofs.map(({ party, time }) => `${party}, ${formatInstant(time, timeZone)}`);
  const stated =
    claims && describeClaims(claims, timeZone).map(({ label, value }) => `${label.en}: ${value.en}`);
  return [
    `${certificate.platformName} certifies that ${holder} preserved the electronic data below on ${when(certificate.finishedAt, timeZone)}. ` +
      'It is sealed, and any later change can be found by its digests.',
    `Number: ${no}. Edition ${edition}. Check code: ${shortFingerprint(proof.manifestSha256)}, the start of the manifest's SHA-256.`,
    `Name, which the holder can change: ${printedName(certificate.name, source).en}`,
    source && `Source: ${once(source)}`,
    finalUrl && finalUrl !== source && `Final address: ${once(finalUrl)}`,
    actorName !== holderName && `Acted by: ${actorName}`,
    onBehalfOf && `On behalf of, by the holder's own claim: ${onBehalfOf}`,
    [
      TYPE_TEXTS[certificate.type].en,
      METHOD_TEXTS[method].en,
      ...(certificate.device === 'phone' ? [DEVICE_TEXTS.phone.en] : []),
      `Outcome: ${OUTCOME_TEXTS[certificate.outcome].en}.`,
    ].join('. '),
    pageCaution(certificate.page)?.en,
    certificate.warnings.map(({ en }) => en).join(' '),
    observations && [`${OBSERVATIONS_TITLE.en}:`, ...observations.map(({ en }) => en)].join(' '),
    ...(stated ? [`${CLAIMS_TITLE.en}:`, ...stated] : []),
    whoVouches(outside.length > 0 ? [outside.join('; ')] : []).en,
    outside.length > 0 && (lateNoticeOf(proof) ?? OWN_TIME_ONLY).en,
    `${METHOD_LIMIT_TEXTS[method].en} This is not a notarial certificate, which only a notary office issues. The log is a signed Merkle log, not a blockchain.`,
    "To check it, open verify.html in the evidence package, and compare the check code with the one on the platform's query page. " +
      "This file carries the platform's digital signature; a printout does not.",
  ];
}

/** It moves to a new page whole, so that no last line is left alone on one. */
export function writeEnglish(sheet: Sheet, certificate: Certificate, timeZone: string) {
  const paragraphs = inEnglish(certificate, timeZone).flatMap((text) => (text ? { text } : []));
  const gap = 3;
  sheet.reserve(sheet.heightOf(paragraphs, BODY_WIDTH) + gap * paragraphs.length + AROUND_ENGLISH);
  sheet.heading(TITLE.en);
  for (const paragraph of paragraphs) {
    sheet.write([paragraph]);
    sheet.doc.y += gap;
  }
}
