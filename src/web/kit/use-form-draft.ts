import { useState } from 'react';
import { useLocation } from 'react-router';
import { withStorage } from '../preferences';
import { useAccount } from '../providers/auth';
import type { AnyRow } from './field';

interface Draft {
  /** The row as it was when the editing began. */
  opened: AnyRow;
  values: AnyRow;
}

/** By account and address, so that a form opened for another case starts empty. Signing out clears it. */
export function useFormDraft(isKept = false) {
  const { pathname, search } = useLocation();
  const key = `draft ${useAccount()?.id} ${pathname}${search}`;
  const inStorage = <Result>(action: (storage: Storage) => Result) =>
    isKept ? withStorage(action) : undefined;
  const read = () => inStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') as Draft | null);
  const [wasRestored] = useState(() => Boolean(read()));
  return {
    wasRestored,
    read,
    /** Whether it was kept. */
    write: (draft: Draft) =>
      inStorage((storage) => {
        storage.setItem(key, JSON.stringify(draft));
        return true;
      }) ?? false,
    clear: () => inStorage((storage) => storage.removeItem(key)),
  };
}
