import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { passFor } from '../../src/server/modules/evidence/sharing/secrets';
import { shares } from '../../src/server/modules/evidence/sharing/tables';
import { foundInDatabase } from '../support/accounts';
import { tally } from '../support/money';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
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
