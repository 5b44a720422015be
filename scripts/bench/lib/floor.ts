// The least that any capture must do, in bare Playwright: a new context, load, scroll and a fast screenshot.
import pLimit from 'p-limit';
import { chromium } from 'playwright-core';
import { findChromium } from '#capture';

const VIEWPORT = { width: 1366, height: 900 };
const QUIET = ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

const SCROLL = `(async () => {
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo(0, top);
    await new Promise(requestAnimationFrame);
  }
  scrollTo(0, 0);
  return document.documentElement.scrollHeight;
})()`;

export async function startFloor(slots: number) {
  const executablePath = findChromium({ env: process.env, platform: process.platform });
  const browser = await chromium.launch({ executablePath, args: QUIET });

  async function visit(url: string) {
    const context = await browser.newContext({ viewport: VIEWPORT });
    const page = await context.newPage();
    await page.goto(url);
    const clip = { x: 0, y: 0, width: VIEWPORT.width, height: await page.evaluate<number>(SCROLL), scale: 1 };
    const session = await context.newCDPSession(page);
    await session.send('Page.captureScreenshot', {
      clip,
      captureBeyondViewport: true,
      optimizeForSpeed: true,
    });
    await context.close();
  }
  return { visitAll: (links: string[]) => pLimit(slots).map(links, visit), close: () => browser.close() };
}
