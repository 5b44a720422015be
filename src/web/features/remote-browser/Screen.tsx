import {
  useEffect,
  useRef,
  type FormEvent,
  type KeyboardEvent,
  type PointerEvent,
  type RefObject,
} from 'react';
import { KEYS, MAX_TEXT_LENGTH, type RemoteState } from '#rules/remote-browser';
import { useText } from '../../locales/locale';
import { REMOTE_TEXTS as TEXTS } from './texts';
import type { Send } from './use-remote';

const DOUBLE_CLICK_MS = 400;
const HOVER_MS = 40;
const LINE_PIXELS = 40;
const SHORTCUTS: Record<string, (typeof KEYS)[number] | undefined> = { a: 'selectAll', z: 'undo' };

interface Props {
  state: RemoteState;
  send: Send;
  canvas: RefObject<HTMLCanvasElement | null>;
  keyboard: RefObject<HTMLTextAreaElement | null>;
}

function pointOnCanvas(
  canvas: HTMLCanvasElement,
  { clientX, clientY }: { clientX: number; clientY: number },
) {
  const { left, top, width } = canvas.getBoundingClientRect();
  return { x: ((clientX - left) * canvas.width) / width, y: ((clientY - top) * canvas.width) / width };
}

/** The canvas receives pointer events. A hidden text box receives keys, so that input methods and pasting work. */
export function Screen({ state: { width, height }, send, canvas, keyboard }: Props) {
  const t = useText();
  const isComposing = useRef(false);
  const last = useRef({ at: 0, x: 0, y: 0, clicks: 1, movedAt: 0 });

  // React's own wheel listener is passive, and could not keep this page from scrolling.
  useEffect(() => {
    const element = canvas.current;
    function onWheel(event: WheelEvent) {
      event.preventDefault();
      const pixels = (delta: number) =>
        Math.max(-5000, Math.min(5000, event.deltaMode ? delta * LINE_PIXELS : delta));
      if (element)
        send({
          type: 'wheel',
          ...pointOnCanvas(element, event),
          deltaX: pixels(event.deltaX),
          deltaY: pixels(event.deltaY),
        });
    }
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, [canvas, send]);

  function press(event: PointerEvent<HTMLCanvasElement>) {
    const place = pointOnCanvas(event.currentTarget, event);
    if (event.button === 2) send({ type: 'rightClick', ...place });
    if (event.button !== 0 || !event.isPrimary) return;
    const { at, x, y, clicks } = last.current;
    const isRepeat = event.timeStamp - at < DOUBLE_CLICK_MS && Math.hypot(place.x - x, place.y - y) < 5;
    Object.assign(last.current, place, {
      at: event.timeStamp,
      clicks: isRepeat ? Math.min(3, clicks + 1) : 1,
    });
    event.currentTarget.setPointerCapture(event.pointerId);
    send({ type: 'down', ...place, clicks: last.current.clicks });
    // An input method's window opens beside the text box. On touch screens the keyboard opens only on request.
    Object.assign(keyboard.current?.style ?? {}, {
      left: `${(100 * place.x) / width}%`,
      top: `${(100 * place.y) / height}%`,
    });
    if (event.pointerType === 'mouse') keyboard.current?.focus({ preventScroll: true });
  }

  function move(event: PointerEvent<HTMLCanvasElement>) {
    if (!event.isPrimary || (!event.buttons && event.timeStamp - last.current.movedAt < HOVER_MS)) return;
    last.current.movedAt = event.timeStamp;
    send({ type: 'move', ...pointOnCanvas(event.currentTarget, event) });
  }

  const release = (event: PointerEvent<HTMLCanvasElement>) =>
    event.isPrimary &&
    send({ type: 'up', ...pointOnCanvas(event.currentTarget, event), clicks: last.current.clicks });

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    // Safari ends a composition first, and marks its last key only by this code.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    if (event.key === 'F2') return event.currentTarget.blur();
    const key =
      event.ctrlKey || event.metaKey ? SHORTCUTS[event.key] : KEYS.find((known) => known === event.key);
    if (!key) return;
    event.preventDefault();
    send({ type: 'key', key, shift: event.shiftKey });
  }

  function takeText({ currentTarget: box }: FormEvent<HTMLTextAreaElement>) {
    if (isComposing.current) return;
    for (const [text] of box.value.matchAll(new RegExp(`.{1,${MAX_TEXT_LENGTH / 2}}`, 'gsu')))
      send({ type: 'text', text });
    box.value = '';
  }

  return (
    <div
      className="remote-screen"
      style={{ width: `min(100%, ${width}px, max(320px, (100vh - 230px) * ${width / height}))` }}
    >
      <canvas
        ref={canvas}
        {...{ width, height }}
        role="img"
        aria-label={t(TEXTS.screen)}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onContextMenu={(event) => event.preventDefault()}
        onMouseDown={(event) => event.preventDefault()}
      />
      <textarea
        ref={keyboard}
        aria-label={t(TEXTS.typeHere)}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        onKeyDown={onKeyDown}
        onInput={takeText}
        onCompositionStart={() => (isComposing.current = true)}
        onCompositionEnd={(event) => {
          isComposing.current = false;
          takeText(event);
        }}
      />
    </div>
  );
}
