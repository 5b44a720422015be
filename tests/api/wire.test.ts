// The conventions that every operation shares.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { auditEvents } from '../../src/server/http/tables';
import { foundInDatabase } from '../support/accounts';
import { createClient } from '../support/client';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';
import { digestsOf } from '../support/tools';

const platform = await startPlatform({
  YINZHENG_PUBLIC_URL: 'https://evidence.invalid/base/',
  YINZHENG_TRUSTED_PROXIES: '127.0.0.1',
  YINZHENG_MAX_JSON_BYTES: '65536',
});
const { visitor, db } = platform;
const holder = await platform.addAccount();
const DIGEST = { name: 'Draft', sha256: 'ab'.repeat(32) };

describe('failures', () => {
  test.each([
    ['zh-CN,zh;q=0.9', '未找到该证据。'],
    ['fr, en;q=0.5, zh;q=0.1', 'No such evidence was found.'],
    ['en;q=0.1, zh', '未找到该证据。'],
    ['zh;q=0', 'No such evidence was found.'],
  ])('come in the envelope, in the language for %s', async (language, errorMessage) => {
    const { body } = await visitor.send(
      'lookUpNumber',
      { no: 'x' },
      { headers: { 'accept-language': language } },
    );
    expect(body).toEqual({ flag: false, data: null, statusCode: '404301', errorMessage, showType: 2 });
  });

  test.each([
    ['plain text', '415 415001', { headers: { 'content-type': 'text/plain' } }],
    ['a form', '415 415001', { headers: { 'content-type': 'application/x-www-form-urlencoded' } }],
    ['too much', '413 413001', { body: JSON.stringify({ name: 'x'.repeat(70_000) }) }],
    ['broken JSON', '400 400002', { body: '{"name":' }],
    ['nothing', '400 400002', { body: '' }],
    ['a prototype', '400 400002', { body: '{"__proto__":{}}' }],
    ['bytes that are not UTF-8', '400 400002', { body: Buffer.from('{"name":"\xd6\xd0"}', 'latin1') }],
    ['null', '400 400001', { body: 'null' }],
    ['deep nesting', '400 400001', { body: `{"name":${'['.repeat(30_000)}${']'.repeat(30_000)}}` }],
  ])('a body of %s gets %s', async (_what, code, init) => {
    expect(await codeOf(holder.send('attestDigest', DIGEST, init))).toBe(code);
  });

  test.each([
    ['attestDigest', { ...DIGEST, name: 12, labels: 'one', extra: 1 }, ['extra', 'name', 'labels']],
    ['attestDigest', { ...DIGEST, name: 'a\0', labels: ['\ud800'] }, ['name', 'labels.0']],
    ['attestDigest', { ...DIGEST, name: '\u3000' }, ['name']],
    ['listAttestations', { page: '1', deleted: 'true' }, ['deleted', 'page']],
    ['listAttestations', { pageSize: 201 }, ['pageSize']],
    ['listAttestations', { createdFrom: '2026-02-30T00:00:00Z' }, ['createdFrom']],
    ['listRightsConfirmations', { q: 'a\0' }, ['q']],
    ['listRightsConfirmations', { page: 0, misspelt: 1 }, ['misspelt', 'page']],
    ['getAttestation', { id: 'x' }, ['id']],
    ['getSignatures', { ano: 'a\0' }, ['ano']],
  ])('%s refuses %j', async (id, input, fields) => {
    expect(await faultyFields(holder.send(id, input))).toEqual(fields);
  });

  test.each([
    ['/api/nothing', 404],
    ['/assets/nothing.js', 404],
    ['/assets/..%2f..%2f..%2fpackage.json', 404],
    ['/assets/', 404],
    ['/api/file/preview/%zz', 400],
  ])('%s gets %i in the envelope', async (path, status) => {
    const response = await fetch(platform.url + path);
    expect([response.status, (await response.json()).flag]).toEqual([status, false]);
  });
});

describe('writes', () => {
  const keyed = (client, key, input = DIGEST) =>
    client.send('attestDigest', input, { headers: { 'idempotency-key': key } });

  test('with one key happen once, even at once, with one audit row', async () => {
    const client = await platform.addAccount();
    const replies = await atOnce(8, () => keyed(client, 'once'));
    for (const { body } of replies) expect(body).toEqual(replies[0].body);
    expect((await client.call('listAttestations')).total).toBe(1);
    expect(await codeOf(keyed(client, 'once', { ...DIGEST, name: 'Other' }))).toBe('409 409001');
    const { id } = replies[0].body.data;
    expect((await keyed(holder, 'once')).body.data.id).not.toBe(id);
    expect(
      await db.select().from(auditEvents).where(eq(auditEvents.actorId, client.account.id)),
    ).toMatchObject([
      { operation: 'attestDigest', platformId: 'default', subjects: [id], address: '127.0.0.1' },
    ]);
  });

  test('that answer with a secret happen once too, and the database cannot tell it', async () => {
    const client = await platform.addAccount();
    const make = (key, name = 'System') =>
      client.send('createApiKey', { name, scopes: ['read'] }, { headers: { 'idempotency-key': key } });
    const replies = [...(await atOnce(4, () => make('a-random-key'))), await make('a-random-key')];
    for (const { body } of replies) expect(body).toEqual(replies[0].body);
    const { key: token } = replies[0].body.data;
    expect((await client.call('listApiKeys')).total).toBe(1);
    expect(await codeOf(platform.withToken(token).send('listAttestations'))).toBe(OK);
    expect(await foundInDatabase(platform, token, 'a-random-key')).toEqual([]);
    expect(await codeOf(make('a-random-key', 'Other'))).toBe('409 409001');
  });

  test('that could not be done twice give their first reply again', async () => {
    const { id } = await holder.call('createWebhook', {
      url: 'https://hooks.invalid/',
      events: ['evidence.sealed'],
    });
    const remove = (key) =>
      codeOf(holder.send('deleteWebhook', { id }, { headers: { 'idempotency-key': key } }));
    expect([await remove('first'), await remove('first'), await remove('second')]).toEqual([
      OK,
      OK,
      '404 404001',
    ]);
  });

  test('are the same whatever the order of their fields', async () => {
    const first = await keyed(holder, 'order');
    expect((await keyed(holder, 'order', { sha256: DIGEST.sha256, name: DIGEST.name })).body).toEqual(
      first.body,
    );
  });

  test('that fail leave the key unused', async () => {
    expect(await codeOf(keyed(holder, 'again', { name: 'No digest' }))).toBe('400 400001');
    expect(await codeOf(keyed(holder, 'again'))).toBe(OK);
  });
});

test('the platform comes from the credential, then notaryId, then the host name', async () => {
  await platform.addPlatform({ id: 'east', hostname: 'east.invalid' });
  await platform.addPlatform({ id: 'west' });
  const chosen = async (notaryId, host) => {
    const data = await visitor.call('getDictionary', { notaryId }, { headers: { 'x-forwarded-host': host } });
    return data.frontPlatformInfo.basicInfo.notaryId;
  };
  expect(await chosen('west', 'east.invalid')).toBe('west');
  expect(await chosen('unknown', 'EAST.invalid:8080')).toBe('east');
  expect(await chosen('\0', 'other.invalid')).toBe('default');
  expect((await holder.call('getAccount', { notaryId: 'west' })).notaryId).toBe('default');
});

describe('under a base path', () => {
  test('the API answers too', async () => {
    expect(await codeOf(createClient(`${platform.url}/base`).send('getTrust'))).toBe(OK);
  });

  test.each(['/base', '/base/', '/base/any/page', '/any/page'])('%s is the application', async (path) => {
    const response = await fetch(platform.url + path);
    expect(await response.text()).toContain('<base href="/base/"');
    expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  });

  test("the certificate's QR code and a signed link use the public address", async () => {
    const { id, no } = await holder.attest('linked');
    const link = `https://evidence.invalid/base/website-show/query?no=${no}`;
    expect((await holder.call('getCertificate', { id })).queryUrl).toBe(link);
    expect((await holder.call('downloadCertificate', { id })).includes(`/URI (${link})`)).toBe(true);
    const { origin, pathname, search } = new URL((await holder.call('getTimestampLink', { ano: no })).url);
    expect(origin).toBe('https://evidence.invalid');
    expect((await fetch(platform.url + pathname + search)).status).toBe(200);
  });
});

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) MicroMessenger/8.0', "'unsafe-eval'"],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/15.6.1 Safari/605.1.15', "'unsafe-eval'"],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.0 Safari/605.1.15', "'wasm-unsafe-eval'"],
  ['Mozilla/5.0 (Windows NT 6.1) Chrome/109.0.0.0 Safari/537.36', "'wasm-unsafe-eval'"],
])('the content policy allows WebAssembly to %s by %s', async (agent, source) => {
  const { headers } = await fetch(`${platform.url}/login`, { headers: { 'user-agent': agent } });
  expect(headers.get('content-security-policy')).toContain(`script-src 'self' ${source};`);
});

test('a request that offers another upgrade is answered as usual', async () => {
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'content-type': 'application/octet-stream',
  };
  const content = randomBytes(300_000);
  const [reply] = await once(
    request(`${platform.url}/shimakaze/getHashByFile`, { method: 'POST', headers, agent: false }).end(
      content,
    ),
    'response',
  );
  expect(JSON.parse(await text(reply)).data).toMatchObject(digestsOf(content));
});
