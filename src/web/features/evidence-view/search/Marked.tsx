import type { Span } from './find';
import './search.css';

function scrollTo(mark: HTMLElement | null) {
  // A frame later, when the tab or panel that holds it has been laid out.
  if (mark) requestAnimationFrame(() => mark.scrollIntoView({ block: 'center', inline: 'center' }));
}

export function Marked({ text = '', span }: { text?: string; span?: Span }) {
  if (!span) return text;
  return (
    <>
      {text.slice(0, span.from)}
      <mark className="found" ref={span.isStart ? scrollTo : undefined}>
        {text.slice(span.from, span.to)}
      </mark>
      {text.slice(span.to)}
    </>
  );
}
