// Debian's Chromium without its windows, which loads a page for about half the CPU. Tests use it where it is installed.
import { existsSync } from 'node:fs';

export const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';

/** Settings that choose it, unless the user has chosen a browser. */
export const QUICK_BROWSER =
  !process.env.YINZHENG_CHROMIUM && existsSync(HEADLESS_SHELL) ? { YINZHENG_CHROMIUM: HEADLESS_SHELL } : {};
