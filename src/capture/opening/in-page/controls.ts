// These functions run inside the page, so each must be self-contained.
import type { OverlayMemory } from '../../in-page/overlays';
import type { Found } from './finders/found';
import type { OpeningMemory, Tools } from './tools';

export interface Control extends Omit<Found, 'element' | 'context'> {
  /** Its place in the page's memory, until the next search. */
  index: number;
  /** The same for this control in every search. */
  key: string;
  label: string;
  isOnOverlay: boolean;
  /** It may act on the site, so it is never pressed. */
  mayAct: boolean;
}

export function findControls(tools: Tools, ...finders: ((tools: Tools) => Found[])[]): Control[] {
  const { memory, says, labelOf, namesOf } = tools;
  const pathOf = (element: Element) =>
    tools
      .chainOf(element)
      .map((each) => tools.childrenOf(each.parentNode).indexOf(each))
      .join('.');

  /** A press also reaches the button or link around the element. */
  function mayAct({ kind, element }: Found) {
    if (['hover', 'wheel', 'wait', 'track'].includes(kind) || element.matches('summary')) return false;
    // A heading such as 申请材料 names what is below it.
    if (kind === 'section' && element.matches('h2, h3, h4, h5, h6, dt') && !element.closest(tools.PRESSABLE))
      return false;
    const pressed = [element, element.closest(tools.PRESSABLE) ?? element];
    const submits = (each: Element) =>
      (each instanceof HTMLButtonElement || each instanceof HTMLInputElement) &&
      each.form &&
      each.type !== 'button' &&
      !each.hasAttribute('aria-expanded');
    const saysSo = (words: string) => words.length <= 40 && says('acts', words) && !says('heading', words);
    return pressed.some(
      (each) =>
        submits(each) ||
        says('actsClass', namesOf(each)) ||
        saysSo(labelOf(each)) ||
        saysSo(tools.hintOf(each)),
    );
  }
  const makeOf = (element: Element) =>
    [element.localName, element.className, element.hasAttribute('aria-expanded')].join();
  const sectionMakes = (memory.sectionMakes ??= new Set());
  /** A buy button is no content that stays shut. A tab, "sign in to read on" or one section of an accordion is. */
  function hidesContent({ kind, element, isGuess }: Found) {
    if (kind === 'more' || kind === 'nextPage' || element.closest('[role=tab]')) return true;
    const panel = document.getElementById(element.getAttribute('aria-controls') ?? '');
    const hasPanel = element.hasAttribute('aria-expanded') && panel !== null && tools.holdsContent(panel);
    return hasPanel || (kind === 'section' && !isGuess && sectionMakes.has(makeOf(element)));
  }
  const isDisabled = (element: Element) =>
    tools
      .chainOf(element, 2)
      .some((each) => each.matches(':disabled, [aria-disabled=true]') || /disabled/i.test(namesOf(each)));

  const controls: Element[] = (memory.controls = []);
  const found = finders.flatMap((find) => find(tools)).filter(({ element }) => !isDisabled(element));
  if (found.length > 0) tools.seen();
  for (const each of found)
    if (each.kind === 'section' && !each.isGuess && !mayAct(each)) sectionMakes.add(makeOf(each.element));
  return found.flatMap((each) => {
    const { element, context, ...facts } = each;
    const isSameAs = (other: Found) =>
      other.kind !== 'hover' &&
      (other.element.contains(element) || element.contains(other.element)) &&
      !/track|wheel/.test(other.kind);
    if (!/hover|track|wheel/.test(each.kind) && found.find(isSameAs) !== each) return [];
    const acts = mayAct(each);
    if (acts && !hidesContent(each)) return [];
    const label = each.kind === 'wheel' || each.kind === 'track' ? '' : labelOf(element).slice(0, 80);
    const isOnOverlay =
      (globalThis as OverlayMemory).overlays?.some((layer) => layer.contains(element)) === true;
    const place = each.kind === 'tab' ? context : each.kind === 'hover' && label ? '' : pathOf(element);
    const key = JSON.stringify([each.kind, each.kind === 'wait' ? '' : label, place, each.url]);
    return { ...facts, index: controls.push(element) - 1, key, label, isOnOverlay, mayAct: acts };
  });
}

/** Brings a control on screen, and remembers what shows before it is used. Gives its middle. */
export function approach(tools: Tools, index: number) {
  const { memory } = tools;
  const element = memory.controls?.[index];
  if (!element?.isConnected) return undefined;
  for (const animation of memory.hiddenLayers ?? []) animation.cancel();
  memory.firstLayers ??= new Set(
    tools.elements.filter((each) => tools.styleOf(each).position === 'fixed' && tools.isShown(each)),
  );
  memory.before = tools.keysOf(tools.shownPieces());
  [memory.pressed, memory.destination] = [element, undefined];
  if (element === document.documentElement) return { x: innerWidth / 2, y: innerHeight / 2 };
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  memory.scrolledTo = scrollY;
  const range = new Range();
  range.selectNodeContents(element);
  const { x, y, width, height } =
    [...range.getClientRects()].find((box) => box.width > 0) ?? element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The events go to the element itself. A real click at its place could hit whatever has moved there. */
export function press(): void {
  const element = (globalThis as OpeningMemory).pressed;
  if (!element) return;
  const { x, y, width, height } = element.getBoundingClientRect();
  const options = {
    bubbles: true,
    cancelable: true,
    composed: true,
    clientX: x + width / 2,
    clientY: y + height / 2,
  };
  for (const type of ['mouseover', 'mouseenter', 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    element.dispatchEvent(
      type.startsWith('pointer') ? new PointerEvent(type, options) : new MouseEvent(type, options),
    );
}

export function scrollTrack(): void {
  const track = (globalThis as OpeningMemory).pressed;
  track?.scrollBy({ left: track.clientWidth, behavior: 'instant' });
}

export function isStillAnnounced({ memory: { pressed }, isShown, says, textOf }: Tools): boolean {
  return pressed !== undefined && pressed.isConnected && isShown(pressed) && says('later', textOf(pressed));
}

/** Keeps the frame on its page, and its forms unsent. */
export function stayOnPage(): void {
  const memory = globalThis as OpeningMemory;
  type Navigate = Event & {
    hashChange: boolean;
    destination: { url: string; sameDocument: boolean };
    formData: unknown;
  };
  const navigation = Reflect.get(window, 'navigation') as EventTarget;
  navigation.addEventListener('navigate', (event) => {
    const { hashChange, destination, formData } = event as Navigate;
    if (hashChange) return;
    event.preventDefault();
    if (!destination.sameDocument && !formData) memory.destination = destination.url;
  });
  const stop = (event: Event) => (event.preventDefault(), event.stopImmediatePropagation());
  addEventListener('submit', stop, { capture: true });
  // A link to a new window starts no navigation here.
  addEventListener(
    'click',
    (event) => (event.target as Element).closest('a[target]:not([target=_self])') && event.preventDefault(),
    { capture: true },
  );
}

/** Runs in the page's own world. No request filter sees a new window or a socket's message. */
export function closeOtherWaysOut(closesSockets: boolean): void {
  window.open = () => null;
  const ACTS = /"(add_?to_?cart|buy|cart|follow|like|vote|order|report|subscribe_?user|logout|delete)"/i;
  const apply = (send: WebSocket['send'], socket: WebSocket, [data]: Parameters<WebSocket['send']>) => {
    if (!closesSockets && !(typeof data === 'string' && ACTS.test(data))) send.call(socket, data);
  };
  WebSocket.prototype.send = new Proxy(Reflect.get(WebSocket.prototype, 'send'), { apply });
}
