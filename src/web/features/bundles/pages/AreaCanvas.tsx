import { Button, Checkbox, Radio } from 'antd';
import { useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Area, MarkKind } from '#generated/types';
import { useText } from '../../../locales/locale';
import { PagePicture } from '../../bundle-view';
import { between, growBy, moveBy, styleOf, type Point } from './area';
import { PAGE_TEXTS as TEXTS } from './texts';

type AnyKind = MarkKind | 'crop';

export interface Shape<Kind> {
  kind: Kind;
  area: Area;
}

interface Props<Kind> {
  src: string;
  alt: string;
  /** What can be drawn. */
  kinds: readonly [Kind, ...Kind[]];
  shapes: Shape<Kind>[];
  onChange: (shapes: Shape<Kind>[]) => void;
}

/** A drag that is under way. Without an index, it draws a new shape. */
interface Gesture<Kind> {
  index?: number;
  kind: Kind;
  areaAt: (point: Point) => Area | undefined;
  area?: Area;
}

const CENTRE: Area = { x: 0.35, y: 0.4, width: 0.3, height: 0.1 };
const STEP = 0.01;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

/** A page's picture, on which rectangles are drawn, moved and resized by pointer, touch or keyboard. */
export function AreaCanvas<Kind extends AnyKind>({ src, alt, kinds, shapes, onChange }: Props<Kind>) {
  const t = useText();
  const sheet = useRef<HTMLDivElement>(null);
  const [tool, setTool] = useState<Kind | 'pan'>(kinds[0]);
  const [isZoomed, setZoomed] = useState(false);
  const [loaded, setLoaded] = useState<{ src: string; ratio: number }>();
  const [chosen, setChosen] = useState<{ src: string; index: number }>();
  const [gesture, setGesture] = useState<Gesture<Kind>>();
  // Marks are measured on the picture, so none is placed until its shape is known.
  const isReady = loaded?.src === src;
  const current = chosen?.src === src && chosen.index < shapes.length ? chosen.index : undefined;
  const kind = tool === 'pan' ? kinds[0] : tool;

  const replace = (index: number, area: Area) =>
    onChange(shapes.map((shape, at) => (at === index ? { ...shape, area } : shape)));
  function add(shape: Shape<Kind>) {
    flushSync(() => onChange([...shapes, shape]));
    sheet.current?.querySelector<HTMLElement>('.shape:last-of-type')?.focus({ preventScroll: true });
  }
  function remove(index: number) {
    sheet.current?.focus({ preventScroll: true });
    setChosen(undefined);
    onChange(shapes.filter((_shape, at) => at !== index));
  }

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }
  function begin(event: PointerEvent) {
    if (!isReady || event.button !== 0 || !event.isPrimary) return;
    const target = event.target as HTMLElement;
    const grabbed = target.closest<HTMLElement>('.shape');
    if (!grabbed && tool === 'pan') return;
    const start = pointOf(event);
    const index = Number(grabbed?.dataset.index);
    // A mask can be begun within a box.
    const isGrabbed = tool === 'pan' || tool === shapes[index]?.kind || index === current;
    const shape = isGrabbed ? shapes[index] : undefined;
    const change = target === grabbed ? moveBy : growBy;
    grabbed?.focus({ preventScroll: true });
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    setGesture(
      shape
        ? { ...shape, index, areaAt: ({ x, y }) => change(shape.area, { x: x - start.x, y: y - start.y }) }
        : { kind, areaAt: (point) => between(start, point) },
    );
  }
  function end(event: PointerEvent) {
    const area = gesture?.areaAt(pointOf(event));
    setGesture(undefined);
    if (!gesture || !area) return;
    if (gesture.index === undefined) add({ kind: gesture.kind, area });
    else replace(gesture.index, area);
  }
  function press(event: KeyboardEvent, { area }: Shape<Kind>, index: number) {
    const by = ARROWS[event.key];
    if (by) replace(index, (event.shiftKey ? growBy : moveBy)(area, by));
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(index);
    else return;
    event.preventDefault();
  }

  return (
    <div className="stack tight">
      <div className="row">
        <Radio.Group
          optionType="button"
          value={tool}
          options={[...kinds, 'pan' as const].map((value) => ({ value, label: t(TEXTS[value]) }))}
          onChange={({ target }) => {
            setTool(target.value as Kind | 'pan');
            setChosen(undefined);
          }}
        />
        <Checkbox checked={isZoomed} onChange={({ target }) => setZoomed(target.checked)}>
          {t(TEXTS.zoom)}
        </Checkbox>
        <Button disabled={!isReady} onClick={() => add({ kind, area: CENTRE })}>
          {t(TEXTS.add, { kind: TEXTS[kind] })}
        </Button>
        <Button disabled={current === undefined} onClick={() => current !== undefined && remove(current)}>
          {t(TEXTS.remove)}
        </Button>
      </div>
      <div className="sheet-frame" tabIndex={0} role="group" aria-label={alt}>
        <div
          ref={sheet}
          tabIndex={-1}
          className={tool === 'pan' ? 'sheet' : 'sheet drawing'}
          style={{
            aspectRatio: loaded?.ratio ?? 0.7,
            width: isZoomed ? 'max(150%, 900px)' : `min(100%, ${(loaded?.ratio ?? 0.7) * 62}vh)`,
          }}
          onPointerDown={begin}
          onPointerMove={(event) =>
            gesture && setGesture({ ...gesture, area: gesture.areaAt(pointOf(event)) })
          }
          onPointerUp={end}
          onPointerCancel={() => setGesture(undefined)}
        >
          <PagePicture
            key={src}
            src={src}
            alt={alt}
            loading="eager"
            onLoad={({ currentTarget: image }) =>
              setLoaded({ src, ratio: image.naturalWidth / image.naturalHeight })
            }
          />
          {isReady &&
            shapes.map((shape, index) => (
              <button
                key={index}
                type="button"
                className={`shape ${shape.kind}`}
                data-index={index}
                aria-label={t(TEXTS.shape, { kind: TEXTS[shape.kind], number: index + 1 })}
                aria-pressed={index === current}
                style={styleOf((gesture?.index === index && gesture.area) || shape.area)}
                onFocus={() => setChosen({ src, index })}
                onKeyDown={(event) => press(event, shape, index)}
              >
                <i />
              </button>
            ))}
          {gesture?.area && gesture.index === undefined && (
            <span className={`shape ${gesture.kind}`} style={styleOf(gesture.area)} />
          )}
        </div>
      </div>
      <small className="muted">{t(TEXTS.howTo)}</small>
    </div>
  );
}
