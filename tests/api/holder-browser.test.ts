// The server's side of the extension. tests/e2e/extension.test.ts drives the extension itself.
import { createHash, randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openPackage } from '../support/login-shop';
import { balanceOf, openShop } from '../support/money';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf } from '../support/replies';
import { atEnd } from '../support/scratch';
import { ARTICLE_TITLE, startSite } from '../support/site';
import { selfSigned } from '../support/site-certificate';

const secure = await startSite({}, await selfSigned('shop.test'));
const closed = await startSite();
atEnd(secure.close);
atEnd(closed.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: secure.host });
const money = await openShop(platform, { web: 100 });
const firm = await money.holderWith(10_000);
const { key } = await firm.call('createApiKey', { name: '扩展', scopes: ['preserve', 'extension'] });
const extension = platform.withToken(key);

const PNG = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'red' } })
  .png()
  .toBuffer();
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** Uploads a visit, and returns the request that seals it. */
async function upload({ id = randomUUID(), png = PNG, client = extension, ...changes } = {}) {
  const now = new Date().toISOString();
  const url = changes.url ?? `${closed.url}/article`;
  const index = JSON.stringify({
    ...{ format: 'yinzheng-visit/1', type: 'web', url, finalUrl: url, title: ARTICLE_TITLE, page: 'content' },
    ...{ startedAt: now, finishedAt: now, screen: { width: 400, height: 300 }, hasNetworkRecord: false },
    surroundings: {
      ...{ userAgent: 'Chrome', timeZone: 'Asia/Shanghai', pageLoadedAt: now, extensionVersion: '0.1.0' },
      ...{ wasInspected: false, isAutomated: false, isEditable: false, isTranslated: false },
    },
    ...{
      warnings: [],
      steps: [],
      actions: [],
      frames: [],
      lists: [],
      mainPictures: [],
      exchanges: [],
      edited: [],
    },
    screenshots: [{ file: 'screenshot-001.png', top: 0, width: 400, height: 300 }],
    contents: [{ name: 'screenshot-001.png', bytes: png.length }],
    ...changes,
  });
  const content = Buffer.concat([Buffer.from(index), png]);
  await client.call('uploadPart', { id, index: 0, sha256: sha256(content), content });
  return {
    id,
    partCount: 1,
    partsDigest: sha256(sha256(content)),
    indexBytes: Buffer.byteLength(index),
    deviceTime: now,
  };
}

const seal = async (request) => firm.settled((await extension.call('sealHolderCapture', request)).id);
const resultsOf = ({ observations }) =>
  Object.fromEntries(observations.map(({ code, result }) => [code, result]));

test("the extension's key reads no evidence, and another key learns no case's name", async () => {
  const { id } = await firm.attest('合同');
  for (const operation of ['listAttestations', 'listCaseFiles', 'listBatches'])
    expect((await extension.send(operation)).status).toBe(403);
  expect((await extension.send('getAttestation', { id })).status).toBe(403);
  const other = await firm.call('createApiKey', { name: '系统', scopes: ['preserve'] });
  expect((await platform.withToken(other.key).send('getExtensionContext')).status).toBe(403);
});

test('one capture makes one record and one charge, and a refused address is not visited', async () => {
  const id = randomUUID();
  const { code, issuedAt } = await extension.call('issueCaptureCode', { id });
  expect(await extension.call('issueCaptureCode', { id })).toEqual({ code, issuedAt });
  const [before] = await balanceOf(firm);
  const request = await upload({ id, code });
  const replies = await atOnce(3, () => extension.call('sealHolderCapture', request));
  expect(new Set(replies.map(({ no }) => no)).size).toBe(1);

  const record = await seal(request);
  expect(record).toMatchObject({ id: replies[0].id, method: 'holderBrowser', obtainedFrom: issuedAt });
  expect(resultsOf(record)).toEqual({
    code: 'noted',
    arrival: 'noted',
    host: 'noted',
    ownVisit: 'notChecked',
  });
  expect([await balanceOf(firm), closed.requests]).toEqual([[before - 100, 0], []]);

  const reused = await seal(await upload({ code }));
  expect(resultsOf(reused).code).toBe('differs');
  expect(reused.obtainedFrom > issuedAt).toBe(true);
});

test("looks at the site's certificate itself, and says when the holder's had another issuer", async () => {
  const url = `${secure.url}/article`;
  const securityDetails = {
    ...{ protocol: 'TLS 1.3', cipher: 'AES_128_GCM', subjectName: 'shop.test', issuer: 'Example Proxy' },
    ...{ sanList: [], validFrom: 0, validTo: 0 },
  };
  const response = {
    status: 200,
    statusText: '',
    headers: {},
    mimeType: 'text/html',
    securityState: 'secure',
    securityDetails,
  };
  const exchange = {
    ...{ requestId: '1', url, method: 'GET', type: 'Document', startedAt: new Date().toISOString() },
    ...{ requestHeaders: { Cookie: 'sent-by-another-client' }, state: 'redirected', response },
  };
  const record = await seal(await upload({ url, exchanges: [exchange], hasNetworkRecord: true }));
  expect(resultsOf(record)).toMatchObject({ certificate: 'noted', issuer: 'differs', tabTitle: 'agrees' });
  expect(record.observations.find(({ code }) => code === 'certificate').en).toMatch(
    /shop\.test.*is not valid/,
  );
  const { everything } = await openPackage(await firm.call('downloadPackage', { attestationNo: record.no }));
  expect(everything).toContain('Example Proxy');
  expect(everything).not.toContain('sent-by-another-client');
});

test.each([
  ['format', { format: 'yinzheng-visit/2' }],
  ['finalUrl', { finalUrl: 'javascript:void(0)' }],
  ['contents.0.name', { contents: [{ name: '../screenshot-001.png', bytes: PNG.length }] }],
  ['contents', { contents: [{ name: 'screenshot-001.png', bytes: 1 }] }],
  ['warnings.0.code', { warnings: [{ code: '本证据已经公证' }] }],
])('refuses an upload with a bad %s, by name', async (field, changes) => {
  const { status, body } = await extension.send('sealHolderCapture', await upload(changes));
  expect([status, body.statusCode, body.errorMessage]).toEqual([
    400,
    '400361',
    expect.stringContaining(field),
  ]);
});

test('a screenshot that is no picture fails at no cost, and the capture can be sent again', async () => {
  const before = await balanceOf(firm);
  const request = await upload({ png: Buffer.from('<svg/>') });
  const failed = await seal(request);
  expect([failed.status, await balanceOf(firm)]).toEqual(['failed', before]);
  expect((await seal(request)).id).toBe(failed.id);
  expect((await seal({ ...(await upload({ id: request.id })), failedId: failed.id })).status).toBe(
    'collected',
  );
});

test('without the money nothing is sealed, and the same upload seals after a top-up', async () => {
  const poor = await platform.addAccount();
  const request = await upload({ client: poor });
  expect(await codeOf(poor.send('sealHolderCapture', request))).toBe('402 402601');
  await money.recharge(poor, 100);
  expect((await poor.settled((await poor.call('sealHolderCapture', request)).id)).status).toBe('collected');
});
