export { CaseShares } from './CaseShares';
export { CollectionDialog } from './CollectionDialog';
export { SharesCard } from './SharesCard';
export { ShareList } from './ShareList';
export { SHARE_OPTIONS } from './options';
export { SHARE_TEXTS } from './texts';
