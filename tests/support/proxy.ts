import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { atEnd } from './scratch';

/** An upstream proxy for loopback sites that can be unplugged, which is how a test loses the network. */
export async function startProxy() {
  const server = createServer().on('connect', (request, client) => {
    const origin = connect(Number(request.url.split(':')[1]), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      origin.pipe(client).pipe(origin);
    });
    origin.on('error', () => client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
    client.on('error', () => origin.destroy());
  });
  const plugIn = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await plugIn(0);
  const { port } = server.address();
  const unplug = () => void server.close();
  atEnd(unplug);
  return { url: `http://127.0.0.1:${port}`, unplug, plugIn: () => plugIn(port) };
}
