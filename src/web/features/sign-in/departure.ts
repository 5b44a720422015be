import type { OutsideLink } from '#generated/types';

const KEY = 'thirdParty';

/** What the provider's answer is for, which this tab remembers while it is away. */
export interface Departure {
  intent: 'signIn' | 'bindThirdParty' | 'rebindThirdParty';
  to?: string | null;
}

export function leaveFor({ url }: OutsideLink, departure: Departure) {
  sessionStorage.setItem(KEY, JSON.stringify(departure));
  location.assign(url);
}

export const lastDeparture = () =>
  JSON.parse(sessionStorage.getItem(KEY) ?? '{"intent":"signIn"}') as Departure;
