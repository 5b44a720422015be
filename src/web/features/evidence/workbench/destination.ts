import type { Attestation } from '#generated/types';
import { toast } from '../../../api/show-error';
import { refreshData } from '../../../kit';
import { translate } from '../../../locales/locale';
import { evidenceLink } from '../states';

const FILED = { zh: '已归入本案', en: 'Filed in this case' };

export interface Destination {
  caseId?: string;
  /** On a case's page, which lists the new evidence itself. */
  staysHere?: boolean;
}

/** A single new record opens its page, where the user watches it being sealed. */
export async function showMade(
  [first, second]: Attestation[],
  { staysHere }: Destination,
  open?: (path: string) => unknown,
) {
  if (staysHere) toast('success', translate(FILED));
  await (first && !second && open && !staysHere ? open(evidenceLink(first)) : refreshData());
}
