import type { BundleFileRole } from '#generated/types';
import type { Text } from '#rules/text';

export const VIEW_TEXTS = {
  shared: { zh: '分享的证据册', en: 'A shared court bundle' },
  contents: { zh: '证据目录', en: 'Exhibits' },
  exhibit: { zh: '证据 {number}：{name}', en: 'Exhibit {number}: {name}' },
  page: { zh: '第 {number} 页', en: 'Page {number}' },
  pages: { zh: '第 {first}–{last} 页', en: 'Pages {first}–{last}' },
  pageOf: { zh: '第 {number} 页，共 {pages} 页', en: 'Page {number} of {pages}' },
  jump: { zh: '跳到证据', en: 'Go to an exhibit' },
  jumpToPage: { zh: '页码', en: 'Page' },
  toTop: { zh: '回到顶部', en: 'Back to the top' },
  noPicture: { zh: '此页未能加载，点击重试', en: 'This page did not load. Try again' },
  play: { zh: '播放 {name}', en: 'Play {name}' },
  files: { zh: '单独下载文件', en: 'Download single files' },
  downloadAll: { zh: '下载全部（ZIP）', en: 'Download all (ZIP)' },
  edition: { zh: '第 {edition} 版', en: 'Edition {edition}' },
  number: { zh: '证据册编号', en: 'Bundle number' },
  fingerprint: { zh: '核对码', en: 'Check code' },
  summary: {
    zh: '本证据册第 {edition} 版于北京时间 {time} 生成，共 {exhibits} 份证据、{pages} 页，已由本平台签名并记入公开日志。',
    en: 'Edition {edition} was built at {time} Beijing time, with {exhibits} {exhibits, plural, one {exhibit} other {exhibits}} on {pages} {pages, plural, one {page} other {pages}}. This platform signed it and entered it in its public log.',
  },
  vouched: {
    zh: '为其中保全记录的时间作证的第三方：{parties}。',
    en: 'Outside parties that vouch for the time of its records: {parties}.',
  },
  unvouched: {
    zh: '另有 {count} 份记录的时间只有本平台作证。',
    en: 'For {count} {count, plural, one {record} other {records}}, only this platform vouches for the time.',
  },
  onlyPlatform: {
    zh: '没有第三方为其中记录的时间作证，只有本平台作证。',
    en: 'No outside party vouches for the time of its records. Only this platform does.',
  },
  ownStatement: {
    zh: '以上是本平台自己的陈述，本页未作独立核验，也不证明证据内容属实。如需自行核验，请下载全部，解压后打开“打开查看.html”，并比对核对码。',
    en: "This is the platform's own statement. This page checks nothing independently, and does not show that what the exhibits say is true. To check for yourself, download all, open the viewer in it, and compare the check code.",
  },
  later: {
    zh: '提交人此后又生成了新的一版。本页显示的仍是分享的这一版。',
    en: 'A later edition has been built since. This page still shows the one that was shared.',
  },
  lookUp: { zh: '查看公开记录', en: 'See the public record' },
  until: { zh: '本链接有效至北京时间 {time}。', en: 'This link works until {time} Beijing time.' },
} satisfies Record<string, Text>;

export const FILE_GROUPS: { title: Text; roles: BundleFileRole[] }[] = [
  {
    title: { zh: '证据目录和证据册', en: 'The list and the volumes' },
    roles: ['list', 'volume', 'comparison'],
  },
  {
    title: { zh: '每份证据的 PDF（用于网上立案）', en: "Each exhibit's PDF, for a court's upload form" },
    roles: ['exhibit'],
  },
  { title: { zh: '刻录光盘的文件', en: 'Files for the disc' }, roles: ['disc'] },
  {
    title: { zh: '说明和其他文书', en: 'Statements and other documents' },
    roles: ['statement', 'guide', 'declaration', 'document'],
  },
];
