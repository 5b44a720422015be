import type { JobKind } from '../../jobs/job';

export const SEAL_JOB: JobKind<{ id: string }> = {
  name: 'seal',
  title: { zh: '封存证据', en: 'Seal evidence' },
};
