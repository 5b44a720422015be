// The preview. It is read from the very bytes that would be sent.
import { useEffect, useState } from 'react';
import { valuesOf, warning, type Visit } from '#capture/in-browser';
import type { ExtensionContext } from '#generated/types';
import { REMOTE_ACTION_TEXTS } from '#rules/remote-browser';
import { t } from '../locale';
import { contentOf, getUpload, removeDraft, type Draft } from '../store';
import { agreeToSeal, priceOf } from './agree';
import { CaseSelect, ifOpen } from './CaseSelect';
import { TEXTS } from './texts';

interface Shown {
  visit: Visit;
  pictures: string[];
  text: string | undefined;
}

async function show(id: string): Promise<Shown | undefined> {
  const upload = await getUpload(id);
  if (!upload) return undefined;
  const pictures = upload.visit.screenshots.flatMap(({ file }) => contentOf(upload, file, 'image/png') ?? []);
  const text = await contentOf(upload, 'text.txt', 'text/plain')?.text();
  return { visit: upload.visit, text, pictures: pictures.map((picture) => URL.createObjectURL(picture)) };
}

function Fold({ summary, lines }: { summary: string; lines: string[] }) {
  return (
    <details>
      <summary>{summary}</summary>
      <pre tabIndex={0}>{lines.join('\n')}</pre>
    </details>
  );
}

function Content({ visit, pictures, text }: Shown) {
  const { warnings, readings, session, hasNetworkRecord } = visit;
  const price = readings && valuesOf(readings).price;
  const requests = visit.exchanges.filter(({ isFromMemory }) => !isFromMemory);
  return (
    <>
      {warnings.map(({ code, values }, position) => (
        <p key={position} className="notice caution">
          {t(warning(code, values))}
        </p>
      ))}
      <p className="muted">{visit.finalUrl}</p>
      {price && <p>{t(TEXTS.readPrice, { price })}</p>}
      {text && <Fold summary={t(TEXTS.text)} lines={[text]} />}
      {hasNetworkRecord && (
        <Fold
          summary={t(TEXTS.requests, { count: requests.length })}
          lines={requests.map(({ url }) => url)}
        />
      )}
      {session && (
        <Fold
          summary={t(TEXTS.steps, { count: session.length })}
          lines={session.map(({ action, detail = '' }) => `${t(REMOTE_ACTION_TEXTS[action])} ${detail}`)}
        />
      )}
      {pictures.map((source, index) => (
        <a key={source} href={source} target="_blank" rel="noreferrer">
          <img src={source} alt={t(TEXTS.screenshot, { number: index + 1 })} />
        </a>
      ))}
    </>
  );
}

interface Props {
  draft: Draft;
  context: ExtensionContext | undefined;
  onClose: () => void;
}

export function Review({ draft, context, onClose }: Props) {
  const [shown, setShown] = useState<Shown>();
  const [name, setName] = useState(draft.name ?? '');
  const [chosenCase, setCase] = useState(draft.caseId);
  // A row that has been deleted since must not keep its page from being sealed.
  const [rowId, setRowId] = useState(draft.rowId);
  const [isDiscarding, setDiscarding] = useState(false);
  useEffect(() => {
    const showing = show(draft.id);
    void showing.then(setShown);
    return () => void showing.then((made) => made?.pictures.forEach((source) => URL.revokeObjectURL(source)));
  }, [draft.id]);

  const cases = context?.cases ?? [];
  const caseId = ifOpen(cases, chosenCase);
  const seal = () =>
    context &&
    void agreeToSeal([{ ...draft, name: name.trim() || undefined, caseId, rowId }], context).then(onClose);
  return (
    <section className="card">
      {draft.problem && <p className="notice problem">{draft.problem}</p>}
      <label>
        {t(TEXTS.name)}
        <input
          value={name}
          placeholder={draft.title}
          maxLength={200}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      {draft.rowId && (
        <label className="tick">
          <input
            type="checkbox"
            checked={rowId !== undefined}
            onChange={({ target }) => setRowId(target.checked ? draft.rowId : undefined)}
          />
          {t(TEXTS.followsRow)}
        </label>
      )}
      {!rowId && <CaseSelect cases={cases} value={caseId} onChange={setCase} />}
      <p className="notice">{t(TEXTS.notSent)}</p>
      <div className="buttons">
        <button className="primary" disabled={!context} onClick={seal}>
          {t(TEXTS.seal, { price: context ? priceOf([draft], context) : '' })}
        </button>
        <button onClick={onClose}>{t(TEXTS.back)}</button>
        {isDiscarding ? (
          <button key="sure" className="danger whole" onClick={() => void removeDraft(draft.id)}>
            {t(TEXTS.confirmDiscard)}
          </button>
        ) : (
          <button onClick={() => setDiscarding(true)}>{t(TEXTS.discard)}</button>
        )}
      </div>
      {shown && <Content {...shown} />}
    </section>
  );
}
