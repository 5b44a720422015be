import { execFileSync, spawn } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { page, startSite } from '../support/site';
import { captureSettings, startCapturer } from '../support/site-capture';
import { selfSigned } from '../support/site-certificate';

const onPosix = test.skipIf(process.platform === 'win32');

async function start(settings = {}, routes = {}) {
  const site = await startSite(routes);
  const capturer = startCapturer({ allowHosts: [site.host], ...settings });
  onTestFinished(() => Promise.all([capturer.close(), site.close()]));
  return { site, capturer };
}

function temporaryFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'yinzheng-browser-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

function shellScript(body) {
  const path = join(temporaryFolder(), 'browser');
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

/** The real browser, behind a script that notes its process id. */
function traceableBrowser() {
  const chromiumPath = shellScript(`echo $$ > "$0.pid"\nexec "${captureSettings().chromiumPath}" "$@"`);
  return { chromiumPath, pid: () => Number(readFileSync(`${chromiumPath}.pid`, 'utf8')) };
}

function livingInGroup(group) {
  const rows = execFileSync('ps', ['-A', '-o', 'pgid=,stat='], { encoding: 'utf8' }).trim().split('\n');
  const processes = rows.map((row) => row.trim().split(/\s+/));
  return processes.filter(([pgid, state]) => Number(pgid) === group && !state.startsWith('Z')).length;
}

test('bad input and a missing browser fail with a reason', async () => {
  const { site, capturer } = await start({ chromiumPath: undefined });
  for (const url of ['', 'not a url', 'http://', 'file:///notes.txt', 'javascript:1']) {
    expect(await capturer.capture(url)).toMatchObject({ outcome: 'failed', codes: ['invalidUrl'] });
  }
  expect((await capturer.capture(`http://me:secret@${site.host}/`)).codes).toEqual(['credentialsInUrl']);
  const { outcome, warnings } = await capturer.capture(site.url);
  expect([outcome, warnings[0].en]).toEqual(['failed', expect.stringContaining('YINZHENG_CHROMIUM')]);
});

onPosix('a browser that cannot start says why', async () => {
  const { site, capturer } = await start({
    chromiumPath: shellScript('echo "libnss3 is missing" >&2; exit 127'),
  });
  const result = await capturer.capture(site.url);
  expect(result).toMatchObject({ outcome: 'failed', codes: ['browserStart'] });
  expect(result.warnings[0].en).toContain('libnss3 is missing');
});

onPosix('a certificate that the browser trusts is recorded as validated', async () => {
  const { tls, der } = await selfSigned('trusted.test');
  const publicKey = new X509Certificate(der).publicKey.export({ type: 'spki', format: 'der' });
  const trust = `--ignore-certificate-errors-spki-list=${createHash('sha256').update(publicKey).digest('base64')}`;
  const site = await startSite({}, { tls });
  onTestFinished(site.close);
  const chromiumPath = shellScript(`exec "${captureSettings().chromiumPath}" ${trust} "$@"`);
  const { capturer } = await start({ chromiumPath, allowHosts: [site.host] });

  const { warnings, report } = await capturer.capture(`${site.url}/article`);
  expect(warnings).toEqual([]);
  expect(report.tls).toMatchObject([{ validated: true, chain: [der.toString('base64')] }]);
});

test('an abort or an unwritable work folder rejects, and no signal handler is left', async () => {
  const handlers = () => ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => process.listenerCount(signal));
  const before = handlers();
  const { site, capturer } = await start();
  const controller = new AbortController();
  const aborted = capturer.capture(`${site.url}/slow`, { signal: controller.signal });
  await site.slowRequested;
  expect(handlers()).toEqual(before);
  controller.abort(new Error('cancelled by the user'));
  await expect(aborted).rejects.toThrow('cancelled by the user');

  const workDir = join(temporaryFolder(), 'work');
  mkdirSync(workDir);
  const onStage = (stage) => stage === 'recording' && rmSync(workDir, { recursive: true });
  await expect(capturer.capture(`${site.url}/article`, { workDir, onStage })).rejects.toThrow('ENOENT');
});

test('the time limit ends a silent site, a hung page and a resource that never comes', async () => {
  const routes = {
    '/hung': page('Text <script>onload = () => setTimeout(() => { for (;;); })</script>'),
    '/waiting': page('MARK-WAITING <img src="/slow">'),
  };
  const { site, capturer } = await start({ limits: { timeoutMs: 8_000 } }, routes);
  const [silent, hung, waiting] = await Promise.all(
    ['/slow', '/hung', '/waiting'].map((path) => capturer.capture(site.url + path)),
  );
  expect(silent).toMatchObject({ outcome: 'failed', codes: expect.arrayContaining(['noAnswer']), files: [] });
  expect(hung.outcome).not.toBe('complete');
  expect(hung.codes).toContain('timeLimit');
  expect(waiting).toMatchObject({ outcome: 'partial', codes: expect.arrayContaining(['missingResources']) });
});

onPosix('a crash fails the capture under way, and the next one gets a new browser', async () => {
  const { chromiumPath, pid } = traceableBrowser();
  const { site, capturer } = await start({ chromiumPath });
  const interrupted = capturer.capture(`${site.url}/slow`);
  await site.slowRequested;
  process.kill(pid(), 'SIGKILL');
  expect(await interrupted).toMatchObject({ outcome: 'failed', codes: ['browserCrashed'] });

  site.release();
  expect(await capturer.capture(`${site.url}/slow`)).toMatchObject({ warnings: [], title: '慢速页面' });
});

onPosix('no browser process outlives a kill -9 of its owner', async () => {
  const { chromiumPath, pid } = traceableBrowser();
  const { site } = await start();
  const script = `
    import { startCapturer } from ${JSON.stringify(new URL('../support/site-capture.ts', import.meta.url))};
    const capturer = startCapturer(${JSON.stringify({ chromiumPath, allowHosts: [site.host] })});
    console.log((await capturer.capture('${site.url}/article')).outcome);
    await capturer.capture('${site.url}/slow');`;
  const owner = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
    env: { ...process.env, TMPDIR: temporaryFolder() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => owner.kill('SIGKILL'));
  // This also shows that the scripts which run in the page survive tsx.
  expect(String(await once(owner.stdout, 'data')).trim()).toBe('complete');
  await site.slowRequested;
  expect(livingInGroup(pid())).toBeGreaterThan(1);

  owner.kill('SIGKILL');
  await expect.poll(() => livingInGroup(pid()), { timeout: 60_000 }).toBe(0);
});
