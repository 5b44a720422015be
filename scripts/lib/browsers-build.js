// What the bundler cannot lower for the oldest browsers, and the linter does not see, fails the build.
import { compatData, lackedBy, newerInPattern } from './browsers.js';

/** Without these a page only looks a little plainer. */
const COSMETIC = new Set([
  'cursor',
  'font-family',
  'align-content',
  'text-wrap',
  'overscroll-behavior',
  'scrollbar-width',
  'scrollbar-gutter',
]);
/** The bundler rewrites or prefixes these. */
const LOWERED = new Set(['light-dark', 'user-select', 'backdrop-filter', 'text-size-adjust', 'mask']);

/**
 * @typedef {{ type: string, name?: string, parent?: CssNode, error(message: string): Error }} CssNode
 * @typedef {CssNode & { prop: string, value: string, prev(): { type: string, prop?: string } | undefined }} Declaration
 */

/** @type {(node: CssNode | undefined) => boolean} */
const isGuarded = (node) => node !== undefined && (node.name === 'supports' || isGuarded(node.parent));

/** @type {(node: CssNode, name: string, feature: import('./browsers.js').Feature | undefined) => void} */
function check(node, name, feature) {
  const browser = !LOWERED.has(name) && !isGuarded(node) && lackedBy(feature);
  if (browser)
    throw node.error(`${name} is missing from ${browser}. Put a fallback before it, or use @supports.`);
}

/** A PostCSS plugin. */
export const checkStyles = {
  postcssPlugin: 'oldest-browsers',
  AtRule: (/** @type {CssNode} */ rule) =>
    check(rule, `@${rule.name}`, compatData().css['at-rules']?.[rule.name ?? '']),
  Rule(/** @type {CssNode & { selector: string }} */ rule) {
    for (const [, name = ''] of rule.selector.matchAll(/:([a-z-]+)/g))
      check(rule, `:${name}`, compatData().css.selectors?.[name]);
  },
  Declaration(/** @type {Declaration} */ declaration) {
    const { prop, value } = declaration;
    if (COSMETIC.has(prop) || declaration.prev()?.prop === prop) return;
    const { properties, types } = compatData().css;
    check(declaration, prop, properties?.[prop]);
    for (const [, word = '', call] of value.matchAll(/(?<![\w-])([a-z][a-z-]*)(\()?/g))
      check(declaration, word, call ? (types?.[word] ?? types?.color?.[word]) : properties?.[prop]?.[word]);
    for (const [, unit = ''] of value.matchAll(/(?<![\w#-])[\d.]+([a-z]+)/g))
      check(
        declaration,
        unit,
        types?.length?.[unit.startsWith('cq') ? 'container_query_length_units' : unit],
      );
  },
};

/**
 * One such regular expression in a dependency stops its whole chunk from loading.
 * @returns {import('vite').Plugin}
 */
export const checkPatterns = () => ({
  name: 'oldest-browsers',
  renderChunk(code, { fileName }) {
    // The bundler has turned each literal that it could not lower into a call.
    for (const [, , pattern = ''] of code.matchAll(/RegExp\((["'`])((?:\\.|(?!\1).)*)/g)) {
      const found = newerInPattern(pattern);
      if (found) this.error(`${found.name} is missing from ${found.browser}: ${pattern} in ${fileName}`);
    }
  },
});
