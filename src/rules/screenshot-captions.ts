import { describeAction } from './capture-actions';
import { formatInstant, inBeijing } from './format';
import { fill, inEachLocale, type Text } from './text';

/** The parts of a sealed report.json that say what each screenshot and text shows. */
export interface ReportOfFiles {
  format: string;
  screenshots?: { file: string; area?: string; overlaysHidden?: boolean; note?: string; at?: string }[];
  /** The first is the untouched page, and has no `kind`. */
  states?: { kind?: string; control?: string; at?: string; screenshots: string[]; text?: string }[];
}

/** The `area` of the picture of a holder's window, where they had scrolled it to. */
export const AS_SEEN_AREA = 'as the holder saw it';

const CAPTIONS = {
  asSeen: { zh: '点击保全时窗口中的画面', en: 'The window when the holder asked for the capture' },
  untouched: { zh: '未经操作的页面', en: 'The page, untouched' },
  opened: { zh: '{action}（{time}）', en: '{action} ({time})' },
  taken: { zh: '{note}（北京时间 {time}）', en: '{note} ({time}, Beijing time)' },
  noNote: { zh: '未加说明的截图', en: 'A screenshot without a note' },
  area: { zh: '内部滚动区域 {number}（展开）', en: 'Inner scroll area {number}, unrolled' },
  behind: { zh: '隐藏浮层后的页面', en: 'The page with its overlays hidden' },
  areaBehind: {
    zh: '隐藏浮层后的内部滚动区域 {number}',
    en: 'Inner scroll area {number}, with overlays hidden',
  },
};

/** Which state of the page a file shows, if the page was opened. */
function stateCaption(
  { states = [] }: Partial<ReportOfFiles> = {},
  name: string,
  timeZone?: string,
): Text | undefined {
  const state = states.find(({ screenshots, text }) => text === name || screenshots.includes(name));
  if (!state || states.length === 1) return undefined;
  const { kind: action, control: detail = '', at } = state;
  return action
    ? fill(CAPTIONS.opened, { action: describeAction({ action, detail }), time: formatInstant(at, timeZone) })
    : CAPTIONS.untouched;
}

/** Captions for screenshots of something other than the page itself, so that they are not mistaken for it. */
function areaCaption(report: ReportOfFiles | undefined, name: string): Text | undefined {
  const {
    area = '',
    overlaysHidden,
    note,
    at,
  } = report?.screenshots?.find(({ file }) => file === name) ?? {};
  if (at && report?.format.startsWith('yinzheng-recording'))
    return fill(CAPTIONS.taken, { note: note || CAPTIONS.noNote, time: inBeijing(at) });
  if (area === AS_SEEN_AREA) return CAPTIONS.asSeen;
  const number = /^\d+/.exec(area)?.[0];
  if (number) return fill(overlaysHidden ? CAPTIONS.areaBehind : CAPTIONS.area, { number });
  return overlaysHidden ? CAPTIONS.behind : undefined;
}

export function captionOf(report: ReportOfFiles | undefined, name: string, timeZone?: string) {
  const [state, area] = [stateCaption(report, name, timeZone), areaCaption(report, name)];
  return state && area ? inEachLocale((locale) => `${state[locale]} · ${area[locale]}`) : (state ?? area);
}
