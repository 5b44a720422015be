// What the platform says of its own part in a capture that the holder's browser supplied.
import type { CaptureResult } from '#capture';
import { HIDDEN_TOKEN, type HostLook, type Visit } from '#capture/holder';
import type { Observation, ObservationResult } from '#generated/types';
import { PAGE_TEXTS } from '#rules/evidence-texts';
import { plainLine, truncate } from '#rules/format';
import { fill, type Text, type TextValues } from '#rules/text';
import { beijingTime } from '../../time';

const TEXTS = {
  code: {
    zh: '平台于北京时间 {time} 发出一次性校验码，上传的内容中带有该码，因此是此后打包的。这不证明页面是何时加载的。',
    en: 'The platform issued a one-time code at {time}, Beijing time. The upload holds it, and so was packed later. That does not show when the page was loaded.',
  },
  noCode: {
    zh: '上传的内容中没有平台的一次性校验码，其取得时间可能早得多。',
    en: "The upload holds no one-time code of the platform's, and may have been made much earlier.",
  },
  otherCode: {
    zh: '上传的内容中的校验码不是平台为这次取证发出的，或已超过 90 天。',
    en: 'The code in the upload is not one that the platform issued for this capture, or is over 90 days old.',
  },
  arrival: {
    zh: '平台于北京时间 {time} 收到全部内容。',
    en: 'The platform had received all of it by {time}, Beijing time.',
  },
  host: {
    zh: '平台于北京时间 {time} 自行查询并连接了 {host}，其地址为 {addresses}。',
    en: 'At {time}, Beijing time, the platform itself looked up and reached {host}, at {addresses}.',
  },
  noHost: { zh: '平台未能连接 {host}。', en: 'The platform could not reach {host}.' },
  certificate: {
    zh: '平台看到的网站证书由 {issuer} 签发给 {subject}，{verdict}。',
    en: 'The certificate that the platform saw was issued by {issuer} to {subject}, and {verdict}.',
  },
  valid: { zh: '验证通过', en: 'is valid' },
  invalid: { zh: '未通过验证', en: 'is not valid' },
  sameIssuer: {
    zh: '网站证书的签发者与平台所见相同。',
    en: "The site's certificate has the issuer that the platform saw.",
  },
  otherIssuer: {
    zh: '持有人的浏览器看到的网站证书由“{issuer}”签发，与平台所见不同（代理、安全软件或不同的节点都会如此）。',
    en: 'The holder got a certificate from "{issuer}", and the platform one from another issuer. A proxy, a security program or another server of the site can cause that.',
  },
  shortened: {
    zh: '网址中有参数被当作令牌留在了持有人的浏览器中。平台访问的是去掉这些参数后的网址，得到的可能是另一个页面。',
    en: "Some of the address's parameters stayed in the holder's browser, as tokens. The platform visited the address without them, which may be another page.",
  },
  noVisit: {
    zh: '平台自己未能打开该网址，无法比对内容。',
    en: 'The platform could not open the address itself, so the content was not compared.',
  },
  otherPage: {
    zh: '平台在未登录状态下访问该网址，得到的是：{page}，无法比对内容。',
    en: 'Signed out, the platform got this at the address: {page}. So the content was not compared.',
  },
  otherState: {
    zh: '平台在未登录状态下访问该网址，得到的是：{page}，与持有人所见不同。',
    en: 'Signed out, the platform got this at the address: {page}, unlike the holder.',
  },
  bothGone: {
    zh: '平台在未登录状态下访问该网址，网站同样提示内容已删除或下架。',
    en: 'Signed out, the platform too was told that the content is deleted or delisted.',
  },
  same: {
    zh: '据扩展程序所读，{what}与平台未登录访问时相同。',
    en: '{what}, as the extension read it, is what the platform saw signed out.',
  },
  other: {
    zh: '{what}是“{theirs}”，平台未登录访问时是“{ours}”。',
    en: '{what} is "{theirs}", and the platform saw "{ours}" signed out.',
  },
  unread: {
    zh: '{what}没有比对：并非两边都能读出。',
    en: '{what} was not compared, because one side gave none.',
  },
  title: { zh: '页面上的标题', en: 'The title on the page' },
  tabTitle: { zh: '浏览器标签页上的标题', en: "The title on the browser's tab" },
  price: { zh: '页面上的价格', en: 'The price on the page' },
  samePictures: {
    zh: '据扩展程序所读，{count} 张主要图片与平台未登录访问时取得的文件相同。',
    en: 'The main pictures ({count}), as the extension read them, are the very files that the platform got signed out.',
  },
  otherPictures: {
    zh: '{count} 张主要图片中，有 {missing} 张不在平台未登录访问时取得的文件中（尺寸或格式不同也会如此）。',
    en: 'Of the main pictures ({count}), {missing} were not among the files that the platform got signed out. Another size or format also causes that.',
  },
} satisfies Record<string, Text>;

const observe = (
  code: string,
  result: ObservationResult,
  text: Text,
  values: TextValues = {},
): Observation => {
  const { zh, en } = fill(text, values);
  return { code, result, zh: plainLine(zh), en: plainLine(en) };
};
const quoted = (text: string) => truncate(text, 60);

export function observeArrival(
  visit: Visit,
  issued: { code: string | null; createdAt: Date },
  arrivedAt: Date,
) {
  const code = !visit.code
    ? observe('code', 'notChecked', TEXTS.noCode)
    : visit.code === issued.code
      ? observe('code', 'noted', TEXTS.code, { time: beijingTime(issued.createdAt) })
      : observe('code', 'differs', TEXTS.otherCode);
  return [code, observe('arrival', 'noted', TEXTS.arrival, { time: beijingTime(arrivedAt) })];
}

export function observeHost(
  visit: Visit,
  { at, host, addresses, connectedTo, certificate }: HostLook,
): Observation[] {
  if (!connectedTo) return [observe('host', 'noted', TEXTS.noHost, { host })];
  const all = (addresses.length > 0 ? addresses : [connectedTo]).slice(0, 8).join(', ');
  const reached = observe('host', 'noted', TEXTS.host, {
    time: beijingTime(new Date(at)),
    host,
    addresses: all,
  });
  if (!certificate) return [reached];
  const { issuer, subject, validated } = certificate;
  const values = {
    issuer: quoted(issuer),
    subject: quoted(subject),
    verdict: validated ? TEXTS.valid : TEXTS.invalid,
  };
  const { origin } = new URL(visit.finalUrl);
  const theirs = visit.exchanges.find(
    ({ url, response }) => response?.securityDetails && new URL(url).origin === origin,
  )?.response?.securityDetails;
  const compared =
    theirs &&
    (theirs.issuer === issuer
      ? observe('issuer', 'agrees', TEXTS.sameIssuer)
      : observe('issuer', 'differs', TEXTS.otherIssuer, { issuer: quoted(theirs.issuer) }));
  return [
    reached,
    observe('certificate', 'noted', TEXTS.certificate, values),
    ...(compared ? [compared] : []),
  ];
}

export const observeAddress = ({ finalUrl }: Visit) =>
  finalUrl.includes(HIDDEN_TOKEN) ? [observe('ownVisit', 'noted', TEXTS.shortened)] : [];

type Seen = Pick<CaptureResult, 'page' | 'title' | 'shown'>;

function compare(
  code: 'title' | 'tabTitle' | 'price',
  theirs: string | undefined,
  ours: string | undefined,
): Observation[] {
  const what = TEXTS[code];
  if (!theirs && !ours) return [];
  if (!theirs || !ours) return [observe(code, 'notChecked', TEXTS.unread, { what })];
  if (theirs === ours) return [observe(code, 'agrees', TEXTS.same, { what })];
  return [observe(code, 'differs', TEXTS.other, { what, theirs: quoted(theirs), ours: quoted(ours) })];
}

function comparePictures(theirs: string[] = [], ours: string[] = []): Observation[] {
  const [count, missing] = [theirs.length, theirs.filter((digest) => !ours.includes(digest)).length];
  if (count === 0) return [];
  return missing === 0
    ? [observe('pictures', 'agrees', TEXTS.samePictures, { count })]
    : [observe('pictures', 'differs', TEXTS.otherPictures, { count, missing })];
}

/** `ours` is the platform's own capture of the address, if it got one. */
export function observeContent(theirs: Seen, ours: Seen | undefined): Observation[] {
  if (!ours?.page) return [observe('ownVisit', 'notChecked', TEXTS.noVisit)];
  const page = PAGE_TEXTS[ours.page];
  if (ours.page === 'gone' && theirs.page === 'gone') return [observe('ownVisit', 'agrees', TEXTS.bothGone)];
  // Many sites answer "not found" to whoever is not signed in, so that alone contradicts nothing.
  if (ours.page !== 'content') return [observe('ownVisit', 'notChecked', TEXTS.otherPage, { page })];
  if (theirs.page !== 'content') return [observe('ownVisit', 'differs', TEXTS.otherState, { page })];
  const titles = compare('title', theirs.shown?.title, ours.shown?.title);
  return [
    ...(titles.length > 0 ? titles : compare('tabTitle', theirs.title, ours.title)),
    ...compare('price', theirs.shown?.price, ours.shown?.price),
    ...comparePictures(theirs.shown?.pictures, ours.shown?.pictures),
  ];
}
