import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findChromium } from '#capture';

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'yinzheng-find-'));
});
afterEach(() => rmSync(root, { recursive: true }));

function program(relativePath) {
  const path = join(root, relativePath);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '', { mode: 0o755 });
  return path;
}

test('the setting comes before PATH', () => {
  const [chosen, onPath] = [program('mine'), program('bin/google-chrome')];
  const env = { PATH: `${root}/none:${root}/bin` };
  expect(findChromium({ env, platform: 'linux' })).toBe(onPath);
  expect(findChromium({ env: { ...env, YINZHENG_CHROMIUM: chosen }, platform: 'linux' })).toBe(chosen);
});

test('a setting that cannot be run is an error, not a fallback', () => {
  for (const path of [join(root, 'absent'), root]) {
    const env = { YINZHENG_CHROMIUM: path };
    expect(() => findChromium({ env, platform: 'linux' })).toThrow(`YINZHENG_CHROMIUM is set to "${path}"`);
  }
});

test('macOS: an application in the home folder', () => {
  const chromium = program('Applications/Chromium.app/Contents/MacOS/Chromium');
  expect(findChromium({ env: { HOME: root }, platform: 'darwin' })).toBe(chromium);
});

test("Windows: nothing, then Playwright's newest build, then an installed Edge", () => {
  const find = () =>
    findChromium({ env: { LOCALAPPDATA: root, 'ProgramFiles(x86)': root }, platform: 'win32' });
  expect(find()).toBeUndefined();
  program('ms-playwright/chromium-999/chrome-win/chrome.exe');
  const newest = program('ms-playwright/chromium-1200/chrome-win64/chrome.exe');
  expect(find()).toBe(newest);
  const edge = program('Microsoft/Edge/Application/msedge.exe');
  expect(find()).toBe(edge);
});
