// Streams a bundle's files through the digests, and its packages through the verifier.
import { attempt } from '#rules/attempt';
import { MAX_PROOF_BYTES, progressOver, readEntry, totalBytesOf, type PackageEntry } from '../package/entry';
import { withNestedZip } from '../package/nested';
import type { PackageContents } from '../package/read';
import { isNamedZip, sortItems, splitUnpacked } from '../package/sort';
import type { Listing, SourceItem } from '../package/source';
import { finding, type Report } from '../verify/report';
import { unreadable, verifyPackage, type VerifyOptions } from '../verify/verify-package';
import { BUNDLE_ENTRY } from './layout';
import { parseBundleManifest, type BundleManifest } from './manifest';

const PROOF_PATHS: string[] = Object.values(BUNDLE_ENTRY);

export interface FoundPackage {
  /** Of its ZIP file, or of the folder that it was unpacked to. */
  path: string;
  isUnpacked: boolean;
  report: Report;
}

export interface BundleContents extends PackageContents {
  manifest?: BundleManifest;
  packages: FoundPackage[];
}

/** Whether the item is an intact ZIP file of the bundle that has this manifest. */
export type IsCopy = (item: SourceItem, manifestSha256: string, options: VerifyOptions) => Promise<boolean>;

/** Whether a tool that overlooks Unicode path fields would put some entry in another listed file's place. */
function hasTwoNames({ items, localNames = [] }: Listing, listed: Set<string>): boolean {
  const tidy = (name = '') => `/${name.normalize('NFC').replaceAll('\\', '/')}`;
  return localNames.some((localName, at) => {
    const [one, other] = [tidy(localName), tidy(items[at]?.name)];
    return (
      one !== other && [...listed].some((path) => one.endsWith(`/${path}`) && !other.endsWith(`/${path}`))
    );
  });
}

export async function readBundle(
  listing: Listing,
  root: string,
  options: VerifyOptions,
  isCopy: IsCopy,
): Promise<BundleContents> {
  const { inside, outside, ignored } = await sortItems(listing, root, options);
  const within = progressOver([...inside, ...outside], options);
  const entries: PackageEntry[] = [];
  for (const item of inside.filter(({ name }) => PROOF_PATHS.includes(name))) {
    // A second entry of that name is a fault, and need not be kept.
    const maxKept = entries.some(({ path }) => path === item.name) ? -1 : MAX_PROOF_BYTES;
    entries.push(await readEntry(item, item.name, maxKept, within(item)));
  }
  const { content, digests } = entries.find(({ path }) => path === BUNDLE_ENTRY.manifest) ?? {};
  const manifest = content && attempt(() => parseBundleManifest(content));
  if (!manifest || !digests) return { entries, outside: [], ignored, irregular: false, packages: [] };

  const packagePaths = new Set(
    manifest.exhibits.flatMap((exhibit) => exhibit.package?.normalize('NFC') ?? []),
  );
  const filePaths = manifest.files.map(({ path }) => path.normalize('NFC'));
  const listed = new Set([...PROOF_PATHS, ...packagePaths, ...filePaths]);
  const strangers = new Set<SourceItem>();
  for (const item of [...inside.filter(({ name }) => !listed.has(name)), ...outside]) {
    // "Extract here" leaves the ZIP file among its own files.
    if (isNamedZip(item) && (await isCopy(item, digests.sha256, within(item)))) ignored.push(item.name);
    else strangers.add(item);
  }
  const { unpacked, loose } = splitUnpacked(inside.filter((item) => strangers.has(item)));
  const packages: FoundPackage[] = [];
  for (const item of inside) {
    const path = item.name;
    if (packagePaths.has(path)) {
      const part = within(item);
      const report = await withNestedZip(item, (source) => verifyPackage(source, part));
      packages.push({ path, isUnpacked: false, report: report ?? unreadable(finding('notPackage')) });
    } else if (filePaths.includes(path) || loose.includes(item)) {
      entries.push(await readEntry(item, path, -1, within(item)));
    }
  }
  for (const [path, items] of unpacked) {
    const report = await verifyPackage({ items }, within({ bytes: totalBytesOf(items) }));
    packages.push({ path, isUnpacked: true, report });
  }
  const beside = outside.filter((item) => strangers.has(item)).map(({ name }) => name);
  // What could not be read is a fault already, and leaves the gaps between entries unknown.
  const allRead =
    beside.length === 0 &&
    entries.every((entry) => entry.digests) &&
    packages.every(({ report }) => report.manifest);
  const irregular = hasTwoNames(listing, listed) || (listing.isIrregular?.(allRead) ?? false);
  return { manifest, entries, packages, outside: beside, ignored, irregular };
}
