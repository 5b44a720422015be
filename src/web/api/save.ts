// Apart from download.ts, so that the offline viewer can save a file without the API's client.
import { IS_IN_WECHAT } from '../device';
import { translate } from '../locales/locale';

const NOT_IN_WECHAT = {
  zh: '微信内无法保存文件。请点击右上角的“···”，选择“在浏览器打开”，在那里再操作一次。',
  en: 'WeChat cannot save files. Tap "···" at the top right, choose "Open in Browser", and do this again there.',
};

export function saveFrom(href: string, name: string) {
  // WeChat would do nothing, and say nothing. The offline viewer has no dialog but the browser's.
  if (IS_IN_WECHAT) return alert(translate(NOT_IN_WECHAT));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function saveBlob(blob: Blob, name: string) {
  const href = URL.createObjectURL(blob);
  saveFrom(href, name);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
