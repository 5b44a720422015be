import { TYPED_FORMATS } from '#rules/typed-formats';
import { ifAgreed, sharedDepth, type Found, type View } from '../derived/page-text';
import { ownText } from './offer';

const spaced = (...labels: string[]) => labels.map((label) => [...label].join(' ?')).join('|');
const COMPANY = `(?:企业|公司|单位|经营者|主体|市场主体|商家|字号)(?:名称|全称)|${spaced('名称', '公司名')}|(?:business|company|legal) name`;
const CODE = String.raw`(?:统一社会信用代码|社会信用代码|信用代码|(?:营业执照|企业)?注册号|营业执照号码?|credit code)(?:[/（(][一-龥/]{2,12}[)）]?)?`;
const ADDRESS = `(?:注册|公司|企业|经营|登记|营业执照)(?:地址|住所)|经营场所|营业场所|${spaced('住所', '地址')}|(?:business|registered) address`;
const ABOUT_LICENCE =
  /营业执照|工商|[商企][家业]资质|经营者|信用代码|business (licen[cs]e|registration)|seller information/gi;
/** A product's details name its maker with the same labels. */
const ABOUT_MAKER = /生产|制造|厂[名址]|委托|manufactur/i;
const MAX_BOX_LENGTH = 1_500;

/** The company on a licence, with its credit code and address. Undefined if the page names none, or several. */
export function readLicence({ text: page, kind }: View) {
  const text = ownText(page);
  const signs = text.matches(ABOUT_LICENCE).flatMap(({ runs }) => runs.slice(0, 1));
  /** Elsewhere than on a licence's own page, it must stand in a box that says what it is. */
  const isOnLicence = ({ runs: [run] }: Found) => {
    const box = run?.areas.find(({ runs }) => signs.some((sign) => runs.includes(sign)));
    const saysSo =
      box &&
      box.length <= MAX_BOX_LENGTH &&
      !box.runs.some(({ text }) => ABOUT_MAKER.test(text) && text.length < 12);
    return kind === 'licence' || saysSo === true;
  };
  const companies = text
    .labelled(COMPANY)
    .filter(({ value }) =>
      /公司|[厂店行社部馆坊]$|中心|工作室|合伙|个体|\b(ltd|limited|inc|llc|gmbh|co)\b/i.test(value),
    )
    .filter((found) => isOnLicence(found) || (kind === 'hoverCard' && /^(企业|公司)/.test(found.words)));
  const codes = text.labelled(CODE).flatMap((found) => {
    const written = /^[\da-z□ -]{18,24}/i.exec(found.value)?.[0] ?? '';
    // A wrong check character means that it is misread, or false.
    const value = written.includes('□') ? written : TYPED_FORMATS.creditCode.read(written);
    return value && isOnLicence(found) ? { ...found, value } : [];
  });
  const [company, creditCode] = [ifAgreed(companies), ifAgreed(codes)];
  const anchor = (company ?? creditCode)?.runs[0];
  if (!anchor || (companies.length > 0 && !company)) return undefined;
  const isBeside = ({ runs: [run] }: Found) =>
    kind === 'licence' || (run?.areas.at(-sharedDepth(run, anchor))?.length ?? Infinity) <= MAX_BOX_LENGTH;
  const addresses = text.labelled(ADDRESS).filter((found) => found.value.length >= 6 && isBeside(found));
  const registered = addresses.filter(({ words }) => /^(注册|登记|住 ?所|registered)/i.test(words));
  return { company, creditCode, companyAddress: ifAgreed(registered) ?? ifAgreed(addresses) };
}
