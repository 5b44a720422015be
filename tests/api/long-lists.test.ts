// Lists and searches of an account with more records than a list counts.
import { randomUUID } from 'node:crypto';
import { eq, not } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { inChunks } from '../../src/server/db/database';
import { attestations } from '../../src/server/modules/evidence/tables';
import { passages } from '../../src/server/modules/reading/tables';
import { eventually } from '../support/eventually';
import { queueDueWork } from '../support/jobs';
import { startPlatform } from '../support/platform';
import { digestsOf } from '../support/tools';

const platform = await startPlatform();
const { db, addAccount } = platform;
const [holder, stranger] = [await addAccount(), await addAccount()];
const attest = async (client, name) =>
  client.settled((await client.call('attestDigest', { name, ...digestsOf(name) })).id);

// The oldest, so that only the index finds them.
await attest(stranger, '赝品 Zephyr');
const old = await attest(holder, '一件赝品');
const [model] = await db.select().from(attestations).where(eq(attestations.id, old.id));
const copies = Array.from({ length: 1199 }, (_, index) => ({
  ...model,
  id: randomUUID(),
  no: `copy ${index}`,
  name: `合同 ${index}`,
  isIndexed: false,
  createdAt: new Date(model.createdAt.getTime() + 1 + index),
  ...[
    { source: 'https://example.com/ZEPHYR' },
    { remark: '100% sure, Ärger' },
    { extracted: { seller: '甲店', author: 'q佚名' } },
    { name: 'zephyr', purgeAt: new Date('2100-01-01') },
  ][index],
}));
for (const chunk of inChunks(copies)) await db.insert(attestations).values(chunk);

await queueDueWork(platform);
await eventually(async () => expect(await db.$count(attestations, not(attestations.isIndexed))).toBe(0));

const list = (query) => holder.call('listAttestations', query);

test('a total says when it is a lower bound, and is exact near the end', async () => {
  expect(await list({})).toMatchObject({ total: 1020, totalIsLowerBound: true });
  expect(await list({ page: 9, pageSize: 22 })).toMatchObject({ total: 1198, totalIsLowerBound: true });
  const exact = await list({ page: 1, pageSize: 199 });
  expect([exact.total, exact.totalIsLowerBound]).toEqual([1199, undefined]);
});

test.each([
  ['赝品', '一件赝品'],
  ['赝', '一件赝品'],
  ['件赝品', '一件赝品'],
  [old.no.replaceAll('-', ' ').toLowerCase(), '一件赝品'],
  [old.no.slice(5, 16), '一件赝品'],
  ['zephyr', '合同 0'],
  ['https://example.com/zep', '合同 0'],
  ['%', '合同 1'],
  ['0% S', '合同 1'],
  ['Är', '合同 1'],
  ['甲店', '合同 2'],
  ['q佚', '合同 2'],
  ['品赝', undefined],
  ['甲店 q', undefined],
])('a search for "%s" finds only %s', async (q, name) => {
  const found = await list({ q });
  expect(found.list.map((row) => row.name)).toEqual(name ? [name] : []);
  expect([found.total, found.totalIsLowerBound]).toEqual([found.list.length, undefined]);
});

test.each(['descend', 'ascend'])('the pages of a common term hold each match once: %s', async (sortType) => {
  const names = [];
  for (let page = 1, total = Infinity; names.length < total; page++) {
    const found = await list({ q: '合同', page, pageSize: 100, sortType });
    expect(found.totalIsLowerBound).toBe(page === 1 || undefined);
    names.push(...found.list.map(({ name }) => name));
    total = found.total;
  }
  const expected = copies.filter(({ purgeAt }) => !purgeAt).map(({ name }) => name);
  expect(names).toEqual(sortType === 'ascend' ? expected : expected.toReversed());
});

test('a less common term is read further, until it fills the page', async () => {
  const { list: found, ...totals } = await list({ q: '合同 4', pageSize: 105 });
  expect([found.length, totals]).toEqual([105, { total: 111, totalIsLowerBound: true }]);
  expect(await list({ q: '合同 4', pageSize: 111 })).not.toHaveProperty('totalIsLowerBound');
});

test('a search follows a change of name, also while the new name is being indexed', async () => {
  for (let round = 10; round < 30; round++) {
    await holder.call('updateRightsConfirmation', { id: old.id, name: `真迹${round}` });
    const totals = [];
    for (const q of [`真迹${round}`, `真迹${round - 1}`, '赝品']) totals.push((await list({ q })).total);
    expect(totals).toEqual([1, 0, 0]);
  }
});

test('a term that only very many old records have is found past the new ones', async () => {
  const passage = (position) => ({
    attestationId: old.id,
    position,
    accountId: model.accountId,
    text: '旧案',
    folded: '旧案',
  });
  for (const chunk of inChunks(Array.from({ length: 3001 }, (_, at) => passage(at + 1))))
    await db.insert(passages).values(chunk);
  expect(await list({ q: '旧案' })).toMatchObject({
    list: [{ id: old.id, hit: { match: '旧案' } }],
    total: 1,
  });
});
