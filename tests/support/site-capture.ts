import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { PNG } from 'pngjs';
import { WARCParser } from 'warcio';
import { createCapturer, findChromium } from '#capture';
import { Tokens } from '../../src/capture/passwords/tokens';

export const REQUESTER = { id: 'user-1', name: '测试用户' };

export const captureSettings = ({ limits, ...settings } = {}) => ({
  chromiumPath: findChromium({ env: process.env, platform: process.platform }),
  allowHosts: [],
  upstreamProxy: undefined,
  sampleDir: fileURLToPath(new URL('../../assets/sample', import.meta.url)),
  scratchDir: tmpdir(),
  productVersion: '9.9.9',
  limits: { timeoutMs: 120_000, maxBytes: 2 ** 30, maxPixels: 100_000, ...limits },
  ...settings,
});

/** A borrowed sign-in, in which `password` was typed. */
export const signInWith = (password) => ({
  recording: 'YZ-1',
  state: { cookies: [], origins: [] },
  passwords: {
    tokens: new Tokens(),
    hideInAll: (value) => value,
    hideInHead: (head) => head,
    areIn: (content) => content.includes(password),
  },
  onUsed: async () => {},
});

/** A capturer whose results come with readers for their files. */
export function startCapturer(settings) {
  const root = mkdtempSync(join(tmpdir(), 'yinzheng-capture-'));
  const capturer = createCapturer(captureSettings({ scratchDir: root, ...settings }));
  return {
    async capture(url, request = {}) {
      const workDir = mkdtempSync(join(root, 'work-'));
      const { signal } = new AbortController();
      const result = await capturer.capture({ url, workDir, requestedBy: REQUESTER, signal, ...request });
      return { ...result, ...readersFor(result), workDir };
    },
    async close() {
      await capturer.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

function readersFor({ files, warnings }) {
  const read = (role) =>
    files.filter((file) => file.role === role).map((file) => readFileSync(file.location));
  let decoded;
  const tiles = () => (decoded ??= read('screenshot').map((bytes) => PNG.sync.read(bytes)));
  return {
    read,
    tiles,
    codes: warnings.map(({ code }) => code),
    text: read('text').join(),
    report: files.length > 0 ? JSON.parse(read('report').join()) : undefined,
    shows: (colour) => {
      const run = Buffer.from(`${colour.slice(1)}ff`.repeat(100), 'hex');
      return tiles().some(({ data }) => data.includes(run));
    },
    /** For a video's picture, whose colours are never exact. */
    showsAbout: (colour) => {
      const wanted = Buffer.from(colour.slice(1), 'hex');
      const isNear = (data, at) =>
        wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 24);
      return tiles().some(({ data }) => {
        for (let at = 0, run = 0; at < data.length; at += 4)
          if ((run = isNear(data, at) ? run + 1 : 0) >= 100) return true;
        return false;
      });
    },
    archive: () => readWacz(read('archive')[0]),
  };
}

async function readWacz(bytes) {
  const entries = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries()) {
    const content = Buffer.from(await entry.getData(new Uint8ArrayWriter()));
    entries[entry.filename] = { content, stored: entry.compressionMethod === 0 };
  }
  const responses = [];
  for await (const record of new WARCParser([entries['archive/data.warc.gz'].content])) {
    const body = Buffer.from(await record.readFully());
    if (record.warcType !== 'response') continue;
    const { headers, statusCode: status } = record.httpHeaders;
    const truncated = record.warcHeader('WARC-Truncated');
    responses.push({ url: record.warcTargetURI, status, headers, body, truncated });
  }
  return { entries, responses, at: (path) => responses.find(({ url }) => url.endsWith(path)) };
}
