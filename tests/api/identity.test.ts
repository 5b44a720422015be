import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq, isNotNull } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { accounts } from '../../src/server/modules/accounts/tables';
import { attachments } from '../../src/server/modules/attachments/tables';
import { CREDIT_CODE, foundInDatabase, ID_NUMBER, pictureOf } from '../support/accounts';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';

const platform = await startPlatform({ YINZHENG_MAX_PICTURE_BYTES: '100000' });
const { operator, db } = platform;
const content = await pictureOf();
const PERSON = { legalName: '李四', idcard: ID_NUMBER };

const upload = async (user) => (await user.call('uploadPicture', { content })).id;
const applyWithCard = async (user, more) =>
  user.send('applyWithCard', { ...PERSON, frontId: await upload(user), backId: await upload(user), ...more });
async function applicant() {
  const user = await platform.addAccount({ displayName: '小李' });
  return { ...user, id: (await applyWithCard(user)).body.data.id };
}
const stateOf = async (user) => (await user.call('getIdentityState')).certifyStatus;
const blobs = () =>
  readdirSync(join(platform.settings.YINZHENG_DATA, 'blobs'), {
    recursive: true,
    withFileTypes: true,
  }).filter((entry) => entry.isFile() && !entry.name.startsWith('marker-'));

test('a card is masked in replies, encrypted at rest, and shown only by an audited call', async () => {
  const user = await applicant();
  const { latest } = await user.call('getIdentity');
  expect(latest).toMatchObject({
    status: 'pending',
    idcard: '11**************2X',
    birthday: '1949-12-31',
    gender: 'female',
    pictures: 2,
  });
  const seen = JSON.stringify([latest, await operator.call('listVerifications'), platform.logLines]);
  expect(await foundInDatabase(platform, '李四', ID_NUMBER.slice(0, 14))).toEqual(['李四']);
  expect(seen).not.toContain(ID_NUMBER.slice(0, 14));
  expect(blobs()).toHaveLength(2);
  for (const { parentPath, name } of blobs())
    await expect(sharp(readFileSync(join(parentPath, name))).metadata()).rejects.toThrow();

  const { number, pictures } = await operator.call('revealVerification', { id: user.id });
  expect(number).toBe(ID_NUMBER);
  expect(await sharp(Buffer.from(pictures[0].split(',')[1], 'base64')).metadata()).toMatchObject({
    format: 'jpeg',
    width: 320,
  });
  expect((await operator.call('listAuditEvents', { q: 'Looked at' })).list[0].subjects).toMatchObject([
    { en: user.account.loginName },
  ]);
});

test('a rejection gives its reason, and a new try can be approved', async () => {
  const user = await applicant();
  expect(await codeOf(applyWithCard(user))).toBe('409 409501');
  await operator.call('rejectVerification', { id: user.id, reason: '照片不清晰' });
  expect([await stateOf(user), (await user.call('getIdentity')).latest.reason]).toEqual([
    'rejected',
    '照片不清晰',
  ]);
  expect(await codeOf(operator.send('approveVerification', { id: user.id }))).toBe('409 409502');

  const { id } = await user.call('applyWithCardPictures', {
    ...PERSON,
    idcard: '110105 19491231 002x',
    front: content,
    back: content,
  });
  const decisions = await atOnce(3, () => codeOf(operator.send('approveVerification', { id })));
  expect(decisions.sort()).toEqual([OK, '409 409502', '409 409502']);
  expect(await stateOf(user)).toBe('verified');
  expect((await user.call('listMessages')).list.map(({ text }) => text.en)).toEqual([
    expect.stringContaining('has been verified'),
    expect.stringContaining('照片不清晰'),
  ]);
});

test('the verified name enters later evidence and certificates, and only those', async () => {
  const user = await applicant();
  const sub = await platform.addAccount({
    role: 'subAccount',
    parentId: user.account.id,
    displayName: '助理',
  });
  const before = await user.attest('before');
  await operator.call('approveVerification', { id: user.id });
  const after = await sub.attest('after');
  expect(await codeOf(user.send('renameAccount', { displayName: '别名' }))).toBe('409 409106');
  await operator.call('revokeVerification', { id: user.id, reason: '证件有误' });
  const revoked = await user.attest('revoked');

  const certified = async ({ id }) => user.call('getCertificate', { id });
  expect(await Promise.all([before, after, revoked].map(certified))).toMatchObject([
    { holderName: '小李', holderVerified: false },
    { holderName: '李四', holderVerified: true, actorName: '助理' },
    { holderName: '小李', holderVerified: false },
  ]);
  const bytes = await user.call('downloadPackage', { attestationNo: after.no });
  expect(await verify(bytes, await trustOf(platform))).toMatchObject({
    verdict: 'verified',
    manifest: { holder: { name: '李四', nameVerified: true } },
  });
  expect(bytes.includes(ID_NUMBER)).toBe(false);
});

test('an enterprise can remove its licence until the review, which withdraws the application', async () => {
  const user = await platform.addAccount();
  const licence = async () => (await user.call('uploadLicence', { content })).id;
  const apply = (licenceId, creditCode = CREDIT_CODE.toLowerCase()) =>
    user.send('applyAsEnterprise', {
      legalName: '示例有限公司',
      representative: '王五',
      creditCode,
      licenceId,
    });
  const [removed, withdrawn, kept] = [await licence(), await licence(), await licence()];
  expect(await faultyFields(apply(kept, '91110000600037341M'))).toEqual(['creditCode']);
  await user.call('removeLicence', { id: removed });
  expect(await faultyFields(apply(removed))).toEqual(['licenceId']);
  await apply(withdrawn);
  await user.call('removeLicence', { id: withdrawn });
  expect(await stateOf(user)).toBe('unverified');

  const { id, creditCode } = (await apply(kept)).body.data;
  expect(creditCode).toBe('91**************1L');
  await operator.call('approveVerification', { id });
  expect(await codeOf(user.send('removeLicence', { id: kept }))).toBe('409 409502');
  expect((await user.call('getAccount')).holderName).toBe('示例有限公司');
});

test('a verified person goes on only as an enterprise, whose revocation brings no older name back', async () => {
  const user = await applicant();
  await operator.call('approveVerification', { id: user.id });
  expect(await codeOf(applyWithCard(user, { legalName: '张三' }))).toBe('409 409503');
  const { id } = await user.call('applyAsEnterprise', {
    legalName: '示例有限公司',
    representative: '李四',
    creditCode: CREDIT_CODE,
    licenceId: await upload(user),
  });
  expect((await user.call('getAccount')).holderName).toBe('李四');
  await operator.call('approveVerification', { id });
  expect((await operator.call('getVerification', { id: user.id })).status).toBe('superseded');

  await operator.call('revokeVerification', { id, reason: '执照有误' });
  expect(await user.call('getAccount')).toMatchObject({ holderName: '小李', holderVerified: false });
  expect(await codeOf(applyWithCard(user))).toBe(OK);
});

test('an operator approves its own application only if there is no other, and is not verified by it', async () => {
  const other = await platform.addAccount({ role: 'operator' });
  const { id } = (await applyWithCard(operator)).body.data;
  expect(await codeOf(operator.send('approveVerification', { id }))).toBe('403 403501');

  await db.update(accounts).set({ status: 'disabled' }).where(eq(accounts.id, other.account.id));
  expect(await operator.call('approveVerification', { id })).toMatchObject({ isSelfApproved: true });
  expect((await operator.call('getAccount')).holderVerified).toBe(false);
  await operator.call('revokeVerification', { id, reason: '改由他人审核' });
});

test.each([
  ['empty', Buffer.of(), 'cannot be read'],
  ['text', Buffer.from('not a picture'), 'cannot be read'],
  ['cut short', content.subarray(0, content.length / 2), 'cannot be read'],
  ['SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 'cannot be read'],
  ['too large', Buffer.alloc(100_001), 'over the limit'],
])('a picture that is %s gets a message at its field', async (_kind, back, words) => {
  const user = await platform.addAccount();
  const { body } = await user.send('applyWithCardPictures', { ...PERSON, front: content, back });
  expect(body.fieldErrors).toEqual([{ field: 'back', message: expect.stringContaining(words) }]);
  expect(await stateOf(user)).toBe('unverified');
});

test('a broken multipart body, a missing side and one picture for both sides are refused', async () => {
  const user = await platform.addAccount();
  for (const type of ['multipart/form-data', 'multipart/form-data; boundary=b']) {
    const broken = {
      headers: { 'content-type': type },
      body: '--b\r\nContent-Disposition: form-data; name="front"; filename="a"\r\n\r\ncut',
    };
    expect(await codeOf(user.send('applyWithCardPictures', {}, broken))).toBe('400 400002');
  }
  expect(await faultyFields(user.send('applyWithCardPictures', { ...PERSON, front: content }))).toEqual([
    'back',
  ]);
  const id = await upload(user);
  expect(await faultyFields(applyWithCard(user, { frontId: id, backId: id }))).toEqual(['backId']);
});

test('a photo is turned upright, and loses its position', async () => {
  const user = await platform.addAccount();
  const front = await sharp(content)
    .withExif({ IFD3: { GPSLatitude: '30/1 0/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { id } = await user.call('applyWithCardPictures', { ...PERSON, front, back: content });
  const { width, exif } = await sharp(
    Buffer.from((await operator.call('revealVerification', { id })).pictures[0].split(',')[1], 'base64'),
  ).metadata();
  expect([width, exif]).toEqual([200, undefined]);
});

test('only pictures that nothing holds are swept away', async () => {
  const user = await applicant();
  await db
    .update(attachments)
    .set({ expiresAt: new Date(0) })
    .where(isNotNull(attachments.expiresAt));
  const before = blobs().length;
  await platform.sweepBlobs();
  expect(blobs().length).toBeLessThan(before);
  expect((await operator.call('revealVerification', { id: user.id })).pictures).toHaveLength(2);
});

test('the operator can demand verification before any evidence', async () => {
  await platform.configure({ verificationRequired: true });
  const user = await applicant();
  const attest = () => codeOf(user.send('attestDigest', { name: 'x', sha256: 'a'.repeat(64) }));
  expect(await attest()).toBe('403 403301');
  await operator.call('approveVerification', { id: user.id });
  expect(await attest()).toBe(OK);
});
