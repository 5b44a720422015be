import { fieldsOf } from '#generated/fields';
import { SHARE_TEXTS as TEXTS } from './texts';

/** What the sharer chooses, for one record or several. */
export const SHARE_OPTIONS = [
  { name: 'recipient', label: TEXTS.recipient, help: TEXTS.recipientHelp },
  { name: 'validDays', initial: 7 },
  'needsCode',
] as const;

export const MAX_SHARED = fieldsOf.createCollectionShare.input.attestationIds.maxItems;
