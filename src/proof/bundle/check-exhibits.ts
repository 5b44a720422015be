// Checks that each exhibit's package is intact, and is the very one that the bundle's manifest names.
import { faultsOf, finding, worstOf, type Finding, type Report, type Verdict } from '../verify/report';
import type { FileReport } from './check-files';
import type { BundleExhibit } from './manifest';
import type { FoundPackage } from './read';
import { nameOtherEvidence, namePackage } from './texts';

export type ExhibitReport = BundleExhibit & {
  verdict: Verdict;
  /** Of its own files, and of its package. */
  faults: Finding[];
  /** On its package, only if that is intact and the right one. */
  report?: Report;
};

interface Context {
  exhibits: BundleExhibit[];
  files: FileReport[];
  packages: FoundPackage[];
  /** Of the bundle's own signature and log proof. */
  verdict: Verdict;
  signer?: string;
  /** Whether the user asked for proofs from trust services. */
  hasDemands: boolean;
}

/** An exhibit with no number is an office's document, which never had a package. */
export const isLeftOut = (exhibit: BundleExhibit) => exhibit.no !== undefined && !exhibit.package;

/** A package may be there twice: as its ZIP file, and unpacked beside that. */
export function isPackageOf(exhibit: BundleExhibit, { path, isUnpacked, report }: FoundPackage): boolean {
  if (!exhibit.package || !exhibit.no) return false;
  if (!isUnpacked) return path === exhibit.package.normalize('NFC');
  return /YZ-/.test(path.split('/').at(-2) ?? '')
    ? path.includes(exhibit.no)
    : report.manifestSha256 === exhibit.manifestSha256;
}

const faultsWithin = (exhibit: BundleExhibit, report: Report) =>
  faultsOf(report).map(({ message }) => finding('inPackage', { what: namePackage(exhibit), fault: message }));

function packageFaults(exhibit: BundleExhibit, { path, report }: FoundPackage, context: Context): Finding[] {
  const values = { file: path, what: namePackage(exhibit) };
  const { verdict, manifest, manifestSha256, signer } = report;
  if (verdict === 'altered' || !manifest)
    return [finding('partChanged', values), ...faultsWithin(exhibit, report)];
  if (manifestSha256 !== exhibit.manifestSha256) {
    if (manifest.no === exhibit.no) return [finding('partChanged', values)];
    const owner = context.exhibits.find((one) => one.manifestSha256 === manifestSha256);
    const other = owner ? namePackage(owner) : nameOtherEvidence(manifest.no);
    return [finding('partSwapped', { ...values, other })];
  }
  // The digest binds the evidence, but only the key binds the certificate and the custody chain beside it.
  const areBothTrusted = verdict !== 'unknownSigner' && context.verdict === 'verified';
  return signer === context.signer || areBothTrusted ? [] : [finding('otherSigner', values)];
}

function checkPackage(exhibit: BundleExhibit, context: Context): Omit<ExhibitReport, keyof BundleExhibit> {
  const what = namePackage(exhibit);
  if (!exhibit.package) {
    return isLeftOut(exhibit) && context.hasDemands
      ? { verdict: 'unconfirmed', faults: [finding('unconfirmable', { what })] }
      : { verdict: 'verified', faults: [] };
  }
  const copies = context.packages.filter((found) => isPackageOf(exhibit, found));
  const [first] = copies;
  if (!first)
    return { verdict: 'altered', faults: [finding('partMissing', { file: exhibit.package, what })] };
  const faults = copies.flatMap((found) => packageFaults(exhibit, found, context));
  if (faults.length > 0) return { verdict: 'altered', faults };
  return { verdict: first.report.verdict, faults: faultsWithin(exhibit, first.report), report: first.report };
}

export function checkExhibit(exhibit: BundleExhibit, context: Context) {
  const ofPackage = checkPackage(exhibit, context);
  const ofFiles = context.files.flatMap(({ path, fault }) =>
    fault && exhibit.paths.includes(path) ? fault : [],
  );
  const verdict = ofFiles.length > 0 ? 'altered' : worstOf([context.verdict, ofPackage.verdict]);
  const report: ExhibitReport = {
    ...exhibit,
    ...ofPackage,
    verdict,
    faults: [...ofFiles, ...ofPackage.faults],
  };
  return { report, ofPackage };
}
