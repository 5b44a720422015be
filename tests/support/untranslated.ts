import { enums } from '../../generated/enums';

const CODES = new Set(Object.values(enums).flat());
/** The page of form templates tells the operator of these slots. */
const SLOTS_EXPLAINED = /\{applicant\}.*\{(purpose|holder)\}/;
const UNFILLED = /\{\w+\}|\bundefined\b|\bNaN\b|\[object |Invalid Date/;

/** Runs of the other language. In Chinese a lone word is usually a name, such as Excel, so it takes two. */
const FOREIGN = { en: /\p{Script=Han}+/gu, zh: /\b[A-Za-z][a-z]+(?: [a-z]+)+|^[A-Z][a-z]{2,}$/g };

/** Names and quotations that are the same in both languages. */
const KEPT = new Set([
  '中文',
  'English',
  '印证',
  '印',
  '证',
  'Yinzheng',
  'Webhook',
  'yinzheng device bind',
  '某某证字',
  '某某证字第',
  '号',
]);

/** The texts of a page that are a raw code, an unfilled slot, or in the other language without coming from the data. */
export function untranslated(texts, language, data) {
  const isForeign = (text) =>
    text.match(FOREIGN[language])?.some((run) => !KEPT.has(run) && !data.includes(run));
  const isCode = (text) => CODES.has(text) && !data.includes(`"loginName":"${text}"`);
  return texts
    .map((text) => text.trim())
    .filter((text) => isCode(text) || UNFILLED.test(text.replace(SLOTS_EXPLAINED, '')) || isForeign(text))
    .map((text) => `untranslated: ${text.slice(0, 120)}`);
}
