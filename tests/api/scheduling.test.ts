// Who goes next, and what a batch does when a site pushes back or the network is lost.
import { expect, test, vi } from 'vitest';
import { startPlatform } from '../support/platform';
import { startProxy } from '../support/proxy';
import { codeOf, eventsOf } from '../support/replies';
import { atEnd } from '../support/scratch';
import { page, send, startSite } from '../support/site';

const plain = page('<h1>A page with enough words on it to be worth keeping</h1>');
const held = [];
const site = await startSite({
  '/plain': plain,
  '/held': (request, response) => held.push(() => plain(request, response)),
});
const touchy = await startSite({
  '/limited': send('text/html', '<h1>Too many requests</h1>', 429, { 'Retry-After': '600' }),
  '/plain': plain,
});
atEnd(site.close);
atEnd(touchy.close);
const proxy = await startProxy();
const platform = await startPlatform({
  YINZHENG_ALLOW_HOSTS: `${site.host},${touchy.host}`,
  YINZHENG_CAPTURE_SLOTS: '1',
  YINZHENG_UPSTREAM_PROXY: proxy.url,
});
const lines = (...urls) => urls.map((url, index) => `${url}?n=${index}`).join('\n');
const untilHeld = () => vi.waitUntil(() => held.length > 0, { timeout: 60_000 });
const statuses = ({ rows }) => rows.map(({ status }) => status);

test("a batch that fills every slot does not hold up another's capture, and can be cancelled and retried", async () => {
  const [firm, other] = [await platform.addAccount(), await platform.addAccount()];
  const batch = await firm.submit(lines(`${site.url}/held`, `${site.url}/plain`));
  await untilHeld();
  expect(await other.capture(`${site.url}/plain`)).toMatchObject({ status: 'collected' });
  expect(statuses(await firm.batchWhen(batch, {}))).toEqual(['collecting', 'queued']);

  const cancelled = await firm.call('cancelBatch', { id: batch.id });
  expect(cancelled).toMatchObject({ status: 'finished', progress: { cancelled: 2 } });
  // The slot is free again though the site never answered.
  await firm.batchWhen(await firm.submit(`${site.url}/plain`), { progress: { complete: 1 } });

  held.length = 0;
  await firm.call('retryBatch', { id: batch.id });
  await untilHeld();
  held.pop()();
  const { rows } = await firm.batchWhen(batch, { progress: { complete: 2 } });
  expect(await eventsOf(firm, rows[0].id)).toEqual(['created', 'cancelled', 'retried', 'sealed', 'viewed']);
  expect(await codeOf(firm.send('cancelCapture', { id: rows[0].id }))).toBe('409 409301');
});

test('a host that answers 429 waits as it asked, while other hosts and single captures go on', async () => {
  const firm = await platform.addAccount();
  const batch = await firm.submit(lines(`${touchy.url}/limited`, `${touchy.url}/plain`, `${site.url}/plain`));
  const now = await firm.batchWhen(batch, { progress: { partial: 1, complete: 1 } });
  expect([statuses(now), now.slowedHosts]).toEqual([['collected', 'queued', 'collected'], [touchy.host]]);

  expect(await firm.capture(`${touchy.url}/plain`)).toMatchObject({ outcome: 'complete' });
  await firm.batchWhen(await firm.submit(`${site.url}/plain`));
  expect(touchy.requests).not.toContain('/plain?n=1');
  expect(await firm.call('cancelCapture', { id: now.rows[1].id })).toMatchObject({ status: 'cancelled' });
});

test('a lost network pauses a batch and fails none of its rows, but fails a single capture at once', async () => {
  const firm = await platform.addAccount();
  const batch = await firm.submit(lines(`${site.url}/held`, `${site.url}/plain`, `${site.url}/plain`));
  await untilHeld();
  proxy.unplug();
  held.pop()();
  const paused = await firm.batchWhen(batch, { status: 'paused' });
  expect(paused.progress.failed).toBe(0);
  expect(await firm.capture(`${site.url}/plain`)).toMatchObject({ status: 'failed' });

  await proxy.plugIn();
  const { rows } = await firm.batchWhen(batch);
  expect(rows.slice(1).map(({ outcome }) => outcome)).toEqual(['complete', 'complete']);
});

test('past the longest pause, the rows fail with the reason', async () => {
  const firm = await platform.addAccount();
  vi.spyOn(platform.services.config, 'maxPauseMs', 'get').mockReturnValue(0);
  proxy.unplug();
  const { rows } = await firm.batchWhen(await firm.submit(lines(`${site.url}/plain`, `${site.url}/plain`)));
  expect(rows.map(({ status, warnings }) => [status, warnings[0].code])).toEqual(
    Array(2).fill(['failed', 'upstreamProxy']),
  );
});
