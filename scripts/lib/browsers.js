// The oldest browsers that the pages and verify.html work in. The build and the linter both go by this.
import { createRequire } from 'node:module';

/** Chrome 109 is the last for Windows 7. The names are those of MDN's compatibility data. */
const OLDEST = { chrome: '109', safari: '15.4', safari_ios: '15.4' };

/** For the bundler, which lowers newer syntax in scripts and style sheets. */
export const BUILD_TARGET = Object.entries(OLDEST).map(
  ([name, version]) => name.replace('safari_', '') + version,
);

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** MDN's data is 20 MB, so it loads on first use. */
export const compatData = () =>
  /** @type {import('@mdn/browser-compat-data').CompatData} */ (
    createRequire(import.meta.url)('@mdn/browser-compat-data')
  );

/** @type {(version: string, other: string) => boolean} */
const isAtMost = (version, other) =>
  /^≤?\d/.test(version) && version.replace('≤', '').localeCompare(other, 'en', { numeric: true }) <= 0;

/**
 * Names the oldest browser that lacks a feature, if one does.
 * @param {Feature | undefined} feature
 */
export function lackedBy(feature) {
  const support = feature?.__compat?.support;
  if (!support) return undefined;
  return Object.entries(OLDEST)
    .find(([name, oldest]) =>
      [support[/** @type {keyof typeof OLDEST} */ (name)] ?? []]
        .flat()
        .every(
          ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName }) =>
            flags ||
            prefix ||
            otherName ||
            !added ||
            !isAtMost(added, oldest) ||
            (removed && isAtMost(removed, oldest)),
        ),
    )
    ?.join(' ');
}

/**
 * What a regular expression uses that an oldest browser lacks. No bundler can lower these.
 * @param {string} pattern
 */
export function newerInPattern(pattern, flags = '') {
  const { regular_expressions: syntax, builtins } = compatData().javascript;
  /** @type {[string, boolean, Feature | undefined][]} */
  const uses = [
    ['A lookbehind', /\(\?<[=!]/.test(pattern), syntax?.lookbehind_assertion],
    ['A modifier', /\(\?(?:[ims]+|[ims]*-[ims]+):/.test(pattern), syntax?.modifier],
    ['The flag v', flags.includes('v'), builtins?.RegExp?.unicodeSets],
  ];
  const found = uses.find(([, isUsed, feature]) => isUsed && lackedBy(feature));
  return found && { name: found[0], browser: lackedBy(found[2]) };
}
