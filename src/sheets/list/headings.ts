export type Field = 'link' | 'name' | 'label' | 'remark' | 'case' | 'client';

export interface Heading {
  field: Field;
  /** The word alone, as in the template. */
  isExact: boolean;
  /** Decides between columns with the same field. */
  rank: number;
}

const WORDS: [Field, string][] = [
  [
    'link',
    '链接|鏈接|连接|連結|鏈結|网址|網址|(?:链接|网页|页面|网站|url)地址|urls?|uri|(?:hyper)?links?|web ?address|website',
  ],
  ['name', '名称|名稱|标题|標題|品名|name|title'],
  ['label', '标签|標籤|labels?|tags?'],
  ['case', '案件|案件名称|案件名稱|案号|案號|case|case name'],
  ['client', '客户|客戶|客户名称|客戶名稱|委托人|委託人|client|client name'],
  ['remark', '备注|備註|说明|說明|remarks?|notes?|comments?'],
];
const PATTERNS = WORDS.map(([field, words]) => ({
  field,
  exact: new RegExp(`^(?:${words})$`),
  ending: new RegExp(`(?:${words})$`),
}));

const ACCUSED = /侵权|侵權|取证|取證|证据|infring|accused|evidence/;
const THE_THING = /商品|产品|宝贝|作品|视频|文章|笔记|网页|页面|product|item|listing|page|video|post/;
const SOMETHING_ELSE =
  /店铺|店鋪|卖家|商家|公司|作者|主页|原[创作文告]|正[版品]|权利|图|shop|store|seller|author|original|image|photo/;

function rankOf(words: string, isExact: boolean): number {
  if (isExact) return 4;
  if (SOMETHING_ELSE.test(words)) return ACCUSED.test(words) ? 1 : 0;
  if (ACCUSED.test(words)) return 3;
  return THE_THING.test(words) ? 2 : 1;
}

/** What a heading such as "侵权链接（必填）", "Product_URL" or "链接 Link" stands for. */
export function readHeading(text: string): Heading | undefined {
  if (text.length > 60 || /:\/|\w\.\w/.test(text)) return undefined;
  const whole = text.normalize('NFKC').toLowerCase();
  const words = whole
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
    .replace(/[^\p{L}]+/gu, ' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .trim();
  const parts = words.split(/ (?=\p{Script=Han})|(?<=\p{Script=Han}) ?(?=[a-z])/u);
  const exact = PATTERNS.find(({ exact }) => parts.every((part) => exact.test(part)));
  const match = exact ?? PATTERNS.find(({ ending }) => parts.some((part) => ending.test(part)));
  if (!match) return undefined;
  const isExact = exact !== undefined;
  return { field: match.field, isExact, rank: rankOf(whole, isExact && !SOMETHING_ELSE.test(whole)) };
}
