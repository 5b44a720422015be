import { useState } from 'react';
import type { OperationId } from '#rules/contract';

/** What a list gives its `bulk` component, which is shown above the rows even while none is selected. */
export interface BulkProps {
  operation: OperationId;
  ids: string[];
  /** Of the rows that are shown. */
  pageIds: string[];
  /** The list's whole input, without paging or order. */
  filter: object;
  total: number;
  totalIsLowerBound?: boolean;
  onSelect: (ids: string[]) => void;
}

export interface Selection {
  ids: string[];
  set: (ids: string[]) => void;
  toggle: (ids: string[], isOn: boolean) => void;
}

/** It survives paging. Another filter clears it, so that nothing acts on rows that the list no longer has. */
export function useSelection(filter: object): Selection {
  const basis = JSON.stringify(filter);
  const [state, setState] = useState({ basis, ids: [] as string[] });
  if (state.basis !== basis) setState({ basis, ids: [] });
  const set = (ids: string[]) => setState({ basis, ids });
  return {
    ids: state.ids,
    set,
    toggle: (ids, isOn) => set([...state.ids.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]),
  };
}
