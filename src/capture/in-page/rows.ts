// These functions run inside the page, so each must be self-contained.
import type { scrollerAt } from './scrolling';

/** A piece of content as it was while in view. */
interface Row {
  element: Element;
  /** From the start of the scroller's content. */
  top: number;
  html: string;
  text: string;
  pictures: string;
  /** How many of its elements could be seen. */
  shown: number;
}

interface RowMemory {
  rows?: Map<string, Row>;
}

export function describeRow(element: Element, contentTop: number): Row {
  const all = [element, ...element.querySelectorAll('*')];
  return {
    element,
    top: Math.round(element.getBoundingClientRect().top - contentTop),
    html: element.outerHTML,
    text: (element instanceof HTMLElement ? element.innerText : element.textContent).trim(),
    pictures: all.map((each) => (each instanceof HTMLImageElement ? each.src : '')).join(''),
    shown: all.filter((each) => each.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .length,
  };
}

/** Remembers what is in a scroller's view, since the page may drop it once it has left. */
export function noteRows(find: typeof scrollerAt, describe: typeof describeRow, index: number | null): void {
  const { element: scroller, box } = find(index);
  const rows = ((globalThis as RowMemory).rows ??= new Map<string, Row>());
  const visit = (parent: Element) => {
    for (const element of [
      ...(parent.shadowRoot?.children ?? []),
      ...parent.querySelectorAll(':scope > *'),
    ]) {
      const { top, bottom, left, height } = element.getBoundingClientRect();
      // A list's container need not enclose its rows.
      const containsRows = element.shadowRoot !== null || element.childElementCount > 0;
      if (containsRows && (height === 0 || height > box.height / 2)) visit(element);
      else if (height > 0 && bottom > box.y && top < box.y + box.height) {
        const row = describe(element, box.y - scroller.scrollTop);
        // A pinned header passes over the places of other rows, so it is known by its content.
        if (/sticky|fixed/.test(getComputedStyle(element).position))
          rows.set(row.html, rows.get(row.html) ?? row);
        else rows.set(`${row.top} ${Math.round(left + scroller.scrollLeft)} ${element.localName}`, row);
      }
    }
  };
  visit(scroller);
}

/** Gives all the remembered rows, in order, if the page no longer shows some of them. Then forgets them. */
export function takeRows(find: typeof scrollerAt, describe: typeof describeRow, index: number | null) {
  const rows = [...((globalThis as RowMemory).rows?.values() ?? [])].sort((a, b) => a.top - b.top);
  delete (globalThis as RowMemory).rows;
  const { element: scroller, box } = find(index);
  const isLost = (row: Row) => {
    if (!row.element.isConnected) {
      const text = scroller instanceof HTMLElement ? scroller.innerText : scroller.textContent;
      return row.text ? !text.includes(row.text) : !scroller.innerHTML.includes(row.html);
    }
    const now = describe(row.element, box.y - scroller.scrollTop);
    // An element that changes in place is a ticker. One that changes and moves was reused for another row.
    if (Math.abs(now.top - row.top) > 1 && (now.text !== row.text || now.pictures !== row.pictures))
      return true;
    return now.shown < row.shown && getComputedStyle(row.element).position !== 'fixed';
  };
  return rows.some(isLost) ? rows.map(({ html, text }) => ({ html, text })) : [];
}
