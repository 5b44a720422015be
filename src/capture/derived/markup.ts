/** What a page says about itself to machines. */
export interface Markup {
  url: string;
  language: string;
  /** The document's title and its top headings. */
  headings: string[];
  jsonLd: string[];
  /** Top-level items, shaped like JSON-LD. */
  microdata: unknown[];
  meta: Record<string, string>;
}

/** Runs inside a frame, so it must be self-contained. */
export function readMarkup(): Markup {
  const all = (selector: string, root: ParentNode = document) => [...root.querySelectorAll(selector)];

  const valueOf = (element: Element, depth: number) => {
    if (element.hasAttribute('itemscope')) return depth < 4 ? itemOf(element, depth + 1) : undefined;
    const isAddress = element.matches('link') || /url$/i.test(element.getAttribute('itemprop') ?? '');
    const address = isAddress ? (element.getAttribute('href') ?? element.getAttribute('src')) : null;
    return (element.getAttribute('content') ?? address ?? element.textContent).slice(0, 5_000);
  };

  const itemOf = (scope: Element, depth: number) => {
    const item = new Map<string, unknown[]>([['@type', [scope.getAttribute('itemtype')]]]);
    for (const element of all('[itemprop]', scope).slice(0, 500)) {
      if (element.parentElement?.closest('[itemscope]') !== scope || element.closest('del, s, strike'))
        continue;
      for (const name of element.getAttribute('itemprop')?.split(/\s+/) ?? []) {
        item.set(name, [...(item.get(name) ?? []), valueOf(element, depth)]);
      }
    }
    return Object.fromEntries(item);
  };

  const metas = all('meta[content]').map((element) => {
    const name = element.getAttribute('property') ?? element.getAttribute('name') ?? '';
    return [name.toLowerCase(), element.getAttribute('content')?.slice(0, 5_000) ?? ''] as const;
  });
  return {
    url: location.href,
    language: document.documentElement.lang,
    headings: [document.title, ...all('h1').map(({ textContent }) => textContent)].slice(0, 10),
    jsonLd: all('script[type="application/ld+json" i]')
      .map(({ textContent }) => textContent)
      .filter(({ length }) => length < 500_000)
      .slice(0, 20),
    microdata: all('[itemscope]:not([itemprop]), [itemscope][itemprop=mainEntity]')
      .slice(0, 100)
      .map((scope) => itemOf(scope, 0)),
    // Reversed, so that the first of a name wins.
    meta: Object.fromEntries(metas.slice(0, 300).reverse()),
  };
}
