import { createHmac } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { eq } from 'drizzle-orm';
import { beforeEach, describe, expect, test } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import { hashPassword } from '../../src/server/modules/accounts/passwords';
import { deliveries, mailboxes } from '../../src/server/modules/notifications/tables';
import { askCode, foundInDatabase, newPhone, PASSWORD } from '../support/accounts';
import { eventually } from '../support/eventually';
import { queueDueWork } from '../support/jobs';
import { startPlatform } from '../support/platform';
import { atOnce } from '../support/replies';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';

const received = [];
let status = 204;
const receive = async (request, response) => {
  received.push({ path: request.url, headers: request.headers, body: await text(request) });
  response.writeHead(status, { location: '/elsewhere' }).end();
};
const site = await startSite({ '/hook': receive, '/elsewhere': receive, '/silent': () => undefined });
const unlisted = await startSite();
atEnd(site.close);
atEnd(unlisted.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host, YINZHENG_PROVIDER_SECONDS: '3' });

const EVENTS = ['evidence.sealed', 'evidence.failed', 'batch.finished'];
const addHook = (user, path) => user.call('createWebhook', { url: site.url + path, events: EVENTS });
const sentTo = (path) => received.filter((request) => request.path === path);
const deliveryOf = (user, { id }, expected) =>
  eventually(async () => {
    const [latest] = (await user.call('listDeliveries', { id })).list;
    expect(latest).toMatchObject(expected);
    return latest;
  });
const textsOf = async (user, query) =>
  (await user.call('listMessages', query)).list.map((message) => message.text.en);

beforeEach(() => void (status = 204));

describe('webhooks', () => {
  test('are signed as Standard Webhooks says, and reach only those who may see the evidence', async () => {
    const main = await platform.addAccount();
    const [sub, sibling] = await atOnce(2, () =>
      platform.addAccount({ role: 'subAccount', parentId: main.account.id }),
    );
    const stranger = await platform.addAccount();
    const hooks = await Promise.all(
      [main, sub, sibling, stranger].map((user, index) => addHook(user, `/hook?${index}`)),
    );
    const { no } = await sub.attest('content');
    await eventually(() => expect([sentTo('/hook?0').length, sentTo('/hook?1').length]).toEqual([1, 1]));
    expect(
      (await sibling.call('listDeliveries', { id: hooks[2].id })).total +
        (await stranger.call('listDeliveries', { id: hooks[3].id })).total,
    ).toBe(0);

    const [{ headers, body }] = sentTo('/hook?0');
    const key = Buffer.from(hooks[0].secret.slice('whsec_'.length), 'base64');
    const signature = createHmac('sha256', key)
      .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
      .digest('base64');
    expect(headers['webhook-signature']).toBe(`v1,${signature}`);
    expect(JSON.parse(body)).toMatchObject({ type: 'evidence.sealed', data: { no, status: 'collected' } });
    expect(await foundInDatabase(platform, hooks[0].secret)).toEqual([]);
  });

  test('are retried under one id, follow no redirect, are given up, and can be sent again', async () => {
    const user = await platform.addAccount();
    const hook = await addHook(user, '/hook?retry');
    status = 307;
    await user.call('pingWebhook', { id: hook.id });
    const { id } = await deliveryOf(user, hook, {
      status: 'retrying',
      attempts: 2,
      problem: { en: 'The receiver answered with HTTP 307.' },
    });
    await platform.db
      .update(deliveries)
      .set({ attempts: 8, nextAttemptAt: new Date() })
      .where(eq(deliveries.id, id));
    await queueDueWork(platform);
    expect((await deliveryOf(user, hook, { status: 'failed', attempts: 9 })).nextAttemptAt).toBeUndefined();

    status = 200;
    await user.call('redeliver', { id });
    await deliveryOf(user, hook, { status: 'delivered' });
    expect(sentTo('/hook?retry').map(({ headers }) => headers['webhook-id'])).toEqual(Array(4).fill(id));
    expect(sentTo('/elsewhere')).toEqual([]);
  });

  test('pass the egress guard', async () => {
    const user = await platform.addAccount();
    const hook = await user.call('createWebhook', { url: `${unlisted.url}/article`, events: EVENTS });
    await user.call('pingWebhook', { id: hook.id });
    await deliveryOf(user, hook, {
      status: 'retrying',
      problem: { en: expect.stringContaining('YINZHENG_ALLOW_HOSTS') },
    });
    expect(unlisted.requests).toEqual([]);
  });

  test("a silent receiver times out, and holds up nobody else's", async () => {
    const [slow, quick] = await atOnce(2, () => platform.addAccount());
    const [silent, hook] = [await addHook(slow, '/silent'), await addHook(quick, '/hook?quick')];
    await atOnce(12, () => slow.call('pingWebhook', { id: silent.id }));
    await quick.call('pingWebhook', { id: hook.id });
    await deliveryOf(quick, hook, { status: 'delivered' });
    expect((await slow.call('listDeliveries', { id: silent.id, status: 'waiting' })).total).toBeGreaterThan(
      4,
    );
    await eventually(async () =>
      expect(
        (await slow.call('listDeliveries', { id: silent.id, status: 'retrying' })).list[0].problem.en,
      ).toContain('within 3 seconds'),
    );
    await slow.call('deleteWebhook', { id: silent.id });
  });
});

describe('a password reset', () => {
  const RESETS = {
    'the main account': ({ id }, main) =>
      main.call('resetSubAccountPassword', { id, currentPassword: PASSWORD }),
    'the operator': ({ loginName }) => platform.operator.call('resetAccountPassword', { loginName }),
    'SMS code': async ({ phone }) =>
      platform.visitor.call('resetPassword', {
        ...(await askCode(platform, 'sendResetCode', phone)),
        newPassword: PASSWORD,
      }),
  };

  test.each(Object.keys(RESETS))(
    "by %s removes the account's webhooks and mailbox, and no others",
    async (way) => {
      const main = await platform.addAccount({ passwordHash: await hashPassword(PASSWORD) });
      const accountId = main.account.id;
      const sub = await platform.addAccount({ role: 'subAccount', parentId: accountId, phone: newPhone() });
      const [kept] = [await addHook(main, '/hook?kept'), await addHook(sub, '/hook?former')];
      for (const { account } of [main, sub]) {
        const owner = { platformId: 'default', accountId, actorId: account.id };
        await platform.db.insert(mailboxes).values({ ...owner, email: 'a@example.com', locale: 'en' });
      }

      await RESETS[way](sub.account, main);
      expect((await main.call('listWebhooks')).list).toMatchObject([{ id: kept.id }]);
      expect(
        await platform.db.select().from(mailboxes).where(eq(mailboxes.accountId, accountId)),
      ).toMatchObject([{ actorId: accountId }]);
    },
  );
});

describe('messages', () => {
  test('a finished or failed capture raises one for whoever asked, and a batch one in all', async () => {
    const main = await platform.addAccount();
    const sub = await platform.addAccount({ role: 'subAccount', parentId: main.account.id });
    await addHook(main, '/hook?captures');
    await sub.capture(SAMPLE_URL, { name: '样例' });
    await sub.capture(`${unlisted.url}/article`, { name: '被拒' });
    await sub.batchWhen(await sub.submit([1, 2, 3].map((row) => `${unlisted.url}/${row}`).join('\n')));
    expect(await textsOf(sub)).toEqual([
      'The batch "links.csv" has finished: 0 complete, 0 taken down, 0 partial, 3 failed.',
      expect.stringMatching(/^"被拒" could not be captured: .*YINZHENG_ALLOW_HOSTS/),
      '"样例" has been preserved.',
    ]);
    expect(await textsOf(main)).toEqual([]);
    const types = () =>
      sentTo('/hook?captures')
        .map(({ body }) => JSON.parse(body).type)
        .sort();
    await eventually(() =>
      expect(types()).toEqual(['batch.finished', ...Array(4).fill('evidence.failed'), 'evidence.sealed']),
    );
  });

  test('are counted, searched, marked and deleted', async () => {
    const user = await platform.addAccount();
    const { no } = await user.attest('content');
    for (const reason of ['一', '二', '100%', '四', '五', '六'])
      await platform.operator.call('openEvidence', { no, reason });
    const unread = async () => (await user.call('countUnreadMessages')).count;
    const { list } = await user.call('listLatestMessages');
    expect([list.length, await unread(), (await textsOf(user, { q: '%' })).length]).toEqual([5, 6, 1]);

    await user.call('markMessagesRead', { id: list[0].id });
    await user.call('deleteMessages', { id: list[1].id });
    expect([await unread(), (await textsOf(user, { unread: true })).length]).toEqual([4, 4]);
    await user.call('deleteMessages');
    await user.call('markMessagesRead');
    expect([await unread(), (await textsOf(user)).length]).toEqual([0, 4]);
  });
});
