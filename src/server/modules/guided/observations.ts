// What the check found, in the words that are sealed. Those that are not `noted` go on the certificate's first page.
import type { Scan } from '#capture';
import type { GuidedVerdict, Observation, ObservationResult } from '#generated/types';
import { inBeijing } from '#rules/format';
import { checklistOf, PHASE_TEXTS, printedCode, SCENE_TEXTS } from '#rules/guided';
import { fill, inEachLocale, type Text, type TextValues } from '#rules/text';
import { compareClocks, REACH_SECONDS, TOLERANCE_SECONDS, type Found } from './search';
import type { Code, GuidedRow, Received } from './tables';

const TEXTS = {
  window: {
    zh: '录像完成于北京时间 {from} 至 {until} 之间。',
    en: 'The recording was finished between {from} and {until}, Beijing time.',
  },
  arrival: {
    zh: '平台于北京时间 {until} 收齐全部文件。',
    en: 'The platform had all of it at {until}, Beijing time.',
  },
  lengthFits: {
    zh: '全长 {whole}，其中 {from} 至 {to} 的时长与平台时钟相符。{besides}',
    en: "Of its {whole}, the stretch from {from} to {to} is as long as the platform's clock says. {besides}",
  },
  notScreenshots: { zh: '所附截图不在核对之列。', en: 'The check does not cover the screenshots.' },
  mostlyOutside: {
    zh: '大部分画面不在两个校验码之间，未经核对。',
    en: 'Most of it lies outside the two codes, and was not checked.',
  },
  lengthDiffers: {
    zh: '两个校验码之间，录像为 {video} 秒，平台时钟为 {clock} 秒，录像可能被暂停、剪辑或变速。',
    en: "Between its codes, the recording lasts {video} s and the platform's clock ran {clock} s. It may have been paused, cut or changed in speed.",
  },
  lengths: {
    zh: '两个校验码之间，录像为 {video} 秒，平台时钟为 {clock} 秒，容许相差 {tolerance} 秒。此段之外的画面未经核对；等长的替换无法由此发现。',
    en: "Between its codes, the recording lasts {video} s and the platform's clock ran {clock} s. They may differ by {tolerance} s. Nothing outside that stretch was compared, and a replacement of equal length would not show.",
  },
  seen: {
    zh: '{phase} {code} 于北京时间 {issuedAt} 发出，见于录像 {at}。',
    en: '{phase} {code} was issued at {issuedAt}, Beijing time, and shows at {at}.',
  },
  noOpening: { zh: '录像{reach}中未找到开始码。', en: 'No opening code was found in {reach}the recording.' },
  noClosing: { zh: '录像{reach}中未找到结束码。', en: 'No closing code was found in {reach}the recording.' },
  first: {
    zh: '的前 {minutes} 分钟',
    en: 'the first {minutes} {minutes, plural, one {minute} other {minutes}} of ',
  },
  last: {
    zh: '的最后 {minutes} 分钟',
    en: 'the last {minutes} {minutes, plural, one {minute} other {minutes}} of ',
  },
  foreignCode: {
    zh: '录像中有不属于本次取证的校验码（{code}）。',
    en: 'It shows a code that was not issued for this recording ({code}).',
  },
  notDecoded: {
    zh: '平台未能读取录像，校验码未核对，请人工比对所列的校验码。',
    en: 'The platform could not read the recording, so its codes were not checked. Compare the listed codes by eye.',
  },
  issued: {
    zh: '供人工比对的{phase}（北京时间）：{codes}。共发出 {count} 个，全部列于 recording.json。',
    en: '{phase}s to compare by eye, in Beijing time: {codes}. recording.json lists all {count}.',
  },
  noneIssued: { zh: '本次取证没有申请过{phase}。', en: '{phase}: none was asked for.' },
  screenshots: {
    zh: '{count} 张截图没有校验码，只表明其在上传时已存在；顺序由持有人排定，截取时间和有无遗漏未核对。',
    en: "{count} {count, plural, one {screenshot} other {screenshots}}, with no code. This shows only that they existed at the upload. Their order is the holder's, and their time and completeness were not checked.",
  },
  checklist: {
    zh: '场景：{scene}。持有人自述已完成（平台未核对）：{done}。未勾选：{left}。',
    en: 'Scene: {scene}. The holder says, unchecked, that these were done: {done}. Not ticked: {left}.',
  },
  none: { zh: '无', en: 'none' },
  laterUpload: {
    zh: '这是同一组校验码下的第 {count} 次提交，之前的提交已另行封存。',
    en: 'This is upload {count} with these codes. Each earlier one was sealed apart.',
  },
} satisfies Record<string, Text>;

type Key = keyof typeof TEXTS;

const observe = (code: Key, result: ObservationResult, values: TextValues = {}): Observation => ({
  code,
  result,
  ...fill(TEXTS[code], values),
});

const timeOf = (instant: Date) => inBeijing(instant.toISOString());
const positionOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** Printed times have no fractions, so the upper end is rounded up to stay true. */
const windowEndOf = ({ at }: Received) => timeOf(new Date(Math.ceil(Date.parse(at) / 1000) * 1000));

/** Starting and stopping the recorder may take this long. */
const USUAL_ENDS_SECONDS = 30;

/** Codes further apart than this belong to different showings of the page. */
const SHOWING_GAP_MS = 5000;
const PRINTED = { showings: 4, codes: 4 };

/** A recording most surely holds the last opening codes of a showing, and the first closing codes. */
function codesToCompare(issued: Code[], phase: Code['phase']): Observation {
  const all = issued.filter((one) => one.phase === phase);
  if (all.length === 0) return observe('noneIssued', 'noted', { phase: PHASE_TEXTS[phase] });
  const starts = all.flatMap(({ issuedAt }, at) =>
    +issuedAt - +(all[at - 1]?.issuedAt ?? 0) > SHOWING_GAP_MS ? at : [],
  );
  const codes = starts
    .map((start, at) => all.slice(start, starts[at + 1]))
    .slice(-PRINTED.showings)
    .flatMap((showing) =>
      phase === 'opening' ? showing.slice(-PRINTED.codes) : showing.slice(0, PRINTED.codes),
    )
    .map(({ code, issuedAt }) => `${printedCode(code)} (${timeOf(issuedAt)})`);
  return observe('issued', 'noted', {
    phase: PHASE_TEXTS[phase],
    codes: codes.join(', '),
    count: all.length,
  });
}

/** The newest code in the video: the file cannot have been finished before it existed. */
export const earliestFinish = ({ sightings }: Found) => sightings.at(-1)?.issuedAt;

function observeVideo(scan: Scan<Found>, issued: Code[], received: Received): Observation[] {
  if ('problem' in scan)
    return [
      observe('notDecoded', 'notChecked'),
      { code: 'problem', result: 'noted', ...scan.problem },
      codesToCompare(issued, 'opening'),
      codesToCompare(issued, 'closing'),
    ];
  const { opening, closing, length } = compareClocks(scan.found);
  const from = earliestFinish(scan.found);
  const [foreign] = scan.found.foreign;
  const reach = (end: Text) =>
    scan.seconds > REACH_SECONDS ? fill(end, { minutes: REACH_SECONDS / 60 }) : '';
  const lengths = length && { video: length.videoSeconds.toFixed(1), clock: length.clockSeconds.toFixed(1) };
  // The newest is named too, since the window begins with it.
  const seen = [...new Set([opening, closing, scan.found.sightings.at(-1)])].flatMap((one) => one ?? []);
  return [
    from &&
      observe('window', length?.fits ? 'agrees' : 'noted', {
        from: timeOf(from),
        until: windowEndOf(received),
      }),
    !opening && observe('noOpening', 'differs', { reach: reach(TEXTS.first) }),
    !closing && observe('noClosing', 'differs', { reach: reach(TEXTS.last) }),
    length?.fits === false && observe('lengthDiffers', 'differs', lengths),
    // Beside both of its own codes, another is most likely an old tab in the browser.
    foreign && observe('foreignCode', length ? 'noted' : 'differs', { code: printedCode(foreign) }),
    ...(length?.fits
      ? [
          observe('lengthFits', 'agrees', {
            whole: positionOf(scan.seconds),
            from: positionOf(opening.seconds),
            to: positionOf(closing.seconds),
            besides: received.screenshots.length > 0 ? TEXTS.notScreenshots : '',
          }),
          scan.seconds - length.videoSeconds > Math.max(USUAL_ENDS_SECONDS, length.videoSeconds) &&
            observe('mostlyOutside', 'notChecked'),
          observe('lengths', 'noted', { ...lengths, tolerance: TOLERANCE_SECONDS }),
        ]
      : []),
    ...seen.map(({ phase, code, issuedAt, seconds }) =>
      observe('seen', 'noted', {
        phase: PHASE_TEXTS[phase],
        code: printedCode(code),
        issuedAt: timeOf(issuedAt),
        at: positionOf(seconds),
      }),
    ),
    !opening && codesToCompare(issued, 'opening'),
    !closing && codesToCompare(issued, 'closing'),
  ].flatMap((one) => one || []);
}

function observeChecklist({ scene, ticked }: GuidedRow) {
  const listOf = (isTicked: boolean) => {
    const steps = checklistOf(scene).filter(({ key }) => ticked.includes(key) === isTicked);
    const listed = inEachLocale((locale) => steps.map((step, at) => `(${at + 1}) ${step[locale]}`).join(' '));
    return steps.length > 0 ? listed : TEXTS.none;
  };
  return observe('checklist', 'noted', {
    scene: SCENE_TEXTS[scene],
    done: listOf(true),
    left: listOf(false),
  });
}

export function observationsOf(row: GuidedRow, received: Received, issued: Code[], scan?: Scan<Found>) {
  const ofVideo = scan ? observeVideo(scan, issued, received) : [];
  const count = received.screenshots.length;
  const uploads = row.uploadDigests.length;
  const results = ofVideo.map(({ result }) => result);
  const verdict: GuidedVerdict =
    (['differs', 'notChecked', 'agrees'] as const).find((one) => results.includes(one)) ?? 'notChecked';
  const observations = [
    ...ofVideo,
    // Screenshots take nothing from a video that agrees, whose own words say that they are not covered.
    ...(count > 0 ? [observe('screenshots', verdict === 'agrees' ? 'noted' : 'notChecked', { count })] : []),
    observe('arrival', 'noted', { until: inBeijing(received.at) }),
    ...(uploads > 1 ? [observe('laterUpload', 'noted', { count: uploads })] : []),
    observeChecklist(row),
  ];
  return { verdict, observations };
}
