import { eq } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { auditEvents, idempotencyKeys, rateLimits } from '../../src/server/http/tables';
import { accounts, credentials } from '../../src/server/modules/accounts/tables';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, OK } from '../support/replies';
import { digestsOf } from '../support/tools';

const platform = await startPlatform();
const { visitor, operator, db, firstLogin } = platform;
const WRONG = '401 401101';
const EXPIRED = '401 500002';

const newAccount = (loginName) => operator.call('createAccount', { loginName, displayName: '张三' });
const infoWith = (headers) => codeOf(visitor.send('getAccount', {}, { headers }));
const infoFor = (token) => codeOf(platform.withToken(token).send('getAccount'));

beforeEach(async () => void (await db.delete(rateLimits)));

test('takes JSON or a form, and a login name in any case', async () => {
  const { account } = await visitor.call('signIn', firstLogin);
  expect(account).toMatchObject({ loginName: 'operator', role: 'operator', notaryId: 'default' });
  const body = new URLSearchParams({ ...firstLogin, loginName: ' ＯPERATOR ' });
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expect((await visitor.call('signIn', {}, { body, headers })).account).toEqual(account);
});

test.each(['%D5%C5', '\xd5\xc5'])('refuses a form that is not UTF-8: %s', async (name) => {
  const body = Buffer.from(`loginName=${name}&password=x`, 'latin1');
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expect(await codeOf(visitor.send('signIn', {}, { body, headers }))).toBe('400 400002');
});

test('answers a wrong password and an unknown name alike', async () => {
  const wrong = await visitor.send('signIn', { loginName: 'operator', password: 'wrong' });
  expect(await codeOf(wrong)).toBe(WRONG);
  expect((await visitor.send('signIn', { loginName: 'nobody', password: 'wrong' })).body).toEqual(wrong.body);
});

test('takes the token three ways, and a write by cookie only with the XSRF header', async () => {
  const { body, headers } = await visitor.send('signIn', firstLogin);
  const { token } = body.data;
  const [login, xsrf] = headers.getSetCookie();
  expect(login).toMatch(new RegExp(`^bq-x-token=${token};.*HttpOnly.*SameSite=Lax`));
  expect(xsrf).not.toContain('HttpOnly');
  const cookie = `bq-x-token=${token}`;
  const ways = [{ 'x-auth-token': token }, { authorization: `Bearer ${token}` }, { cookie }];
  expect(await Promise.all(ways.map(infoWith))).toEqual([OK, OK, OK]);

  const signOut = (more) => codeOf(visitor.send('signOut', {}, { headers: { cookie, ...more } }));
  expect(await signOut({})).toBe('403 403002');
  expect(await signOut({ cookie: `${cookie}; XSRF-TOKEN=x`, 'x-xsrf-token': 'x' })).toBe('403 403002');
  expect(await signOut({ 'x-xsrf-token': /^XSRF-TOKEN=([^;]+)/.exec(xsrf)[1] })).toBe(OK);
  expect(await Promise.all(ways.map(infoWith))).toEqual([EXPIRED, EXPIRED, EXPIRED]);
});

test("refuses a sign-in from another site's form", async () => {
  const headers = { 'sec-fetch-site': 'cross-site' };
  expect(await codeOf(visitor.send('signIn', firstLogin, { headers }))).toBe('403 403002');
});

test('an expired login is refused, and its cookie cleared', async () => {
  const { token, account } = await platform.addAccount();
  await db
    .update(credentials)
    .set({ expiresAt: new Date(0) })
    .where(eq(credentials.accountId, account.id));
  const reply = await visitor.send('getAccount', {}, { headers: { cookie: `bq-x-token=${token}` } });
  expect(await codeOf(reply)).toBe(EXPIRED);
  expect(reply.headers.getSetCookie()[0]).toMatch(/^bq-x-token=;/);
});

test('allows ten guesses, even at once, until the window ends', async () => {
  const login = await newAccount('guessed');
  const codes = await atOnce(13, () => codeOf(visitor.send('signIn', { ...login, password: 'guess' })));
  expect(codes.sort()).toEqual([...Array(10).fill(WRONG), ...Array(3).fill('429 429001')]);
  const refused = await visitor.send('signIn', login, { headers: { 'x-forwarded-for': '192.0.2.1' } });
  expect([refused.status, refused.headers.has('retry-after')]).toEqual([429, true]);
  expect(await codeOf(visitor.send('signIn', firstLogin))).toBe(OK);
  await db.update(rateLimits).set({ resetAt: new Date(0) });
  expect(await codeOf(visitor.send('signIn', login))).toBe(OK);
});

test('an API key works only as a bearer, and a reset ends it with the logins and the password', async () => {
  const login = await newAccount('reset');
  const { token } = await visitor.call('signIn', login);
  const { key } = await operator.call('createAccountKey', { loginName: 'reset' });
  expect([await infoFor(key), await infoWith({ 'x-auth-token': key })]).toEqual([OK, EXPIRED]);
  const renewed = await operator.call('resetAccountPassword', { loginName: 'reset' });
  expect([await infoFor(token), await infoFor(key)]).toEqual([EXPIRED, EXPIRED]);
  expect(await codeOf(visitor.send('signIn', login))).toBe(WRONG);
  expect(await codeOf(visitor.send('signIn', renewed))).toBe(OK);
});

test('no sign-in that races a reset outlives it', async () => {
  const login = await newAccount('raced');
  const reset = operator.call('resetAccountPassword', { loginName: 'raced' });
  const replies = await atOnce(8, () => visitor.send('signIn', login));
  await reset;
  const outcomes = replies.map(({ body }) => (body.flag ? infoFor(body.data.token) : EXPIRED));
  expect(await Promise.all(outcomes)).toEqual(Array(8).fill(EXPIRED));
});

test('a login name is taken once, and belongs to its platform', async () => {
  await platform.addPlatform({ id: 'other' });
  const login = await newAccount('taken');
  const again = operator.send('createAccount', { loginName: 'TAKEN', displayName: 'x' });
  expect(await codeOf(again)).toBe('409 409101');
  expect(await codeOf(visitor.send('signIn', { ...login, notaryId: 'other' }))).toBe(WRONG);
  expect((await visitor.call('signIn', { ...firstLogin, notaryId: 'other' })).account.notaryId).toBe('other');
});

test('keeps only hashes, and logs no secret', async () => {
  const login = await newAccount('secretive');
  const { token } = await visitor.call('signIn', login);
  const { key } = await operator.call('createAccountKey', { loginName: 'secretive' });
  const tables = [accounts, credentials, auditEvents, idempotencyKeys, rateLimits];
  const rows = await Promise.all(tables.map((table) => db.select().from(table)));
  const kept = JSON.stringify([rows, platform.logLines]);
  for (const seen of [digestsOf(token).sha256, '$argon2id$', '/api/login']) expect(kept).toContain(seen);
  for (const secret of [login.password, firstLogin.password, token, key, platform.token]) {
    expect(kept).not.toContain(secret);
  }
});
