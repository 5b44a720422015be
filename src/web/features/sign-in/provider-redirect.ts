import type { OutsideLink } from '#generated/types';

const KEY = 'thirdParty';

/** Why the user was sent to the provider. Kept in session storage until they return. */
export interface ProviderRedirect {
  intent: 'signIn' | 'bindThirdParty' | 'rebindThirdParty';
  to?: string | null;
}

export function redirectToProvider({ url }: OutsideLink, redirect: ProviderRedirect) {
  sessionStorage.setItem(KEY, JSON.stringify(redirect));
  location.assign(url);
}

export const lastRedirect = () =>
  JSON.parse(sessionStorage.getItem(KEY) ?? '{"intent":"signIn"}') as ProviderRedirect;
