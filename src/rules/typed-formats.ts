import { attempt } from './attempt';
import { compact } from './format';
import { readIdentityNumber } from './identity-number';
import { SITE_PATH } from './pages';
import { readContactPhone, readPhone } from './phone';
import type { Text } from './text';

export interface TypedFormat {
  /** The value as it is stored and compared. Undefined if it is wrong. */
  read(typed: string): string | undefined;
  problem: Text;
}

const plain = (typed: string) => typed.normalize('NFKC').trim();

function readNewPassword(typed: string): string | undefined {
  const characters = [...typed.normalize('NFKC')];
  const isWeak = characters.length < 8 || new Set(characters).size < 5 || /^\d+$/.test(characters.join(''));
  return isWeak ? undefined : typed;
}

function readWebAddress(typed: string): string | undefined {
  const text = typed.trim();
  const url = /^https?:\/\/\S+$/i.test(text) ? attempt(() => new URL(text)) : undefined;
  return url?.username || url?.password ? undefined : url?.href;
}

const CREDIT_CODE_CHARACTERS = '0123456789ABCDEFGHJKLMNPQRTUWXY';

/** Reads a unified social credit code. Undefined if it is wrong. */
function readCreditCode(typed: string): string | undefined {
  const code = compact(typed);
  const values = [...code].map((character) => CREDIT_CODE_CHARACTERS.indexOf(character));
  if (values.length !== 18 || values.includes(-1) || values[0] === 0) return undefined;
  const sum = values.slice(0, 17).reduce((total, value, index) => total + value * (3 ** index % 31), 0);
  return (31 - (sum % 31)) % 31 === values[17] ? code : undefined;
}

/** The contract's formats for values that people type. The server and the forms both go by these. */
export const TYPED_FORMATS = {
  phone: {
    read: readPhone,
    problem: { zh: '请输入 11 位中国大陆手机号。', en: 'Enter a mainland mobile number of 11 digits.' },
  },
  contactPhone: {
    read: readContactPhone,
    problem: {
      zh: '请输入手机号，或带区号的固定电话。',
      en: 'Enter a mobile number, or a landline with its area code.',
    },
  },
  digits: {
    read: (typed) => /^\d{6}$/.exec(compact(typed))?.[0],
    problem: { zh: '验证码是 6 位数字。', en: 'A code has six digits.' },
  },
  identityNumber: {
    read: (typed) => readIdentityNumber(typed)?.number,
    problem: {
      zh: '身份证号有误，请核对位数、出生日期和最后一位。',
      en: 'This identity number is wrong. Check its length, its date of birth and its last character.',
    },
  },
  creditCode: {
    read: readCreditCode,
    problem: {
      zh: '统一社会信用代码有误，请对照营业执照核对 18 位字符。',
      en: 'This credit code is wrong. Check its 18 characters against the licence.',
    },
  },
  newPassword: {
    read: readNewPassword,
    problem: {
      zh: '密码至少 8 位，不能全是数字，且至少含 5 种不同字符。',
      en: 'Use at least 8 characters, 5 of them different, and not only digits.',
    },
  },
  emailAddress: {
    read: (typed) => /^[\w.+'-]+@([a-z\d-]+\.)+[a-z\d-]{2,}$/.exec(plain(typed).toLowerCase())?.[0],
    problem: { zh: '请输入一个邮箱地址。', en: 'Enter one e-mail address.' },
  },
  webAddress: {
    read: readWebAddress,
    problem: {
      zh: '请输入以 http:// 或 https:// 开头、不含用户名和密码的网址。',
      en: 'Enter an address that starts with http:// or https://, without a user name or password.',
    },
  },
  siteLink: {
    read: (typed) => (SITE_PATH.test(typed.trim()) ? typed.trim() : readWebAddress(typed)),
    problem: {
      zh: '请输入以 / 开头的本站路径，或以 https:// 开头的网址。',
      en: 'Enter a path of this site that starts with /, or an address that starts with https://.',
    },
  },
  invoiceNumber: {
    read: (typed) => /^(\d{20}|\d{8})$/.exec(compact(typed))?.[0],
    problem: {
      zh: '发票号码是 20 位数字（旧版为 8 位）。',
      en: 'An invoice number has 20 digits, or 8 if it is of the older kind.',
    },
  },
  platformId: {
    read: (typed) => /^[a-z\d][a-z\d-]*$/.exec(plain(typed).toLowerCase())?.[0],
    problem: { zh: '只能使用字母、数字和连字符。', en: 'Use only letters, digits and hyphens.' },
  },
} satisfies Record<string, TypedFormat>;

export const typedFormat = (name: unknown) => (TYPED_FORMATS as Record<string, TypedFormat>)[String(name)];
