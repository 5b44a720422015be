import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { canonicalJson, CUSTODY_EXTRACT, ENTRY } from '#proof';
import { SAMPLE_URL } from '#rules/sample';
import { transact } from '../../src/server/db/database';
import { captures } from '../../src/server/modules/captures/tables';
import { passFor } from '../../src/server/modules/delivery/sharing/secrets';
import { shares } from '../../src/server/modules/delivery/tables';
import { recordCustody } from '../../src/server/modules/evidence/record/custody';
import { attestations } from '../../src/server/modules/evidence/tables';
import { foundInDatabase } from '../support/accounts';
import { tally } from '../support/money';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { openRemote } from '../support/remote';
import { atOnce, codeOf } from '../support/replies';

const platform = await startPlatform();
const { visitor, db } = platform;

async function shared(options = {}, holder) {
  holder ??= await platform.addAccount();
  const evidence = await holder.attest('0123456789', '合同.txt', {
    remark: 'PRIVATE-NOTE',
    labels: ['PRIVATE-NOTE'],
  });
  const share = await holder.call('createShare', { id: evidence.id, validDays: 7, ...options });
  return { holder, evidence, share, token: share.link.url.split('/').at(-1), fileId: evidence.files[0].id };
}

test('a link shows the evidence but not its notes, and each use is a custody event', async () => {
  const { holder, evidence, share, token, fileId } = await shared({ recipient: '示例法院' });
  const view = await visitor.call('viewShare', { token });
  const { pass } = view.evidence;
  expect([
    view.evidence.no,
    JSON.stringify(view).includes('PRIVATE-NOTE'),
    await foundInDatabase(platform, token),
  ]).toEqual([evidence.no, false, []]);
  const part = await visitor.send('getSharedFile', { id: fileId, pass }, { headers: { range: 'bytes=3-5' } });
  expect([part.status, part.bytes.toString()]).toEqual([206, '345']);
  await visitor.call('viewShare', { token });
  expect(
    (await verify(await visitor.call('downloadShared', { id: token, pass }), await trustOf(platform)))
      .verdict,
  ).toBe('verified');

  const { custody } = await holder.call('getAttestation', { id: evidence.id });
  expect(
    custody.filter(({ detail }) => detail === `${share.id.slice(0, 8)} 示例法院`).map(({ event }) => event),
  ).toEqual(['shared', 'viewedByShare', 'viewedByShare', 'downloadedByShare']);
  expect((await holder.call('listShares', { id: evidence.id })).list).toEqual([{ ...share, views: 2 }]);
});

async function packageBy(token) {
  const { pass } = (await visitor.call('viewShare', { token })).evidence;
  return visitor.call('downloadShared', { id: token, pass });
}

test('no package names whom a share is for, and neither does the page that staff see', async () => {
  const { holder, evidence, token } = await shared({ recipient: '对方律师' });
  const second = await holder.call('createShare', { id: evidence.id, validDays: 1, recipient: '秘密证人' });
  await holder.call('revokeShare', { id: second.id });
  await platform.operator.call('openEvidence', { no: evidence.no, reason: '法院调取' });
  for (const handedOut of [
    await packageBy(token),
    await holder.call('downloadPackage', { attestationNo: evidence.no }),
    JSON.stringify(await platform.operator.call('getAttestation', { id: evidence.id })),
  ]) {
    const holds = (text) => handedOut.includes(text);
    expect([second.id.slice(0, 8), '对方律师', '秘密证人'].map(holds)).toEqual([true, false, false]);
  }
});

test('a chain in which an earlier release named a recipient is handed out up to there, and then as an extract', async () => {
  const { holder, evidence, token } = await shared();
  await transact(db, (tx) => recordCustody(tx, evidence.id, 'shared', undefined, '0badcafe 秘密证人'));
  await platform.operator.call('openEvidence', { no: evidence.no, reason: '法院调取' });
  expect((await holder.call('getDisclosure', { id: evidence.id })).custody).toMatchObject({
    reasons: ['法院调取'],
    shares: 2,
    extracted: 2,
  });

  const bytes = await packageBy(token);
  expect([bytes.includes('秘密证人'), bytes.includes('0badcafe')]).toEqual([false, false]);
  const { verdict, checks } = await verify(bytes, await trustOf(platform));
  const { findings } = checks.find(({ name }) => name === 'custody');
  expect([verdict, findings.map(({ code }) => code)]).toEqual([
    'verified',
    ['custodyUnbroken', 'custodyExtract'],
  ]);

  const given = await unpack(bytes);
  const bundle = await holder.call('createBundle', {
    ...{ name: '示例案件', party: '原告', court: '示例人民法院', partMegabytes: 3 },
    exhibits: [{ attestationId: evidence.id, name: '合同', proves: '合同成立' }],
  });
  const bundled = (await unpack(await holder.call('downloadBundle', { id: bundle.id })))[
    `packages/${evidence.no}.zip`
  ];
  expect((await unpack(bundled))[ENTRY.custody]).toEqual(given[ENTRY.custody]);
  const extract = given[CUSTODY_EXTRACT].toString().trim().split('\n').map(JSON.parse);
  expect(extract.map(({ event, detail, prev }) => [event, detail, prev])).toEqual([
    ['shared', undefined, undefined],
    ['opened', '法院调取', undefined],
    ['viewedByShare', undefined, undefined],
    ['downloadedByShare', undefined, undefined],
  ]);
  expect(extract[0].at).toMatch(/T\d\d:\d\dZ$/);
  const whole = (await unpack(await holder.call('downloadPackage', { attestationNo: evidence.no })))[
    ENTRY.custody
  ];
  expect([whole.indexOf(given[ENTRY.custody]), whole.includes('秘密证人')]).toEqual([0, true]);
});

test("before sharing, the holder sees the record's own values, with those inside a photo", async () => {
  const holder = await platform.addAccount({ displayName: '示例律师事务所' });
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .withExif({
      IFD0: { Make: 'Example', Model: 'X1', Artist: 'A. Author' },
      IFD3: {
        ...{ GPSLatitudeRef: 'S', GPSLatitude: '30/1 15/1 0/1' },
        ...{ GPSLongitudeRef: 'E', GPSLongitude: '120/1 9/1 0/1' },
      },
    })
    .jpeg()
    .toBuffer();
  const { id } = await holder.attest(photo, '家门口.jpg', { name: '内部名称', onBehalfOf: '示例品牌' });
  expect(await holder.call('getDisclosure', { id })).toEqual({
    ...{
      name: '内部名称',
      holderName: '示例律师事务所',
      actorName: '示例律师事务所',
      onBehalfOf: '示例品牌',
    },
    ...{ links: [], fileNames: ['家门口.jpg'], notes: [], server: [], signedIn: false },
    photo: { position: '-30.250000, 120.150000', camera: 'Example X1', author: 'A. Author' },
    custody: {
      ...{ events: expect.any(Number), people: ['示例律师事务所'] },
      ...{ reasons: [], numbers: [], shares: 0, extracted: 0 },
    },
  });
  const broken = await holder.attest('no picture', 'broken.jpg');
  expect((await holder.call('getDisclosure', { id: broken.id })).photo).toBeUndefined();
});

test('the holder is shown pasted text that an earlier release sealed, and no private note', async () => {
  const { holder, evidence } = await shared();
  const thisRecord = eq(attestations.id, evidence.id);
  const [row] = await db.select().from(attestations).where(thisRecord);
  await db.insert(captures).values({ id: row.id, position: 0, pasted: '口令 abc' });
  const disclosed = async () => (await holder.call('getDisclosure', { id: evidence.id })).pasted;
  expect(await disclosed()).toBeUndefined();
  const manifest = JSON.parse(row.manifest);
  manifest.source.pasted = '口令 abc';
  await db
    .update(attestations)
    .set({ manifest: canonicalJson(manifest) })
    .where(thisRecord);
  expect(await disclosed()).toBe('口令 abc');
});

test('a capture seals who asked for it, but not from where', async () => {
  const holder = await platform.addAccount();
  const { id } = await holder.call('submitBatch', {
    importId: (await holder.call('readImport', { name: 'links.txt', content: SAMPLE_URL })).id,
  });
  const capture = await holder.settled((await holder.call('listBatchRows', { batchId: id })).list[0].id);
  const entries = await unpack(await holder.call('downloadPackage', { attestationNo: capture.no }));
  const report = JSON.parse(Object.entries(entries).find(([path]) => path.endsWith('report.json'))[1]);
  expect(report.requestedBy).toEqual({ id: holder.account.id, name: capture.actorName });
  const { networkAddress, links, server } = await holder.call('getDisclosure', { id: capture.id });
  expect([networkAddress, links]).toEqual([undefined, [SAMPLE_URL]]);
  expect(server).toContain(report.cleanliness.clock.timeZone);
});

test("a remote browser's recording seals no address, and its pages and notes are shown before sharing", async () => {
  const holder = await platform.addAccount();
  const remote = await openRemote(holder, platform.url, { name: '过程', url: SAMPLE_URL });
  await remote.until({ tabs: [{ title: expect.stringContaining('示例页面') }], isLoading: false });
  remote.send({ type: 'screenshot', note: '王总说的那一页' });
  await remote.until({ screenshots: 1 });
  const disclosure = await holder.call('getDisclosure', { id: (await remote.stop()).id });
  expect(disclosure).toMatchObject({ links: [SAMPLE_URL], notes: ['王总说的那一页'], signedIn: true });
  expect([disclosure.networkAddress, disclosure.server.length > 0]).toEqual([undefined, true]);
});

test('a number is found in a link or behind a caption', async () => {
  const { no } = (await shared()).evidence;
  for (const typed of [
    `保全编号 / Number：${no}`,
    `https://evidence.example.com/website-show/query?no=${no}&notaryId=default`,
  ])
    expect((await visitor.call('lookUpNumber', { no: typed })).no).toBe(no);
});

test("one share opens no other's files, with or without a code", async () => {
  const open = await shared();
  const closed = await shared({ needsCode: true }, open.holder);
  const { pass } = (await visitor.call('viewShare', { token: open.token })).evidence;
  expect(await visitor.call('viewShare', { token: closed.token, pass })).toEqual({});
  for (const tried of [pass, pass.replace(open.share.id, closed.share.id)]) {
    expect((await visitor.send('getSharedFile', { id: closed.fileId, pass: tried })).status).toBe(404);
    expect((await visitor.send('downloadShared', { id: closed.token, pass: tried })).status).toBe(404);
  }
  const stale = passFor(platform.services.keyring, open.share.id, Date.now() - 1);
  expect((await visitor.send('getSharedFile', { id: open.fileId, pass: stale })).status).toBe(404);
});

test('an extraction code is read as it was typed, and guessing is limited', async () => {
  const { share, token } = await shared({ needsCode: true });
  const check = (extractionCode) => visitor.send('checkExtractionCode', { id: token, extractionCode });
  const { pass } = (await check(` ${share.extractionCode.toLowerCase().replaceAll('0', 'o')} `)).body.data;
  expect((await visitor.call('viewShare', { token, pass })).evidence.files).toHaveLength(1);
  expect(tally(await atOnce(12, () => codeOf(check('WRONG'))))).toEqual({
    '403 403302': 10,
    '429 429001': 2,
  });
  expect((await check(share.extractionCode)).status).toBe(429);
});

test.each([
  ['it is revoked', ({ holder, share }) => holder.call('revokeShare', { id: share.id })],
  [
    'it expires',
    ({ share }) => db.update(shares).set({ expiresAt: new Date() }).where(eq(shares.id, share.id)),
  ],
  [
    'the evidence is deleted',
    ({ holder, evidence }) => holder.call('deleteAttestation', { id: evidence.id }),
  ],
  [
    'the account is disabled',
    ({ holder }) => platform.operator.call('disableAccount', { id: holder.account.id }),
  ],
])('nothing opens once %s', async (_when, end) => {
  const made = await shared();
  const { token, fileId } = made;
  const { pass } = (await visitor.call('viewShare', { token })).evidence;
  await end(made);
  const replies = [
    visitor.send('viewShare', { token, pass }),
    visitor.send('getSharedFile', { id: fileId, pass }),
    visitor.send('downloadShared', { id: token, pass }),
  ];
  expect(await Promise.all(replies.map(codeOf))).toEqual(Array(3).fill('404 404307'));
});

test('staff who have opened evidence can neither share it nor see its links', async () => {
  const {
    evidence: { id, no },
  } = await shared();
  await platform.operator.call('openEvidence', { no, reason: '法院调取' });
  expect([
    (await platform.operator.send('createShare', { id, validDays: 1 })).status,
    (await platform.operator.send('listShares', { id })).status,
  ]).toEqual([404, 404]);
});

test('only the embedded page may be framed by another site', async () => {
  const headersOf = async (path) => (await fetch(platform.url + path)).headers;
  const [embedded, other] = [
    await headersOf('/attestation-mobile/lilapp/token'),
    await headersOf('/attestation-share/token'),
  ];
  expect([embedded.get('x-frame-options'), other.get('x-frame-options')]).toEqual([null, 'SAMEORIGIN']);
  expect(embedded.get('content-security-policy')).toContain('frame-ancestors *');
});
