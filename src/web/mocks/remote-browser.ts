import { ws } from 'msw';
import { SOCKET_PATH, type RemoteState } from '#rules/remote-browser';

const UNAVAILABLE: RemoteState = {
  ...{ width: 1280, height: 720, tabs: [], current: 0, isLoading: false, screenshots: 0, downloads: 0 },
  notice: {
    zh: '远程浏览器需要真实的服务器，模拟模式下无法使用。',
    en: 'The remote browser needs a real server, and does not work in mock mode.',
  },
};

/** It stays open, since the page would answer a closed socket by connecting again without end. */
export const remoteBrowser = ws
  .link(new RegExp(SOCKET_PATH))
  .addEventListener('connection', ({ client }) => client.send(JSON.stringify(UNAVAILABLE)));
