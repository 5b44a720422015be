// The entry of `npm run mock`. No page loads until the worker can answer its calls.
import { ws } from 'msw';
import { setupWorker } from 'msw/browser';
import { createRoot } from 'react-dom/client';
import { SOCKET_PATH, type RemoteState } from '#rules/remote-browser';
import { download } from '../api/download';
import { API_BASE } from '../host';
import { createHandlers } from './handlers';
import { startMode } from './modes';
import { Panel } from './panel/Panel';

const UNAVAILABLE: RemoteState = {
  ...{ width: 1280, height: 720, tabs: [], current: 0, isLoading: false, screenshots: 0, downloads: 0 },
  notice: {
    zh: '远程浏览器需要真实的服务器，模拟模式下无法使用。',
    en: 'The remote browser needs a real server, and does not work in mock mode.',
  },
};

/** It stays open, since the page would answer a closed socket by connecting again without end. */
const remoteBrowser = ws
  .link(new RegExp(SOCKET_PATH))
  .addEventListener('connection', ({ client }) => client.send(JSON.stringify(UNAVAILABLE)));

/** msw lets a navigation pass, so a plain link to an operation's file is fetched and saved instead. */
function fetchLinkedFiles(base: string) {
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (event.defaultPrevented || !link?.href.startsWith(`${base}/api/`)) return;
    event.preventDefault();
    void download(link.href, link.download || (link.pathname.split('/').at(-1) ?? ''));
  });
}

const mode = await startMode();
const isOffline = mode.name !== 'recording';
const worker = setupWorker(...createHandlers(API_BASE, mode.answer), ...(isOffline ? [remoteBrowser] : []));
await worker.start({ quiet: true, onUnhandledRequest: 'bypass' });
if (isOffline) fetchLinkedFiles(API_BASE);

createRoot(document.body.appendChild(document.createElement('div'))).render(<Panel mode={mode} />);
await import('../main');
