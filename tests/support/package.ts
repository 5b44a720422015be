import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { ZipFile } from 'yazl';
import { parseTrust, toBytes, verifyPackage } from '#proof';
import { createDigester } from '../../src/server/digests/digester';

/** A package's entries, by path. */
export async function unpack(bytes) {
  const entries = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries()) {
    entries[entry.filename] = Buffer.from(await entry.getData(new Uint8ArrayWriter()));
  }
  return entries;
}

export async function unpackTo(folder, bytes) {
  for (const [path, content] of Object.entries(await unpack(bytes))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Zips entries by path, leaving out undefined ones. `finish` may add more. */
export function pack(entries, finish = (zip) => zip.end()) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(entries)) {
    if (content !== undefined) zip.addBuffer(Buffer.from(content), path, { compress: false });
  }
  finish(zip);
  return buffer(zip.outputStream);
}

export const trustOf = async ({ visitor }) => parseTrust(toBytes((await visitor.call('getTrust')).content));

/** The report, with each failed finding as `check code file`. */
export async function verify(bytes, trust, { rpc } = {}) {
  const read = async (offset, length) => new Uint8Array(bytes.subarray(offset, offset + length));
  const report = await verifyPackage({ size: bytes.length, read }, { createDigester, trust, rpc });
  const faults = report.checks
    .filter(({ status }) => status === 'failed')
    .flatMap(({ name, findings }) => findings.map(({ code, file = '' }) => `${name} ${code} ${file}`.trim()));
  return { ...report, faults };
}
