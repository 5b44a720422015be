import { compact, maskMiddle } from './format';

const digitsOf = (typed: string) => compact(typed).replace(/[().]/g, '');

/** The eleven digits of a mainland mobile number. Undefined if it is not one. */
export const readPhone = (typed: string): string | undefined =>
  /^(?:\+86|0086|86)?(1[3-9]\d{9})$/.exec(digitsOf(typed))?.[1];

/** For a parcel: also a landline with its area code, or a number abroad. */
export function readContactPhone(typed: string): string | undefined {
  const digits = digitsOf(typed).replace(/^(\+|00)860?(?!1[3-9])/, '0');
  return readPhone(typed) ?? /^(0[1-9]\d{8,10}|\+(?!86)[1-9]\d{6,14})$/.exec(digits)?.[0];
}

export const maskPhone = (phone: string) => maskMiddle(phone, 3, 4);
