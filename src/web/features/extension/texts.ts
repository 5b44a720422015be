import type { Text } from '#rules/text';

export const TEXTS = {
  title: { zh: '浏览器扩展', en: 'Browser extension' },
  about: {
    zh: '登录后才能看到的网页，可以在您自己的 Chrome 或 Edge 中保全。',
    en: 'Preserve pages that show only when you are signed in, in your own Chrome or Edge.',
  },
  install: { zh: '安装', en: 'Install' },
  first: {
    zh: '下载扩展程序，解压到一个以后不会删除的文件夹。',
    en: 'Download the extension, and unpack it into a folder that you will keep.',
  },
  download: { zh: '下载扩展程序', en: 'Download the extension' },
  second: {
    zh: '在地址栏输入 chrome://extensions（Edge 为 edge://extensions），打开“开发者模式”。',
    en: 'Enter chrome://extensions in the address bar (edge://extensions in Edge), and turn on "Developer mode".',
  },
  third: {
    zh: '点击“加载已解压的扩展程序”，选择该文件夹，然后刷新本页。',
    en: 'Press "Load unpacked", choose that folder, and reload this page.',
  },
  update: {
    zh: '更新时，请把新文件解压到同一个文件夹，再点击扩展程序上的“重新加载”。移除扩展程序会删除其中尚未保全的内容。',
    en: 'To update it, unpack the new files into the same folder and press "Reload" on its card. Removing the extension deletes whatever it has not yet sealed.',
  },
  pairing: { zh: '配对', en: 'Pair' },
  notFound: {
    zh: '此浏览器中还没有从本网址下载的扩展程序。安装后请刷新本页。',
    en: 'This browser does not yet have the extension from this address. Reload this page once it is installed.',
  },
  found: {
    zh: '已找到扩展程序。配对会给它一个只能取证的密钥：不能查看、下载或删除证据。',
    en: 'The extension is installed. Pairing gives it a key that can preserve, and cannot view, download or delete evidence.',
  },
  pair: { zh: '与此浏览器配对', en: 'Pair this browser' },
  paired: {
    zh: '已配对。打开要保全的网页，在工具栏的扩展程序菜单中点击“印证取证”，再点“保全此页”。',
    en: 'Paired. Open a page, choose "Yinzheng capture" in the toolbar\'s menu of extensions, and press "Preserve this page".',
  },
  keyName: { zh: '浏览器扩展（{time}）', en: 'Browser extension ({time})' },
  keys: { zh: '已配对的浏览器', en: 'Paired browsers' },
  thisBrowser: { zh: '此浏览器', en: 'This browser' },
  lastUsed: { zh: '{name} · 最近使用：{time}', en: '{name} · last used {time}' },
  revoke: { zh: '吊销', en: 'Revoke' },
  revokeQuestion: {
    zh: '该浏览器将立即不能上传。尚未上传的内容留在其中，重新配对后可以继续。',
    en: 'That browser can send nothing from now on. What it has not sent stays there, until it is paired again.',
  },
  weight: { zh: '这样的证据能证明什么', en: 'What such evidence proves' },
  checks: {
    zh: '平台会另行记录一次性校验码和收到的时间，查看网站的地址和证书，并在未登录状态下自己访问一次，比对标题、价格和图片。不登录就能看到的网页，请优先用平台的网页取证。',
    en: "The platform adds a one-time code and the time of arrival, looks at the site's address and certificate, and visits the page itself, signed out, to compare title, price and pictures. For a page that needs no sign-in, prefer the platform's own capture.",
  },
} satisfies Record<string, Text>;
