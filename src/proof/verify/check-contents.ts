// Checks that the package holds exactly what its lists say.
import { toText } from '../bytes';
import { parseManifest } from '../manifest';
import { ENTRY, FILES_FOLDER } from '../package/layout';
import { parseChecksums } from '../package/checksums';
import { failedIfAny, finding, type CheckResult, type Finding } from './report';
import type { OpenedPackage } from './opened-package';

const UNLISTED: string[] = [ENTRY.checksums, ENTRY.signature];
const MAX_OUTSIDE_NAMED = 20;

function listedTwice(items: readonly { path: string }[]): Finding[] {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const { path } of items) (seen.has(path) ? repeated : seen).add(path);
  return [...repeated].map((file) => finding('twice', { file }));
}

function notAmong(entries: readonly { path: string }[], listed: readonly { path: string }[]): Finding[] {
  const paths = new Set(listed.map(({ path }) => path));
  return entries.filter(({ path }) => !paths.has(path)).map(({ path }) => finding('added', { file: path }));
}

export function checkArchive({ contents, files }: OpenedPackage): CheckResult {
  const faults = listedTwice(contents.entries);
  if (contents.irregular) faults.push(finding('irregular'));
  for (const file of contents.outside.slice(0, MAX_OUTSIDE_NAMED)) faults.push(finding('beside', { file }));
  for (const { path, digests } of contents.entries) {
    if (path.endsWith('/')) faults.push(finding('added', { file: path }));
    else if (!digests) faults.push(finding('damaged', { file: path }));
  }
  const wrapped = contents.innerName ? [finding('wrapped', { file: contents.innerName })] : [];
  return failedIfAny(faults, ...wrapped, finding('archiveSound', { count: files.length }));
}

export function checkChecksums(opened: OpenedPackage): CheckResult {
  const listed = opened.readOrFail(ENTRY.checksums, (content) => parseChecksums(toText(content)));
  const covered = opened.files.filter(({ path }) => !UNLISTED.includes(path));
  const expected = new Set([...listed.map(({ path }) => path), ...Object.values(ENTRY)]);
  const faults = [
    ...listedTwice(listed),
    ...notAmong(covered, listed),
    ...[...expected].filter((file) => !opened.entry(file)).map((file) => finding('missing', { file })),
  ];
  for (const { path, sha256 } of listed) {
    const entry = opened.entry(path);
    if (entry && entry.digests?.sha256 !== sha256) faults.push(finding('changed', { file: path }));
  }
  return failedIfAny(faults, finding('checksumsMatch', { count: listed.length }));
}

export function checkManifest(opened: OpenedPackage): CheckResult {
  const { files } = opened.readOrFail(ENTRY.manifest, parseManifest);
  const evidence = opened.files.filter(({ path }) => path.startsWith(FILES_FOLDER));
  const faults = notAmong(evidence, files);
  for (const { path, bytes, sha256, sm3 } of files) {
    const entry = opened.entry(path);
    const matches = entry?.bytes === bytes && entry.digests?.sha256 === sha256 && entry.digests.sm3 === sm3;
    if (!matches) faults.push(finding(entry ? 'changed' : 'missing', { file: path }));
  }
  return failedIfAny(
    faults,
    finding(files.length > 0 ? 'filesMatch' : 'digestOnly', { count: files.length }),
  );
}
