import { Button, Form } from 'antd';
import { useCallback, useState, type KeyboardEvent } from 'react';
import { subjectIdOf } from '#rules/exhibits';
import { isBlank } from '#rules/format';
import { LoadError, type Control } from '../../../kit';
import { translate, useText } from '../../../locales/locale';
import { groupsOf, toExhibits, type Row } from '../arrangement';
import { comparedKeysOf, type ComparisonRow } from '../comparisons';
import { FlagCount } from '../ExhibitFlag';
import { useChecks } from '../use-checks';
import { AddExhibits } from './AddExhibits';
import { ExhibitRow } from './ExhibitRow';
import { GroupHead } from './GroupHead';
import { EDITOR_TEXTS as TEXTS } from './texts';
import { TickedBar } from './TickedBar';
import { useArrangement } from './use-arrangement';
import './editor.css';

const isUnfinished = ({ name, proves }: Row) => isBlank(name) || isBlank(proves);

/** Enter in one of so many boxes is rarely meant to save the bundle. */
function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

function ExhibitsInput({ id, value: rows = [], onChange }: Control<Row[]>) {
  const t = useText();
  const caseId = Form.useWatch<string | undefined>('caseId');
  const comparisons = Form.useWatch<ComparisonRow[] | undefined>('comparisons') ?? [];
  const isRefused = Form.Item.useStatus().status === 'error';
  const { edits, announcement } = useArrangement(onChange);
  const { query, checkOf } = useChecks(rows);
  const [tickedIds, setTicked] = useState<string[]>([]);
  const tick = useCallback(
    (one: string, isOn: boolean) =>
      setTicked((ids) => (isOn ? [...ids, one] : ids.filter((id) => id !== one))),
    [],
  );
  const ticked = rows.map(subjectIdOf).filter((one) => tickedIds.includes(one));
  const groups = groupsOf(rows);
  const first = rows[0]?.proves;
  // The form scrolls to the field's id on an error, so the first empty box gets that id.
  const gap = rows.findIndex(isUnfinished);

  function itemsOf(row: Row, index: number) {
    const { group, proves, name } = row;
    const gapId = index === gap ? id : undefined;
    const shared = { index, edits, isRefused: isRefused && isUnfinished(row) };
    const exhibit = (
      <ExhibitRow
        key={subjectIdOf(row)}
        {...{ ...shared, row, caseId, gapId }}
        check={checkOf(row)}
        compared={comparedKeysOf(comparisons, subjectIdOf(row)).join(' ')}
        endsGroup={group !== undefined && rows[index + 1]?.group !== group}
        isTicked={tickedIds.includes(subjectIdOf(row))}
        onTick={tick}
      />
    );
    if (group === undefined || rows[index - 1]?.group === group) return [exhibit];
    const head = (
      <GroupHead
        key={`group ${subjectIdOf(row)}`}
        {...{ ...shared, group, groups, proves }}
        gapId={isBlank(name) ? undefined : gapId}
      />
    );
    return [head, exhibit];
  }

  return (
    // Otherwise every input would take the whole field's error.
    <Form.Item noStyle validateStatus="">
      <div id={gap < 0 ? id : undefined} className="stack tight">
        <AddExhibits {...{ rows, caseId, edits }} />
        {query.isError && <LoadError query={query} />}
        <FlagCount checks={rows.map(checkOf)} />
        {rows.length > 0 && (
          <div>
            <p className="muted">{t(TEXTS.howTo)}</p>
            <TickedBar {...{ rows, ticked, edits }} onTick={setTicked} />
            <div className="exhibit-list" onKeyDown={ignoreEnter}>
              {rows.flatMap(itemsOf)}
              <div className="drop-line" hidden />
            </div>
          </div>
        )}
        {first && rows.some(({ proves }) => !proves) && (
          <div>
            <Button
              onClick={() =>
                edits.apply((all) => all.map((row) => (row.proves ? row : { ...row, proves: first })))
              }
            >
              {t(TEXTS.fillRest)}
            </Button>
          </div>
        )}
        <span className="for-screen-readers" role="status">
          {announcement}
        </span>
      </div>
    </Form.Item>
  );
}

function requireFinished(_rule: unknown, rows: Row[] = []) {
  const [text, index] = rows.some(isUnfinished)
    ? [TEXTS.unfinished, rows.findIndex(isUnfinished)]
    : [TEXTS.noPages, rows.findIndex(({ pages }) => pages?.length === 0)];
  return index < 0 ? Promise.resolve() : Promise.reject(new Error(translate(text, { number: index + 1 })));
}

export const EXHIBITS = {
  name: 'exhibits' as const,
  input: <ExhibitsInput />,
  rules: [{ validateTrigger: [], validator: requireFinished }],
  toWire: toExhibits,
};
