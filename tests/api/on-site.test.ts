import { execFileSync } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { files } from '../../src/server/modules/evidence/tables';
import { sweepRecordings } from '../../src/server/modules/on-site/recordings';
import { recordings } from '../../src/server/modules/on-site/tables';
import { pictureOf } from '../support/accounts';
import { openPackage } from '../support/login-shop';
import { openShop } from '../support/money';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields } from '../support/replies';
import { scratchFolder } from '../support/scratch';
import { digestsOf, lacks, shell } from '../support/tools';
const platform = await startPlatform({ YINZHENG_MAX_UPLOAD_BYTES: '500000' });
const { db, services } = platform;
const shop = await openShop(platform, { sound: 300 });

const sha256Of = (content) => digestsOf(content).sha256;
const described = (pieces) => ({
  partCount: pieces.length,
  partsDigest: sha256Of(pieces.map(sha256Of).join('')),
});
const sendPart = (client, id, index, content) =>
  client.send('uploadPart', { id, index, sha256: sha256Of(content), content });
const POSITION = { latitude: 30.25, longitude: 120.15, accuracy: 12.5 };

async function record(client, type, pieces, mediaType = 'video/webm', id = randomUUID()) {
  const deviceTime = new Date(Date.now() + 3_600_000).toISOString();
  await client.call('startRecording', {
    id,
    type,
    mediaType,
    deviceTime,
    deviceStartedAt: deviceTime,
    deviceName: '测试手机',
    position: POSITION,
  });
  for (const [index, piece] of pieces.entries()) await sendPart(client, id, index, piece);
  return { id, ...described(pieces), deviceFinishedAt: deviceTime };
}

test.each([
  ['is kept when the device reports again without it', undefined, POSITION],
  [
    'may come only with the sealing',
    ...Array(2).fill({ ...POSITION, accuracy: 3, foundAt: '2026-03-02T08:10:00.000Z' }),
  ],
])('a position %s', async (_how, position, sealed) => {
  const holder = await platform.addAccount();
  const end = await record(holder, 'photo', [await pictureOf()], 'image/jpeg');
  const { id, deviceFinishedAt: deviceTime } = end;
  await holder.call('startRecording', {
    id,
    type: 'photo',
    mediaType: 'image/jpeg',
    deviceTime,
    deviceStartedAt: deviceTime,
  });
  const made = await holder.call('sealRecording', { ...end, position });
  expect((await holder.settled(made.id)).claims.position).toEqual(sealed);
});

test('parts come in any order and again, and join only when they are exactly right', async () => {
  const [holder, stranger, id] = [await platform.addAccount(), await platform.addAccount(), randomUUID()];
  const pieces = ['第一', '第二', '第三'];
  const join = (client = holder) =>
    client.send('joinParts', { id, name: '大文件.txt', ...described(pieces) });
  const first = (await sendPart(holder, id, 2, pieces[2])).body.data;
  await sendPart(holder, id, 0, pieces[0]);
  expect(
    await codeOf(holder.send('uploadPart', { id, index: 1, sha256: sha256Of(pieces[1]), content: '损坏' })),
  ).toBe('400 400304');
  expect(await codeOf(join())).toBe('409 409308');
  await sendPart(holder, id, 1, '别的');
  expect(await codeOf(join())).toBe('409 409308');

  await atOnce(3, () => sendPart(holder, id, 1, pieces[1]));
  await sendPart(stranger, id, 1, '捣乱');
  expect([(await sendPart(holder, id, 2, pieces[2])).body.data, await codeOf(join(stranger))]).toEqual([
    first,
    '409 409308',
  ]);
  const [reply, repeated] = [await join(), await join()];
  for (const { body } of [reply, repeated]) expect(body.data).toMatchObject(digestsOf(pieces.join('')));
});

test('parts do not get round the limit on a file', async () => {
  const [holder, id, pieces] = [
    await platform.addAccount(),
    randomUUID(),
    [randomBytes(300_000), randomBytes(300_000)],
  ];
  for (const [index, piece] of pieces.entries()) await sendPart(holder, id, index, piece);
  expect(await codeOf(holder.send('joinParts', { id, name: 'a.bin', ...described(pieces) }))).toBe(
    '413 413301',
  );
});

test.skipIf(lacks('ffmpeg', 'pdfsig'))(
  'a recording is sealed once, byte for byte, with its claims and a copy that seeks',
  async () => {
    const holder = await platform.addAccount();
    const webm = execFileSync(
      'ffmpeg',
      '-v error -f lavfi -i testsrc=d=3:s=160x120 -f lavfi -i sine=d=3 -c:v libvpx -live 1 -f webm -'.split(
        ' ',
      ),
    );
    const end = await record(holder, 'footage', [webm.subarray(0, 5000), webm.subarray(5000)]);
    expect(
      await codeOf(holder.send('sealRecording', { ...end, ...described([webm.subarray(0, 5000)]) })),
    ).toBe('409 409308');
    const replies = await atOnce(3, () => holder.call('sealRecording', end));
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);

    const { id, no, claims } = await holder.settled(replies[0].id);
    expect([claims.position, Math.round(claims.clockOffset / 60)]).toEqual([POSITION, 60]);
    const { manifest, files, json } = await openPackage(
      await holder.call('downloadPackage', { attestationNo: no }),
    );
    expect([manifest.source.method, files('original')[0].equals(webm), json('report').parts.length]).toEqual([
      'recordedHere',
      true,
      2,
    ]);
    const folder = scratchFolder();
    writeFileSync(join(folder, 'copy.mp4'), files('derived')[0]);
    writeFileSync(join(folder, 'certificate.pdf'), await holder.call('downloadCertificate', { id }));
    expect(
      Number(shell('ffprobe -v error -show_entries format=duration -of csv=p=0 copy.mp4', folder)),
    ).toBeCloseTo(3, 0);
    expect(shell('pdftotext -layout certificate.pdf -', folder)).toMatch(
      /Stated by the device, and not checked[^]*30\.250000, 120\.150000 \(±13 m\)/,
    );
  },
);

test('one that no player can read is sealed all the same, and a cut one says so', async () => {
  const holder = await platform.addAccount();
  const { id } = await holder.call('sealRecording', {
    ...(await record(holder, 'screen', ['not a video'])),
    wasInterrupted: true,
  });
  expect(await holder.settled(id)).toMatchObject({
    outcome: 'partial',
    warnings: [{ code: 'recordingInterrupted' }],
    files: [{ role: 'original' }, { role: 'report' }],
  });
  expect(await codeOf(holder.send('retryCapture', { id }))).toBe('409 409301');
});

test('a photo gets a thumbnail, which is not sealed', async () => {
  const holder = await platform.addAccount();
  const { id } = await holder.call(
    'sealRecording',
    await record(
      holder,
      'photo',
      [
        await sharp(await pictureOf())
          .jpeg()
          .toBuffer(),
      ],
      'image/jpeg',
    ),
  );
  const { thumbnailId, files: sealed } = await holder.settled(id);
  expect([
    (await sharp(await holder.call('getFile', { id: thumbnailId })).metadata()).width,
    sealed.map(({ role }) => role),
  ]).toEqual([320, ['original', 'report']]);
});

test('a short balance loses nothing', async () => {
  const holder = await platform.addAccount();
  const end = await record(holder, 'sound', ['声音'], 'audio/webm');
  expect(await codeOf(holder.send('sealRecording', end))).toBe('402 402601');
  await shop.recharge(holder, 300);
  expect((await holder.settled((await holder.call('sealRecording', end)).id)).status).toBe('collected');
});

test('what a lost phone had sent is sealed after a day, and the phone can still bring the whole', async () => {
  const holder = await platform.addAccount();
  const { id } = await record(holder, 'sound', ['一', '二'], 'audio/webm');
  await holder.call('discardRecording', { id: (await record(holder, 'screen', ['不要'])).id });
  await sweepRecordings(services);
  expect((await holder.call('listAttestations')).total).toBe(0);

  const yesterday = new Date(Date.now() - 25 * 3_600_000);
  await db
    .update(recordings)
    .set({ createdAt: yesterday })
    .where(eq(recordings.accountId, holder.account.id));
  await db.update(files).set({ storedAt: yesterday }).where(eq(files.accountId, holder.account.id));
  await atOnce(2, () => sweepRecordings(services));
  const { list } = await holder.call('listAttestations');
  expect(list).toHaveLength(1);
  expect(await holder.settled(list[0].id)).toMatchObject({
    status: 'awaitingPayment',
    sha256: sha256Of('一二'),
    warnings: [{ code: 'recordingAbandoned' }],
  });

  await shop.recharge(holder, 300);
  const whole = await holder.call(
    'sealRecording',
    await record(holder, 'sound', ['一', '二', '三'], 'audio/webm', id),
  );
  expect((await holder.settled(whole.id)).sha256).toBe(sha256Of('一二三'));
});

test('an upload is told apart from a recording, and must be of its kind', async () => {
  const holder = await platform.addAccount();
  expect(await holder.attest('video', '录屏.MP4', { type: 'mobile' })).toMatchObject({
    type: 'mobile',
    method: 'upload',
    files: [{ mediaType: 'video/mp4' }],
  });
  const { id } = await holder.call('uploadFile', { name: '合同.pdf', content: 'pdf' });
  expect(await faultyFields(holder.send('attestFiles', { fileIds: [id], type: 'photo' }))).toEqual([
    'fileIds',
  ]);
});
