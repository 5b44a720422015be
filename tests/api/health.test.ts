import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startPlatform } from '../support/platform';

const TOKEN = 'a-token-for-the-metrics';
const { url, operator, db, settings } = await startPlatform({ YINZHENG_METRICS_TOKEN: TOKEN });
const metrics = async () =>
  (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } })).text();

test('metrics need their token, and name routes and not addresses', async () => {
  const { id } = (await operator.attest('counted')).files[0];
  await operator.call('getFile', { id });
  expect((await fetch(`${url}/metrics`)).status).toBe(401);
  const text = await metrics();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'yinzheng_damage 0',
      'yinzheng_processes{role="both"} 1',
      'yinzheng_captures{state="queued"} 0',
    ]),
  );
  expect(text).toMatch(/^yinzheng_log_size [1-9]/m);
  expect(text).toMatch(/^yinzheng_request_seconds_count\{method="GET",route="\/api\/file\/preview\/:id/m);
  expect(text).not.toContain(id);
});

test('a figure that cannot be read is left out, and not given as 0', async () => {
  const failing = vi.spyOn(db, '$count').mockRejectedValue(new Error('The database is away'));
  const text = await metrics().finally(() => failing.mockRestore());
  expect(text).toMatch(/^process_resident_memory_bytes \d/m);
  expect(text).not.toMatch(/^yinzheng_(damage|captures)/m);
});

test('a process without its store is alive, but not ready', async () => {
  const statuses = () =>
    Promise.all(['healthz', 'readyz'].map(async (path) => (await fetch(`${url}/${path}`)).status));
  const blobs = join(settings.YINZHENG_DATA, 'blobs');
  renameSync(blobs, `${blobs}-away`);
  expect(await statuses()).toEqual([200, 503]);
  renameSync(`${blobs}-away`, blobs);
  expect(await statuses()).toEqual([200, 200]);
});
