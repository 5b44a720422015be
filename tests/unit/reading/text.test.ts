import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { MAX_READ_BYTES, readDocument, TOO_LARGE } from '#reading';
import { docxWith, emailWith, inGbk, photo, zipWith } from '../../support/documents';
import { copyOf, problemOf } from './read';

const NOTE = 'BMW 的报价\n  第二行\n\n第二段';

test.each([
  ['UTF-8', NOTE],
  ['UTF-8 with a mark', `\ufeff${NOTE}\n`],
  ['UTF-16', Buffer.from(`\ufeff${NOTE}`, 'utf16le')],
  ['GBK', inGbk(NOTE.replaceAll('\n', '\r\n'))],
])('a text in %s gives the same paragraphs', async (_, content) => {
  const { blocks, notes } = await copyOf(content);
  expect(blocks.map(({ text }) => text)).toEqual(['BMW 的报价\n  第二行', '第二段']);
  expect(notes).toEqual([]);
});

test('a long text is cut between characters, with a note', async () => {
  const { text, noted } = await copyOf(`a${'😀'.repeat(1_000_001)}`);
  expect(text).toHaveLength(2_000_000);
  expect(text.isWellFormed()).toBe(true);
  expect(noted).toMatch(/only its beginning/);
});

test('a saved page gives its words, and no script or outside picture', async () => {
  const html = `<html><meta charset="gbk"><title>店铺</title><script>var a</script>
    <table><tr><td><p>正<b>品</b> &amp; 包邮<img src="shop_files/a.png"><ol start="3"><li>退货</ol></table>`;
  const { text, noted } = await copyOf(inGbk(html));
  expect(text).toBe('店铺\n正品 & 包邮\n3. 退货');
  expect(noted).toMatch(/were not loaded/);
});

test('an e-mail in GBK has its headers as claims, and its pictures and attachments in turn', async () => {
  const attachments = [
    { name: '图.jpg', content: await photo(), type: 'image/jpeg', id: 'one' },
    { name: '合同.docx', content: await docxWith('第一条') },
    { name: '发票.ofd', content: await zipWith({ 'OFD.xml': '' }) },
  ];
  const copy = await copyOf(
    emailWith({ subject: '催款函', html: '<p>请付款<img src="cid:one">', attachments }),
  );
  expect(copy.claims).toEqual({
    subject: '催款函',
    from: '张三 <zhang@example.com>',
    to: 'li@example.com',
    time: 'Tue, 5 Mar 2024 10:20:30 +0800',
    messageId: '<1@example.com>',
  });
  expect(copy.blocks).toMatchObject([
    { kind: 'paragraph', text: '请付款' },
    { kind: 'picture', picture: 0 },
    { kind: 'attachment', text: '合同.docx', bytes: attachments[1].content.length },
    { kind: 'paragraph', text: '第一条' },
    { kind: 'attachment', text: '发票.ofd', problem: { zh: expect.stringContaining('OFD') } },
  ]);
  expect(copy.noted).toContain('Attachment "合同.docx": The copy\'s layout');
});

test.each(['', 'Content-Type: text/plain; charset=gb2312\r\n'])(
  'bare GBK in an e-mail is read (%j)',
  async (type) => {
    const copy = await copyOf(
      inGbk(`From: 张三 <a@example.com>\r\nSubject: 催款函\r\n${type}\r\n请付款`),
      'a.eml',
    );
    expect(copy).toMatchObject({
      text: '请付款',
      claims: { subject: '催款函', from: '张三 <a@example.com>' },
    });
  },
);

test.each(['\n', '\r'])('an e-mail whose lines end in %j is read the same', async (end) => {
  const email = await emailWith({ subject: '催款函', body: '请付款' });
  expect((await copyOf(email.toString().replaceAll('\r\n', end))).text).toBe('请付款');
});

test('attached e-mails show their headers, down to a limit', async () => {
  let content = await emailWith({ subject: '最内', body: '看不到' });
  for (const level of [3, 2, 1, 0]) {
    const attachments = [{ name: '转发.eml', type: 'message/rfc822', content }];
    content = await emailWith({ subject: `第${level}层`, attachments });
  }
  const { blocks, text } = await copyOf(content);
  expect(text).toContain('Subject\t第3层');
  expect(blocks.at(-1).problem.en).toMatch(/nested deeper/);
});

test('an empty, unknown or oversized file says so', async () => {
  const noise = createHash('shake256', { outputLength: 5000 }).digest();
  expect(await problemOf('')).toMatch(/empty/);
  expect(await problemOf(noise, 'a.txt')).toMatch(/not known/);
  expect(await problemOf(Buffer.concat([Buffer.from('text', 'utf16le'), noise]))).toMatch(/not known/);
  const content = new Uint8Array(MAX_READ_BYTES + 1);
  expect(await readDocument({ name: 'a', mediaType: '', content })).toEqual({ problem: TOO_LARGE });
});

test('an abort rejects a reading that runs and one that waits, and the next is read', async () => {
  const controller = new AbortController();
  const file = { name: 'a.txt', mediaType: 'text/plain', content: Buffer.from('字\n\n'.repeat(3_000_000)) };
  const readings = Promise.allSettled([1, 2].map(() => readDocument(file, controller.signal)));
  setTimeout(() => controller.abort('stopped'), 20);
  expect((await readings).map(({ reason }) => reason)).toEqual(['stopped', 'stopped']);
  expect((await copyOf('下一个')).text).toBe('下一个');
});
