import { SETTINGS } from '../../src/server/config';

/** Blanks every setting, so that no test can reach the developer's own data folder, database or proxy. */
export const NO_SETTINGS = Object.fromEntries(
  Object.keys(SETTINGS.shape)
    .filter((name) => name !== 'YINZHENG_CHROMIUM')
    .map((name) => [name, '']),
);
