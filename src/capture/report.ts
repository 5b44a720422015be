import { isSampleUrl } from '#rules/sample';
import { fill } from '#rules/text';
import { PHONE_NOTE } from './browser/device';
import { forHosts } from './browser/environment';
import { extractedOf } from './derived/derived';
import { targetOf } from './guard/policy';
import { CREDENTIALS_NOTE } from './network/credentials';
import { header, type Exchange } from './network/exchange';
import { BODIES_NOTE, describeExchange, describeTls } from './network/report';
import { mainExchange, navigations, summarisePage, type Run } from './run/run';
import { COPY_CUT_NOTE, FONT_NOTE, NOT_OPENED_NOTE, REPORT_FORMAT } from './shared/report-notes';
import { oneLine } from './shared/warnings';

export type CaptureReport = ReturnType<typeof buildReport>;

const SAMPLE_NOTE = {
  zh: '这是随产品附带的示例页面，由平台自身提供，未经过任何网络。',
  en: 'This is the sample page bundled with the product. The platform served it itself, with no network.',
};
const SIGN_IN_NOTE = {
  zh: '浏览器不是全新的：它借用了持有人在过程取证 {no} 中的登录状态（Cookie 和网站存储）。',
  en: 'The browser was not fresh: it was lent the cookies and site storage of the sign-in that the holder made in the recording {no}.',
};
const OPENED_NOTE = {
  zh: '平台先记录了未经操作的页面，再展开其中折叠、分页或隐藏的内容。展开后的每个状态另存为截图和文字。',
  en: 'The platform first recorded the page untouched, and then opened its folded, paged and hidden content. Each opened state has screenshots and a text of its own.',
};
const TIMERS_NOTE = {
  zh: '记录时页面仍有循环或较晚才触发的定时器，此后的变化未保存。',
  en: 'The page still had repeating or far-off timers when it was recorded. Later changes are not preserved.',
};
const FETCHED_NOTE = {
  zh: '浏览器没有完整读取的视频、音频或 PDF，由平台随后用相同的浏览器标识和 Cookie 另行下载。',
  en: 'Video, audio or a PDF that the browser had not read whole was then fetched by the platform, with the same user agent and cookies.',
};

const EMBEDDED_NOTE = {
  zh: '页面内嵌的 PDF 已另存为完整文件，截图中只有其当时显示的部分。',
  en: 'Each PDF that the page embeds is preserved as a whole file. The screenshots have only the part that showed.',
};
const MOVED_ON_NOTE = {
  zh: '第一个视频结束后播放器换了另一个视频，二者均已保存。前者可能是广告，后者也可能是推荐内容。',
  en: 'The player went on to another video after the first, and both were taken. The first may be an advertisement, or the next a recommendation.',
};
const REMUXED_NOTE = {
  zh: '可播放的文件由平台将网站的片段合并而成，未重新编码。原始片段保存在网页存档中。',
  en: "The platform made the playable file by joining the site's segments, without encoding them anew. The segments are in the archive as they came.",
};

export function buildReport(run: Run, outcome: 'complete' | 'partial', finishedAt: Date) {
  const { guard, log } = run;
  const summary = summarisePage(run);
  const extracted = extractedOf(run.derived);
  const bundledSample = guard.servedSample && isSampleUrl(summary.finalUrl ?? '');
  return {
    format: REPORT_FORMAT,
    url: run.request.url,
    ...summary,
    bundledSample,
    outcome,
    warnings: run.warnings.all,
    notes: [
      ...(bundledSample ? [SAMPLE_NOTE] : []),
      ...(run.request.signIn
        ? [fill(SIGN_IN_NOTE, { no: run.request.signIn.recording }), CREDENTIALS_NOTE]
        : []),
      ...(run.states.length > 0 ? [OPENED_NOTE] : []),
      ...(run.request.open === false ? [NOT_OPENED_NOTE] : []),
      ...(run.tab.device.isPhone ? [PHONE_NOTE] : []),
      ...(run.settled?.notAwaited || run.settled?.awaited ? [TIMERS_NOTE] : []),
      ...(run.recorder.exchanges.some(({ byPlatform }) => byPlatform) ? [FETCHED_NOTE] : []),
      ...(run.derived.media.some(({ files }) => files.some(({ made }) => made !== 'original'))
        ? [REMUXED_NOTE]
        : []),
      ...(run.derived.playerMovedOn ? [MOVED_ON_NOTE] : []),
      ...(run.downloads.some(({ embedded }) => embedded) ? [EMBEDDED_NOTE] : []),
      ...(run.copy?.leftOut ? [fill(COPY_CUT_NOTE, run.copy)] : []),
      ...(extracted?.substituteFont ? [FONT_NOTE] : []),
      BODIES_NOTE,
    ],
    appLink: log.appLink && oneLine(log.appLink, 2_000),
    requestedBy: run.request.requestedBy,
    signInOf: run.request.signIn?.recording,
    startedAt: run.startedAt.toISOString(),
    finishedAt: finishedAt.toISOString(),
    limits: run.settings.limits,
    cleanliness: describeCleanliness(run),
    redirects: navigations(run).map((hop, index, chain) => ({
      at: hop.startedAt.toISOString(),
      url: hop.url,
      status: hop.response?.status,
      reachedBy: describeCause(run, hop, chain[index - 1]),
    })),
    tls: describeTls(run.recorder.exchanges, log.certificates),
    network: {
      bytesReceived: guard.bytesReceived,
      hosts: [...guard.hosts.values()],
      refusedAsUnrequested: [...guard.unrequested],
    },
    steps: run.steps,
    actions: log.actions,
    dialogs: log.dialogs,
    screenshots: run.tiles,
    opening: run.request.open === false ? 'off' : run.request.signIn ? 'strict' : 'on',
    states: [firstState(run), ...run.states],
    unopened: run.unopened,
    frames: run.frames.map(({ file, frame }) => ({ file, url: frame.url })),
    lists: run.lists.map(({ file, area, rows }) => ({ file, area, rows: rows.length })),
    copy: run.copy,
    downloads: run.downloads,
    media: run.derived.media,
    derived: { extracted, linked: run.derived.linked },
    requests: run.recorder.exchanges.map(describeExchange),
  };
}

const firstState = ({ tiles, workspace }: Run) => ({
  untouched: true,
  screenshots: tiles.filter(({ state }) => !state).map(({ file }) => file),
  text: workspace.files.find(({ name }) => name === 'text.txt')?.name,
});

function describeCleanliness(run: Run) {
  if (!run.environment) return null;
  return {
    ...forHosts(run.environment, [targetOf(run.url), ...run.guard.hosts.values()]),
    clock: {
      ...run.environment.clock,
      siteDateHeader: header(mainExchange(run)?.response?.headers, 'date') ?? null,
    },
  };
}

function describeCause({ log }: Run, hop: Exchange, previous: Exchange | undefined): string {
  if (!previous) return 'request';
  if (previous.state === 'redirected') return 'httpRedirect';
  return log.navigationReasons.get(hop.url) ?? 'unknown';
}
