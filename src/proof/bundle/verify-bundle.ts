import { withNestedZip } from '../package/nested';
import { highest, markedFolders, packageFolders } from '../package/paths';
import { MAX_WRAPPERS } from '../package/read';
import type { Listing } from '../package/source';
import { listZip, namesOf } from '../package/zip';
import { checkArchive } from '../verify/check-contents';
import { checkLog, checkSignature } from '../verify/check-proofs';
import { OpenedPackage } from '../verify/opened-package';
import { failedIfAny, finding, result, worstOf, type CheckResult, type Report } from '../verify/report';
import { unreadable, verdictOf, type VerifyOptions } from '../verify/verify-package';
import { checkExhibit, isPackageOf, type ExhibitReport } from './check-exhibits';
import { checkFiles, type FileReport } from './check-files';
import { BUNDLE_ENTRY, BUNDLE_VIEWER } from './layout';
import type { BundleManifest } from './manifest';
import { readBundle, type BundleContents, type IsCopy } from './read';

export interface BundleReport extends Pick<Report, 'verdict' | 'checks' | 'ignored'> {
  /** Absent unless the manifest's signature and log proof hold, because nothing that it states is believed then. */
  edition?: Omit<BundleManifest, 'exhibits' | 'files'> & {
    sha256: string;
    exhibits: ExhibitReport[];
    files: FileReport[];
  };
}

/** A bundle without its proofs still has these. One from before editions has no viewer. */
const PAPER_MARKS = [BUNDLE_VIEWER, '1-证据目录.pdf'];

function checkPackages(results: ReturnType<typeof checkExhibit>[]): CheckResult {
  const faults = results.flatMap(({ ofPackage }) => ofPackage.faults);
  if (results.some(({ ofPackage }) => ofPackage.verdict === 'altered')) return result('failed', ...faults);
  if (faults.length > 0) return result('unmet', ...faults);
  const count = results.filter(({ report }) => report.report).length;
  return result('passed', finding('packagesMatch', { count }));
}

function judge(contents: BundleContents, { trust, rpc }: VerifyOptions): BundleReport {
  const { manifest, entries, packages } = contents;
  const opened = new OpenedPackage(contents, trust);
  const proofs: Report['checks'] = [
    {
      name: 'signature',
      ...opened.run(() => checkSignature(opened, BUNDLE_ENTRY.manifest, BUNDLE_ENTRY.signature)),
    },
    { name: 'log', ...opened.run(() => checkLog(opened, BUNDLE_ENTRY)) },
  ];
  const verdict = verdictOf(proofs);
  if (verdict === 'altered') {
    const fault = result('failed', finding('listChanged', { file: BUNDLE_ENTRY.manifest }));
    return { verdict, checks: [{ name: 'manifest', ...fault }, ...proofs] };
  }
  const sha256 = opened.entry(BUNDLE_ENTRY.manifest)?.digests?.sha256;
  if (!manifest || !sha256) return unreadable(finding('laterBundle'));

  const { files, renamed, added } = checkFiles(manifest, entries, verdict);
  const strays = packages.filter((found) => !manifest.exhibits.some((one) => isPackageOf(one, found)));
  const fileFaults = [
    ...files.flatMap(({ fault }) => fault ?? []),
    ...[...added, ...strays.map(({ path }) => path)].map((file) => finding('added', { file })),
  ];
  const hasDemands = trust?.require !== undefined || rpc !== undefined;
  const context = {
    exhibits: manifest.exhibits,
    files,
    packages,
    verdict,
    signer: opened.signer,
    hasDemands,
  };
  const results = manifest.exhibits.map((exhibit) => checkExhibit(exhibit, context));
  const checks: Report['checks'] = [
    {
      name: 'papers',
      ...failedIfAny(fileFaults, finding('papersMatch', { count: files.length }), ...renamed),
    },
    { name: 'packages', ...checkPackages(results) },
    { name: 'archive', ...checkArchive(opened) },
    ...proofs,
  ];
  const exhibits = results.map(({ report }) => report);
  return {
    verdict: worstOf([verdictOf(checks), ...exhibits.map((exhibit) => exhibit.verdict)]),
    checks,
    ignored: contents.ignored.length > 0 ? contents.ignored : undefined,
    edition: { ...manifest, sha256, exhibits, files },
  };
}

/** Undefined if the listing is no court bundle. Memory grows with neither its files nor its evidence. */
export async function verifyBundle(
  listing: Listing,
  options: VerifyOptions,
  depth = 0,
): Promise<BundleReport | undefined> {
  const names = namesOf(listing);
  const bundles = markedFolders(names, Object.values(BUNDLE_ENTRY), 1);
  // A bundle's file that was added to a package does not make that a bundle.
  const [root, ...others] = highest([...bundles, ...packageFolders(names)]).filter((one) =>
    bundles.includes(one),
  );
  if (root === undefined)
    return markedFolders(names, PAPER_MARKS, 2).length > 0
      ? unreadable(finding('unsignedBundle'))
      : undefined;
  if (others.length > 0) return unreadable(finding('severalBundles'));
  if (listing.isUnsupported) return unreadable(finding('unsupportedZip'));

  const isCopy: IsCopy = async (item, sha256, part) => {
    if (depth === MAX_WRAPPERS) return false;
    const copy = await withNestedZip(item, async (source) =>
      verifyBundle(await listZip(source), part, depth + 1),
    );
    return copy?.edition?.sha256 === sha256 && copy.verdict !== 'altered';
  };
  return judge(await readBundle(listing, root, options, isCopy), options);
}
