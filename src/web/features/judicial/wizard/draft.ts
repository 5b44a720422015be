import { useState } from 'react';
import type { JudicialService } from '#generated/types';
import type { AnyRow } from '../../../kit';
import { withStorage } from '../../../preferences';
import { useAccount } from '../../../providers/auth';
import type { Chosen } from '../EvidencePicker';

const KEY = 'judicialInfo';

export interface ApplicationDraft {
  evidence?: Chosen[];
  values?: AnyRow;
  /** The case that the values were entered for. */
  caseId?: string;
  /** The unsigned order that was created from it. */
  orderId?: string;
}

/** By account and service, because one login can switch between accounts. Signing out clears it. */
function readAll(): Record<string, ApplicationDraft | undefined> {
  return (
    withStorage(
      (storage) => JSON.parse(storage.getItem(KEY) ?? '{}') as Record<string, ApplicationDraft> | null,
    ) ?? {}
  );
}

/** Another case begins another application. It neither changes the earlier one's order, nor inherits what was said in it. */
export function draftFor(draft: ApplicationDraft, caseId: string | undefined): ApplicationDraft {
  if (draft.caseId === caseId) return draft;
  const { phone, agentName } = draft.values ?? {};
  return { evidence: draft.evidence, values: { phone, agentName }, caseId, orderId: undefined };
}

export function useDraft(service: JudicialService) {
  const name = `${useAccount()?.id} ${service}`;
  const [, refresh] = useState({});
  function write(draft: ApplicationDraft | undefined) {
    withStorage((storage) => storage.setItem(KEY, JSON.stringify({ ...readAll(), [name]: draft })));
    refresh({});
  }
  return {
    draft: readAll()[name] ?? {},
    merge: (changes: ApplicationDraft) => write({ ...readAll()[name], ...changes }),
    clear: () => write(undefined),
  };
}
