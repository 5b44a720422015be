import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import { Guard } from '../../src/capture/guard/guard';
import { startSite } from '../support/site';
import { captureSettings, startCapturer } from '../support/site-capture';

async function startGuard(settings) {
  const guard = new Guard({ ...captureSettings(settings), maxBytes: 2 ** 20 });
  const { port } = new URL(await guard.listen());
  onTestFinished(() => guard.close());
  const get = async (url) => {
    const headers = { Host: new URL(url).host };
    const [response] = await once(request({ host: '127.0.0.1', port, path: url, headers }).end(), 'response');
    return response.resume();
  };
  return { guard, get };
}

/** A proxy that leads only to the given site, and only with the password "p@ss". */
async function startProxy(site) {
  const asked = [];
  const server = createServer().on('connect', ({ url, headers }, client) => {
    asked.push(url);
    client.on('error', () => client.destroy());
    if (url !== site.host || headers['proxy-authorization'] !== `Basic ${btoa('clerk:p@ss')}`) {
      client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
      return;
    }
    const onward = connect(new URL(site.url).port, '127.0.0.1').on('error', () => client.destroy());
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(onward).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { host: `127.0.0.1:${server.address().port}`, asked };
}

async function siteForTest(routes) {
  const site = await startSite(routes);
  onTestFinished(site.close);
  return site;
}

test('a host that the page did not ask for is never contacted', async () => {
  const site = await siteForTest();
  const { guard, get } = await startGuard({ allowHosts: [site.host] });
  const refused = expect(get(`${site.url}/article`)).rejects.toThrow('socket hang up');
  await expect.poll(() => [...guard.unrequested], { timeout: 30_000 }).toEqual([site.host]);
  guard.close();
  await refused;
  expect(site.requests).toEqual([]);
});

test("the site's headers pass unchanged, whatever their encoding", async () => {
  const inGbk = `attachment; filename=${Buffer.from('cda8d6aa', 'hex').toString('latin1')}`;
  const raw = `HTTP/1.1 200 Fine\r\nContent-Length: 2\r\ncontent-DISPOSITION: ${inGbk}\r\n\r\nok`;
  const site = await siteForTest({ '/raw': ({ socket }) => socket.end(raw, 'latin1') });
  const { guard, get } = await startGuard({ allowHosts: [site.host] });
  guard.expect(site.url);
  const { statusMessage, rawHeaders } = await get(`${site.url}/raw`);
  expect([statusMessage, ...rawHeaders]).toEqual([
    'Fine',
    'content-DISPOSITION',
    inGbk,
    'Content-Length',
    '2',
  ]);
});

test('the sample serves nothing outside its folder', async () => {
  const { get } = await startGuard();
  expect((await get(`${SAMPLE_URL}style.css`)).statusCode).toBe(200);
  for (const path of ['../../package.json', '..%2f..%2fpackage.json']) {
    expect((await get(SAMPLE_URL + path)).statusCode).toBe(404);
  }
});

test('an upstream proxy is given the checked address, and is reported without its password', async () => {
  const site = await siteForTest();
  const proxy = await startProxy(site);
  const byName = site.host.replace('127.0.0.1', 'localhost');
  const upstreamProxy = new URL(`http://clerk:p%40ss@${proxy.host}`);
  const capturer = startCapturer({ allowHosts: [byName], upstreamProxy });
  onTestFinished(capturer.close);

  const result = await capturer.capture(`http://${byName}/article`);
  expect(result).toMatchObject({ warnings: [], outcome: 'complete' });
  expect(new Set(proxy.asked)).toEqual(new Set([site.host]));
  expect(result.report.cleanliness.proxy.upstream).toBe(`http://${proxy.host}`);
  expect(JSON.stringify(result.report)).not.toMatch(/clerk|p@ss|p%40ss/);
});

test('a proxy that refuses is named, and is no way around the address check', async () => {
  const [site, forbidden] = [await siteForTest(), await siteForTest()];
  const proxy = await startProxy(site);
  const upstreamProxy = new URL(`http://clerk:wrong@${proxy.host}`);
  const { guard, get } = await startGuard({ allowHosts: [site.host], upstreamProxy });
  for (const { url } of [site, forbidden]) {
    guard.expect(url);
    await expect(get(`${url}/article`)).rejects.toThrow('socket hang up');
  }
  expect(guard.recordFor(site.url).fault.en).toContain(`upstream proxy http://${proxy.host} (HTTP 407)`);
  expect(guard.recordFor(forbidden.url).fault.code).toBe('addressRefused');
  expect(proxy.asked).toEqual([site.host]);
});
