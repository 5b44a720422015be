import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { atEnd, scratchFolder } from './scratch';
import { shell } from './tools';

const CONFIG = `
[req]
distinguished_name = names
[names]
[ca]
basicConstraints = critical, CA:true
keyUsage = critical, keyCertSign
[signer]
extendedKeyUsage = critical, timeStamping
[tsa]
default_tsa = this
[this]
serial = serial
signer_cert = signer.pem
signer_key = signer.key
certs = middle.pem
signer_digest = sha256
default_policy = 1.2.3.4
digests = sha256
`;

/** Listens on loopback until the test file ends. `answer` turns a request's body into `[status, body]`. */
export async function serveOnLoopback(answer) {
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(await buffer(request), request);
    response.writeHead(status).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  atEnd(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** `openssl ts` behind HTTP, under a root and an intermediate. Replace `answer` to make it misbehave. */
export async function startAuthority(name, key = 'ec -pkeyopt ec_paramgen_curve:P-256') {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'it.cnf'), CONFIG);
  writeFileSync(join(folder, 'serial'), '01\n');
  const issue = (file, extensions, by) =>
    `openssl req -x509 -config it.cnf -extensions ${extensions} -newkey ${key} -nodes -days 2 -subj "/CN=${name} ${file}" -keyout ${file}.key -out ${file}.pem ${by ? `-CA ${by}.pem -CAkey ${by}.key` : ''}`;
  shell(
    [issue('root', 'ca'), issue('middle', 'ca', 'root'), issue('signer', 'signer', 'middle')].join('\n'),
    folder,
  );

  function reply(query) {
    writeFileSync(join(folder, 'query'), query);
    return execFileSync('openssl', ['ts', '-reply', '-config', 'it.cnf', '-queryfile', 'query'], {
      cwd: folder,
      stdio: 'pipe',
    });
  }
  const authority = { name, folder, reply, rootFile: join(folder, 'root.pem'), answer: undefined };
  const url = await serveOnLoopback(
    (query, request) => authority.answer?.(query, request) ?? [200, reply(query)],
  );
  return Object.assign(authority, { url, setting: `${name}|${url}|${authority.rootFile}` });
}
