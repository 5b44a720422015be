import { Alert, Button, Input } from 'antd';
import { useId, useState, type FormEvent } from 'react';
import * as fields from '#generated/fields';
import type { NotedStill } from '#generated/types';
import { exactTime } from '#rules/exhibits';
import { isBlank } from '#rules/format';
import { call } from '../../../../api/client';
import { errorMessageOf } from '../../../../api/show-error';
import { useSingleFlight } from '../../../../kit';
import { COMMON } from '../../../../locales/common';
import { useText } from '../../../../locales/locale';
import { STILL_TEXTS as TEXTS } from './texts';

export type Draft = Pick<NotedStill, 'key' | 'seconds' | 'note'>;

interface Props {
  /** The record's. */
  id: string;
  draft: Draft;
  onChange: (draft: Draft) => void;
  onSaved: () => Promise<unknown>;
  onCancel: () => void;
}

/** It stands in the page and not in a dialog, so that the frame stays in sight. */
export function NoteForm({ id, draft, onChange, onSaved, onCancel }: Props) {
  const t = useText();
  const inputId = useId();
  const { isBusy, run } = useSingleFlight();
  const [problem, setProblem] = useState<string>();
  const { key, seconds, note } = draft;
  function save(event: FormEvent) {
    event.preventDefault();
    run(() =>
      call('saveNotedStill', { id, key, note }).then(onSaved, (error) => setProblem(errorMessageOf(error))),
    );
  }
  return (
    <form className="stack tight" onSubmit={save}>
      <label htmlFor={inputId}>{t(TEXTS.note, { time: exactTime(seconds) })}</label>
      <Input
        key={key}
        id={inputId}
        autoFocus
        showCount
        maxLength={fields.NotedStillInput.note.maxLength}
        placeholder={t(TEXTS.example)}
        value={note}
        onChange={({ target }) => onChange({ ...draft, note: target.value })}
      />
      {problem && <Alert type="error" showIcon message={problem} />}
      <div className="row">
        <Button type="primary" htmlType="submit" disabled={isBlank(note)} loading={isBusy}>
          {t(COMMON.save)}
        </Button>
        <Button onClick={onCancel}>{t(COMMON.cancel)}</Button>
      </div>
    </form>
  );
}
