export { DOWNLOADS } from './actions';
export { AttestationLayout } from './attestation/AttestationLayout';
export { BatchProgress } from './batches/BatchProgress';
export { NumberCell, iconOf, TwoLines, StatusTags } from './cells';
export { SHOW } from './evidence';
export { BrowserNotice, SealingNotice } from './notices';
export { CapturePrices, priceAndSealingNotice } from './quotes';
export { DIGEST_FORM, uploadPage } from './rights-confirmations';
export {
  COLUMNS,
  CREATED,
  LAST_COLUMNS,
  FILING,
  FILTERS,
  FILTERS_IN_CASE,
  LabelFilter,
  LabelInput,
  NAME,
  NOTES,
  ON_BEHALF_OF,
  SELECTABLE_ROWS,
  STATUS,
} from './shared-fields';
export { evidenceLink, flaggedCount, remoteBrowserLink, isRunning } from './states';
export { GALLERY } from './views/Gallery';
export { TIMELINE } from './views/Timeline';
export { QuickStart } from './workbench/QuickStart';
