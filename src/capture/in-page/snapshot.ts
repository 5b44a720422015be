// This function runs inside the page, so it must be self-contained.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Markup that is safe as it is, or something that must be put in its place. */
export type Part =
  | string
  | { file: string }
  | { sheet: string }
  | { css: string; inAttribute?: true }
  /** By its id. */
  | { frame: string; as: 'markup' | 'address' }
  /** What only the screenshot shows, by its place on the page. */
  | { drawn: Box };

export interface Snapshot {
  parts: Part[];
  baseUrl: string;
  charset: string;
  isQuirky: boolean;
}

/**
 * Writes a frame as it stands, without anything that runs or asks for an address. Every text and value is escaped,
 * so no parser finds a tag that is not written here. `nodes` are the holders of `frameIds`, then the closed shadow roots.
 */
export function takeSnapshot(frameIds: string[], ...nodes: Node[]): Snapshot {
  const DROPPED =
    /^(script|noscript|noembed|noframes|template|base|meta|link|source|track|param|applet|portal|fencedframe|set|animate)$/;
  const VOID = /^(area|br|col|frame|hr|img|input|wbr)$/;
  const ADDRESSES =
    /^(on.*|src|srcset|srcdoc|sizes|(xlink:)?href|xml:base|(form)?action|formmethod|ping|poster|background|data|manifest|attributionsrc|loading|target|autofocus|autoplay|sandbox|csp|style|is)$/;
  const NAME = /^[a-z][\w:.-]*$/;
  const BOX_STYLES = 'display position inset margin float width height z-index transform vertical-align';

  const frames = new Map(frameIds.map((id, index) => [nodes[index], id]));
  const closedRoots = new Map(
    nodes.filter((node) => node instanceof ShadowRoot).map((root) => [root.host, root]),
  );
  const parts: Part[] = [];
  const escape = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const rulesOf = (sheet: CSSStyleSheet) => [...sheet.cssRules].map(({ cssText }) => cssText).join('\n');
  const addStyle = (content: Part, media = '') =>
    parts.push(`<style media="${escape(media)}">`, content, '</style>');

  /** The page's own text is used unless a script has changed the rules, because the browser's wording loses some. */
  function writeSheet(element: HTMLStyleElement | HTMLLinkElement | SVGStyleElement) {
    const { sheet, media, textContent: css } = element;
    if (!sheet || sheet.disabled || element.matches('[rel~=alternate i]')) return;
    if (sheet.href)
      return addStyle(sheet.href.startsWith('http') ? { sheet: sheet.href } : { css: rulesOf(sheet) }, media);
    const parsed = new CSSStyleSheet();
    parsed.replaceSync(css);
    addStyle({ css: rulesOf(parsed) === rulesOf(sheet) ? css : rulesOf(sheet) }, media);
  }

  /** Another site's picture cannot be read, and a 3D canvas is empty once it has been shown. */
  function pictureOf(element: Element): Part {
    const { x, y, width, height } = element.getBoundingClientRect();
    const drawn = { drawn: { x: x + scrollX, y: y + scrollY, width, height } };
    if (width * height === 0) return 'data:,';
    const isCanvas = element instanceof HTMLCanvasElement;
    if (!isCanvas && !(element instanceof HTMLImageElement)) return drawn;
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = isCanvas
      ? [element.width, element.height]
      : [element.naturalWidth, element.naturalHeight];
    try {
      const empty = canvas.toDataURL();
      canvas.getContext('2d')?.drawImage(element, 0, 0);
      const address = canvas.toDataURL();
      return address === empty ? drawn : address;
    } catch {
      return drawn;
    }
  }

  /** A link keeps its look, and goes nowhere but within the page. */
  function linkOf(element: Element): Record<string, Part> {
    const url = URL.parse(
      element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? '',
      document.baseURI,
    );
    const isWithin = url?.hash && url.href.split('#')[0] === location.href.split('#')[0];
    if (isWithin) return { href: escape(url.hash) };
    const title = element.getAttribute('title') ?? (url?.protocol.startsWith('http') ? url.href : '');
    return { href: '#_', title: escape(title) };
  }

  /** The attributes that take the place of the element's own. False leaves one out. */
  function attributesOf(element: Element, name: string): Record<string, Part | false> {
    const frame = frames.get(element);
    const file = (attribute: string) => ({ file: element.getAttribute(attribute) ?? '' });
    if (frame && name === 'iframe') return { sandbox: '', srcdoc: { frame, as: 'markup' } };
    if (frame) return { src: { frame, as: 'address' } };
    if (element instanceof HTMLImageElement) {
      const { currentSrc, naturalWidth } = element;
      // A picture for dense screens would otherwise show at twice its size.
      const isScaled = element.closest('picture, [srcset]') && !element.matches('[width], [height]');
      return {
        src: currentSrc.startsWith('blob:') ? pictureOf(element) : currentSrc !== '' && { file: currentSrc },
        ...(isScaled && { width: String(naturalWidth) }),
      };
    }
    if (name === 'img') return { src: pictureOf(element), alt: '' };
    if (element instanceof HTMLInputElement) {
      const value = !/password|hidden|file/.test(element.type) && escape(element.value);
      return { value, checked: element.checked && '', src: element.type === 'image' && file('src') };
    }
    // Outside a dialog, such a form does nothing.
    if (name === 'form') return { method: 'dialog' };
    if (element instanceof HTMLOptionElement) return { selected: element.selected && '' };
    if (element.matches('[*|href]')) {
      const isPicture = /^(image|feimage)$/.test(name) && element instanceof SVGElement;
      return isPicture
        ? { href: file(element.hasAttribute('href') ? 'href' : 'xlink:href') }
        : linkOf(element);
    }
    return element.hasAttribute('background') ? { background: file('background') } : {};
  }

  /** Without scripts a canvas shows nothing, and a parser would move what a script has nested against the rules. */
  function nameOf(element: Element): string {
    const name = element.localName.toLowerCase();
    if (/^(canvas|video|embed|object|iframe)$/.test(name)) return frames.has(element) ? 'iframe' : 'img';
    if (/^(xmp|plaintext|listing)$/.test(name)) return 'pre';
    if (name === 'p' && element.querySelector('div, p, ul, ol, table, section')) return 'div';
    const isNested = /^(a|button|form)$/.test(name) && element.parentElement?.closest(name);
    return isNested || !NAME.test(name) || (name === 'image' && element instanceof HTMLElement)
      ? 'span'
      : name;
  }

  function styleOf(element: Element, isStandIn: boolean) {
    const own = element.getAttribute('style') ?? '';
    if (!isStandIn) return own;
    const computed = getComputedStyle(element);
    const box = BOX_STYLES.split(' ').map((name) => `${name}:${computed.getPropertyValue(name)}`);
    return [own, ...box].join(';');
  }

  function writeChildren(parent: Element | ShadowRoot) {
    for (const node of parent.childNodes)
      if (node instanceof Text) parts.push(escape(node.data));
      else if (node instanceof Element) write(node);
  }

  function write(element: Element) {
    const own = element.localName.toLowerCase();
    if (
      element instanceof HTMLStyleElement ||
      element instanceof HTMLLinkElement ||
      element instanceof SVGStyleElement
    )
      return void writeSheet(element);
    if (element instanceof HTMLMetaElement && element.name === 'viewport')
      parts.push(`<meta name="viewport" content="${escape(element.content)}">`);
    if (DROPPED.test(own) || own === 'style') return;

    const name = nameOf(element);
    const css = styleOf(element, name !== own && /^(img|iframe)$/.test(name));
    const kept = [...element.attributes]
      .map(({ name, value }) => [name.toLowerCase(), escape(value)] as const)
      .filter(([name]) => NAME.test(name) && !ADDRESSES.test(name));
    const attributes: Record<string, Part | false> = {
      ...Object.fromEntries(kept),
      ...attributesOf(element, name),
      style: css !== '' && { css, inAttribute: true },
    };
    parts.push(`<${name}`);
    for (const [attribute, value] of Object.entries(attributes))
      if (value !== false) parts.push(` ${attribute}="`, value, '"');
    parts.push('>');
    if (VOID.test(name)) return;

    const root = element.shadowRoot ?? closedRoots.get(element);
    if (root) {
      parts.push('<template shadowrootmode="open">');
      writeChildren(root);
      for (const sheet of root.adoptedStyleSheets) addStyle({ css: rulesOf(sheet) });
      parts.push('</template>');
    }
    if (element instanceof HTMLTextAreaElement) parts.push(escape(element.value));
    else if (name !== 'iframe') writeChildren(element);
    if (element === document.body)
      for (const sheet of document.adoptedStyleSheets) addStyle({ css: rulesOf(sheet) });
    parts.push(`</${name}>`);
  }

  if (document.documentElement) write(document.documentElement);
  const joined: Part[] = [''];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof part === 'string' && typeof last === 'string') joined[joined.length - 1] = last + part;
    else joined.push(part);
  }
  return {
    parts: joined,
    baseUrl: document.baseURI,
    charset: document.characterSet,
    isQuirky: document.compatMode !== 'CSS1Compat',
  };
}
