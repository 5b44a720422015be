// What was done, in the order of time.
import { describeAction } from '#rules/capture-actions';
import { formatDuration } from '#rules/format';
import { REMOTE_ACTION_TEXTS, type RemoteAction } from '#rules/remote-browser';
import { quoted } from './findings';
import type { Report } from './report';

export interface Step {
  at: string;
  what: string;
  result: string;
  standsOut?: boolean;
}

export interface Steps {
  steps: Step[];
  /** What the list leaves out. */
  stepNotes: string[];
}

const MOST_ACTIONS = 40;
const MOST_LOGGED = 200;

const RESULTS: Partial<Record<string, string>> = { done: '已执行', warned: '已执行，有缺漏', failed: '失败' };

const leftOut = (count: number, what: string) => (count > 0 ? [`另有 ${count} ${what}。`] : []);

export function stepsOfCapture({ steps: all, actions = [] }: Report): Steps {
  if (!all) return { steps: [], stepNotes: ['未记录：封存的报告中没有步骤。'] };
  const skipped = all.filter(({ result }) => result === 'skipped').map(({ title }) => title.zh);
  const performed = all
    .filter(({ result }) => result !== 'skipped')
    .map(({ title, startedAt, milliseconds, result, error }) => ({
      at: startedAt,
      what: error ? `${title.zh}（程序报告：${quoted(error)}）` : title.zh,
      result: `${RESULTS[result] ?? result}，用时 ${(milliseconds / 1000).toFixed(2)} 秒`,
      standsOut: result !== 'done',
    }));
  const acted = actions.slice(0, MOST_ACTIONS).map(({ at, action, detail }) => ({
    at,
    what: describeAction({ action, detail: quoted(detail) }).zh,
    result: '平台对页面的操作',
  }));
  return {
    steps: [...performed, ...acted].sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    stepNotes: [
      ...(skipped.length > 0 ? [`未执行（不适用，或条件不具备）：${skipped.join('、')}。`] : []),
      ...leftOut(actions.length - acted.length, '次对页面的操作，见封存的报告'),
    ],
  };
}

const GESTURES: RemoteAction['action'][] = [
  'click',
  'rightClick',
  'longPress',
  'drag',
  'scroll',
  'type',
  'enter',
];

/** A long recording keeps its pages, screenshots and downloads, and leaves out the gestures between them. */
export function stepsOfRecording(log: RemoteAction[] | undefined): Steps {
  if (!log) return { steps: [], stepNotes: ['未记录：没有封存操作记录。'] };
  const kept = log.length > MOST_LOGGED ? log.filter(({ action }) => !GESTURES.includes(action)) : log;
  const steps = kept.slice(0, MOST_LOGGED).map(({ at, seconds, action, detail }) => ({
    at,
    what: REMOTE_ACTION_TEXTS[action].zh + (detail ? `：${quoted(detail)}` : ''),
    result: seconds < 1 ? '录像开头' : `录像 ${formatDuration(Math.floor(seconds), 'zh')}处`,
  }));
  return {
    steps,
    stepNotes: [
      ...leftOut(log.length - kept.length, '次点击、滚动和输入，见封存的操作记录和录像'),
      ...leftOut(kept.length - steps.length, '个此后的步骤，见封存的操作记录和录像'),
    ],
  };
}
