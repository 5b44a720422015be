import { PageText, type Area, type Found, type TextRun } from './page-text';

/** Buttons, links and badges that stand beside the name of a shop or an account. */
const BESIDE = [
  '进店(?:逛逛|看看)?|进入(?:店铺|旺铺)|逛逛?店铺?|查看店铺|店铺首页|全部[商宝][品贝]|[+＋]? ?(?:已|加)?(?:关注|收藏|订阅)(?:店铺|本店|[他她]|TA)?',
  '(?:联系|在线)(?:客服|卖家|商家)|和我联系|客服|[发]?私信|发消息|更多|查看资质|营业执照',
  '(?:visit|view) (?:the )?(?:store|shop)|(?:un)?follow(?:ing)?|subscribe|contact(?: seller)?|message',
].join('|');
const BADGES = '自营|天猫|企业|品牌|官方|认证|已认证|金牌卖家|原创|作者|UP主|V|Lv\\.? ?\\d+|verified';
const TRAILING = new RegExp(String.raw`(?:(?:(?<![a-z])(?:${BESIDE}))|\([\d,.]+\)|[\s>›»→▾▼∨⌄|·•])+$`, 'i');
const NOT_A_NAME = new RegExp(
  String.raw`^(?:${BADGES}|[^\p{L}]*|[\d.]+ ?[分年]|.*(?:粉丝|followers|subscribers))$`,
  'iu',
);
/** What else stands in such a box, or in a bar of buttons. */
const OTHER_WORDS =
  /[，。：:%¥￥$]|\d[万+]|^(店铺|首页|购物车|分享|举报|登录|注册|推荐|精选|直播|消息|自营)$|[描述服务物流评分好]{2}|购买|购物车|拼单|\b(items|feedback|cart|buy)\b/i;
const MAX_LENGTH = 60;
const MAX_BOX_LENGTH = 160;

/** A name without what stands beside it. Of several links, or of a link beside plain text, it is the first. */
export function bareName({ value, runs }: Found): Found | undefined {
  const trim = (text: string) => text.slice(0, 200).replace(TRAILING, '').replace(/^@\s*/, '');
  const inValue = runs.filter(({ text }) => runs.length === 1 || value.includes(text));
  const parts = (inValue.length > 0 ? inValue : runs.slice(-1)).filter(
    ({ text }) => !NOT_A_NAME.test(trim(text)),
  );
  const controlOf = (run?: TextRun) => run?.areas.find(({ names }) => /^(a|button)\b/.test(names));
  const [first] = parts;
  const end = parts.findIndex(
    (run) =>
      run !== first &&
      (run.gap !== '' || controlOf(run) !== controlOf(first) || run.fontSize !== first?.fontSize),
  );
  const own = parts.slice(0, end < 0 ? undefined : end);
  const { text } = new PageText(own);
  const name = trim(value.length < text.length ? value : text);
  return name && name.length <= MAX_LENGTH ? { value: name, words: text, runs: own } : undefined;
}

/** The smallest box around each such button that holds more words. */
export const boxesAround = (page: PageText, button: RegExp): Area[] =>
  page.runs
    .filter(({ text }) => button.test(text))
    .flatMap(({ areas }) => areas.find(({ runs }) => runs.some((run) => nameIn(run))) ?? [])
    .filter(({ length }) => length <= MAX_BOX_LENGTH);

/** A box with a button to follow or to visit is headed by the name: its first words in the largest type. */
export function namesIn(boxes: Area[]): Found[] {
  return boxes.flatMap(({ runs }) => {
    const names = runs.flatMap((run) => nameIn(run) ?? []);
    const sizeOf = (name: Found) => name.runs[0]?.fontSize ?? 0;
    const largest = Math.max(...names.map(sizeOf));
    return names.find((name) => sizeOf(name) === largest) ?? [];
  });
}

/** The name that a run could be. */
export function nameIn(run: TextRun): Found | undefined {
  const isHeading = run.areas.some(({ names }) => /^h1\b/.test(names));
  const isOther = isHeading || run.text.length > MAX_LENGTH || OTHER_WORDS.test(run.text);
  return isOther ? undefined : bareName({ value: run.text, words: run.text, runs: [run] });
}
