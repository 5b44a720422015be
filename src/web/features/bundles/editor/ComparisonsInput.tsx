import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form, Input } from 'antd';
import { useState } from 'react';
import * as fields from '#generated/fields';
import type { Compared, Exhibit } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { isBlank } from '#rules/format';
import type { Control } from '../../../kit';
import { translate, useText } from '../../../locales/locale';
import { type Direction } from '../arrangement';
import { SIDES, type ComparisonRow } from '../comparisons';
import { styleOf } from '../pages/area';
import { pictureOf } from '../pages/keys';
import { BUNDLE_TEXTS } from '../texts';
import { IconButton, MoveButtons } from './controls';
import { SideDialog } from './SideDialog';
import { COMPARISON_TEXTS as TEXTS, EDITOR_TEXTS } from './texts';

const MAX_ROWS = fields.BundleInput.comparisons.maxItems;

const isUnfinished = ({ own, accused, remark = '' }: ComparisonRow) => !own || !accused || isBlank(remark);

const SidePicture = ({ side: { exhibitId, page, area } }: { side: Compared }) => (
  <span className="side-picture">
    <img loading="lazy" src={pictureOf(exhibitId, page)} alt="" />
    {area && <span className="shape crop" style={styleOf(area)} />}
  </span>
);

function ComparisonsInput({ id, value: rows = [], onChange }: Control<ComparisonRow[]>) {
  const t = useText();
  const form = Form.useFormInstance();
  // Only their ids are watched, so that typing in an exhibit does not draw this table again.
  const ids = Form.useWatch((values: { exhibits?: Exhibit[] }) => values.exhibits?.map(subjectIdOf)) ?? [];
  const isRefused = Form.Item.useStatus().status === 'error';
  const [open, setOpen] = useState<{ index: number; side: (typeof SIDES)[number] }>();
  const change = (index: number, changes: ComparisonRow) =>
    onChange?.(rows.map((row, at) => (at === index ? { ...row, ...changes } : row)));
  function step(index: number, direction: Direction) {
    const [row, other] = [rows[index], rows[index + direction]];
    if (row && other) onChange?.(rows.map((one) => (one === row ? other : one === other ? row : one)));
  }
  const gap = rows.findIndex(isUnfinished);

  return (
    <Form.Item noStyle validateStatus="">
      <div id={gap < 0 ? id : undefined} className="stack tight">
        {rows.map((row, index) => {
          const numbered = { number: index + 1 };
          return (
            <div key={index} className="comparison" role="group" aria-label={t(TEXTS.row, numbered)}>
              {SIDES.map((side) => {
                const chosen = row[side];
                return (
                  <button
                    key={side}
                    type="button"
                    className={isRefused && !chosen ? 'side missing' : 'side'}
                    onClick={() => setOpen({ index, side })}
                  >
                    <b>{t(TEXTS[side])}</b>
                    {chosen && <SidePicture side={chosen} />}
                    {chosen
                      ? t(EDITOR_TEXTS.exhibit, { number: ids.indexOf(chosen.exhibitId) + 1 })
                      : t(TEXTS.pick)}
                  </button>
                );
              })}
              <div className="remark">
                <Input.TextArea
                  id={index === gap ? id : undefined}
                  rows={3}
                  status={isRefused && isBlank(row.remark ?? '') ? 'error' : ''}
                  aria-label={t(TEXTS.remark, numbered)}
                  placeholder={t(TEXTS.remark, numbered)}
                  maxLength={fields.Comparison.remark.maxLength}
                  value={row.remark}
                  onChange={({ target }) => change(index, { remark: target.value })}
                />
                <MoveButtons what={t(TEXTS.row, numbered)} onStep={(direction) => step(index, direction)} />
                <IconButton
                  label={t(TEXTS.remove, numbered)}
                  icon={<DeleteOutlined />}
                  onClick={() => onChange?.(rows.filter((one) => one !== row))}
                />
              </div>
            </div>
          );
        })}
        <div>
          <Button
            icon={<PlusOutlined />}
            disabled={ids.length === 0 || rows.length >= MAX_ROWS}
            onClick={() => onChange?.([...rows, {}])}
          >
            {t(TEXTS.add)}
          </Button>
        </div>
        {open && (
          <SideDialog
            title={t(TEXTS.sideOf, { number: open.index + 1, side: TEXTS[open.side] })}
            exhibits={form.getFieldValue('exhibits') as Exhibit[]}
            // The next row usually compares the same two exhibits.
            initial={
              rows[open.index]?.[open.side] ?? { exhibitId: rows[open.index - 1]?.[open.side]?.exhibitId }
            }
            onChoose={(chosen) => {
              change(open.index, { [open.side]: chosen });
              setOpen(undefined);
            }}
            onClose={() => setOpen(undefined)}
          />
        )}
      </div>
    </Form.Item>
  );
}

function requireFinished(_rule: unknown, rows: ComparisonRow[] = []) {
  const number = rows.findIndex(isUnfinished) + 1;
  return number > 0 ? Promise.reject(new Error(translate(TEXTS.unfinished, { number }))) : Promise.resolve();
}

export const COMPARISONS = {
  name: 'comparisons' as const,
  label: BUNDLE_TEXTS.comparisons,
  help: TEXTS.about,
  input: <ComparisonsInput />,
  rules: [{ validateTrigger: [], validator: requireFinished }],
};
