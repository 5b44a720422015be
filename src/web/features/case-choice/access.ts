import type { CaseFile } from '#generated/types';
import { useLoad } from '../../api/use-load';
import type { GuardProps } from '../../kit';

export const useCase = (id: string | undefined) => useLoad('getCaseFile', id ? { id } : undefined);

/** Whether the user can add evidence or a monitor to it. */
export const takesEvidence = ({ status, access }: CaseFile) => status === 'open' && access === 'write';

/** For the actions of a batch, a monitor or a bundle, which those who only read its case cannot change. */
export function CaseGuard({ row: { caseId }, children }: GuardProps<{ caseId?: string }>) {
  const { data, isLoading } = useCase(caseId);
  return children(!isLoading && data?.access !== 'read');
}
