// Sums up the reports on several packages, such as a batch's.
import { pageCaution } from '#rules/evidence-texts';
import { fill, type Text } from '#rules/text';
import type { Manifest } from '../manifest';
import { worstOf, type Report, type Verdict } from './report';
import { VERDICT_TEXTS } from './texts';

export type NamedReport = Report & { name: string };

const TEXTS = {
  misnamed: { zh: '名实不符', en: 'Misnamed' },
  other: { zh: '文件名称是 {named}，内容却是 {no}。', en: 'It is named {named}, but holds {no}.' },
  repeated: { zh: '与前面的一个是同一份证据。', en: 'An earlier one holds the same evidence.' },
  partial: { zh: '取证不完整。', en: 'The capture is partial.' },
  errorPage: {
    zh: '网站返回的是错误页（HTTP {status}）。',
    en: 'The site answered with an error page (HTTP {status}).',
  },
} satisfies Record<string, Text>;

const NUMBER_IN_NAME = /YZ(-[0-9A-Z]{5}){4}/i;

/** What a reader must be told of a capture, however intact it is. */
export function cautionsOf({ outcome, source: { httpStatus = 0, page } }: Manifest): Text[] {
  return [
    outcome !== 'complete' && TEXTS.partial,
    httpStatus >= 400 ? fill(TEXTS.errorPage, { status: httpStatus }) : pageCaution(page),
  ].flatMap((text) => text || []);
}

function lineOf(report: NamedReport, earlier: NamedReport[]) {
  // Nothing that an altered package states is believed.
  const manifest = report.verdict === 'altered' ? undefined : report.manifest;
  const no = manifest?.no;
  const named = NUMBER_IN_NAME.exec(report.name)?.[0].toUpperCase();
  // If the file is named after other evidence, that evidence has not been checked.
  const other = named && no && named !== no && fill(TEXTS.other, { named, no });
  const cautions = [
    other,
    no && earlier.some((one) => one.manifest?.no === no) && TEXTS.repeated,
    manifest && cautionsOf(manifest),
  ].flatMap((text) => text || []);
  const verdict: Verdict = other ? 'unreadable' : report.verdict;
  return { report, no, cautions, verdict, title: other ? TEXTS.misnamed : VERDICT_TEXTS[verdict].title };
}

export function sumUp(reports: NamedReport[]) {
  const lines = reports.map((report, position) => lineOf(report, reports.slice(0, position)));
  return {
    lines,
    verified: lines.filter(({ verdict }) => verdict === 'verified').length,
    verdict: worstOf(lines.map(({ verdict }) => verdict)),
  };
}
