import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ProcessTime, ShortLink } from '#generated/types';
import { REPLACED, SOCKET_PATH, type RemoteCommand, type RemoteState } from '#rules/remote-browser';
import { call } from '../../api/client';
import type { RequestError } from '../../api/request-error';
import { API_BASE } from '../../host';
const HEARTBEAT_MS = 1000;
const RECONNECT_MS = 1000;
const MAX_BUFFERED_BYTES = 512 * 1024;

export type Send = (command: RemoteCommand) => void;

/** The heartbeat. It goes on in a background tab, where the user may have gone to read an SMS code. */
export const useSessionTime = (id: string) =>
  useQuery<ProcessTime, RequestError>({
    queryKey: ['data', 'getProcessTime', id],
    queryFn: () => call('getProcessTime', { id }, { background: true }),
    refetchInterval: HEARTBEAT_MS,
    refetchIntervalInBackground: true,
  });

async function paint(canvas: HTMLCanvasElement | null, jpeg: Blob) {
  const picture = await createImageBitmap(jpeg);
  canvas
    ?.getContext('2d')
    ?.drawImage(picture, 0, 0, canvas.width, (picture.height * canvas.width) / picture.width);
  picture.close();
}

/** Attaches to a running remote browser, and again whenever the connection is lost. */
export function useRemote(id: string) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const socket = useRef<WebSocket>(undefined);
  const [state, setState] = useState<RemoteState>();
  const [connection, setConnection] = useState<'lost' | 'open' | 'replaced'>('lost');
  const [attempt, setAttempt] = useState(0);
  const send: Send = useCallback((command) => {
    if (socket.current?.readyState === WebSocket.OPEN) socket.current.send(JSON.stringify(command));
  }, []);

  async function drained() {
    while (
      socket.current?.readyState === WebSocket.OPEN &&
      socket.current.bufferedAmount > MAX_BUFFERED_BYTES
    )
      await new Promise((resolve) => setTimeout(resolve, 20));
  }

  useEffect(() => {
    let isWanted = true;
    let painting = Promise.resolve();
    const retry = () => void setTimeout(() => isWanted && setAttempt((count) => count + 1), RECONNECT_MS);

    function connect({ url }: ShortLink) {
      if (!isWanted) return;
      // Connects to the host that served this page, which need not be the public address.
      const opened = new WebSocket(API_BASE.replace(/^http/, 'ws') + url.slice(url.indexOf(SOCKET_PATH)));
      socket.current = opened;
      opened.onopen = () => setConnection('open');
      opened.onclose = ({ code }) => {
        if (!isWanted) return;
        setConnection(code === REPLACED ? 'replaced' : 'lost');
        if (code !== REPLACED) retry();
      };
      opened.onmessage = ({ data }: MessageEvent<string | Blob>) => {
        // Rendered synchronously, so that the canvas exists when the next frame arrives.
        if (typeof data === 'string') flushSync(() => setState(JSON.parse(data) as RemoteState));
        else
          painting = painting
            .then(() => paint(canvas.current, data))
            .catch(() => undefined)
            .then(() => send({ type: 'seen' }));
      };
    }

    call('getProcessLink', { id }, { background: true }).then(connect, retry);
    return () => {
      isWanted = false;
      socket.current?.close();
    };
  }, [id, attempt, send]);

  return { canvas, state, connection, send, drained, takeOver: () => setAttempt(attempt + 1) };
}
