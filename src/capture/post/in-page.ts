export interface ShownPost {
  authors: string[];
  captions: string[];
}

/** Runs inside a frame, so it must be self-contained. Comments and recommendations have authors too. */
export function readShownPost(): ShownPost {
  const AUTHOR =
    /(author|creator|uploader|owner|channel|user|up)[-_]*name|nick-?name|(^|[\s_-])author(\s|$)/i;
  const CAPTION =
    /(video|note|work|feed|detail)[-_]*(info[-_]*)?(desc|caption|title)|(^|[\s_-])caption(\s|$)/i;
  const OTHERS = /comment|reply|recommend|related|similar|side-?bar|login|^(nav|header|footer|aside) /i;
  const MAX_TOP = 2 * innerHeight;
  const namesOf = (element: Element) =>
    [element.localName, ...['id', 'class', 'data-e2e'].map((name) => element.getAttribute(name) ?? '')].join(
      ' ',
    );
  const isOwn = (element: Element | null): boolean =>
    !element ||
    element.querySelector('video') !== null ||
    (!OTHERS.test(namesOf(element)) && isOwn(element.parentElement));
  const elements = [...document.querySelectorAll<HTMLElement>('body :is([class], [id], [data-e2e])')];
  const textsOf = (pattern: RegExp) => {
    const found = elements
      .filter((element) => pattern.test(namesOf(element)))
      .slice(0, 100)
      .filter(
        (each) =>
          each.checkVisibility() && each.getBoundingClientRect().top + scrollY < MAX_TOP && isOwn(each),
      );
    const innermost = found.filter((outer) => !found.some((each) => each !== outer && outer.contains(each)));
    return innermost.map(({ innerText = '' }) => innerText.trim().slice(0, 5_000));
  };
  return {
    authors: textsOf(AUTHOR)
      .filter((text) => text.length <= 60 && !text.includes('\n'))
      .map((text) => text.replace(/^@\s*/, '')),
    captions: textsOf(CAPTION),
  };
}
