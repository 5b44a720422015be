import type { JobKind } from '../../jobs/job';

export const CAPTURE_QUEUE = 'capture';
export const SEAL_JOB: JobKind<{ id: string }> = {
  name: 'seal',
  title: { zh: '封存证据', en: 'Seal evidence' },
};
export const BATCH_STEP_JOB: JobKind<{ id: string }> = {
  name: 'batch-step',
  title: { zh: '提交、重试或取消批量任务', en: 'Submit, retry or cancel a batch' },
};
