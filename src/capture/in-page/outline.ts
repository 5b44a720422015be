// This function runs inside the page, so it must be self-contained.

export interface Outline {
  /** The shown text of the page's main part, a block at a time. The site's header, footer and side bars are left out. */
  blocks: { text: string; top: number; isLink: boolean; isCentred?: boolean; isAside?: boolean }[];
  /** Where it shows a sign-in form. One that is `aside` stands in the header or a side column. */
  signInForm?: 'main' | 'aside';
  /** The words of a box that its markup names as a paywall. */
  gate?: string;
}

export function readOutline(): Outline {
  const MAX_BLOCKS = 400;
  const FURNITURE =
    'nav, aside, footer, body > header, body > div > header, [role=navigation], [role=banner], [role=contentinfo], [role=complementary]';
  const NAMES =
    /(^|[^a-z])(header|footer|nav|navbar|top-?bar|side|side-?bar|aside|menu|breadcrumbs?|recommend\w*|related|cookie\w*)([^a-z]|$)/i;
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ||
    getComputedStyle(element).display === 'contents';

  const furniture = new Map<Element, boolean>();
  function isFurniture(element: Element | null): boolean {
    if (!element || element === document.body) return false;
    // A wrapper of the whole page may be named for its side bar.
    const isNamed = () =>
      NAMES.test(`${element.getAttribute('class') ?? ''} ${element.id}`) &&
      !element.querySelector('h1, main, article') &&
      (element.clientWidth < innerWidth / 2 ||
        element.clientHeight < innerHeight / 2 ||
        /recommend|related|footer/i.test(element.className));
    const is =
      furniture.get(element) ??
      (isFurniture(element.parentElement) || element.matches(FURNITURE) || isNamed());
    furniture.set(element, is);
    return is;
  }
  const blockOf = (element: Element): Element =>
    element.parentElement && /^(inline|contents)$/.test(getComputedStyle(element).display)
      ? blockOf(element.parentElement)
      : element;

  const blocks = new Map<Element, { text: string; linked: number }>();
  const walker = document.createTreeWalker(document.body ?? document.documentElement, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && blocks.size < MAX_BLOCKS; node = walker.nextNode()) {
    const [element, text] = [node.parentElement, node.textContent?.replace(/\s+/g, ' ') ?? ''];
    if (!element || !text.trim() || !isShown(element) || isFurniture(element)) continue;
    const block = blocks.get(blockOf(element)) ?? { text: '', linked: 0 };
    block.text += text;
    if (element.closest('a[href], button, label')) block.linked += text.length;
    blocks.set(blockOf(element), block);
  }

  const isAside = (box: Element) => {
    const { left, right } = box.getBoundingClientRect();
    return isFurniture(box) || left > innerWidth * 0.6 || right < innerWidth * 0.3;
  };
  // One that asks only for an address or a phone number is known by its button or its heading.
  const signsIn = ({ type, form }: HTMLInputElement) =>
    type === 'password' ||
    (/^(email|tel|text)$/.test(type) &&
      [...(form?.querySelectorAll('button, h1, h2, h3') ?? [])].some(({ textContent }) =>
        /登录|(sign|log)[ -]?(in|on)|welcome back/i.test(textContent),
      ));
  const boxes = [...document.querySelectorAll('input')].filter((box) => signsIn(box) && isShown(box));
  const GATES = [
    'paywall',
    'pay-wall',
    'piano-',
    'tp-container',
    'subscriber-only',
    'premium-gate',
    'vip-mask',
    'pay-mask',
    'paid-mask',
  ];
  const gate = [
    ...document.querySelectorAll<HTMLElement>(
      GATES.map((name) => `[class*=${name} i], [id*=${name} i]`).join(),
    ),
  ].find((box) => isShown(box) && !isFurniture(box) && box.textContent.length < 800);
  return {
    gate: gate?.innerText,
    blocks: [...blocks].map(([element, { text, linked }]) => ({
      text: text.trim().slice(0, 1_000),
      top: element.getBoundingClientRect().top + scrollY,
      isLink: linked > text.length * 0.7,
      isAside: isAside(element),
      isCentred: getComputedStyle(element).textAlign.includes('center'),
    })),
    signInForm: boxes.length === 0 ? undefined : boxes.every(isAside) ? 'aside' : 'main',
  };
}
