import type { ObservationResult } from '#generated/types';
import type { Text } from './text';

export const OBSERVATIONS_TITLE: Text = { zh: '平台自己的记录与核对', en: 'What the platform itself saw' };

export const RESULT_TEXTS: Record<ObservationResult, Text> = {
  noted: { zh: '记录', en: 'Noted' },
  agrees: { zh: '相符', en: 'Agrees' },
  differs: { zh: '不符', en: 'Differs' },
  notChecked: { zh: '未核对', en: 'Not checked' },
};
