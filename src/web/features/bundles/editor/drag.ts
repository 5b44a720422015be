// Dragging by pointer events, which touch screens send too. The list's items say what they are in data attributes.
import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Slot } from '../arrangement';

/** Half the space around a group. */
const GAP = 6;
/** The page scrolls while the pointer is this near the window's edge. */
const EDGE = 70;
const SLACK = 4;

function nearestSlot(list: HTMLElement, y: number, isGroup: boolean) {
  const slots: (Slot & { y: number })[] = [];
  let hovered: string | undefined;
  for (const item of list.querySelectorAll<HTMLElement>('[data-index]')) {
    const { top, bottom } = item.getBoundingClientRect();
    const { group } = item.dataset;
    const index = Number(item.dataset.index);
    if (top <= y && y <= bottom && !isGroup) hovered = group;
    if (item.matches('.exhibit-group')) slots.push({ index, y: top - GAP });
    else slots.push({ index, group, y: top }, { index: index + 1, group, y: bottom });
    if (item.matches('.ends-group')) slots.push({ index: index + 1, y: bottom + GAP });
  }
  return slots
    .filter(({ group }) => group === hovered)
    .sort((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y))[0];
}

/** Follows the pointer from a handle until it is released. Escape gives up. */
export function startDrag(start: ReactPointerEvent<HTMLElement>, onDrop: (slot: Slot) => void) {
  const item = start.currentTarget.closest<HTMLElement>('[data-index]');
  const list = item?.parentElement;
  const line = list?.querySelector<HTMLElement>('.drop-line');
  if (!item || !list || !line || start.button !== 0) return;
  const listening = new AbortController();
  const { signal } = listening;
  let y = start.clientY;
  let hasMoved = false;
  const slotNow = () => (hasMoved ? nearestSlot(list, y, item.matches('.exhibit-group')) : undefined);

  const draw = () => {
    if (signal.aborted) return;
    requestAnimationFrame(draw);
    const slot = slotNow();
    if (!slot) return;
    item.dataset.dragged = '';
    line.hidden = false;
    line.style.top = `${slot.y - list.getBoundingClientRect().top}px`;
    line.style.left = slot.group === undefined ? '0' : '32px';
    scrollBy(0, (Math.min(0, y - EDGE) + Math.max(0, y - innerHeight + EDGE)) / 2);
  };
  const stop = () => {
    listening.abort();
    delete item.dataset.dragged;
    line.hidden = true;
  };
  const follow = ({ clientY }: PointerEvent) => {
    y = clientY;
    hasMoved ||= Math.abs(y - start.clientY) > SLACK;
  };
  const drop = () => {
    const slot = slotNow();
    stop();
    if (slot) onDrop(slot);
  };

  start.currentTarget.setPointerCapture(start.pointerId);
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', drop, { signal });
  addEventListener('pointercancel', stop, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal });
  draw();
}
