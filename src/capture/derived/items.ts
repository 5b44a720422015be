import type { Markup } from './markup';

/** A schema.org item. Any property may hold anything, once or in a list. */
export type Item = Record<string, unknown>;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

export const itemsIn = (value: unknown) =>
  listOf(value).filter((each): each is Item => typeof each === 'object' && each !== null);

/** The text that a property holds, unless it holds several that differ. */
export function textOf(value: unknown): string | undefined {
  const plain = listOf(value).filter((each) => typeof each === 'string' || typeof each === 'number');
  return onlyValue(plain.map((each) => String(each).trim()));
}

export const nameOf = (value: unknown) => textOf(value) ?? textOf(itemsIn(value).flatMap(({ name }) => name));

export function onlyValue(values: (string | undefined)[]): string | undefined {
  const distinct = [...new Set(values.filter(Boolean))];
  return distinct.length === 1 ? distinct[0] : undefined;
}

/** The item of one of these types that the page is about, from each kind of markup that has one. */
export function mainItems(markup: Markup, types: string[]) {
  const isWanted = (item: Item) =>
    listOf(item['@type']).some((type) => types.includes(textOf(type)?.replace(/.*[/:]/, '') ?? ''));
  const kinds = [
    { source: 'jsonLd', items: markup.jsonLd.flatMap(parseJsonLd) },
    { source: 'microdata', items: itemsIn(markup.microdata) },
  ] as const;

  return kinds.flatMap(({ source, items }) => {
    const wanted = items.filter(isWanted);
    // Recommendations are marked up too. A single JSON-LD item describes the page, but a single microdata item may not.
    const isAlone = source === 'jsonLd' && wanted.length === 1;
    const [item, rival] = isAlone ? wanted : wanted.filter((each) => isSubject(each, markup));
    return item && !rival ? [{ source, item }] : [];
  });
}

function isSubject(item: Item, { url, headings }: Markup): boolean {
  const address = textOf(item.url);
  if (address && URL.parse(address, url)?.href === url) return true;
  const squeeze = (text: string) => text.replace(/\s/g, '');
  const name = squeeze(textOf(item.name) ?? '');
  return name !== '' && headings.some((heading) => squeeze(heading).includes(name));
}

function parseJsonLd(text: string): Item[] {
  try {
    // Sites leave raw line breaks in strings.
    const roots = itemsIn(JSON.parse(text.replace(/[\n\r\t]/g, ' ')));
    const items = roots.flatMap((root) => [root, ...itemsIn(root['@graph'])]);
    return items.flatMap((item) => [item, ...itemsIn(item.mainEntity)]);
  } catch {
    return [];
  }
}
