import { Alert } from 'antd';
import type { Batch, BatchAction } from '#generated/types';
import type { Text } from '#rules/text';
import { useText } from '../../../locales/locale';

const TEXTS = {
  submit: {
    zh: '已全部受理，正在逐步加入队列，还有 {rows} 行。它们稍后会出现在下表中。',
    en: 'Every row is accepted, and {rows} {rows, plural, one {is still being added to the queue. It} other {are still being added to the queue. They}} will appear in the table below.',
  },
  retry: {
    zh: '正在重新排队，还有 {rows} 行。',
    en: 'Rows are being queued again, with {rows} to go.',
  },
  cancel: {
    zh: '已取消，不会再开始任何取证。还有 {rows} 行正在更新状态，冻结的费用随之退回。',
    en: 'It is cancelled, and no capture will start. {rows} {rows, plural, one {row is still being marked, and any price held for it} other {rows are still being marked, and any price held for them}} returned.',
  },
} satisfies Record<BatchAction, Text>;

export function PendingNotice({ action, rows }: NonNullable<Batch['pending']>) {
  return <Alert type="info" showIcon message={useText()(TEXTS[action], { rows })} />;
}
