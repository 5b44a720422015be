import { afterAll, describe, expect, test } from 'vitest';
import { colourOf, READER_PAGES, startReaderSite, wordsOf } from '../support/reader-pages';
import { signInWith, startCapturer } from '../support/site-capture';

const site = await startReaderSite();
const capturer = startCapturer({ allowHosts: [site.host] });
afterAll(() => Promise.all([capturer.close(), site.close()]));

const capture = (name, request) =>
  capturer.capture(`${site.url}/${name}`, { device: READER_PAGES[name].device, ...request });
const pages = Object.entries(READER_PAGES);
const partsOf = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe.concurrent('a page that a reader opens', () => {
  test.for(pages.filter(([, { parts }]) => parts))('%s is whole', async ([name, { parts }], { expect }) => {
    const { warnings, shows, text, finalUrl } = await capture(name);
    expect(warnings.map(({ en }) => en)).toEqual([]);
    expect(partsOf(parts).filter((number) => !text.includes(wordsOf(number)))).toEqual([]);
    expect(partsOf(parts).filter((number) => !shows(colourOf(number)))).toEqual([]);
    expect(finalUrl).toBe(`${site.url}/${name}`);
  });

  test.for(pages.filter(([, { shut }]) => shut))('%s is partial', async ([name, { shut }], { expect }) => {
    const { codes, report } = await capture(name);
    expect([codes, report.unopened.map(({ reason }) => reason)]).toEqual([['notOpened'], [shut]]);
    expect(report.redirects).toHaveLength(1);
  });
});

test('nothing was pressed that acts on the site', () => expect(site.acts).toEqual([]));

test('the first state stays apart, and each action has its control, its time and its requests', async () => {
  const { report, read, archive } = await capture('divTabs');
  const [first, ...opened] = read('text').map(String);
  expect([first.includes(wordsOf(1)), first.includes(wordsOf(2))]).toEqual([true, false]);
  expect(opened[0]).toContain(wordsOf(2));
  expect(report.states).toMatchObject([
    { untouched: true, screenshots: ['screenshot-001.png'], text: 'text.txt' },
    { kind: 'tab', control: '累计评价 2万+', screenshots: ['screenshot-002.png'], text: 'opened-001.txt' },
    { kind: 'more', control: '展开 3 条回复' },
    { kind: 'tab', control: 'Shipping' },
  ]);
  expect(report.actions).toContainEqual({ at: expect.any(String), action: 'tab', detail: 'Shipping' });
  const posted = (await archive()).responses.filter(({ url }) => url.includes('/api/comment/list'));
  expect(posted.map(({ body }) => String(body).includes(wordsOf(3)))).toEqual([false, true]);
});

test('a control with no telling words can send nothing, and its answer is no state', async () => {
  const { report } = await capture('bareToggle');
  expect(report.actions).toContainEqual({
    at: expect.any(String),
    action: 'holdBack',
    detail: `GET ${site.url}/pressed/satisfied`,
  });
  expect([report.states.length, site.acts]).toEqual([2, []]);
});

test('a warning names what stayed shut', async () => {
  const { warnings } = await capture('deadButton');
  expect(warnings[0].zh).toBe('有内容未能展开，不在本证据中：“展开全文”。原因：操作后没有出现内容。');
});

test('a capture that is told not to open says so', async () => {
  const { outcome, text, report } = await capture('details', { open: false });
  expect([outcome, text.includes(wordsOf(1)), report.opening]).toEqual(['complete', false, 'off']);
  expect(report.notes.map(({ en }) => en).join()).toContain('opened nothing');
});

describe('with a borrowed sign-in', () => {
  const signIn = signInWith('correct horse');

  test.each([
    ['replies', []],
    ['moreComments', ['mayAct']],
    ['plainAccordion', ['mayAct', 'mayAct']],
  ])('%s leaves shut: %j', async (name, reasons) => {
    const { report } = await capture(name, { signIn });
    expect(report.unopened.map(({ reason }) => reason)).toEqual(reasons);
    expect(report.requests.filter(({ method, status }) => method !== 'GET' && status)).toEqual([]);
  });
});
