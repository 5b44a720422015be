import { useState } from 'react';
import { enums } from '#generated/enums';
import * as fields from '#generated/fields';
import type { Selection, SelectionFilter } from '#generated/types';
import type { OperationId } from '#rules/contract';
import { call } from '../../api/client';
import type { BulkProps } from '../../kit';
import { translate } from '../../locales/locale';
import { TEXTS } from './texts';

/** What each list leaves out of all evidence, beyond its filter. Of any other list, only ticked rows can be selected. */
const SCOPES: Partial<Record<OperationId, SelectionFilter>> = {
  listAttestations: {},
  listCaptures: { types: [...enums.CaptureType] },
  listRightsConfirmations: { types: ['file', 'hash'] },
  listProcesses: { types: ['process', 'mobile'] },
  listDeviceRecordings: { types: ['recorder'] },
};

/** A filter that a selection does not know must not be dropped, or more would be selected than the list shows. */
function selectionFilter({ operation, filter }: BulkProps): SelectionFilter | undefined {
  const scope = SCOPES[operation];
  const given = Object.entries(filter).filter(([, value]) => value !== undefined && value !== false);
  const isKnown = given.every(([name]) => name in fields.SelectionFilter);
  return scope && isKnown ? { ...scope, ...Object.fromEntries(given) } : undefined;
}

/** The ticked rows, or all that the list's filter matches, until a tick or the filter changes. */
export function useChosen(list: BulkProps) {
  const filter = selectionFilter(list);
  const basisOf = (ids: string[]) => JSON.stringify([filter, ids]);
  const [widened, setWidened] = useState<{ basis: string; selection: Selection }>();
  if (widened && widened.basis !== basisOf(list.ids)) setWidened(undefined);
  const all = widened?.selection;
  async function selectAll() {
    const selection = await call('createSelection', { filter });
    list.onSelect(list.pageIds);
    setWidened({ basis: basisOf(list.pageIds), selection });
  }
  return {
    all,
    selectAll: filter && selectAll,
    select: async () => {
      const selection = all ?? (await call('createSelection', { attestationIds: list.ids }));
      if (selection.total === 0) throw new Error(translate(TEXTS.nothingLeft));
      return selection;
    },
  };
}
