import { compact } from './format';

const WEIGHTS = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2];
const CHECK_CHARACTERS = '10X98765432';

export interface Identity {
  /** As it is printed on the card. */
  number: string;
  /** `YYYY-MM-DD`. */
  birthday: string;
  gender: 'male' | 'female';
}

function hasRightCheck(number: string): boolean {
  const sum = WEIGHTS.reduce((total, weight, index) => total + weight * Number(number[index]), 0);
  return CHECK_CHARACTERS[sum % 11] === number[17];
}

/** Reads a resident identity number of 18 characters, or a legacy one of 15. Undefined if it is wrong. */
export function readIdentityNumber(input: string): Identity | undefined {
  const typed = compact(input);
  const isLegacy = /^\d{15}$/.test(typed);
  if (!isLegacy && !(/^\d{17}[\dX]$/.test(typed) && hasRightCheck(typed))) return undefined;

  const number = isLegacy ? `${typed.slice(0, 6)}19${typed.slice(6)}` : typed;
  const birthday = `${number.slice(6, 10)}-${number.slice(10, 12)}-${number.slice(12, 14)}`;
  // A date such as 30 February rolls over instead of failing.
  if (new Date(birthday).toJSON()?.slice(0, 10) !== birthday) return undefined;
  // The check digit lets about one mistyped year in eleven through.
  if (birthday < '1900' || new Date(birthday) > new Date()) return undefined;
  return { number: typed, birthday, gender: Number(number[16]) % 2 === 1 ? 'male' : 'female' };
}
