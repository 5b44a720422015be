import { DeleteOutlined, HighlightOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { memo, useState } from 'react';
import { enums } from '#generated/enums';
import * as fields from '#generated/fields';
import type { ExhibitCheck, ExhibitForm } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { isBlank } from '#rules/format';
import { Notice } from '../../../kit';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { place, step, type Direction, type Row } from '../arrangement';
import { ChoiceTags } from '../ChoiceTags';
import { ExhibitFlag, isFlagged, Thumbnail } from '../ExhibitFlag';
import { OriginalChoice } from '../pages/OriginalChoice';
import { PagesDialog } from '../pages/PagesDialog';
import { BUNDLE_TEXTS, FLAG_TEXTS } from '../texts';
import { useListedPages } from '../use-checks';
import { DragHandle, IconButton, MoveButtons } from './controls';
import { EDITOR_TEXTS as TEXTS } from './texts';
import type { Edits } from './use-arrangement';

interface Props {
  row: Row;
  index: number;
  check?: ExhibitCheck;
  /** The keys of its pages in the comparison table, as one text, which compares equal between renders. */
  compared: string;
  caseId?: string;
  endsGroup: boolean;
  isTicked: boolean;
  /** For its first empty box, where the form scrolls to on an error. */
  gapId?: string;
  isRefused: boolean;
  edits: Edits;
  onTick: (id: string, isTicked: boolean) => void;
}

function Flags({ row, check, compared, caseId, edits }: Props) {
  const t = useText();
  const id = subjectIdOf(row);
  const { listed, stale } = useListedPages(row, check, compared.split(' ').filter(Boolean));
  const { caseIds, isFlawed } = row.local ?? {};
  const removal = (
    <Button size="small" onClick={() => void edits.remove([id])}>
      {t(FLAG_TEXTS.remove)}
    </Button>
  );
  return (
    <>
      <ExhibitFlag exhibit={row} check={check} removal={removal} />
      {isFlawed && !isFlagged(check) && (
        <Notice className="exhibit-flag" role="note" type="warning" text={FLAG_TEXTS.flawed} />
      )}
      {caseId && caseIds?.includes(caseId) === false && (
        <Notice className="exhibit-flag" role="note" type="error" text={FLAG_TEXTS.outside}>
          {removal}
        </Notice>
      )}
      {stale.length > 0 ? (
        <Notice className="exhibit-flag" role="note" type="error" text={FLAG_TEXTS.stale}>
          <Button size="small" onClick={() => edits.clearKeys(row, stale)}>
            {t(FLAG_TEXTS.clearStale)}
          </Button>
        </Notice>
      ) : (
        <OriginalChoice
          choices={row}
          listed={listed}
          onChange={(withoutOriginal) => edits.change(id, { withoutOriginal })}
        />
      )}
    </>
  );
}

const isAlike = (one: object, other: object) =>
  Object.keys({ ...one, ...other }).every((key) => Reflect.get(one, key) === Reflect.get(other, key));

/** A group's purpose is shown once, above its rows, so typing it draws none of them again. */
const shownOf = (row: Row) => (row.group === undefined ? row : { ...row, proves: '' });

const looksSame = ({ row, ...rest }: Props, { row: nextRow, ...nextRest }: Props) =>
  isAlike(rest, nextRest) && isAlike(shownOf(row), shownOf(nextRow));

export const ExhibitRow = memo(function ExhibitRow(props: Props) {
  const { row, index, check, endsGroup, isTicked, gapId, isRefused, edits, onTick } = props;
  const t = useText();
  const [isMarking, setMarking] = useState(false);
  const id = subjectIdOf(row);
  const { name, proves, group } = row;
  const numbered = { number: index + 1 };
  const change = (changes: Partial<Row>) => edits.change(id, changes);
  const movable = {
    what: t(TEXTS.exhibit, numbered),
    onStep: (direction: Direction) => edits.move(id, (rows) => step(rows, id, direction)),
  };
  return (
    <div className={endsGroup ? 'exhibit ends-group' : 'exhibit'} data-index={index} data-group={group}>
      <DragHandle {...movable} onDrop={(slot) => edits.move(id, (rows) => place(rows, [id], slot))} />
      <label className="exhibit-mark">
        <input
          type="checkbox"
          aria-label={t(TEXTS.tick, numbered)}
          checked={isTicked}
          onChange={({ target }) => onTick(id, target.checked)}
        />
        <b>{index + 1}</b>
        <Thumbnail check={check} />
      </label>
      <span className="tools">
        <MoveButtons {...movable} />
        <IconButton
          label={t(TEXTS.remove, numbered)}
          icon={<DeleteOutlined />}
          onClick={() => void edits.remove([id])}
        />
      </span>
      <div className="exhibit-fields">
        <input
          id={isBlank(name) ? gapId : undefined}
          aria-label={t(TEXTS.name, numbered)}
          aria-invalid={isRefused && isBlank(name)}
          maxLength={fields.Exhibit.name.maxLength}
          value={name}
          onChange={({ target }) => change({ name: target.value })}
        />
        {group === undefined && (
          <textarea
            id={isBlank(name) ? undefined : gapId}
            rows={2}
            aria-label={t(TEXTS.proves, numbered)}
            aria-invalid={isRefused && isBlank(proves)}
            placeholder={t(TEXTS.proves, numbered)}
            maxLength={fields.Exhibit.proves.maxLength}
            value={proves}
            onChange={({ target }) => change({ proves: target.value })}
          />
        )}
        <div className="row">
          <label className="exhibit-source">
            <span className="muted">{t(FIELD_LABELS.source)}</span>
            <input
              aria-label={t(TEXTS.source, numbered)}
              placeholder={check?.source}
              maxLength={fields.Exhibit.source.maxLength}
              value={row.source ?? check?.source ?? ''}
              onChange={({ target }) => change({ source: target.value })}
            />
          </label>
          <select
            aria-label={t(TEXTS.form, numbered)}
            value={row.form ?? check?.form ?? ''}
            onChange={({ target }) => change({ form: target.value as ExhibitForm })}
          >
            <option value="" hidden />
            {enums.ExhibitForm.map((form) => (
              <option key={form} value={form}>
                {t(BUNDLE_TEXTS[form])}
              </option>
            ))}
          </select>
          <button
            type="button"
            className="to-pages"
            aria-label={t(TEXTS.pagesOf, numbered)}
            disabled={check?.state === 'unusable' || check?.state === 'waiting'}
            onClick={() => setMarking(true)}
          >
            <HighlightOutlined /> {t(TEXTS.pages)}
          </button>
          <ChoiceTags exhibit={row} />
        </div>
        <Flags {...props} />
      </div>
      {isMarking && (
        <PagesDialog
          exhibit={row}
          videos={check?.videos}
          onChange={change}
          onClose={() => setMarking(false)}
        />
      )}
    </div>
  );
}, looksSame);
