import type { Text } from '#rules/text';

const SAME_AS_SOURCE: Text = { zh: '（同来源）', en: '(Same as its source)' };

/** Unnamed evidence is named after the start of its link. A PDF prints the whole link, so it refers to that. */
export function printedName(name: string, source: string | undefined): Text {
  const isCutShort = name.endsWith('…') && name !== source && source?.startsWith(name.slice(0, -1));
  return isCutShort ? SAME_AS_SOURCE : { zh: name, en: name };
}

/** Longer than any server accepts. A page's script can make an address that would fill 500 printed pages. */
const LONGEST_LINK = 32_768;

/** Whole, or not at all: a part of a link could pass for the link. */
export const printedLink = (link: string) =>
  link.length <= LONGEST_LINK
    ? link
    : `（网址长达 ${link.length} 个字符，全文见证据包中的 manifest.json / An address of ${link.length} characters, given in the package's manifest.json）`;
