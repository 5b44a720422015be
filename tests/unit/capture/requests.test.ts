import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { getChecked, postChecked } from '#capture';
import { redirect, send, startSite } from '../../support/site';
import { selfSigned } from '../../support/site-certificate';

async function siteForTest(...values) {
  const site = await startSite(...values);
  onTestFinished(site.close);
  return site;
}

const REQUEST = { headers: {}, limitMs: 30_000, signal: new AbortController().signal };
const get = (url, allowHosts, options) =>
  getChecked(new URL(url), { ...REQUEST, maxBytes: 10, ...options }, { allowHosts });

test("the platform's own requests reach no address that the guard refuses, also by a redirect", async () => {
  const forbidden = await siteForTest();
  const site = await siteForTest({ '/away': redirect(forbidden.url) });
  const posted = await postChecked(new URL(forbidden.url), { ...REQUEST, body: '{}' }, { allowHosts: [] });
  for (const problem of [posted, (await get(forbidden.url, [site.host])).problem])
    expect(problem.en).toContain('is not a public address');
  expect(await get(`${site.url}/away`, [site.host])).toMatchObject({ status: 302 });
  expect(forbidden.requests).toEqual([]);
});

test('they send nothing to a site whose certificate does not validate', async () => {
  const site = await siteForTest({}, await selfSigned('shop.test'));
  expect((await get(site.url, [site.host])).problem.en).toContain('SELF_SIGNED');
  expect(site.requests).toEqual([]);
});

test('a body is bounded once unpacked, and a silent or broken site is named as that', async () => {
  const { url, host } = await siteForTest({
    '/packed': send('text/plain', gzipSync('a'.repeat(1e6)), 200, {
      'Content-Encoding': 'gzip',
      ETag: ['a', 'b'],
    }),
    '/silent': () => undefined,
    '/broken': ({ socket }) => socket.end(),
  });
  const { body, isCut, headers } = await get(`${url}/packed`, [host]);
  expect([String(body), isCut, headers.etag]).toEqual(['a'.repeat(10), true, 'a']);
  expect((await get(`${url}/silent`, [host], { limitMs: 200 })).problem.en).toContain('within 0.2 seconds');
  expect((await get(`${url}/broken`, [host])).problem.en).toBe('The connection failed (other side closed).');
});
