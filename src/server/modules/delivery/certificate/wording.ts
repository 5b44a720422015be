// What page one says. It is for a judge, so it is in Chinese, in Beijing time and without jargon.
import type { Certificate } from '#generated/types';
import { shortFingerprint } from '#rules/digest';
import {
  DEVICE_TEXTS,
  METHOD_LIMIT_TEXTS,
  METHOD_TEXTS,
  NAME_UNVERIFIED,
  pageCaution,
  TYPE_TEXTS,
} from '#rules/evidence-texts';
import { attempt } from '#rules/attempt';
import { truncate } from '#rules/format';
import { lateNoticeOf } from '#rules/outside-texts';
import { printedName } from '../../../pdf/names';
import type { Line } from '../../../pdf/sheet';
import { beijingTime } from '../../../time';

export type Row = [label: string, lines: Line[]];

export const TITLE = { zh: '电子数据保全证书', en: 'Certificate of Electronic Data Preservation' };

const SEE_LATER = '（全文见续页）';

export const large = (text: string): Line => ({ text, style: 'large' });
const warning = (text: string): Line => ({ text, style: 'largeWarning' });
const code = (text: string): Line => ({ text, style: 'largeCode' });

export const dayOf = (instant: string) =>
  beijingTime(new Date(instant)).replace(/(\d+)-0?(\d+)-0?(\d+) .*/, '$1年$2月$3日');
const timeOf = (instant: string) => `${dayOf(instant)}${beijingTime(new Date(instant)).slice(10)}`;

/** Shortens each text that is longer than the limit, and keeps it whole for the later pages. */
class Abridger {
  readonly continued = new Map<string, string>();

  constructor(private readonly limit: number) {}

  text(label: string, text: string) {
    if ([...text].length <= this.limit) return text;
    this.continued.set(label, text);
    return (this.limit > 0 ? truncate(text, this.limit) : '') + SEE_LATER;
  }

  /** A part of a link could pass for the link, so only its host is given. Its letters are half as wide. */
  link(label: string, link: string) {
    const host = attempt(() => new URL(link).host);
    if (!host) return this.text(label, link);
    if (link.length <= 2 * this.limit) return link;
    this.continued.set(label, link);
    return (host.length <= 2 * this.limit ? `${host} 上的网址` : '') + SEE_LATER;
  }
}

function cautionsOf({ outcome, page, warnings, method }: Certificate, abridge: Abridger): Line[] {
  const reasons = abridge.text('取证提示', warnings.map(({ zh }) => zh).join(''));
  return [
    method === 'bundledSample' ? '这是示例页面，不是真实网站的证据。' : '',
    pageCaution(page)?.zh ?? '',
    (outcome === 'complete' ? '' : '本次取证不完整。') + reasons,
  ].flatMap((text) => (text ? warning(text) : []));
}

function vouchersOf({ proof }: Certificate, abridge: Abridger): Line[] {
  const [earliest] = proof.outsideProofs.map(({ time }) => time).sort();
  if (!earliest) return [large('没有独立第三方作证，以上内容和时间仅由本平台证明。')];
  const parties = abridge.text('作证方', proof.independentParties.join('、'));
  const late = lateNoticeOf(proof);
  return [
    large(`本平台，以及独立的 ${parties}。最早的独立证明只表明本记录在 ${timeOf(earliest)} 已经存在。`),
    ...(late ? [warning(late.zh)] : []),
  ];
}

/** What was only noted stands on the later pages. */
function comparisonsOf({ observations = [] }: Certificate, abridge: Abridger): Row[] {
  const compared = observations.filter(({ result }) => result !== 'noted');
  if (compared.length === 0) return [];
  const style = compared.every(({ result }) => result === 'agrees') ? large : warning;
  return [['平台核对', [style(abridge.text('平台核对', compared.map(({ zh }) => zh).join('')))]]];
}

function rowsOf(certificate: Certificate, abridge: Abridger): Row[] {
  const { source, finalUrl, actorName, holderName, onBehalfOf, digests, proof } = certificate;
  const name = printedName(certificate.name, source).zh;
  const [file] = digests.length === 1 ? digests : [];
  const fileDigest = file?.sha256 ?? file?.sm3;
  const row = (label: string, value: string | false | undefined, word: (value: string) => Line): Row[] =>
    value ? [[label, [word(value)]]] : [];
  const isFile = certificate.method === 'upload' || certificate.method === 'device';
  return [
    ...row('证据名称', name, (it) => large(`${abridge.text('证据名称', it)}（名称可由持有人修改）`)),
    ...row('来源', source, (it) =>
      large(
        abridge.link('来源', it) + (isFile && digests.length > 1 ? `（共 ${digests.length} 个文件）` : ''),
      ),
    ),
    ...row('跳转至', finalUrl !== source && finalUrl, (it) => large(abridge.link('跳转至', it))),
    ...row('操作人', actorName !== holderName && actorName, (it) => large(abridge.text('操作人', it))),
    ...row('代表', onBehalfOf, (it) => large(`${abridge.text('代表', it)}（持有人自述）`)),
    ...comparisonsOf(certificate, abridge),
    ...row('文件指纹', fileDigest, code),
    ['证据指纹', [code(proof.manifestSha256)]],
    ['核对码', [{ text: shortFingerprint(proof.manifestSha256), style: 'section' }]],
    ['由谁作证', vouchersOf(certificate, abridge)],
  ];
}

/** With a limit of 0, nothing is left whose length a user or a site decides. */
export function wordFirstPage(certificate: Certificate, limit: number) {
  const { holderVerified, finishedAt, type, method, device, queryUrl } = certificate;
  const abridge = new Abridger(limit);
  const holder =
    abridge.text('持有人', certificate.holderName) + (holderVerified ? '' : `（${NAME_UNVERIFIED.zh}）`);
  const how = METHOD_TEXTS[method].zh + (device === 'phone' ? `（${DEVICE_TEXTS.phone.zh}）` : '');
  return {
    issuer: abridge.text('出证平台', certificate.platformName),
    sentence:
      `兹证明：${holder}于北京时间 ${timeOf(finishedAt)}，通过本平台保全了下列电子数据（${TYPE_TEXTS[type].zh}）。` +
      `取得方式：${how}。该数据已经封存，此后如有改动，可凭下列指纹发现。`,
    cautions: cautionsOf(certificate, abridge),
    rows: rowsOf(certificate, abridge),
    limits: `${METHOD_LIMIT_TEXTS[method].zh}本证书不是公证书。`,
    check:
      '双击证据包中的 verify.html，按提示检查。再' +
      (queryUrl ? '扫描左侧的二维码' : '到本平台的查询页输入保全编号') +
      '，确认两处的核对码都与本证书相同。本证书的电子版带有平台的电子签名，打印件不含签名。',
    continued: abridge.continued,
  };
}

export type Wording = ReturnType<typeof wordFirstPage>;
