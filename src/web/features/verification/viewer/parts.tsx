// Plain elements only: the offline viewer has to stay small.
import { createContext, useContext, useState, type ReactNode } from 'react';
import { VERDICT_TEXTS, type Verdict } from '#proof';
import { plainLine } from '#rules/format';
import type { Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import type { Examined } from './check';
import { UNCHANGED } from './texts';
import { withBeijingTimes } from './times';

export const ExaminedContext = createContext<Examined | undefined>(undefined);

export function useExamined(): Examined {
  const examined = useContext(ExaminedContext);
  if (!examined) throw new Error('Nothing has been checked');
  return examined;
}

/** How a verdict is worded and coloured. `isOpen`: all that is left is to compare the check code. */
export function useVerdict(verdict: Verdict) {
  const isOpen = !useExamined().hasTrust && verdict === 'unknownSigner';
  const title = isOpen ? UNCHANGED : VERDICT_TEXTS[verdict].title;
  return { isOpen, title, marks: { 'data-verdict': verdict, 'data-open': isOpen || undefined } };
}

export function Lines({ texts, className }: { texts: Text[]; className?: string }) {
  const t = useText();
  return texts.map((text, position) => (
    <p key={position} className={className}>
      {plainLine(t(withBeijingTimes(text)))}
    </p>
  ));
}

export type Fact = [label: Text, value: string | Text | undefined];

export function Facts({ facts }: { facts: Fact[] }) {
  const t = useText();
  return (
    <dl className="viewer-facts">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label.en}>
              <dt>{t(label)}</dt>
              <dd>{plainLine(typeof value === 'string' ? value : t(value))}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** What is folded away is not built, so that no content is loaded before it is asked for. */
export function Fold({
  summary,
  className,
  children,
}: {
  summary: ReactNode;
  className: string;
  children: ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

interface RowProps {
  name: string;
  aside?: string;
  verdict: Verdict;
  title?: Text;
  faults?: Text[];
  notes?: Text[];
  children: ReactNode;
}

/** One line of a list, with all that must be seen without opening it. */
export function Row({ name, aside, verdict, title, faults = [], notes = [], children }: RowProps) {
  const t = useText();
  const shown = useVerdict(verdict);
  const summary = (
    <>
      <span className="viewer-name">{plainLine(name)}</span>
      <span className="viewer-note">{aside && plainLine(aside)}</span>
      <b {...shown.marks}>{t(title ?? shown.title)}</b>
      <Lines texts={faults} className="viewer-fault" />
      <Lines texts={notes} className="viewer-caution" />
    </>
  );
  return (
    <Fold className="viewer-row" summary={summary}>
      {children}
    </Fold>
  );
}
