// The state of the machine and the browser before the page was opened.
import { formatDuration } from '#rules/format';
import { notable, NOT_RECORDED, firstFew, seen, timeOf, type Finding, type Topic } from './findings';
import type { Cleanliness, Report } from './report';

/** Sites' clocks and caches are often a little off. */
const USUAL_DRIFT_SECONDS = 300;

function describeMachine({ system, browser, product }: Cleanliness): Finding[] {
  const { width, height } = browser.viewport;
  const device = browser.device === 'desktop' ? '桌面窗口' : '模拟的手机（并非真实手机），屏幕';
  return [
    seen(
      `平台的服务器：${system.name} ${system.release}（${system.architecture}），取证程序 ${product.name} ${product.version}。` +
        `浏览器：${browser.version}，${device} ${width}×${height}。`,
    ),
  ];
}

function describeProfile({ profile }: Cleanliness, { signInOf }: Report): Finding[] {
  const { cookies, originsWithStorage, cache } = profile;
  const visited = profile.history.filter((url) => url !== 'about:blank').length;
  const counts =
    `访问前有 Cookie ${cookies} 个、存有数据的网站 ${originsWithStorage} 个、浏览历史 ${visited} 条；` +
    `缓存${cache === 'disabled' ? '设为关闭' : '未关闭'}。`;
  if (signInOf)
    return [notable(`浏览器不是全新的：借用了持有人在过程取证 ${signInOf} 中的登录状态。${counts}`)];
  return cookies + originsWithStorage + visited > 0
    ? [notable(`浏览器中已有数据。${counts}`)]
    : [seen(`为本次取证新建。${counts}`)];
}

function describeHostsFile({ hostsFile: { entries } }: Cleanliness): Finding[] {
  if (!entries) return [notable('未能读取 hosts 文件，无法说明域名是否被指向别处。')];
  if (entries.length === 0) return [seen('已读取，其中没有把所访问的域名指向特定地址的条目。')];
  return firstFew(
    entries.map(({ address, names }) => notable(`有相关条目：${names.join('、')} 被指向 ${address}。`)),
  );
}

const describeProxy = ({ proxy: { upstream } }: Cleanliness): Finding[] => [
  upstream
    ? notable(`经代理服务器 ${upstream} 访问。平台未检查该代理是否如实转发。`)
    : seen('未设置外部代理，也不使用系统的代理设置；访问只经过平台内置的出口检查。'),
];

function describeClock({ clock }: Cleanliness, { redirects, bundledSample }: Report): Finding[] {
  const own = `服务器的系统时钟，检查时为 ${timeOf(clock.time)}。未检查它是否与标准时间同步。`;
  const stated = Date.parse(clock.siteDateHeader ?? '');
  const askedAt = Date.parse(redirects?.at(-1)?.at ?? '');
  // The sample's answer comes from the same clock.
  if (bundledSample || Number.isNaN(stated - askedAt)) return [seen(`${own}未与网站的时间对照。`)];
  // The header counts whole seconds.
  const drift = Math.abs(stated / 1000 - Math.floor(askedAt / 1000));
  const gap = drift < 1 ? '不到1秒' : formatDuration(drift, 'zh');
  const compared = `网站答复中自报的时间为 ${timeOf(stated)}，与平台发出请求的时间相差${gap}。`;
  return drift > USUAL_DRIFT_SECONDS
    ? [seen(own), notable(`${compared}可能是某一方的时钟不准，或答复来自网站的缓存。`)]
    : [seen(own + compared)];
}

const TOPICS: [label: string, describe: (setting: Cleanliness, report: Report) => Finding[]][] = [
  ['取证环境', describeMachine],
  ['浏览器状态', describeProfile],
  ['hosts 文件', describeHostsFile],
  ['代理', describeProxy],
  ['时钟', describeClock],
];

export const describeEnvironment = (report: Report): Topic[] =>
  TOPICS.map(([label, describe]) => ({
    label,
    findings: report.cleanliness ? describe(report.cleanliness, report) : NOT_RECORDED,
  }));
