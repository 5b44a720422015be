// Files, right clicks and prompts in the remote browser.
import { createHash, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { PASSWORD, QUICK_CODES, registerHolder } from '../support/accounts';
import { button, dialogOf, see, signIn, startBrowser } from '../support/browser';
import { eventually } from '../support/eventually';
import { openPackage } from '../support/login-shop';
import { startPlatform } from '../support/platform';
import { openRemote } from '../support/remote';
import { atEnd } from '../support/scratch';
import { page as webPage, send, startSite } from '../support/site';

const ROWS = ['many', 'frame', 'scripted', 'prompt', 'password', 'menu'];
const AT = Object.fromEntries(ROWS.map((name, row) => [name, { x: 40, y: 20 + 40 * row }]));
const at = (name) =>
  `style="position:absolute;left:0;top:${AT[name].y - 20}px;width:300px;height:38px;border:0"`;
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

const received = [];
const routes = {
  '/seen': send('text/plain', 'ok'),
  '/frame': webPage(`<form method="post" action="/upload" enctype="multipart/form-data">
    <input type="file" name="file" ${at('many')} onchange="form.submit()"></form>`),
  async '/upload'(request, response) {
    const form = await new Response(await buffer(request), { headers: request.headers }).formData();
    for (const file of form.getAll('file'))
      received.push([file.name, sha256(Buffer.from(await file.arrayBuffer()))]);
    send('text/plain', 'ok')(request, response);
  },
};
const other = await startSite(routes);
// Another name makes it another site, whose frame runs in a process of its own.
const otherHost = other.host.replace('127.0.0.1', 'localhost');
const site = await startSite({
  ...routes,
  '/form': webPage(
    `<meta name="viewport" content="width=device-width">
    <form><input type="file" name="file" multiple accept=".png,.txt" ${at('many')} oncancel="tell('cancelled')"
      onchange="fetch('/upload', { method: 'POST', body: new FormData(form) })"></form>
    <iframe src="http://${otherHost}/frame" ${at('frame')}></iframe>
    <button ${at('scripted')} onclick="pick()">上传</button>
    <button ${at('prompt')} onclick="tell('answer=' + prompt('数量', '默认 12 件'))">数量</button>
    <button ${at('password')} onclick="tell('p=' + prompt('请输入密码', ['k7Plum', 'tree'].join('-')))">密码</button>
    <div ${at('menu')} oncontextmenu="tell('menu')" ontouchstart="tell('touched')" onclick="tell('tapped')"></div>
    <script>
      const tell = (what) => fetch('/seen?' + what);
      function pick() {
        const input = Object.assign(document.createElement('input'), { type: 'file' });
        input.onchange = async () => tell('picked=' + input.files[0].name + ':' + (await input.files[0].text()));
        input.click();
      }
      onload = () => tell('ready');
    </script>`,
    { title: '投诉' },
  ),
});
for (const each of [site, other]) atEnd(each.close);
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: `${site.host},${otherHost}` });
const { url } = platform;
const holder = await registerHolder(platform);

const saw = (query) =>
  eventually(() => expect(site.requests.map(decodeURIComponent)).toContain(`/seen?${query}`));
async function logOf({ files }) {
  const content = await holder.call('getFile', { id: files.find(({ role }) => role === 'actions').id });
  return Array.isArray(content) ? content : JSON.parse(Buffer.from(content));
}
const detailsOf = (log, wanted) => log.filter(({ action }) => action === wanted).map(({ detail }) => detail);

test('a user gives files, right-clicks and accepts a prompt as it is, and the log says so', async () => {
  const page = await (await startBrowser())({ locale: 'zh-CN' });
  await signIn(page, `${url}/browse`, { loginName: holder.phone, password: PASSWORD });
  const { id, no } = await holder.call('createProcess', { url: `${site.url}/form` });
  await page.goto(`${url}/onlineForensics/process/evidence/${id}/${no}`);
  await saw('ready');
  const dialog = dialogOf(page);
  const canvas = page.getByRole('img', { name: '远程浏览器的画面' });
  async function click(name, options) {
    await dialog.waitFor({ state: 'hidden' });
    const scale = (await canvas.boundingBox()).width / 1280;
    await canvas.click({ position: { x: AT[name].x * scale, y: AT[name].y * scale }, ...options });
  }
  async function pick(files) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(dialog, '选择文件').click(),
    ]);
    await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, mimeType: '', buffer })));
    return chooser;
  }

  // A browser drops input that comes before a page's first frame.
  await eventually(async () => {
    await click('menu', { button: 'right' });
    expect(site.requests).toContain('/seen?menu');
  });
  await click('many');
  await button(dialog, /取\s*消/).click();
  await saw('cancelled');

  const files = {
    '商标注册证.png': randomBytes(3_000_001),
    '空.txt': Buffer.alloc(0),
    '说明.txt': Buffer.from('说明'),
  };
  await click('many');
  await pick({ '过大.png': Buffer.alloc(20 * 2 ** 20 + 1) });
  await see(page, '所选文件超过上限');
  await page.reload();
  expect(await (await pick(files)).element().getAttribute('accept')).toBe('.png,.txt');
  await eventually(() => expect(received).toHaveLength(3));
  const framed = { '授权书.txt': Buffer.from('授权') };
  await click('frame');
  expect((await pick(framed)).isMultiple()).toBe(false);
  const all = Object.entries({ ...files, ...framed });
  await eventually(() => expect(received).toEqual(all.map(([name, bytes]) => [name, sha256(bytes)])));

  await click('prompt');
  expect(await dialog.getByRole('textbox').inputValue()).toBe('默认 12 件');
  await button(dialog, /确\s*定/).click();
  await saw('answer=默认 12 件');
  await click('prompt');
  await dialog.getByRole('textbox').fill('');
  await button(dialog, /确\s*定/).click();
  await saw('answer=');

  await holder.call('stopProcess', { id });
  const log = await logOf(await holder.settled(id));
  expect(detailsOf(log, 'upload')).toEqual(
    all.map(([name, bytes]) => `${name} (${bytes.length} B, SHA-256 ${sha256(bytes)})`),
  );
  expect(log.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['rightClick', 'fileChooser', 'noFile']),
  );
  expect(page.faults).toEqual([]);
});

test('a phone gets a long press, a name is never a path, and a default password is not sealed', async () => {
  site.requests.length = 0;
  const remote = await openRemote(holder, url, { url: `${site.url}/form`, device: 'phone' });
  await saw('ready');
  await remote.until({ tabs: [{ title: '投诉' }], isLoading: false });
  remote.send({ type: 'screenshot', note: '' });
  await remote.until({ screenshots: 1 });
  remote.send({ type: 'rightClick', ...AT.menu });
  await saw('touched');
  await saw('menu');

  remote.click(AT.scripted);
  const { id: chooser } = (await remote.until({ chooser: { isMultiple: false } })).chooser;
  const file = (size, name = '../folder/a.txt') => ({ name, type: 'text/plain', size });
  remote.send({ type: 'files', chooser, files: [file(1), file(1)] });
  await remote.until({ chooser: { problem: { en: expect.stringContaining('one file') } } });
  remote.send({ type: 'files', chooser, files: [file(2 ** 40)] });
  await remote.until({ chooser: { problem: { en: expect.stringContaining('20 MB') } } });
  remote.send({ type: 'files', chooser: chooser + 1, files: [file(0, 'for another page')] });
  remote.send({ type: 'files', chooser, files: [file(4)] });
  const part = (offset, text) => remote.send({ type: 'filePart', chooser, offset, data: btoa(text) });
  for (const [offset, text] of [
    [2, 'xx'],
    [0, 'mi'],
    [0, 'yy'],
    [2, 'ne'],
  ])
    part(offset, text);
  await saw('picked=.._folder_a.txt:mine');

  remote.click(AT.password);
  await remote.until({ dialog: { defaultValue: 'k7Plum-tree' } });
  remote.send({ type: 'answer', accept: true });
  await saw('p=k7Plum-tree');
  expect(site.requests).not.toContain('/seen?tapped');
  const sealed = await remote.stop();
  expect(detailsOf(await logOf(sealed), 'longPress')).toEqual(['40, 220']);
  const { everything } = await openPackage(
    await holder.call('downloadPackage', { attestationNo: sealed.no }),
  );
  expect([everything.includes('k7Plum-tree'), everything.includes('p=[password]')]).toEqual([false, true]);
});
