import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { deviceFor } from '../../src/capture/browser/device';
import { attachTab } from '../../src/capture/browser/tab';
import { page, send, startSite } from '../support/site';
import { captureSettings } from '../support/site-capture';

test('a worker waits for our own session, and for no other', async () => {
  const site = await startSite({
    '/page': page('<script>new Worker("/worker.js")</script>'),
    '/worker.js': send('text/javascript', 'fetch("/first")'),
  });
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  const browser = await chromium.launch({ executablePath: captureSettings().chromiumPath, args });
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const heard = [];
  const attach = (session) => {
    session.on('Network.requestWillBeSent', ({ request }) => heard.push(request.url));
    return session.send('Network.enable');
  };

  const tab = await attachTab(
    await (await browser.newContext()).newPage(),
    { attach },
    deviceFor('desktop', 'Chrome'),
  );
  await tab.page.goto(`${site.url}/page`);
  await expect.poll(() => heard, { timeout: 60_000 }).toContain(`${site.url}/first`);
  expect(tab.page.workers()).toEqual([]);
});
