import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { BIN } from '../../scripts/lib/project.js';
import { runBin, serveBin, spawnBin } from '../support/bin';
import { createClient } from '../support/client';
import { unpackTo } from '../support/package';
import { atEnd, scratchFolder } from '../support/scratch';
import { send, startSite } from '../support/site';

const MAX_UPLOAD_BYTES = 1024 * 1024;
const STACK_FRAME = /^\s+at /m;

const folder = scratchFolder();
const data = join(folder, 'data');
const out = join(folder, 'out');
const local = ['--data', data];

function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const contract = fileWith('合同 1.txt', 'MARK-CONTRACT');
const trustFile = join(folder, 'trust.json');
const PACKAGE = expect.stringMatching(/[\\/]out[\\/]YZ[\w-]+\.zip$/);

const linesOf = ({ stdout }) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const passwordIn = ({ stdout }) => /^Password: (\S+)$/m.exec(stdout)[1];
const attest = (files, where = local, env = {}) =>
  runBin(['attest', ...files, '--out', out, '--json', ...where], env);

async function verify(path) {
  const result = await runBin(['verify', path, '--trust', trustFile, '--json']);
  return { code: result.code, ...linesOf(result)[0] };
}

function expectRefusal({ code, stdout, stderr }, expectedCode, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(STACK_FRAME);
  expect({ code, stdout }).toEqual({ code: expectedCode, stdout: '' });
}

let site, env, sealed;

beforeAll(async () => {
  site = await startSite({
    '/page/shimakaze/chain/info': send('text/html', '<p>Welcome</p>'),
    '/broken/shimakaze/chain/info': send('application/json', '{'),
  });
  atEnd(site.close);
  env = { YINZHENG_ALLOW_HOSTS: site.host, YINZHENG_MAX_UPLOAD_BYTES: String(MAX_UPLOAD_BYTES) };
  // These two race to create the data folder, each with a temporary server.
  const [attested, trust] = await Promise.all([attest([contract]), runBin([...local, 'trust'])]);
  expect([attested.code, trust.code], attested.stderr + trust.stderr).toEqual([0, 0]);
  writeFileSync(trustFile, trust.stdout);
  sealed = linesOf(attested)[0].package;
});

describe('with a temporary server', () => {
  test('attest reports each file in order, and a bad one does not stop the rest', async () => {
    const bad = [
      [join(folder, 'absent'), /no such file/],
      [fileWith('blank', ''), /empty/],
      [fileWith('huge', randomBytes(8 * MAX_UPLOAD_BYTES)), /1\.00 MB/],
      [out, /it is a folder/],
    ];
    const result = await attest([...bad.map(([file]) => file), contract], local, env);

    expect(linesOf(result)).toEqual([
      ...bad.map(([file, reason]) => ({ file, package: null, error: expect.stringMatching(reason) })),
      { file: contract, package: PACKAGE },
    ]);
    for (const [file, reason] of bad)
      expect(result.stderr.split('\n').findLast((line) => line.startsWith(file))).toMatch(reason);
    expect(result.stderr).not.toMatch(STACK_FRAME);
    expect(result.code).toBe(1);
  });

  test('Ctrl-C ends a capture, and the next server finishes it', async () => {
    const unused = scratchFolder();
    const running = spawnBin(['capture', `${site.url}/slow`, '--out', unused, ...local], env);
    await site.slowRequested;
    expectRefusal(await running.stop('SIGINT'), 130, /Interrupted/);
    expect(readdirSync(unused)).toEqual([]);

    site.release();
    const key = (await runBin(['account', 'key', ...local], env)).stdout.trim();
    const server = await serveBin(data, env);
    const client = createClient(server.url, { authorization: `Bearer ${key}` });
    const { list } = await client.call('listCaptures');
    expect(list).toHaveLength(1);
    expect(await client.settled(list[0].id)).toMatchObject({ status: 'collected', outcome: 'complete' });
    await server.stop();
  });
});

test('serve prints the first password once, even after a temporary server made the folder', async () => {
  const fresh = join(scratchFolder(), 'data');
  expect((await runBin(['trust', '--data', fresh])).code).toBe(0);

  const first = await serveBin(fresh);
  const login = { loginName: first.loginName, password: first.password };
  expect(login).toEqual({ loginName: 'operator', password: expect.stringMatching(/^\S{12,}$/) });
  for (const secret of ['server.json', 'master.key'])
    expect(statSync(join(fresh, secret)).mode & 0o077).toBe(0);
  const ended = await first.stop('SIGINT');
  expect(ended.code).toBe(0);
  expect(ended.stderr).not.toContain(login.password);
  expect(existsSync(join(fresh, 'server.json'))).toBe(false);

  const second = await serveBin(fresh);
  expect(second.password).toBeUndefined();
  expect((await createClient(second.url).send('signIn', login)).status).toBe(200);
  expect((await second.stop('SIGTERM')).code).toBe(0);

  const taken = await runBin(['serve', '--data', fresh, '--port', new URL(site.url).port]);
  expectRefusal(taken, 1, /another program uses it/);

  writeFileSync(join(fresh, 'database/global/pg_control'), 'damaged');
  expectRefusal(await runBin(['serve', '--data', fresh, '--port', '0']), 1, /database .* cannot be opened/);
});

describe('with a running server', () => {
  let server;
  beforeAll(async () => {
    server = await serveBin(data, env);
    return () => server.stop();
  });

  test('a second serve is refused, and told where the first is', async () => {
    expectRefusal(
      await runBin(['serve', ...local, '--port', '0']),
      1,
      `in use by another Yinzheng process, at ${server.url}`,
    );
  });

  test('capture prints a line for each address', async () => {
    const forbidden = await startSite();
    atEnd(forbidden.close);
    const urls = [`${site.url}/article`, forbidden.url, 'not a link'];
    const result = await runBin(['capture', ...urls, '--out', out, '--json', ...local]);

    expect(linesOf(result)).toEqual([
      { url: urls[0], outcome: 'complete', page: 'content', warnings: [], package: PACKAGE },
      {
        url: urls[1],
        outcome: 'failed',
        warnings: [expect.stringContaining('YINZHENG_ALLOW_HOSTS')],
        package: null,
      },
      { url: urls[2], outcome: 'failed', warnings: [expect.any(String)], package: null },
    ]);
    expect(result.code).toBe(1);
    expect(forbidden.requests).toEqual([]);
    expect(await verify(linesOf(result)[0].package)).toMatchObject({
      code: 0,
      manifest: { source: { url: urls[0] } },
    });
  });

  test('two commands at once each get their own package', async () => {
    const files = [contract, fileWith('invoice.txt', 'MARK-INVOICE')];
    const results = await Promise.all(files.map((file) => attest([file])));
    const reports = await Promise.all(results.map((result) => verify(linesOf(result)[0].package)));
    expect(reports.map(({ code, manifest }) => [code, manifest.source.fileName])).toEqual([
      [0, '合同 1.txt'],
      [0, 'invoice.txt'],
    ]);
  });

  test("--server seals under the key's account, until the account is reset", async () => {
    const added = await runBin(['account', 'add', 'lawyer', '--name', '示例律师', ...local]);
    const key = (await runBin(['account', 'key', 'lawyer', ...local])).stdout.trim();
    // This machine's own server settings play no part.
    const remote = () =>
      attest([contract], ['--server', `${server.url}/`], { YINZHENG_API_KEY: key, YINZHENG_PORT: 'x' });
    expect(await verify(linesOf(await remote())[0].package)).toMatchObject({
      code: 0,
      manifest: { holder: { name: '示例律师' } },
    });

    const reset = await runBin(['account', 'reset', 'lawyer', ...local]);
    const signIn = (result) =>
      createClient(server.url).send('signIn', { loginName: 'lawyer', password: passwordIn(result) });
    expect((await signIn(added)).body.flag).toBe(false);
    expect((await signIn(reset)).body.flag).toBe(true);
    const refused = await remote();
    expect(refused.code).toBe(1);
    expect(linesOf(refused)).toEqual([{ file: contract, package: null, error: expect.any(String) }]);
  });

  test('--case takes a name as typed or a case number, and makes no case of a mistyped one', async () => {
    await runBin(['account', 'add', 'firm', '--name', '示例律所', ...local]);
    const key = (await runBin(['account', 'key', 'firm', ...local])).stdout.trim();
    const firm = createClient(server.url, { authorization: `Bearer ${key}` });
    const { id: caseId } = await firm.call('createCaseFile', {
      name: 'Nike 商标案',
      caseNo: '（2026）示例民初1号',
    });
    const inCase = (name, ...command) =>
      runBin([...command, '--case', name, '--out', out, '--server', server.url], { YINZHENG_API_KEY: key });

    expect((await inCase('ＮＩＫＥ商标案', 'attest', contract)).code).toBe(0);
    expect((await inCase('(2026)示例民初1号', 'capture', `${site.url}/article`)).code).toBe(0);
    expect((await inCase(caseId, 'import', fileWith('links.txt', `${site.url}/article`))).code).toBe(0);
    expectRefusal(
      await inCase('商标按', 'attest', contract),
      2,
      'no open case with the name or number "商标按"',
    );
    const totals = [
      firm.call('listAttestations', { caseId }),
      firm.call('listAttestations'),
      firm.call('listCaseFiles'),
    ];
    expect((await Promise.all(totals)).map(({ total }) => total)).toEqual([3, 3, 1]);
  });

  test("resetting the operator leaves the command line's own login alone", async () => {
    expect((await runBin(['account', 'reset', ...local])).stdout).toMatch(
      /^Login name: operator\nPassword: \S+\n$/,
    );
    expectRefusal(await runBin(['account', 'add', 'operator', '--name', 'x', ...local]), 1, /login name/i);
    expect((await attest([contract])).code).toBe(0);
  });

  test('trust prints the same file by --server, with no key', async () => {
    expect(await runBin(['trust', '--server', server.url])).toEqual({
      code: 0,
      stdout: readFileSync(trustFile, 'utf8'),
      stderr: expect.stringMatching(/^Fingerprint: [0-9a-f]{64}\n$/),
    });
  });

  test('a closed pipe changes no exit code', async () => {
    for (const [args, code] of [
      [['trust', ...local], 0],
      [['verify', sealed], 3],
    ]) {
      const { child, ended } = spawnBin(args);
      child.stdout.destroy();
      expect(await ended).toMatchObject({ code, stderr: expect.not.stringMatching(STACK_FRAME) });
    }
  });

  test.skipIf(!existsSync('/dev/full'))('output that cannot be written is a failure', () => {
    const full = openSync('/dev/full', 'w');
    const { status, stderr } = spawnSync(process.execPath, [BIN, 'trust', '--server', server.url], {
      stdio: ['ignore', full, 'pipe'],
    });
    closeSync(full);
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining('could not be written (ENOSPC)')]);
  });
});

describe('verify', () => {
  test('needs no settings and makes no data folder', async () => {
    const unused = join(folder, 'unused');
    const wrong = { YINZHENG_DATA: unused, YINZHENG_PORT: 'x', YINZHENG_CHROMIUM: unused, DATABASE_URL: 'x' };
    const result = await runBin(['verify', sealed, '--trust', trustFile], wrong);
    expect(result).toEqual({ code: 0, stdout: expect.stringMatching(/^Verified\./), stderr: '' });
    expect(existsSync(unused)).toBe(false);
  });

  test('exits 3 without a trust file', async () => {
    const result = await runBin(['verify', sealed, '--json']);
    expect([result.code, linesOf(result)[0].verdict]).toEqual([3, 'unknownSigner']);
  });

  test('exits 1 and names a changed file', async () => {
    const bytes = readFileSync(sealed);
    bytes[bytes.indexOf('MARK-CONTRACT')] ^= 1;
    const { code, verdict, checks } = await verify(fileWith('altered.zip', bytes));
    expect([code, verdict]).toEqual([1, 'altered']);
    expect(checks.flatMap(({ findings }) => findings)).toContainEqual(
      expect.objectContaining({ file: expect.stringMatching(/^files\//) }),
    );
  });

  test('gives a line for each of several packages, and the worst exit code', async () => {
    const bytes = readFileSync(sealed);
    bytes[bytes.indexOf('MARK-CONTRACT')] ^= 1;
    const paths = [contract, fileWith('second.zip', bytes), sealed];
    const { code, stdout } = await runBin(['verify', ...paths, '--trust', trustFile]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/Altered: second\.zip\n.*was changed.*Verified: .*\n1 of 3 verified\./s);
    expect((await runBin(['verify', sealed, sealed, '--trust', trustFile])).code).toBe(0);
    const swapped = fileWith('YZ-00000-00000-00000-00000.zip', readFileSync(sealed));
    expect(await runBin(['verify', sealed, swapped, '--trust', trustFile])).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/Misnamed: YZ-00000.*but holds YZ-.*same evidence.*1 of 2 verified/s),
    });
  });

  test('answers for every argument, whichever cannot be opened', async () => {
    const unpacked = scratchFolder();
    await unpackTo(unpacked, readFileSync(sealed));
    const paths = [join(folder, 'absent'), sealed, scratchFolder(), unpacked];
    const result = await runBin(['verify', ...paths, '--trust', trustFile, '--json']);
    const lines = linesOf(result);
    expect([result.code, lines.map((line) => line.package)]).toEqual([2, paths]);
    expect(lines.map(({ verdict }) => verdict)).toEqual(['unreadable', 'verified', 'unreadable', 'verified']);
    expect(lines[0].checks[0].findings[0].message.en).toMatch(/no such file/);
  });

  test.each([
    ['truncated', () => readFileSync(sealed).subarray(0, -100)],
    ['not a zip', () => 'plain text'],
    ['empty', () => ''],
  ])('exits 2 when the package is %s', async (_kind, content) => {
    expect(await verify(fileWith('bad.zip', content()))).toMatchObject({ code: 2, verdict: 'unreadable' });
  });
});

describe('a clear message and no stack', () => {
  test.each([
    ['an unknown command', ['seal'], /unknown command/],
    ['no --out', ['attest', contract, ...local], /--out/],
    ['a file as --out', ['attest', contract, '--out', contract, ...local], /cannot be written/],
    ['an unknown --type', ['capture', 'x', '--out', out, '--type', 'x', ...local], /web, shop, video/],
    ['an empty --data', ['verify', contract, '--data', ''], /empty/],
    ['a bad --port', ['serve', '--port', '70000', ...local], /--port/],
    ['a bad --server', ['trust', '--server', 'localhost'], /takes an address/],
    [
      '--server without a key',
      ['attest', contract, '--out', out, '--server', 'http://127.0.0.1:0'],
      /YINZHENG_API_KEY/,
    ],
    [
      '--server with account',
      ['account', 'reset', '--server', 'http://127.0.0.1:0', ...local],
      /does not take --server/,
    ],
    ['a missing package', ['verify', join(folder, 'absent')], /no such file/],
    ['a folder as the trust file', ['verify', contract, '--trust', folder], /it is a folder/],
    [
      'a bad trust file',
      ['verify', contract, '--trust', contract],
      /not a trust file\. It is not valid JSON/,
    ],
  ])('for %s', async (_kind, args, message) => expectRefusal(await runBin(args), 2, message));

  test('for bad settings, each by name', async () => {
    const wrong = { YINZHENG_TIME_ZONE: 'Mars', YINZHENG_CAPTURE_SLOTS: 'many' };
    expectRefusal(
      await runBin(['serve', ...local], wrong),
      1,
      /^YINZHENG_TIME_ZONE: .*\nYINZHENG_CAPTURE_SLOTS: /,
    );
  });

  test('for a data folder that cannot be made', async () => {
    expectRefusal(await runBin(['trust', '--data', contract]), 1, /data folder .* cannot be written/);
  });

  test.each(['/page', '/broken', '/missing'])('for a --server that is another site (%s)', async (path) => {
    expectRefusal(await runBin(['trust', '--server', site.url + path]), 1, /a Yinzheng server/);
  });

  test('for a --server that has gone', async () => {
    const gone = await startSite();
    await gone.close();
    expectRefusal(await runBin(['trust', '--server', gone.url]), 1, `${gone.url} failed (ECONNREFUSED)`);
  });
});
