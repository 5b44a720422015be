import type { ExtensionContext } from '#generated/types';
import { OUTCOME_TEXTS, PAGE_TEXTS } from '#rules/evidence-texts';
import { truncate } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { t } from '../locale';
import type { Draft } from '../store';
import { agreeToSeal, priceOf } from './agree';
import { FirstScreen } from './FirstScreen';
import { TEXTS } from './texts';

interface Props {
  root: string;
  drafts: Draft[];
  context: ExtensionContext | undefined;
  onReview: (id: string) => void;
}

function Item({ draft, root, onReview }: { draft: Draft } & Pick<Props, 'root' | 'onReview'>) {
  const { id, state, name, title, finalUrl, page, isPartial, record, problem, sent = 0 } = draft;
  const facts = [
    t(TEXTS[state], { percent: Math.floor(100 * sent) }),
    page !== 'content' ? t(PAGE_TEXTS[page]) : isPartial && t(OUTCOME_TEXTS.partial),
  ];
  return (
    <li>
      <div>
        <b>{name ?? title ?? finalUrl}</b>
        <p className={`state ${state}`}>{facts.filter(Boolean).join(' · ')}</p>
        {state === 'review' && (
          <>
            <p className="muted">{truncate(finalUrl, 120)}</p>
            <FirstScreen draftId={id} />
          </>
        )}
        {problem && <p className="muted">{problem}</p>}
        {state === 'sealed' && record && (
          <a href={root + linkTo(PAGES.evidence, record)} target="_blank" rel="noreferrer">
            {record.no}
          </a>
        )}
      </div>
      {(state === 'review' || state === 'refused') && (
        <button onClick={() => onReview(id)}>{t(TEXTS.look)}</button>
      )}
    </li>
  );
}

export function DraftList({ drafts, context, ...props }: Props) {
  const waiting = drafts.filter(({ state }) => state === 'review');
  return (
    <section className="card">
      <h2>{t(TEXTS.drafts)}</h2>
      {drafts.length === 0 && <p className="muted">{t(TEXTS.noDrafts)}</p>}
      {context && waiting.length > 1 && (
        <button className="primary" onClick={() => void agreeToSeal(waiting, context)}>
          {t(TEXTS.sealAll, { count: waiting.length, price: priceOf(waiting, context) })}
        </button>
      )}
      <ul>
        {drafts.map((draft) => (
          <Item key={draft.id} draft={draft} {...props} />
        ))}
      </ul>
    </section>
  );
}
