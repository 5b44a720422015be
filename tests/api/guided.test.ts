import { createHash, randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { inBeijing } from '#rules/format';
import { printedCode } from '#rules/guided';
import { guidedCodes, guidedRecordings } from '../../src/server/modules/guided/tables';
import { logEntries } from '../../src/server/modules/log';
import { entriesStage } from '../../src/server/modules/operations/integrity/entries';
import { pictureOf } from '../support/accounts';
import { eventually } from '../support/eventually';
import { balanceOf, openShop } from '../support/money';
import { textOf } from '../support/pdf';
import { convert, cut, film } from '../support/phone-video';
import { startPlatform } from '../support/platform';
import { codeOf } from '../support/replies';
import { lacks } from '../support/tools';

const MAX_BYTES = 2 ** 20;
const platform = await startPlatform({ YINZHENG_MAX_UPLOAD_BYTES: String(MAX_BYTES) });
const { visitor: phone, db } = platform;
const holder = await platform.addAccount();
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

async function prepare(input = {}, client = holder) {
  const { id } = await client.call('createGuidedRecording', { scene: 'wechatChat', ...input });
  return { ...(await client.call('getGuidedRecording', { id })), client };
}

async function reopen({ id, client }) {
  await client.call('reopenGuidedRecording', { id });
  return { token: (await client.call('getGuidedRecording', { id })).token };
}

/** The codes of a recording of 16 seconds. Their times are moved into the past, so that no test waits for them. */
async function showCodes({ token }) {
  const start = Date.now() - 60_000;
  const screens = [{ at: 0 }];
  for (const [phase, from] of Object.entries({ opening: 1, closing: 11 })) {
    for (const at of [from, from + 1.5, from + 3]) {
      const { code } = await phone.call('issueGuideCode', { token, phase });
      const issuedAt = new Date(start + at * 1000 - 150);
      await db.update(guidedCodes).set({ issuedAt }).where(eq(guidedCodes.code, code));
      screens.push({ at, code, issuedAt });
    }
    screens.push({ at: from + 4.5 });
  }
  return [...screens, { at: 16 }];
}

async function sendFile({ token }, content, name) {
  const id = randomUUID();
  const half = Math.ceil(content.length / 2);
  const parts = [content.subarray(0, half), content.subarray(half)];
  for (const [index, part] of parts.entries())
    await phone.call('uploadGuidePart', { token, id, index, sha256: sha256(part), content: part });
  return { id, name, partCount: 2, partsDigest: sha256(parts.map(sha256).join('')) };
}

async function evidenceOf({ id, client }) {
  const { attestationId, verdict } = await eventually(async () => {
    const now = await client.call('getGuidedRecording', { id });
    expect(now.status).toBe('preserved');
    return now;
  });
  const record = await client.settled(attestationId);
  const compared = record.observations.filter(({ result }) => result !== 'noted');
  return { ...record, verdict, compared: compared.map(({ code, result }) => `${code} ${result}`) };
}

async function preserve(recording, content, name = 'screen.mp4', screenshots = []) {
  await phone.call('finishGuide', {
    token: recording.token,
    video: await sendFile(recording, content, name),
    screenshots,
  });
  return evidenceOf(recording);
}

const reportOf = async ({ files }) =>
  JSON.parse(await holder.call('getFile', { id: files.find(({ role }) => role === 'report').id }));
const certificateOf = async ({ id }) => textOf(await holder.call('downloadCertificate', { id }));

describe.skipIf(lacks('ffmpeg', 'pdftotext'))('a recording', () => {
  const X264 = '-c:v libx264 -pix_fmt yuv420p';

  test('is sealed with its window, its checklist and its codes', async () => {
    const recording = await prepare({ name: '与卖家的聊天', labels: ['商标案'] });
    const screens = await showCodes(recording);
    await phone.call('tickGuideSteps', { token: recording.token, ticked: ['chat', 'licence', 'appVersion'] });
    const video = await film(screens);
    const record = await preserve(recording, video);
    expect(record).toMatchObject({
      ...{ status: 'collected', type: 'mobile', method: 'guidedRecording', outcome: 'complete' },
      ...{ name: '与卖家的聊天', labels: ['商标案'], sha256: sha256(video), verdict: 'agrees' },
      compared: ['window agrees', 'lengthFits agrees'],
    });

    const report = await reportOf(record);
    const last = screens.findLast(({ code }) => code).issuedAt.toISOString();
    expect(report.window).toEqual({ from: last, until: record.obtainedUntil });
    expect(Math.abs(report.video.length.videoSeconds - report.video.length.clockSeconds)).toBeLessThan(0.3);
    expect(report.checklist.flatMap(({ key, ticked }) => (ticked ? key : []))).toEqual([
      'appVersion',
      'chat',
    ]);
    expect(report.codes).toHaveLength(6);
    const certificate = await certificateOf(record);
    expect(certificate).toContain(`录像完成于北京时间${inBeijing(last).replace(' ', '')}至`);
    expect(certificate).toContain(printedCode(screens.findLast(({ code }) => code).code));
    expect(certificate).toContain('不能证明应用或手机是真实的');
  });

  test.each([
    [
      'shrunk and compressed as WeChat does',
      async (screens) =>
        convert(await film(screens), `-vf noise=alls=12:allf=t,scale=224:-2 -b:v 60k ${X264}`),
      'wx.mp4',
      'video/mp4',
    ],
    [
      'in a .mov with a variable frame rate, turned on its side',
      async (screens) =>
        convert(
          await film(screens, `-fps_mode vfr -vf transpose=1 ${X264}`),
          '-c copy -metadata:s:v rotate=90',
          'turned.mov',
        ),
      'RPReplay_Final',
      'video/quicktime',
    ],
  ])('agrees when %s', async (_how, make, name, mediaType) => {
    const recording = await prepare();
    const screenshots = [await sendFile(recording, await pictureOf(), 'chat.png')];
    const record = await preserve(recording, await make(await showCodes(recording)), name, screenshots);
    expect(record.compared).toEqual(['window agrees', 'lengthFits agrees']);
    expect(record.observations.find(({ code }) => code === 'lengthFits').zh).toContain('截图不在核对之列');
    expect(record.files[0]).toMatchObject({ name, mediaType });
  });

  test.each([
    ['its middle is cut out', async (screens) => cut(await film(screens), 6.5, 10), ['lengthDiffers']],
    ['its end is cut off', async (screens) => cut(await film(screens), 9, 20), ['noClosing']],
    [
      "it has another recording's codes",
      async () => film(await showCodes(await prepare())),
      ['noOpening', 'noClosing', 'foreignCode'],
    ],
    ['it has no code', () => film([{ at: 0 }, { at: 3 }]), ['noOpening', 'noClosing']],
  ])('is sealed and flagged when %s', async (_how, make, faults) => {
    const recording = await prepare();
    const record = await preserve(recording, await make(await showCodes(recording)));
    expect(record).toMatchObject({ status: 'collected', outcome: 'partial', verdict: 'differs' });
    expect(record.compared).toEqual(faults.map((code) => `${code} differs`));
  });

  test.each([
    ['a codec that the browser lacks', (screens) => film(screens, '-vf fps=2 -c:v mpeg4')],
    ['junk', () => Buffer.from('no video at all')],
  ])('is not checked if it is %s, and its codes are printed', async (_what, make) => {
    const recording = await prepare();
    const screens = await showCodes(recording);
    const record = await preserve(recording, await make(screens));
    expect(record).toMatchObject({ status: 'collected', compared: ['notDecoded notChecked'] });
    const certificate = await certificateOf(record);
    for (const { code } of screens) if (code) expect(certificate).toContain(printedCode(code));
  });
});

const sendScreenshot = async (recording, content = Buffer.from(randomUUID())) => ({
  token: recording.token,
  screenshots: [await sendFile(recording, content, 'chat.png')],
});

test('a code is in the signed log by the time it is shown', async () => {
  const { id, token } = await prepare();
  const { code, issuedAt } = await phone.call('issueGuideCode', { token, phase: 'opening' });
  const digest = sha256(`yinzheng-code/1 ${id} opening ${code} ${issuedAt}`);
  const [entry] = await db.select().from(logEntries).where(eq(logEntries.digest, digest));
  const { list: checkpoints } = await phone.call('listCheckpoints');
  expect(checkpoints[0].size).toBeGreaterThan(entry.index ?? Infinity);
  expect((await phone.call('viewGuide', { token })).phases).toEqual(['opening']);
  // The scrub must not take the entry for that of a record that was removed.
  await holder.call('deleteGuidedRecording', { id });
  expect((await entriesStage.check(platform.services, String(entry.logId))).faults).toEqual([]);
});

test('screenshots are sealed in their order, as a plain upload', async () => {
  const recording = await prepare();
  const screenshots = [];
  for (const name of ['c.png', 'a.png', 'b.png'])
    screenshots.push(await sendFile(recording, await pictureOf(), name));
  await phone.call('finishGuide', { token: recording.token, screenshots });
  const record = await evidenceOf(recording);
  expect(record).toMatchObject({ method: 'upload', compared: ['screenshots notChecked'] });
  expect(record.files.map(({ name }) => name)).toEqual(['c.png', 'a.png', 'b.png', 'recording.json']);
});

test.each([
  ['its record is deleted', (_recording, { id }) => holder.call('deleteAttestation', { id })],
  [
    'it has expired',
    ({ id }) => db.update(guidedRecordings).set({ expiresAt: new Date() }).where(eq(guidedRecordings.id, id)),
  ],
])('a link no longer tells what was found once %s', async (_when, end) => {
  const recording = await prepare();
  const told = async () => (await phone.call('viewGuide', { token: recording.token })).observations;
  await phone.call('finishGuide', await sendScreenshot(recording));
  const record = await evidenceOf(recording);
  expect(await told()).toEqual(record.observations);
  await end(recording, record);
  expect(await told()).toBeUndefined();
});

test('an upload that is not whole is refused, and can be finished', async () => {
  const recording = await prepare();
  const { token } = recording;
  const input = await sendScreenshot(recording);
  const [file] = input.screenshots;
  expect((await phone.call('listGuideParts', { token, id: file.id })).total).toBe(2);
  expect((await holder.call('listParts', { id: file.id })).total).toBe(0);
  const refusalOf = (body) => codeOf(phone.send('finishGuide', { token, ...body }));
  expect(await refusalOf({})).toBe('400 400371');
  expect(await refusalOf({ video: { ...file, partCount: 3 } })).toBe('409 409308');
  expect(await refusalOf({ ...input, token: (await prepare()).token })).toBe('409 409308');
  expect(await refusalOf({ video: await sendFile(recording, Buffer.alloc(MAX_BYTES + 2), 'a.mp4') })).toBe(
    '413 413301',
  );
  await phone.call('finishGuide', input);
  expect((await evidenceOf(recording)).status).toBe('collected');
});

test('a link expires, is reopened with its codes, and ends when it is deleted', async () => {
  const { id, token } = await prepare();
  const issue = () => phone.send('issueGuideCode', { token, phase: 'opening' });
  await issue();
  await db.update(guidedRecordings).set({ expiresAt: new Date() }).where(eq(guidedRecordings.id, id));
  expect(await codeOf(issue())).toBe('409 409371');
  const renewed = await reopen({ id, client: holder });
  expect(await codeOf(issue())).toBe('404 404371');
  expect(await phone.call('viewGuide', renewed)).toMatchObject({ status: 'waiting', phases: ['opening'] });
  await holder.call('deleteGuidedRecording', { id });
  expect(await codeOf(phone.send('viewGuide', renewed))).toBe('404 404371');
});

test('a link cannot send without end', async () => {
  const recording = await prepare();
  await sendFile(recording, Buffer.alloc(4 * MAX_BYTES), 'large.mp4');
  const more = { token: recording.token, id: randomUUID(), index: 0, sha256: sha256('x'), content: 'x' };
  expect(await codeOf(phone.send('uploadGuidePart', more))).toBe('413 413371');
});

test('an upload goes into its case, even if that was closed meanwhile', async () => {
  const client = await holder.call('createCaseClient', { name: '示例公司', kind: 'person' });
  const { id: caseId } = await holder.call('createCaseFile', { name: '商标案', clientId: client.id });
  const recording = await prepare({ caseId });
  await holder.call('closeCaseFile', { id: caseId });
  await phone.call('finishGuide', await sendScreenshot(recording));
  expect(await evidenceOf(recording)).toMatchObject({ onBehalfOf: '示例公司', cases: [{ id: caseId }] });
});

test('an upload outlasts a failure of its check', async () => {
  const recording = await prepare();
  const scan = vi.spyOn(platform.services.capturer, 'scan').mockRejectedValueOnce(new Error('cut short'));
  expect((await preserve(recording, Buffer.from('junk'))).sha256).toBe(sha256('junk'));
  expect(scan).toHaveBeenCalledTimes(2);
});

test('it is charged once, at the agreed price, and sealed even when the money is gone', async () => {
  const shop = await openShop(platform, { mobile: 500 });
  expect((await holder.send('createGuidedRecording', { scene: 'other' })).status).toBe(402);
  const payer = await shop.holderWith(700);
  const [first, second] = [await prepare({}, payer), await prepare({}, payer)];
  await shop.setPrices({ mobile: 600 });

  const input = await sendScreenshot(first);
  const other = await sendScreenshot(first);
  await Promise.all([phone.call('finishGuide', input), phone.call('finishGuide', input)]);
  await evidenceOf(first);
  expect((await phone.call('finishGuide', input)).status).toBe('preserved');
  expect(await codeOf(phone.send('finishGuide', other))).toBe('409 409372');
  expect(await balanceOf(payer)).toEqual([200, 0]);

  await phone.call('finishGuide', await sendScreenshot(second));
  expect((await evidenceOf(second)).status).toBe('awaitingPayment');

  await shop.setPrices({ mobile: 100 });
  const renewed = await reopen(first);
  expect(await codeOf(phone.send('finishGuide', { ...input, ...renewed }))).toBe('409 409374');
  await phone.call('finishGuide', { ...other, ...renewed });
  expect((await evidenceOf(first)).observations.map(({ code }) => code)).toContain('laterUpload');
  expect((await payer.call('listAttestations')).total).toBe(3);
  expect(await balanceOf(payer)).toEqual([100, 0]);
  await shop.expectBalanced();
});
