import type { Dictionary } from '#generated/types';
import { call } from '../api/client';
import { notaryId, setNotaryId } from '../api/session';
import { createStore } from '../store';

const SESSION_PLATFORM = 'sessionPlatform';

function restore(): Dictionary | undefined {
  try {
    const saved = JSON.parse(sessionStorage.getItem(SESSION_PLATFORM) ?? '') as Dictionary;
    return saved.frontPlatformInfo.basicInfo.notaryId === notaryId() ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** The platform dictionary. A reload shows the saved one at once, and fetches it again. */
export const platform = createStore(restore());

export async function loadPlatform() {
  const dictionary = await call('getDictionary', {}, { background: true });
  sessionStorage.setItem(SESSION_PLATFORM, JSON.stringify(dictionary));
  setNotaryId(dictionary.frontPlatformInfo.basicInfo.notaryId);
  platform.set(dictionary);
  return dictionary;
}

/** The root layout shows no page until the dictionary is there. */
export function usePlatform() {
  const dictionary = platform.useValue();
  if (!dictionary) throw new Error('The platform dictionary has not been loaded');
  const { basicInfo, chain, files } = dictionary.frontPlatformInfo;
  return { ...basicInfo, ...chain, files, contact: dictionary.notary.info, service: dictionary.service };
}
