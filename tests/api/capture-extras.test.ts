// What surrounds a capture: its options, screenshots, feedback and the workbench's figures.
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import { attestations } from '../../src/server/modules/evidence/tables';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields } from '../support/replies';
import { atEnd } from '../support/scratch';
import { page, startSite } from '../support/site';

const site = await startSite({
  '/tall': page(`<p style="height:900px">A line of a very tall page.</p>`.repeat(10)),
});
atEnd(site.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host });
const holder = await platform.addAccount();
const tall = await holder.capture(`${site.url}/tall`);

test('a phone and a print are sealed, and the certificate names the device', async () => {
  const { id, files, device } = await holder.capture(SAMPLE_URL, { device: 'phone', print: true });
  const print = await holder.call('getFile', { id: files.find(({ role }) => role === 'print').id });
  expect([device, String(print.subarray(0, 5))]).toEqual(['phone', '%PDF-']);
  expect(await holder.call('getCertificate', { id })).toMatchObject({ device: 'phone' });
});

test('the shop call makes shop captures, and keeps the share text', async () => {
  const pasted = `【示例】好物推荐 ${site.url}/article 点击链接直接打开`;
  const { list } = await holder.call('createShopCaptures', { urls: [pasted] });
  expect(await holder.settled(list[0].id)).toMatchObject({
    type: 'shop',
    source: `${site.url}/article`,
    pasted,
    extracted: { shopPage: 'notLinked' },
  });
});

test('screenshots are listed in order and paged, each with a thumbnail and a link of its own', async () => {
  const { list } = await holder.call('listScreenshots', { id: tall.id });
  expect(list.map(({ name }) => name)).toEqual(['screenshot-001.png', 'screenshot-002.png']);
  expect(await holder.call('pageScreenshots', { id: tall.id, page: 2, pageSize: 1 })).toEqual({
    list: [list[1]],
    total: 2,
  });
  expect(await sharp(await holder.call('getThumbnail', { id: list[0].id })).metadata()).toMatchObject({
    format: 'jpeg',
    width: 320,
  });

  const { url } = await holder.call('getScreenshotLink', { id: list[0].id });
  expect((await (await fetch(platform.url + url)).arrayBuffer()).byteLength).toBe(list[0].bytes);
  expect((await fetch(platform.url + url.replace(list[0].id, list[1].id))).status).toBe(401);
  const notAScreenshot = tall.files.find(({ role }) => role === 'dom').id;
  expect(await codeOf(holder.send('getScreenshotLink', { id: notAScreenshot }))).toBe('404 404301');
});

test("feedback reaches its own platform's operator, is answered, and can be withdrawn", async () => {
  const { id } = tall;
  await platform.addPlatform({ id: 'other' });
  const elsewhere = await platform.addAccount({ role: 'operator', platformId: 'other' });
  await holder.call('giveFeedback', { id, reason: 'other' });
  await holder.call('giveFeedback', { id, reason: 'missingContent', message: '少了评论' });
  expect(await platform.operator.call('listFeedback', { unanswered: true })).toMatchObject({
    total: 1,
    list: [{ source: tall.source, message: '少了评论' }],
  });
  expect((await elsewhere.call('listFeedback')).total).toBe(0);
  expect(await codeOf(elsewhere.send('answerFeedback', { id, answer: 'no' }))).toBe('404 404306');

  await platform.operator.call('answerFeedback', { id, answer: '请重试' });
  expect((await holder.call('getAttestation', { id })).feedback.answer).toBe('请重试');
  expect((await platform.operator.call('listFeedback', { unanswered: true })).total).toBe(0);
  await holder.call('withdrawFeedback', { id });
  expect((await platform.operator.call('listFeedback')).total).toBe(0);
});

test("activity counts sealed evidence by the reader's own days", async () => {
  const client = await platform.addAccount();
  const [kept, deleted] = [await client.attest('a'), await client.attest('b')];
  await client.call('deleteAttestation', { id: deleted.id });
  const dayAt = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
  const [day, nextDay] = [dayAt(5), dayAt(4)];
  await platform.db
    .update(attestations)
    .set({ createdAt: new Date(`${day}T18:20:00Z`) })
    .where(eq(attestations.id, kept.id));

  const busyDays = async (timeZone) =>
    (await client.call('getActivity', { timeZone })).list.filter(({ counts }) => counts.length > 0);
  expect(await busyDays('Asia/Kolkata')).toEqual([{ day, counts: [{ type: 'file', count: 1 }] }]);
  expect(await busyDays('Asia/Kathmandu')).toMatchObject([{ day: nextDay }]);
  expect((await client.call('getActivity', { days: 7 })).total).toBe(7);
  expect(await faultyFields(client.send('getActivity', { timeZone: 'Mars/Base' }))).toEqual(['timeZone']);
});
