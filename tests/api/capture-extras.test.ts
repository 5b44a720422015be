// What surrounds a capture: its options, screenshots, feedback and the workbench's figures.
import { eq, sql } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import { listTables } from '../../src/server/backup/catalogue';
import { purgeDeleted } from '../../src/server/privacy/personal-data';
import { attestations } from '../../src/server/modules/evidence/tables';
import { webhooks } from '../../src/server/modules/notifications/tables';
import { unpack } from '../support/package';
import { eventually } from '../support/eventually';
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

test('the text that a link was pasted in stays out of the package, and a purge leaves no note anywhere', async () => {
  const { db } = platform;
  const firm = await platform.addAccount();
  // Its secret cannot be opened, so its deliveries are kept and never sent.
  await db.insert(webhooks).values({
    ...{ platformId: 'default', accountId: firm.account.id, actorId: firm.account.id },
    ...{
      url: `${site.url}/hook`,
      events: ['evidence.sealed'],
      secret: Buffer.alloc(1),
    },
  });
  const pasted = `王总 13900001111 发来的：${site.url}/article 口令 abc123xyz`;
  const notes = { name: '保密名称', labels: ['保密标签'], remark: '保密备注' };
  const { id, no, ...shown } = await firm.capture(pasted, notes);
  expect(shown).toMatchObject({ pasted, source: `${site.url}/article` });
  const SECRETS = /王总|13900001111|abc123xyz|保密/;
  const entries = await unpack(await firm.call('downloadPackage', { attestationNo: no }));
  expect(Object.keys(entries).filter((path) => SECRETS.test(Buffer.from(entries[path]).toString()))).toEqual(
    [],
  );

  async function tablesWithSecrets() {
    const found = [];
    for (const { name } of await listTables(db)) {
      const holds = sql`from ${sql.raw(name)} as row where row::text ~ ${SECRETS.source}`;
      if ((await db.execute(sql`select 1 ${holds}`)).rows.length > 0) found.push(name);
    }
    return found;
  }
  await firm.call('createShare', { id, validDays: 7, recipient: '保密对象' });
  await eventually(async () =>
    expect(await tablesWithSecrets()).toEqual([
      'attestations',
      'captures',
      'certificates',
      'deliveries',
      'messages',
      'passages',
      'shares',
    ]),
  );
  await firm.call('deleteAttestation', { id });
  await db
    .update(attestations)
    .set({ purgeAt: new Date(0) })
    .where(eq(attestations.id, id));
  await purgeDeleted(db);
  expect(await tablesWithSecrets()).toEqual([]);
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
