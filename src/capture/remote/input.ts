import { setTimeout as sleep } from 'node:timers/promises';
import type { RemoteCommand } from '#rules/remote-browser';
import { callInFrame } from '../browser/frames';
import { framesToVisit, type Tab } from '../browser/tab';
import type { Passwords } from '../passwords/passwords';
import { useOpenList } from './in-page';
import { learnPasswords } from './password-boxes';
import type { RemoteTab } from './tabs';
import type { LogAction } from './types';

type CommandOf<Type extends string> = RemoteCommand extends infer Command
  ? Command extends { type: infer Own }
    ? Type extends Own
      ? Command
      : never
    : never
  : never;

const MOUSE = { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' } as const;
const TOUCH = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' } as const;
const SHORTCUTS: Record<string, string> = { selectAll: 'ControlOrMeta+a', undo: 'ControlOrMeta+z' };
/** A pointer that has moved further than this while down was dragging. */
const CLICK_PIXELS = 6;
/** Pages that time a touch themselves wait for less than this. */
const LONG_PRESS_MS = 1000;

const place = ({ x, y }: { x: number; y: number }) => `${Math.round(x)}, ${Math.round(y)}`;

/** Sends the user's pointer and key events to a tab, and logs them as clicks, drags and typing. */
export class Input {
  private pressedAt: { x: number; y: number } | undefined;

  constructor(
    private readonly passwords: Passwords,
    private readonly log: LogAction,
  ) {}

  get isDown(): boolean {
    return this.pressedAt !== undefined;
  }

  /** Resolves to whether it was a click. */
  async point(tab: RemoteTab, { type, x, y, clicks = 1 }: CommandOf<'down'>): Promise<boolean> {
    const { session, device } = tab;
    const from = this.pressedAt;
    if (type === 'down') await learnPasswords(this.passwords, tab);
    if (type !== 'down' && !from && (type === 'up' || device.isPhone)) return false;
    if (type !== 'move') this.pressedAt = type === 'down' ? { x, y } : undefined;

    const isClick = type === 'up' && from !== undefined && Math.hypot(x - from.x, y - from.y) <= CLICK_PIXELS;
    if (type === 'up' && from)
      this.log(isClick ? 'click' : 'drag', isClick ? place(from) : `${place(from)} → ${place({ x, y })}`);

    const sent = device.isPhone
      ? session.send('Input.dispatchTouchEvent', {
          type: TOUCH[type],
          touchPoints: type === 'up' ? [] : [{ x, y }],
        })
      : session.send('Input.dispatchMouseEvent', {
          ...{ type: MOUSE[type], x, y, buttons: Number(this.isDown) },
          button: type === 'move' && !this.isDown ? 'none' : 'left',
          clickCount: type === 'move' ? 0 : clicks,
        });
    // The browser keeps the order, and answers a move only at its next frame.
    if (type === 'move') sent.catch(() => undefined);
    else await sent;
    return isClick;
  }

  /** On a phone it is a long press. An emulated touch opens no menu by itself, so the right button follows it. */
  async rightClick(tab: RemoteTab, { x, y }: CommandOf<'rightClick'>): Promise<void> {
    if (this.isDown) return;
    const { session, device } = tab;
    await learnPasswords(this.passwords, tab);
    this.log(device.isPhone ? 'longPress' : 'rightClick', place({ x, y }));
    if (device.isPhone) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      await sleep(LONG_PRESS_MS);
      // Lifting the finger would be a tap.
      await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    }
    const click = { x, y, button: 'right', clickCount: 1 } as const;
    await Promise.all([
      session.send('Input.dispatchMouseEvent', { ...click, type: 'mousePressed', buttons: 2 }),
      session.send('Input.dispatchMouseEvent', { ...click, type: 'mouseReleased', buttons: 0 }),
    ]);
  }

  scroll({ session }: Tab, { x, y, deltaX, deltaY }: CommandOf<'wheel'>): void {
    this.log('scroll');
    session
      .send('Input.dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX, deltaY })
      .catch(() => undefined);
  }

  /** One plain character is a key press, which scripts listen for. Anything else arrives as from an input method. */
  async write(tab: RemoteTab, text: string): Promise<void> {
    const { page } = tab;
    this.log('type');
    await learnPasswords(this.passwords, tab, text);
    await (/^[ -~]$/.test(text) ? page.keyboard.type(text) : page.keyboard.insertText(text));
  }

  async press(tab: RemoteTab, { key, shift }: CommandOf<'key'>): Promise<void> {
    this.log(key === 'Enter' ? 'enter' : 'type');
    await learnPasswords(this.passwords, tab);
    await tab.page.keyboard.press(SHORTCUTS[key] ?? (shift ? `Shift+${key}` : key));
  }
}

/** The options of whichever frame's drop-down list is open, with the way to choose one. */
export async function findOpenList(tab: Tab) {
  for (const frame of await framesToVisit(tab)) {
    const choices = await callInFrame(frame, useOpenList, [{ value: null }]).catch(() => undefined);
    if (!choices) continue;
    await tab.page.keyboard.press('Escape');
    return { choices, choose: (value: number) => callInFrame(frame, useOpenList, [{ value }]) };
  }
  return undefined;
}
