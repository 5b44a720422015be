export { DOWNLOADS } from './actions';
export { AttestationLayout } from './attestation/AttestationLayout';
export { BatchProgress } from './batches/BatchProgress';
export { NumberCell, iconOf, TwoLines, StatusTags } from './cells';
export { SHOW } from './evidence';
export { BrowserNotice, SealingNotice } from './notices';
export { CapturePrices, priceAndSealingNotice } from './quotes';
export { uploadPage } from './rights-confirmations';
export {
  COLUMNS,
  LAST_COLUMNS,
  FILTERS,
  LabelFilter,
  NAME,
  NOTES,
  ON_BEHALF_OF,
  ROWS,
  STATUS,
} from './shared-fields';
export { evidenceLink, flaggedCount, remoteBrowserLink, isRunning } from './states';
