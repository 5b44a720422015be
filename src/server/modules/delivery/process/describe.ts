import type { Method } from '#generated/types';
import type { Manifest } from '#proof';
import { shortFingerprint } from '#rules/digest';
import { METHOD_TEXTS, NAME_UNVERIFIED, pageCaution } from '#rules/evidence-texts';
import type { RemoteAction } from '#rules/remote-browser';
import { describeEnvironment } from './environment';
import { notable, quoted, seen, timeOf, type Finding, type Topic } from './findings';
import { describeNetwork } from './network';
import type { Report } from './report';
import { stepsOfCapture, stepsOfRecording, type Steps } from './steps';

/** How one capture or recording came about, in Chinese and in Beijing time. */
export interface ProcessStatement extends Steps {
  no: string;
  platformName: string;
  facts: Topic[];
  checks: Topic[];
  /** The report's own remarks on how to read the evidence. */
  notes: string[];
}

function describeOutcome({ outcome, warnings, source }: Manifest): Finding[] {
  const caution = pageCaution(source.page);
  return [
    outcome === 'complete' ? seen('平台未发现缺漏。') : notable('本次取证不完整。'),
    ...[...(caution ? [caution] : []), ...warnings].map(({ zh }) => notable(quoted(zh))),
  ];
}

function describeFacts(manifest: Manifest, manifestSha256: string): Topic[] {
  const { no, holder, actor, source, times } = manifest;
  const { url, finalUrl } = source;
  const people =
    holder.name +
    (holder.nameVerified ? '' : `（${NAME_UNVERIFIED.zh}）`) +
    (actor.name === holder.name ? '' : `，操作人：${actor.name}`);
  const facts: [string, string | undefined][] = [
    ['保全编号', `${no}，核对码 ${shortFingerprint(manifestSha256)}`],
    ['持有人', people],
    ['网址', url && quoted(url)],
    ['最终网址', finalUrl && finalUrl !== url ? quoted(finalUrl) : undefined],
    [
      '时间和方式',
      `${timeOf(times.startedAt)} 至 ${timeOf(times.finishedAt)}，${METHOD_TEXTS[source.method as Method].zh}。`,
    ],
  ];
  return [
    ...facts.flatMap(([label, text]) => (text ? [{ label, findings: [seen(text)] }] : [])),
    { label: '取证结果', findings: describeOutcome(manifest) },
  ];
}

interface Sealed {
  manifest: Manifest;
  manifestSha256: string;
  report?: Report;
  log?: RemoteAction[];
  /** For evidence whose content the party keeps back. A step's detail can be a note, an address or a control's words. */
  withoutDetails?: boolean;
}

export function statementOf({
  manifest,
  manifestSha256,
  report = {},
  log,
  withoutDetails,
}: Sealed): ProcessStatement {
  const { method, url, finalUrl } = manifest.source;
  const shown = log?.filter(({ action }) => action === 'page').map(({ detail }) => detail) ?? [];
  const told = <Action extends { detail?: string }>(actions: Action[] | undefined) =>
    actions?.map((action) => (withoutDetails && action.detail ? { ...action, detail: '略' } : action));
  const { steps, stepNotes } =
    method === 'remoteBrowser'
      ? stepsOfRecording(told(log))
      : stepsOfCapture({ ...report, actions: told(report.actions) });
  return {
    no: manifest.no,
    platformName: manifest.platform.name,
    facts: describeFacts(manifest, manifestSha256),
    checks: [...describeEnvironment(report), ...describeNetwork(report, [url, finalUrl, ...shown])],
    steps,
    stepNotes: withoutDetails
      ? [...stepNotes, '提交人遮盖了这份证据或未附原件，各步骤所涉的文字和网址从略。']
      : stepNotes,
    notes: report.notes?.map(({ zh }) => zh) ?? [],
  };
}
