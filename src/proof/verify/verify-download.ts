// Checks whatever a user was handed: a package, a court bundle, or several packages in one archive.
import { findPreservationNumbers } from '#rules/preservation-number';
import { verifyBundle, type BundleReport } from '../bundle/verify-bundle';
import { progressOver, totalBytesOf } from '../package/entry';
import { withNestedZip } from '../package/nested';
import { highest, packageFolders } from '../package/paths';
import { MAX_WRAPPERS } from '../package/read';
import { isNamedZip, sortItems, splitUnpacked } from '../package/sort';
import type { Listing, PackageSource, SourceItem } from '../package/source';
import { listSource, namesOf } from '../package/zip';
import { finding, type Report } from './report';
import type { NamedReport } from './summary';
import { unreadable, verifyPackage, type VerifyOptions } from './verify-package';

export type Checked =
  | { kind: 'package'; report: Report }
  | { kind: 'bundle'; report: BundleReport }
  /** No manifest says what belongs in it, so the files beside the packages stay `unchecked`. */
  | { kind: 'packages'; reports: NamedReport[]; unchecked: string[] };

const NOTHING: Checked = { kind: 'package', report: unreadable(finding('notPackage')) };

export const isNothing = (checked: Checked) =>
  checked.kind === 'package' && checked.report.checks[0]?.findings[0]?.code === 'notPackage';

const isNamedPackage = (item: SourceItem) =>
  isNamedZip(item) && findPreservationNumbers(item.name).length > 0;

/** "Extract here" leaves a package's ZIP file among its own files. An intact one is no alteration. */
async function verifyOne(listing: Listing, options: VerifyOptions): Promise<Checked> {
  const [zip, ...others] = listing.items.filter(
    (item) => isNamedZip(item) && !/(^|\/)files\//.test(item.name),
  );
  if (zip && others.length === 0 && !listing.rawNames) {
    const report = await verifyPackage({ items: listing.items.filter((item) => item !== zip) }, options);
    const copy = report.manifest && (await withNestedZip(zip, (source) => verifyPackage(source, options)));
    if (copy && copy.manifestSha256 === report.manifestSha256 && copy.verdict === report.verdict)
      return { kind: 'package', report: { ...report, ignored: [...(report.ignored ?? []), zip.name] } };
  }
  return { kind: 'package', report: await verifyPackage(listing, options) };
}

async function verifyEach(listing: Listing, options: VerifyOptions, depth: number): Promise<Checked> {
  const { inside } = await sortItems(listing, '', options);
  const within = progressOver(inside, options);
  const zips = inside.filter(isNamedPackage);
  const { unpacked, loose } = splitUnpacked(inside.filter((item) => !zips.includes(item)));
  const reports: NamedReport[] = [];
  const unchecked: string[] = [];
  for (const item of inside.filter((one) => zips.includes(one) || loose.includes(one))) {
    const { name } = item;
    const part = within(item);
    const inner = (await withNestedZip(item, (source) => verifyDownload(source, part, depth + 1))) ?? NOTHING;
    if (inner.kind === 'bundle') {
      // Its verdict would lend credit to anything beside it.
      return inside.length === 1
        ? inner
        : { ...inner, report: unreadable(finding('bundleInside', { file: name })) };
    }
    if (inner.kind === 'packages') {
      reports.push(...inner.reports);
      unchecked.push(...inner.unchecked);
    } else if (isNothing(inner) && !zips.includes(item)) unchecked.push(name);
    else if (inside.length === 1) return verifyOne(listing, options);
    else reports.push({ ...inner.report, name: name.slice(name.lastIndexOf('/') + 1) });
  }
  for (const [folder, items] of unpacked) {
    const report = await verifyPackage({ items }, within({ bytes: totalBytesOf(items) }));
    reports.push({ ...report, name: folder.split('/').at(-2) ?? folder });
  }
  return reports.length > 0 ? { kind: 'packages', reports, unchecked } : NOTHING;
}

export async function verifyDownload(
  source: PackageSource,
  options: VerifyOptions,
  depth = 0,
): Promise<Checked> {
  const listing = await listSource(source);
  const bundle = await verifyBundle(listing, options, depth);
  if (bundle) return { kind: 'bundle', report: bundle };
  const roots = highest(packageFolders(namesOf(listing)));
  const isAlone = roots.length === 1 && listing.items.filter(isNamedPackage).length < 2;
  return isAlone || listing.isUnsupported || depth === MAX_WRAPPERS
    ? verifyOne(listing, options)
    : verifyEach(listing, options, depth);
}
