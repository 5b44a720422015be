import { compact } from './format';

const CHARACTERS = '0123456789ABCDEFGHJKLMNPQRTUWXY';

/** Reads a unified social credit code. Undefined if it is wrong. */
export function readCreditCode(typed: string): string | undefined {
  const code = compact(typed);
  const values = [...code].map((character) => CHARACTERS.indexOf(character));
  if (values.length !== 18 || values.includes(-1) || values[0] === 0) return undefined;
  const sum = values.slice(0, 17).reduce((total, value, index) => total + value * (3 ** index % 31), 0);
  return (31 - (sum % 31)) % 31 === values[17] ? code : undefined;
}
