const STRING = '"(?:[^"]|"")*"';
const TERM = String.raw`${STRING}|\$?[A-Z]{1,3}\$?\d+`;
const AMPERSAND_CHAIN = String.raw`(?:${TERM})(?:\s*&\s*(?:${TERM}))*`;
const CONCATENATED = String.raw`(?:_xlfn\.)?CONCAT(?:ENATE)?\(\s*(?:${TERM})(?:\s*[,;&]\s*(?:${TERM}))*\s*\)`;
const HYPERLINK = new RegExp(
  String.raw`^=?\s*HYPERLINK\(\s*(${AMPERSAND_CHAIN}|${CONCATENATED})\s*(?:\)|[,;]\s*(${STRING})?)`,
  'i',
);

const unquote = (literal: string) => literal.slice(1, -1).replaceAll('""', '"');

/** Works out a HYPERLINK formula whose address is made of strings and cells joined by `&` or CONCATENATE. */
export function readHyperlink(formula: string, valueAt: (address: string) => string | undefined) {
  const [, address, caption] = HYPERLINK.exec(formula.slice(0, 10_000)) ?? [];
  if (!address) return undefined;
  const parts = (address.match(new RegExp(TERM, 'gi')) ?? []).map((term) =>
    term.startsWith('"') ? unquote(term) : valueAt(term.replaceAll('$', '').toUpperCase()),
  );
  if (parts.includes(undefined)) return undefined;
  const target = parts.join('');
  return { target, text: (caption && unquote(caption)) || target };
}
