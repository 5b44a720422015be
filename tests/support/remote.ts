import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { expect, vi } from 'vitest';
import { WebSocket } from 'ws';
import { AT, SHOP_PASSWORD, SIGNAL, stageOf } from './login-shop';

const PATIENCE = { timeout: 90_000, interval: 100 };

const socketOf = async (client, url, id) =>
  new WebSocket(url.replace('http', 'ws') + (await client.call('getProcessLink', { id })).url);

/** Drives a remote browser over its socket, as the page does. */
export async function attach(client, url, id) {
  await vi.waitUntil(async () => (await client.send('getProcessLink', { id })).status === 200, PATIENCE);
  const socket = await socketOf(client, url, id);
  const send = (command) => socket.send(JSON.stringify(command));
  let state, picture;
  socket
    .on('error', () => undefined)
    .on('message', (data, isBinary) => {
      if (!isBinary) return (state = JSON.parse(data));
      picture = data;
      send({ type: 'seen' });
    });
  await once(socket, 'open');

  const click = (place) => ['down', 'up'].forEach((type) => send({ type, ...place }));
  const stage = async () =>
    picture &&
    stageOf(
      await sharp(picture).extract({ left: SIGNAL.x, top: SIGNAL.y, width: 1, height: 1 }).raw().toBuffer(),
    );
  /** It then stays long enough to be filmed on a busy machine. */
  const sees = (wanted) =>
    vi.waitUntil(async () => (await stage()) === wanted, PATIENCE).then(() => sleep(1200));
  const until = (expected) => vi.waitFor(() => (expect(state).toMatchObject(expected), state), PATIENCE);

  async function signIn() {
    await sees('login');
    click(AT.password);
    send({ type: 'text', text: SHOP_PASSWORD });
    send({ type: 'key', key: 'Enter' });
  }

  const stop = () => client.call('stopProcess', { id }).then(() => client.settled(id));
  return { id, socket, send, click, sees, until, signIn, stop };
}

export const openRemote = async (client, url, input) =>
  attach(client, url, (await client.call('createProcess', input)).id);
