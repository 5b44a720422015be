// Checks that the bundle holds exactly the files that its manifest lists.
import type { PackageEntry } from '../package/entry';
import { finding, type Finding, type Verdict } from '../verify/report';
import { BUNDLE_ENTRY } from './layout';
import type { BundleFile, BundleManifest } from './manifest';
import { nameFile } from './texts';

export type FileReport = BundleFile & { verdict: Verdict; fault?: Finding };

/** What is left of a name that was unpacked in the wrong encoding: its digits and its ending. */
const skeletonOf = (path: string) => path.replace(/\D/g, '') + path.slice(-3);

/** A file that matches is as good as the manifest, whose own verdict is given. */
export function checkFiles({ files, exhibits }: BundleManifest, entries: PackageEntry[], verdict: Verdict) {
  const listed = new Set([...Object.values(BUNDLE_ENTRY), ...files.map(({ path }) => path.normalize('NFC'))]);
  const unlisted = new Set(entries.filter(({ path }) => !listed.has(path)));
  const renamed: Finding[] = [];

  function faultOf(file: BundleFile): Finding | undefined {
    const values = { file: file.path, what: nameFile(file, exhibits) };
    const isIt = ({ bytes, digests }: PackageEntry) =>
      bytes === file.bytes && digests?.sha256 === file.sha256;
    const named = entries.filter(({ path }) => path === file.path.normalize('NFC'));
    if (named.length === 0) {
      const moved = [...unlisted].find(
        (entry) => isIt(entry) && skeletonOf(entry.path) === skeletonOf(file.path),
      );
      if (!moved) return finding('partMissing', values);
      unlisted.delete(moved);
      renamed.push(finding('partRenamed', { file: file.path, name: moved.path }));
      return undefined;
    }
    const wrong = named.find((entry) => !isIt(entry));
    if (!wrong) return undefined;
    const other = files.find(({ sha256 }) => sha256 === wrong.digests?.sha256);
    return other
      ? finding('partSwapped', { ...values, other: nameFile(other, exhibits) })
      : finding('partChanged', values);
  }

  const reports = files.map((file): FileReport => {
    const fault = faultOf(file);
    return { ...file, verdict: fault ? 'altered' : verdict, fault };
  });
  return { files: reports, renamed, added: [...unlisted].map(({ path }) => path) };
}
