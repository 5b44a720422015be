// The cases that this browser has sent. Signing out forgets them, like all else in local storage.
import { withStorage } from '../../../preferences';

const KEY = 'sentCases';

export function sentCases(): { token: string; at: string }[] {
  const lines = withStorage((storage) => storage.getItem(KEY))?.matchAll(/^([\w-]+) (\S+)$/gm) ?? [];
  return [...lines].map(([, token = '', at = '']) => ({ token, at }));
}

const saveCases = (cases: ReturnType<typeof sentCases>) =>
  withStorage((storage) => storage.setItem(KEY, cases.map(({ token, at }) => `${token} ${at}`).join('\n')));

export const rememberCase = (token: string) =>
  saveCases([{ token, at: new Date().toISOString() }, ...sentCases()]);

export const forgetCase = (token: string) => saveCases(sentCases().filter((one) => one.token !== token));
