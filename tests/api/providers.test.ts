// Each adapter, over real connections, against a simulator that checks its signature or secret.
import { createPrivateKey, randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { SignJWT } from 'jose';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { newRsaKeys } from '../../demo/simulators/world';
import { rateLimits } from '../../src/server/http/tables';
import { accounts, bindings, credentials } from '../../src/server/modules/accounts/tables';
import { verifications } from '../../src/server/modules/identity/tables';
import { mailWaiting } from '../../src/server/modules/notifications/mail';
import { messages } from '../../src/server/modules/notifications/tables';
import {
  browserOf,
  clientFor,
  foundInDatabase,
  newPhone,
  PASSWORD,
  QUICK_CODES,
  simulate,
} from '../support/accounts';
import { answerWechat, IN_WECHAT } from '../support/phones';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';
import { atEnd } from '../support/scratch';
import { send, startSite } from '../support/site';

const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_PROVIDER_SECONDS: '3' });
const { visitor, db } = platform;
const { entries, faults, inbox } = await simulate(platform);

beforeEach(async () => {
  for (const name of Object.keys(faults)) delete faults[name];
  await db.delete(rateLimits);
  await platform.configure({ ...entries, registrationOpen: true });
});

const OUTAGES = [
  ['down', '502 502001'],
  ['slow', '504 504001'],
];

describe('Aliyun SMS', () => {
  test('delivers a code that works, and prints none', async () => {
    const phone = newPhone();
    const { code: codeTicket } = await visitor.call('sendResetCode', { phone });
    expect([inbox.at(-1).to, platform.codeFor(phone)]).toEqual([phone, undefined]);
    await visitor.call('checkCode', {
      phone,
      purpose: 'reset',
      codeTicket,
      smsCode: inbox.at(-1).text.slice(-6),
    });
    expect((await visitor.call('getSignInWays')).smsChannel).toBe('aliyun');
  });

  test('a wrong secret fails the signature check', async () => {
    await platform.configure({ aliyunKeySecret: 'wrong' });
    expect((await visitor.send('sendResetCode', { phone: newPhone() })).body.errorMessage).toContain(
      'SignatureDoesNotMatch',
    );
  });

  test('a lost answer is unconfirmed, and a refusal is not', async () => {
    const refusal = async () =>
      (await visitor.send('sendResetCode', { phone: newPhone() })).body.errorMessage;
    faults.aliyun = 'down';
    expect(await refusal()).toContain('unconfirmed. The message may still arrive');
    faults.aliyun = 'refusing';
    expect(await refusal()).toContain('nothing was changed');
  });

  test("a reset by a code to the holder's own phone ends an operator's mark, and by a phone bound since does not", async () => {
    const typed = async (client, operation, phone) => {
      const { code: codeTicket } = await client.call(operation, { phone });
      return { phone, codeTicket, smsCode: inbox.at(-1).text.slice(-6) };
    };
    const markAfterReset = async (phone) => {
      const proof = await typed(visitor, 'sendResetCode', phone);
      await visitor.call('resetPassword', { ...proof, newPassword: PASSWORD });
      return (await visitor.call('signIn', { loginName: phone, password: PASSWORD })).account.operatorAccess
        ?.way;
    };
    const { loginName, phone } = (await platform.addAccount({ phone: newPhone() })).account;
    await platform.operator.call('resetAccountPassword', { loginName });
    expect(await markAfterReset(phone)).toBeUndefined();

    const issued = await platform.operator.call('resetAccountPassword', { loginName });
    const intruder = clientFor(platform, await visitor.call('signIn', issued));
    const other = await typed(intruder, 'sendPhoneCode', newPhone());
    await intruder.call('bindPhone', { ...other, currentPassword: issued.password });
    expect(await markAfterReset(other.phone)).toBe('reset');
  });

  test('a reset by a code that went to an address which the operator has just set is marked', async () => {
    const { phone } = (await platform.addAccount({ phone: newPhone() })).account;
    await platform.configure({ aliyunEndpoint: `${entries.aliyunEndpoint}/own` });
    const { code: codeTicket } = await visitor.call('sendResetCode', { phone });
    const smsCode = inbox.at(-1).text.slice(-6);
    await visitor.call('resetPassword', { phone, codeTicket, smsCode, newPassword: PASSWORD });
    const { account } = await visitor.call('signIn', { loginName: phone, password: PASSWORD });
    expect(account.operatorAccess.way).toBe('settings');
  });

  test.each([...OUTAGES, ['refusing', '502 502002']])(
    'when it is %s, the earlier code and the limits stay',
    async (fault, code) => {
      const phone = newPhone();
      const { code: codeTicket } = await visitor.call('sendResetCode', { phone });
      faults.aliyun = fault;
      expect(await codeOf(visitor.send('sendResetCode', { phone }))).toBe(code);
      await visitor.call('checkCode', {
        phone,
        purpose: 'reset',
        codeTicket,
        smsCode: inbox.at(-1).text.slice(-6),
      });
      expect(
        await db
          .select()
          .from(rateLimits)
          .where(eq(rateLimits.key, `code day ${phone}`)),
      ).toMatchObject([{ count: 1 }]);
    },
  );
});

describe.each(['wechat', 'oidc'])('%s', (provider) => {
  /** Goes to the provider as a browser would. Resolves to the arguments for the call that takes its answer. */
  async function visit(form, client) {
    const started = await (client ?? visitor).send(client ? 'startBinding' : 'startThirdPartySignIn', {
      provider,
    });
    const response = await fetch(started.body.data.url, {
      method: 'POST',
      body: new URLSearchParams(form),
      redirect: 'manual',
    });
    const back = new URL(response.headers.get('location'));
    expect(back.origin + back.pathname).toBe(`${platform.url}/bridge-login`);
    const { state, code, iss } = Object.fromEntries(back.searchParams);
    return [{ state, code, iss }, browserOf(started)];
  }
  const arrive = async (user) => visitor.send('finishThirdPartySignIn', ...(await visit({ user })));
  const accountOf = async (user) => (await arrive(user)).body.data.account?.id;
  async function newcomer(user) {
    const { stepTicket } = (await arrive(user)).body.data;
    return clientFor(
      platform,
      await visitor.call('registerThirdParty', { stepTicket, displayName: user, agreed: true }),
    );
  }

  test('a newcomer registers, and is known the next time', async () => {
    expect((await arrive('王五')).body.data).toMatchObject({ step: 'registration', suggestedName: '王五' });
    const user = await newcomer('王五');
    expect(await accountOf('王五')).toBe(user.account.id);
    expect((await user.call('listLogins')).list.map(({ way }) => way)).toEqual([provider, provider]);
  });

  test('with registration closed, a newcomer is turned away', async () => {
    await platform.configure({ registrationOpen: false });
    expect(await codeOf(arrive('nobody'))).toBe('403 403104');
  });

  test('binds, replaces and unbinds', async () => {
    const [user, rival] = [await platform.addAccount(), await platform.addAccount()];
    await user.call('bindThirdParty', ...(await visit({ user: 'first' }, user)));
    expect(await codeOf(user.send('bindThirdParty', ...(await visit({ user: 'second' }, user))))).toBe(
      '409 409104',
    );
    await rival.call('bindThirdParty', ...(await visit({ user: 'rival' }, rival)));
    expect(await codeOf(user.send('rebindThirdParty', ...(await visit({ user: 'rival' }, user))))).toBe(
      '409 409103',
    );
    expect(await accountOf('first')).toBe(user.account.id);

    await user.call('rebindThirdParty', ...(await visit({ user: 'second' }, user)));
    expect([await accountOf('first'), await accountOf('second')]).toEqual([undefined, user.account.id]);
    expect(await codeOf(user.send('unbindThirdParty', { provider }))).toBe('409 409105');
    await user.call('changePassword', { newPassword: PASSWORD });
    await user.call('unbindThirdParty', { provider });
    expect(await accountOf('second')).toBeUndefined();
  });

  test('an account with no password or phone confirms by a fresh login', async () => {
    const user = await newcomer('stale');
    await db
      .update(credentials)
      .set({ provenAt: new Date(0) })
      .where(eq(credentials.accountId, user.account.id));
    expect(await codeOf(user.send('changePassword', { newPassword: PASSWORD }))).toBe('403 403105');
  });

  test('an answer counts once, in its own browser, for its own account and purpose', async () => {
    const user = await platform.addAccount();
    const [answer, browser] = await visit({ user: 'once' });
    expect(await codeOf(visitor.send('finishThirdPartySignIn', answer))).toBe('400 400101');
    expect(await codeOf(user.send('bindThirdParty', answer, browser))).toBe('400 400101');
    expect(await codeOf(visitor.send('finishThirdPartySignIn', answer, browser))).toBe(OK);
    expect(await codeOf(visitor.send('finishThirdPartySignIn', answer, browser))).toBe('400 400101');
    expect(await codeOf(visitor.send('finishThirdPartySignIn', ...(await visit({ refuse: 'yes' }))))).toBe(
      '400 400102',
    );
  });

  test('a wrong secret is refused, and neither reply nor log shows it', async () => {
    await platform.configure({ wechatSecret: 'a-wrong-secret', oidcClientSecret: 'a-wrong-secret' });
    const reply = await arrive('anyone');
    expect(await codeOf(reply)).toBe('502 502002');
    expect(JSON.stringify([reply.body, platform.logLines])).not.toContain('a-wrong-secret');
  });

  const lies = provider === 'oidc' ? ['forged', 'wrongAudience', 'wrongNonce'] : ['forged'];
  test.each([...OUTAGES, ...lies.map((lie) => [lie, '502 502003'])])(
    'when it is %s, nothing is bound',
    async (fault, code) => {
      const user = await platform.addAccount();
      const answer = await visit({ user: 'unlucky' }, user);
      faults[provider] = fault;
      expect(await codeOf(user.send('bindThirdParty', ...answer))).toBe(code);
      expect((await user.call('getProfile')).bindings).toEqual([]);
    },
  );

  test("another issuer's user of the same name is somebody else", async () => {
    const user = await newcomer('same-name');
    await platform.configure({ wechatAppId: 'wxanother', oidcIssuer: `${entries.oidcIssuer}/another` });
    expect((await user.call('getProfile')).bindings).toEqual([]);
  });
});

describe('inside WeChat', () => {
  const BY_CODE = {};
  async function visit(user, where, client) {
    const operation = client ? 'startBinding' : 'startThirdPartySignIn';
    const started = await (client ?? visitor).send(operation, { provider: 'wechat' }, where);
    return [await answerWechat(started.body.data.url, user, where), browserOf(started)];
  }
  const arrive = async (user, where) => visitor.send('finishThirdPartySignIn', ...(await visit(user, where)));
  const resultOf = async (user, where) => (await arrive(user, where)).body.data;
  const accountOf = async (user, where) => (await resultOf(user, where)).account?.id;
  const register = ({ stepTicket }) =>
    visitor.send('registerThirdParty', { stepTicket, displayName: '微信用户', agreed: true });
  const newcomer = async (user, where) =>
    clientFor(platform, (await register(await resultOf(user, where))).body.data);

  test.each([
    ['by code', BY_CODE, IN_WECHAT],
    ['inside WeChat', IN_WECHAT, BY_CODE],
  ])('someone who first came %s has one account both ways', async (user, first, second) => {
    const begun = await resultOf(user, second);
    const { account } = await newcomer(user, first);
    expect(await codeOf(register(begun))).toBe('409 409103');
    expect([await accountOf(user, second), await accountOf(user, first)]).toEqual([account.id, account.id]);
    expect(await accountOf(`not ${user}`, second)).toBeUndefined();
  });

  test("a binding holds both ways, is nobody else's, and ends both ways", async () => {
    const [user, rival] = [await platform.addAccount(), await platform.addAccount()];
    await user.call('bindThirdParty', ...(await visit('bound', IN_WECHAT, user)));
    expect(await codeOf(rival.send('bindThirdParty', ...(await visit('bound', BY_CODE, rival))))).toBe(
      '409 409103',
    );
    expect(await accountOf('bound', BY_CODE)).toBe(user.account.id);
    await user.call('rebindThirdParty', ...(await visit('next', BY_CODE, user)));
    expect([await accountOf('bound', BY_CODE), await accountOf('bound', IN_WECHAT)]).toEqual([
      undefined,
      undefined,
    ]);
    expect(await accountOf('next', IN_WECHAT)).toBe(user.account.id);
  });

  async function boundWithoutUnion(user) {
    faults.wechat = 'unlinked';
    const { account } = await newcomer(user, BY_CODE);
    delete faults.wechat;
    return account.id;
  }

  test('a binding without a unionid stops a second account, and gets it at its next sign-in by code', async () => {
    const id = await boundWithoutUnion('early');
    expect(await codeOf(arrive('early', IN_WECHAT))).toBe('409 409121');
    expect(await resultOf('other', IN_WECHAT)).toMatchObject({ step: 'registration', mayHaveAccount: true });
    expect([await accountOf('early', BY_CODE), await accountOf('early', IN_WECHAT)]).toEqual([id, id]);
  });

  test('someone with a new nickname who registers despite the warning loses neither account', async () => {
    const id = await boundWithoutUnion('hasty');
    await platform.db.update(bindings).set({ name: 'former' }).where(eq(bindings.accountId, id));
    const second = (await newcomer('hasty', IN_WECHAT)).account.id;
    expect([await accountOf('hasty', BY_CODE), await accountOf('hasty', IN_WECHAT)]).toEqual([id, second]);
  });

  test.each([
    ['unlinked', '409 409120'],
    ['previewing', '400 400120'],
  ])('an official account that is %s signs nobody in', async (fault, code) => {
    faults.wechat = fault;
    expect(await codeOf(arrive('anyone', IN_WECHAT))).toBe(code);
  });

  test('without an official account, the page is the QR code as before', async () => {
    await platform.configure({ wechatOfficialSecret: '' });
    const { url } = await visitor.call('startThirdPartySignIn', { provider: 'wechat' }, IN_WECHAT);
    expect([new URL(url).pathname, (await visitor.call('getSignInWays')).worksInWechat]).toEqual([
      '/connect/qrconnect',
      false,
    ]);
  });
});

test('an OpenID Connect provider that fails is explained without the codes of the library', async () => {
  const problem = async () =>
    (await visitor.send('startThirdPartySignIn', { provider: 'oidc' })).body.errorMessage;
  await platform.configure({ oidcIssuer: `${entries.oidcIssuer}/misspelt` });
  expect(await problem()).toContain('is not available (HTTP 404)');
  const site = await startSite({ '/.well-known/openid-configuration': send('text/html', '<p>Welcome</p>') });
  atEnd(site.close);
  await platform.configure({ oidcIssuer: site.url });
  expect(await problem()).toContain('gave an answer that cannot be read');
});

describe('Alipay face check', () => {
  const PERSON = { legalName: '李四', idcard: '110105 19491231 002x' };
  async function showFace(user, passed) {
    const { url } = await user.call('getFaceCheckLink');
    const response = await fetch(url, {
      method: 'POST',
      body: new URLSearchParams({ passed }),
      redirect: 'manual',
    });
    expect(response.headers.get('location')).toBe(`${platform.url}/accountSetting/basicSetting/aliRealName`);
  }

  test('verifies the name only once Alipay says so', async () => {
    const user = await platform.addAccount();
    await user.call('startFaceCheck', PERSON);
    await showFace(user, 'no');
    expect((await user.call('queryFaceCheck')).status).toBe('checking');
    await showFace(user, 'yes');
    expect((await atOnce(3, () => user.call('queryFaceCheck'))).map(({ status }) => status)).toEqual(
      Array(3).fill('approved'),
    );
    expect(await user.call('getAccount')).toMatchObject({ holderName: '李四', holderVerified: true });
    expect((await user.call('listMessages')).total).toBe(1);
    expect(await codeOf(user.send('startFaceCheck', PERSON))).toBe('409 409503');
  });

  test.each([
    ['yes', 'approved'],
    ['no', 'withdrawn'],
  ])('a check that has run out is asked about once more: %s makes it %s', async (passed, status) => {
    const user = await platform.addAccount();
    const { id } = await user.call('startFaceCheck', PERSON);
    await showFace(user, passed);
    await db
      .update(verifications)
      .set({ createdAt: new Date(0) })
      .where(eq(verifications.id, id));
    faults.alipay = 'down';
    expect(await codeOf(user.send('queryFaceCheck'))).toBe('502 502001');
    delete faults.alipay;
    expect((await user.call('queryFaceCheck')).status).toBe(status);
  });

  test.each([...OUTAGES, ['forged', '502 502003']])(
    'when it is %s, nothing starts and nothing passes',
    async (fault, code) => {
      const [fresh, waiting] = [await platform.addAccount(), await platform.addAccount()];
      await waiting.call('startFaceCheck', PERSON);
      faults.alipay = fault;
      expect(
        await Promise.all([
          codeOf(fresh.send('startFaceCheck', PERSON)),
          codeOf(waiting.send('queryFaceCheck')),
        ]),
      ).toEqual([code, code]);
      expect([await fresh.call('getIdentityState'), await waiting.call('getIdentityState')]).toEqual([
        { certifyStatus: 'unverified' },
        { certifyStatus: 'checking' },
      ]);
    },
  );

  test("another key fails Alipay's signature check", async () => {
    await platform.configure({
      alipayPrivateKey: newRsaKeys().privateKey.export({ type: 'pkcs8', format: 'pem' }),
    });
    expect((await (await platform.addAccount()).send('startFaceCheck', PERSON)).body.errorMessage).toContain(
      'invalid-signature',
    );
  });
});

describe('SMTP', () => {
  async function withMailbox(email, values) {
    const user = await platform.addAccount(values);
    const { code: codeTicket } = await user.call('sendEmailCode', { email });
    const typed = { email, codeTicket, emailCode: /\d{6}/.exec(inbox.at(-1).text)[0] };
    expect(await faultyFields(user.send('bindEmail', { ...typed, email: 'another@example.com' }))).toEqual([
      'emailCode',
    ]);
    await user.call('bindEmail', typed, { headers: { 'accept-language': 'zh' } });
    const { no } = await user.attest('content', '合同.txt');
    return { user, raise: (reason) => platform.operator.call('openEvidence', { no, reason }) };
  }

  test.each([
    ['down', '502 502002'],
    ['slow', '504 504001'],
  ])('when it is %s, the user is told', async (fault, code) => {
    faults.smtp = fault;
    expect(
      await codeOf((await platform.addAccount()).send('sendEmailCode', { email: 'a@example.com' })),
    ).toBe(code);
  });

  test("an operator's reset is mailed to the address that it removes", async () => {
    const { user } = await withMailbox('reset@example.com');
    await platform.operator.call('resetAccountPassword', { loginName: user.account.loginName });
    const isNotice = ({ to, text }) => to === 'reset@example.com' && text.includes('运营者重置了');
    await vi.waitUntil(() => inbox.some(isNotice), { timeout: 30_000 });
    expect(inbox.filter(isNotice)).toHaveLength(1);
  });

  test('a message that cannot be mailed shows among the failed jobs, and goes out when retried', async () => {
    const { raise } = await withMailbox('holder@example.com');
    const failed = async () => (await platform.operator.call('listFailedJobs')).list[0];
    await platform.configure({ smtpPassword: 'wrong' });
    await raise('第一次');
    const job = await vi.waitUntil(failed, { timeout: 30_000 });
    expect(job).toMatchObject({
      job: { en: 'Send messages by e-mail' },
      problem: expect.stringContaining('SMTP 535'),
    });
    // As if it had been given up, so that only the operator's retry can send it.
    await vi.waitUntil(
      async () =>
        (
          await db.execute(
            sql`update pgboss.job set state = 'failed' where id = ${job.id} and state = 'retry' returning id`,
          )
        ).rows.length,
      { timeout: 30_000 },
    );
    await raise('第二次');
    const second = await vi.waitUntil(
      async () => (await platform.operator.call('listFailedJobs')).list.find(({ id }) => id !== job.id),
      { timeout: 30_000 },
    );
    await vi.waitFor(() => platform.operator.call('discardJob', { id: second.id }), { timeout: 30_000 });

    await platform.configure(entries);
    await platform.operator.call('retryJob', { id: job.id });
    await vi.waitFor(
      () =>
        expect(inbox.at(-1)).toMatchObject({
          to: 'holder@example.com',
          subject: expect.stringContaining('2 条新消息'),
        }),
      { timeout: 30_000 },
    );
    expect(inbox.at(-1).text).toMatch(/合同\.txt.*第一次.*第二次/s);
    expect(await failed()).toBeUndefined();
  });

  test.each([
    ['a disabled account', 'disabled', false],
    ["a closed account's sub-account", 'closed', true],
  ])('%s gets no e-mail, not even one that was waiting', async (_who, status, isSub) => {
    const email = `${status}@example.com`;
    const parentId = isSub ? (await platform.addAccount()).account.id : undefined;
    const { user, raise } = await withMailbox(email, isSub ? { role: 'subAccount', parentId } : {});
    const owner = { platformId: 'default', accountId: parentId ?? user.account.id, actorId: user.account.id };
    const waiting = () =>
      db.$count(messages, and(eq(messages.actorId, owner.actorId), eq(messages.awaitsMail, true)));
    const text = { zh: '早先', en: 'Earlier' };
    await db.insert(messages).values({ ...owner, kind: 'review', text, awaitsMail: true });
    await db.update(accounts).set({ status }).where(eq(accounts.id, owner.accountId));

    await raise('之后');
    expect(await waiting()).toBe(1);
    await mailWaiting(platform.services, owner);
    expect(await waiting()).toBe(0);
    expect(inbox.filter(({ to }) => to === email)).toMatchObject([
      { subject: expect.stringContaining('code') },
    ]);
  });
});

describe('a host site', () => {
  const bridgeSecret = 'a-secret-that-the-host-site-shares-0123';
  const now = Math.floor(Date.now() / 1000);
  const ticketFor = (claims, secret = bridgeSecret) =>
    new SignJWT({
      sub: 'u1',
      name: '赵六',
      aud: 'default',
      jti: randomUUID(),
      iat: now,
      exp: now + 280,
      ...claims,
    })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(Buffer.from(secret));
  beforeEach(() => platform.configure({ bridgeSecret, registrationOpen: false }));

  test('a ticket works once, and its user keeps one account', async () => {
    const ticket = await ticketFor();
    const replies = await atOnce(3, () => visitor.send('swapBridgeTicket', { ticket }));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
    const { account } = await visitor.call('swapBridgeTicket', { ticket: await ticketFor({ name: '改名' }) });
    expect(account).toEqual(replies.find(({ status }) => status === 200).body.data.account);
    expect(account).toMatchObject({ displayName: '赵六', role: 'holder', holderVerified: false });
  });

  test('the first sign-in after the operator replaced the secret is marked', async () => {
    const markWith = async (secret) => {
      await platform.configure({ bridgeSecret: secret });
      const ticket = await ticketFor({ sub: 'marked' }, secret);
      return (await visitor.call('swapBridgeTicket', { ticket })).account.operatorAccess?.way;
    };
    const own = 'a-secret-that-only-the-operator-has-0123';
    const marks = [
      await markWith(bridgeSecret),
      await markWith(bridgeSecret),
      await markWith(own),
      await markWith(own),
    ];
    expect(marks).toEqual([undefined, undefined, 'settings', undefined]);
  });

  test.each([
    ['forged', {}, 'another-secret-of-the-very-same-length'],
    ['expired', { exp: now - 60 }],
    ['old', { iat: now - 600, exp: now + 6000 }],
    ["another platform's", { aud: 'other' }],
    ['without an id', { jti: undefined }],
    ['without a user', { sub: '' }],
    ['with an unstorable user', { sub: 'a\0' }],
  ])('a ticket that is %s is refused', async (_kind, claims, secret) => {
    expect(await codeOf(visitor.send('swapBridgeTicket', { ticket: await ticketFor(claims, secret) }))).toBe(
      '400 400103',
    );
  });
});

test("no provider's secret is in a reply or in the database", async () => {
  const stored = createPrivateKey(entries.alipayPrivateKey)
    .export({ type: 'pkcs8', format: 'der' })
    .toString('base64');
  const values = [
    entries.aliyunKeyId,
    entries.aliyunKeySecret,
    entries.wechatSecret,
    entries.oidcClientSecret,
    entries.smtpPassword,
    stored,
  ];
  const replies = JSON.stringify([
    await platform.operator.call('listDictionary'),
    await visitor.call('getDictionary'),
  ]);
  expect(values.filter((value) => replies.includes(value))).toEqual([entries.aliyunKeyId]);
  expect(await foundInDatabase(platform, ...values)).toEqual([entries.aliyunKeyId]);
});
