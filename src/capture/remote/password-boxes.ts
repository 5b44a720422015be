import { callInFrame, closedRootsOf, type Frame } from '../browser/frames';
import { framesToVisit, type TabSessions } from '../browser/tab';
import type { PasswordBox, Passwords } from '../passwords/passwords';
import { withTimeLimit } from '../shared/time';

const READ_MS = 1000;

export interface FrameBoxes {
  boxes: PasswordBox[];
  links: string[];
  /** The focus may lie in a closed shadow root. */
  isFocusHidden: boolean;
}

/** Runs in a frame. Its password boxes that are filled and on show, and what they will hold with `text` typed. */
export function readBoxes(text: string, ...closedRoots: ShadowRoot[]): FrameBoxes {
  // Remembered between calls, because the eye button turns a password box into a text box, or swaps one in for it.
  const world = globalThis as { passwords?: { known: Set<unknown>; roots: Set<ShadowRoot> } };
  const { known, roots: knownRoots } = (world.passwords ??= { known: new Set(), roots: new Set() });
  for (const root of closedRoots) knownRoots.add(root);
  const roots = new Set<Document | ShadowRoot>([document, ...knownRoots]);
  const inputs: HTMLInputElement[] = [];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      if (element.shadowRoot) roots.add(element.shadowRoot);
      if (element instanceof HTMLInputElement && /^(password|text|tel|number)$/.test(element.type))
        inputs.push(element);
    }
  }
  const focused = [...roots].map(({ activeElement }) => activeElement).findLast(Boolean);

  function identifiersOf(input: HTMLInputElement) {
    const { x, y, width, height } = input.getBoundingClientRect();
    const place = width > 0 && [location.href, x + scrollX, y + scrollY, width, height].join();
    return [input, input.name && `name ${input.name}`, input.id && `id ${input.id}`, place].filter(Boolean);
  }
  const isPasswordBox = (input: HTMLInputElement) =>
    input.type === 'password' ||
    /passw|pwd|密码/i.test([input.name, input.id, input.autocomplete, input.placeholder].join()) ||
    /disc|circle|square/.test(getComputedStyle(input).getPropertyValue('-webkit-text-security'));
  for (const identifier of inputs.filter(isPasswordBox).flatMap(identifiersOf)) known.add(identifier);
  const boxes = inputs.filter((input) => identifiersOf(input).some((identifier) => known.has(identifier)));
  for (const box of boxes) known.add(box);

  function read(box: HTMLInputElement) {
    const { name, value, selectionStart, selectionEnd, maxLength } = box;
    const typed = value.slice(0, selectionStart ?? Infinity) + text + value.slice(selectionEnd ?? Infinity);
    const after = text && box === focused ? typed.slice(0, maxLength > 0 ? maxLength : undefined) : value;
    return { name, before: value, after };
  }
  const shown = boxes.filter((box) => box === focused || box.getClientRects().length > 0);
  // A PIN may have a box for each digit.
  const digits = shown.filter(({ maxLength }) => maxLength === 1).map(read);
  const allDigits = (field: 'before' | 'after') => digits.map((digit) => digit[field]).join('');
  const all = [
    ...shown.filter(({ maxLength }) => maxLength !== 1).map(read),
    { name: '', before: allDigits('before'), after: allDigits('after') },
  ];
  const isFirstKey = all.some(({ before, after }) => after && !before);
  return {
    boxes: all.filter(({ after }) => after),
    links: isFirstKey ? [...document.links].slice(0, 2000).map(({ href }) => href) : [],
    isFocusHidden:
      focused?.matches(':not(input, textarea, select, iframe, body, a, button, :read-write)') ?? false,
  };
}

async function readFrameBoxes(frame: Frame, text: string): Promise<FrameBoxes> {
  const seen = await callInFrame(frame, readBoxes, [{ value: text }]);
  if (!text || !seen.isFocusHidden) return seen;
  return callInFrame(frame, readBoxes, [{ value: text }, ...(await closedRootsOf(frame))]);
}

/** Before a key or a click arrives, because a PIN box sends itself, and empties itself, at its last digit. */
export async function learnPasswords(
  passwords: Passwords,
  tab: TabSessions & { id: number; url: string },
  text = '',
): Promise<void> {
  const frames = await withTimeLimit(READ_MS, () => framesToVisit(tab)).catch(() => [
    { ...tab.mainFrame, url: '' },
  ]);
  const results = await Promise.all(
    frames.map((frame) => withTimeLimit(READ_MS, () => readFrameBoxes(frame, text)).catch(() => undefined)),
  );
  const boxes = results.flatMap((seen) => seen?.boxes ?? []);
  passwords.noteLinks(results.flatMap((seen) => seen?.links ?? []));
  passwords.beforeAction(tab, boxes);
}
