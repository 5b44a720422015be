// Archives that were made elsewhere are uploaded, shown in Chinese, searched and shared.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { readingCopies } from '../../src/server/modules/reading/tables';
import { PASSWORD, QUICK_CODES, registerHolder } from '../support/accounts';
import { answer, mhtWith, moved, waczWith } from '../support/archives';
import { see, signIn, startBrowser } from '../support/browser';
import { plainPicture } from '../support/documents';
import { eventually } from '../support/eventually';
import { queueDueWork } from '../support/jobs';
import { watch } from '../support/page-watch';
import { startPlatform } from '../support/platform';
import { atEnd } from '../support/scratch';
import { ARTICLE_TITLE, page as webPage, startSite } from '../support/site';

const site = await startSite({
  '/shop': webPage(
    `<link rel="stylesheet" href="/site.css"><style>#sale { width: 200px; height: 60px; background: url(photo.png) }</style>
    <header>示例店铺</header><div id="sale"></div><img src="/photo.png"><p id="price"></p><div id="host"></div>
    <iframe src="/detail"></iframe>
    <script>price.append('会员价 ' + 199); host.attachShadow({ mode: 'open' }).innerHTML = '<b>影子里的库存</b>'</script>`,
    { title: '高仿运动鞋专卖' },
  ),
  '/detail': webPage('<p>框架里的详情</p>'),
});
atEnd(site.close);
let connections = 0;
site.server.on('connection', () => connections++);
// The site is allowed, so only the reader itself keeps from reaching it.
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: site.host });
const { url, db } = platform;
const newPage = await startBrowser();
const holder = await registerHolder(platform);
const page = await newPage({ locale: 'zh-CN' });
const watched = await watch(page, { url, language: 'zh' });
await signIn(page, `${url}/browse`, { loginName: holder.phone, password: PASSWORD });
const PNG = await plainPicture(200, 60).png().toBuffer();

const copyOf = ({ files: [{ id }] }) =>
  eventually(async () => {
    const copy = await holder.call('getReadingCopy', { id });
    expect(copy.status).toBe('ready');
    return copy;
  });
const isFound = (q, { id }) =>
  eventually(async () =>
    expect((await holder.call('listAttestations', { q })).list.map((row) => row.id)).toContain(id),
  );
async function show(record) {
  await page.goto(`${url}/attestation/${record.id}`);
  await see(page, '这是在别处制作的网页存档');
  return page.locator('.page-copy iframe').first().contentFrame();
}
const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);
const hasLoaded = (image) => expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth)).toBe(200);

test("Chromium's MHTML looks like its page, is found, and is marked in a share too", async () => {
  const saver = await newPage();
  await saver.goto(`${site.url}/shop?id=8841`);
  const { data } = await (await saver.context().newCDPSession(saver)).send('Page.captureSnapshot');
  await saver.close();
  const record = await holder.attest(Buffer.from(data), 'saved.mhtml');
  const { claims } = await copyOf(record);
  expect(claims).toMatchObject({
    title: '高仿运动鞋专卖',
    address: `${site.url}/shop?id=8841`,
    software: 'Saved by Blink',
  });
  for (const q of ['会员价 199', '运动鞋专卖', 'shop?id=8841', '影子里的库存', '框架里的详情'])
    await isFound(q, record);

  const copy = await show(record);
  expect(await styleOf(copy.locator('header'), 'backgroundColor')).toBe('rgb(51, 51, 51)');
  expect(await styleOf(copy.locator('#sale'), 'backgroundImage')).toContain('data:image/png');
  await hasLoaded(copy.locator('img'));
  await copy.getByText('影子里的库存').waitFor();
  await copy.frameLocator('iframe').getByText('框架里的详情').waitFor();
  expect(await watched.faultsAt(1440)).toEqual([]);
  expect(await watched.faultsAt(375)).toEqual([]);
  expect((await holder.call('getAttestation', { id: record.id })).files).toHaveLength(1);

  const share = await holder.call('createShare', { id: record.id, validDays: 1 });
  const visitor = await newPage({ locale: 'zh-CN' });
  await visitor.goto(share.link.url);
  await see(visitor, '这是在别处制作的网页存档');
  await visitor.frameLocator('.page-copy iframe').getByText('会员价 199').waitFor();
});

test("the engine's own WACZ is shown when it is brought back", async () => {
  const { files } = await holder.capture(`${site.url}/article`);
  const archive = await holder.call('getFile', { id: files.find(({ role }) => role === 'archive').id });
  const record = await holder.attest(Buffer.from(archive), 'archive.wacz');
  expect((await copyOf(record)).claims).toMatchObject({
    title: ARTICLE_TITLE,
    address: `${site.url}/article`,
  });
  const copy = await show(record);
  expect(await styleOf(copy.locator('header'), 'backgroundColor')).toBe('rgb(51, 51, 51)');
  await hasLoaded(copy.locator('img'));
});

test('an archive runs no script and reaches no site, and says what its pages lack', async () => {
  const at = (path) => `${site.url}${path}`;
  const html = `<link rel="preconnect" href="${site.url}"><link rel="prefetch" href="/article"><link rel="stylesheet" href="/old.css">
    <meta http-equiv="refresh" content="0;url=/article"><h1 onclick="alert(1)">原样</h1>
    <img id="lazy" data-src="/kept.png"><img src="/photo.png" onerror="document.title = 'ran'"><iframe src="/detail"></iframe>
    <script>document.querySelector('h1').append('已改'); fetch('/article')</script>`;
  const records = [
    answer(at('/a'), 'text/html', html),
    answer(at('/b'), 'text/html', '<div id="app"></div>'),
    moved(at('/old.css'), '/styles/new.css'),
    answer(at('/styles/new.css'), 'text/css', 'h1 { background: url(back.png) }'),
    ...['/kept.png', '/styles/back.png'].map((path) => answer(at(path), 'image/png', PNG)),
  ];
  const before = [connections, site.requests.length];
  const record = await holder.attest(
    await waczWith([{ url: at('/a') }, { url: at('/b'), text: '脚本写的价格' }], records),
    'a.wacz',
  );
  const { blocks, notes } = await copyOf(record);
  expect(blocks.map(({ kind }) => kind)).toEqual(['webPage', 'view', 'heading', 'webPage', 'paragraph']);
  expect(notes.map(({ en }) => en).join()).toMatch(/are not in the file.*blank without their scripts/);
  const stored = await holder.call('getFile', { id: blocks[0].pageCopyId });
  expect(Buffer.from(stored).toString()).not.toMatch(/<script|onclick|onerror|refresh/);
  // Only what was sealed can be looked up, and the page copy was not.
  const totalFor = async (digest) => (await platform.visitor.call('lookUpDigest', { digest })).total;
  const ofCopy = createHash('sha256').update(Buffer.from(stored)).digest('hex');
  expect([await totalFor(record.sha256), await totalFor(ofCopy)]).toEqual([1, 0]);

  const copy = await show(record);
  expect(await copy.locator('h1').innerText()).toBe('原样');
  expect(await styleOf(copy.locator('h1'), 'backgroundImage')).toContain('data:image/png');
  await hasLoaded(copy.locator('#lazy'));
  await see(page, '脚本写的价格');
  expect([connections, site.requests.length]).toEqual(before);
});

test('an archive that an earlier release could not read gets its copy', async () => {
  const parts = [
    ['file:///C:/saved/page.htm', 'text/html', '<H1>旧版浏览器保存的店铺</H1><IMG src="files/a.png">'],
    ['file:///C:/saved/files/a.png', 'image/png', PNG],
  ];
  const record = await holder.attest(mhtWith('店铺', parts), '店铺.MHT');
  await isFound('旧版浏览器', record);
  const [{ pageCopyId }] = (await copyOf(record)).blocks;
  await holder.call('resetReadingCopy', { id: record.files[0].id });
  await copyOf(record);
  expect((await holder.send('getFile', { id: pageCopyId })).status).toBe(404);

  const earlier = { content: null, problem: { zh: '不能读取', en: 'Cannot be read' } };
  await db.update(readingCopies).set(earlier).where(eq(readingCopies.attestationId, record.id));
  const name = readdirSync('migrations').find((each) => each.endsWith('_read-archives.sql'));
  for (const statement of readFileSync(`migrations/${name}`, 'utf8').split('--> statement-breakpoint'))
    await db.execute(sql.raw(statement));
  await queueDueWork(platform);
  await copyOf(record);
  await hasLoaded((await show(record)).locator('img'));
});
