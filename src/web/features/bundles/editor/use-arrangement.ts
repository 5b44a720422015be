import { App, Form } from 'antd';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import * as fields from '#generated/fields';
import type { Compared } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { toast } from '../../../api/show-error';
import { COMMON } from '../../../locales/common';
import { translate } from '../../../locales/locale';
import { type Row } from '../arrangement';
import { comparedKeysOf, sidesOf, type ComparisonRow } from '../comparisons';
import { keysOf } from '../pages/keys';
import { FLAG_TEXTS } from '../texts';
import { EDITOR_TEXTS as TEXTS } from './texts';

export const MAX_EXHIBITS = fields.BundleInput.exhibits.maxItems;

export type Edits = ReturnType<typeof useArrangement>['edits'];

/** The changes to the form's exhibits. They keep their identity, so that typing in one row draws no other again. */
export function useArrangement(onChange: ((rows: Row[]) => void) | undefined) {
  const form = Form.useFormInstance();
  const { modal } = App.useApp();
  const [announcement, announce] = useState('');
  const latest = useRef(onChange);
  useLayoutEffect(() => void (latest.current = onChange));

  const edits = useMemo(() => {
    const rows = () => (form.getFieldValue('exhibits') ?? []) as Row[];
    const comparisons = () => (form.getFieldValue('comparisons') ?? []) as ComparisonRow[];
    const apply = (change: (rows: Row[]) => Row[]) => latest.current?.(change(rows()));
    const change = (id: string, changes: Partial<Row>) =>
      apply((all) => all.map((row) => (subjectIdOf(row) === id ? { ...row, ...changes } : row)));
    const dropComparisons = (isGone: (side: Compared) => boolean) =>
      form.setFieldValue(
        'comparisons',
        comparisons().filter((row) => !sidesOf(row).some(isGone)),
      );

    return {
      apply,
      change,

      add(added: Row[]) {
        const ids = new Set(rows().map(subjectIdOf));
        const all = [...rows(), ...added.filter((row) => !ids.has(subjectIdOf(row)))];
        if (all.length > MAX_EXHIBITS) toast('warning', translate(TEXTS.tooMany, { limit: MAX_EXHIBITS }));
        else apply(() => all);
      },

      /** Also tells a screen reader where the row is now. */
      move(id: string, how: (rows: Row[]) => Row[]) {
        apply(how);
        const index = rows().findIndex((row) => subjectIdOf(row) === id);
        const { name = '', group = '' } = rows()[index] ?? {};
        announce(translate(group ? TEXTS.movedInto : TEXTS.moved, { name, group, number: index + 1 }));
      },

      /** It asks first if work would be lost, and tells whether it went ahead. */
      async remove(ids: string[]) {
        const isGone = (row: Row) => ids.includes(subjectIdOf(row));
        const hasWork = (row: Row) =>
          keysOf(row).length + comparedKeysOf(comparisons(), subjectIdOf(row)).length > 0;
        const isWanted =
          !rows().filter(isGone).some(hasWork) ||
          (await modal.confirm({
            title: translate(FLAG_TEXTS.remove),
            content: translate(TEXTS.removeQuestion),
            okText: translate(TEXTS.removeTicked),
            okButtonProps: { danger: true },
            cancelText: translate(COMMON.cancel),
            autoFocusButton: 'cancel',
          }));
        if (!isWanted) return false;
        dropComparisons(({ exhibitId }) => ids.includes(exhibitId));
        apply((all) => all.filter((row) => !isGone(row)));
        return true;
      },

      clearKeys(row: Row, stale: string[]) {
        const pages = row.pages?.filter((key) => !stale.includes(key));
        const marks = row.marks?.filter(({ page }) => !stale.includes(page));
        dropComparisons(({ exhibitId, page }) => exhibitId === subjectIdOf(row) && stale.includes(page));
        change(subjectIdOf(row), {
          pages: pages?.length ? pages : undefined,
          marks: marks?.length ? marks : undefined,
        });
        toast('warning', translate(FLAG_TEXTS.staleCleared));
      },
    };
  }, [form, modal]);
  return { edits, announcement };
}
