import { SITES } from '../sites';
import { PRIVATE_VALUE } from './breaks';
import type { LinkProblem } from './problems';

const APP_ONLY: [LinkProblem, RegExp][] = [
  ['miniProgram', /[#＃]小程序[:：]/],
  ['channels', /[#＃]视频号/],
  // Taobao changes the sign around its codes, but keeps to currency signs.
  ['appToken', /\p{Sc} ?(?:[a-z]{2}\d{3,4} )?(?=\d*[a-z])[a-z\d]{8,14}\p{Sc}/iu],
  [
    'appToken',
    /[淘京吱]口令|(复制|復制|複製|覆置).{0,20}(打开|打開).{0,6}(淘宝|淘寶|天猫|京东|抖音|快手|拼多多|tao)/i,
  ],
];

/** What kind of share text this is, given that it holds no address. */
export const appOnlyKind = (text: string): LinkProblem | undefined =>
  APP_ONLY.find(([, pattern]) => pattern.test(text))?.[0];

/** The line of advice that some apps put under the link. */
export const isShareAdvice = (line: string): boolean =>
  /^(点击链接|(长按|先)?复制(此|本|这|后|一下|口令|文案|链接)).{0,30}(打开|查看|看看)/.test(line) &&
  !/\p{Sc}/u.test(line);

const APP_NAMES = new Set([...SITES.map(({ name }) => name.zh), '快手极速版', '抖音极速版', '闲鱼']);

/**
 * Taobao and JD put their own name in 【】 and the title in 「」; the others put the title in 【】.
 * People put a sender or a password in them too, which must not become the name on a certificate.
 */
export function titleOf(text: string): string | undefined {
  const brackets = [/「([^「」]+)」/g, /【((?:[^【】]|【[^【】]*】){1,300})】/g];
  return brackets
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(([, title = '']) => title.replace(/\s*[-|]\s*(哔哩哔哩|小红书).*$/, '').trim())
    .find((title) => title && !APP_NAMES.has(title) && !title.includes('://') && !PRIVATE_VALUE.test(title));
}
