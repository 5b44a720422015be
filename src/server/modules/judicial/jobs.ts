import type { JobKind } from '../../jobs/job';

export const CHECK_JOB: JobKind<{ id: string }> = {
  name: 'check-order',
  title: { zh: '核验订单的证据', en: "Verify an order's evidence" },
};

export const PUBLISH_JOB: JobKind<{ id: string; kind: 'accepted' | 'refusal' | 'issued' }> = {
  name: 'seal-document',
  title: { zh: '为机构文书盖章', en: "Seal an office's document" },
};
