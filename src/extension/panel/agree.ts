import type { ExtensionContext } from '#generated/types';
import { formatYuan } from '#rules/money';
import { t } from '../locale';
import { changeDraft, type Draft } from '../store';
import { TEXTS } from './texts';

/** Empty if they cost nothing. */
export function priceOf(drafts: Draft[], { prices }: ExtensionContext): string {
  const total = drafts.reduce((sum, { type }) => sum + prices[type], 0);
  return total > 0 ? t(TEXTS.price, { price: formatYuan(total) }) : '';
}

/** From here on the drafts leave this computer. */
export async function agreeToSeal(drafts: Draft[], { userId, prices }: ExtensionContext) {
  for (const { id, type, name, caseId, rowId } of drafts) {
    const agreed = { userId, price: prices[type] };
    await changeDraft(id, ['review', 'refused'], {
      state: 'sending',
      name,
      caseId,
      rowId,
      agreed,
      problem: undefined,
    });
  }
  // The background worker takes over if the panel closes.
  await chrome.runtime.sendMessage('send');
}
