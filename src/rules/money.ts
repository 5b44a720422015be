import { formatMoney } from './format';
import { fill, type Text } from './text';

/** Fen from yuan as people type them: `1,000`, `￥100`, `１２．５元`. Undefined for anything else, such as a third decimal. */
export function readYuan(typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace('。', '.');
  // A comma must group thousands, because in "1,50" it may be meant as the point.
  const [, whole, decimals = ''] =
    /^(?:¥|RMB|CNY)?\s*(\d{1,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d{1,2}))?\s*元?$/i.exec(text) ?? [];
  return whole === undefined ? undefined : Number(whole.replaceAll(',', '') + decimals.padEnd(2, '0'));
}

/** `1000.50`, for a provider or a form. */
export const plainYuan = (fen: number) => formatMoney(fen).replaceAll(',', '');

/** `¥1,000.50`, for people. */
export const formatYuan = (fen: number) => formatMoney(fen).replace(/^-?/, '$&¥');

export const MAX_AMOUNT = 100_000_000;

export const amountProblem = (least: number, most: number): Text =>
  fill(
    {
      zh: '请输入 {least} 至 {most} 的金额，最多两位小数。',
      en: 'Enter an amount from {least} to {most}, with at most two decimals.',
    },
    { least: formatYuan(least), most: formatYuan(most) },
  );

/** The page that pays an order by WeChat Pay, and to which WeChat returns. */
export const WECHAT_PAY_PAGE = '/accountSetting/costCenter/wePay';
