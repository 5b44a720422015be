export { CaseShares } from './CaseShares';
export { CollectionDialog } from './CollectionDialog';
export { SharesCard } from './SharesCard';
export { ShareList } from './ShareList';
export { NewShare } from './NewShare';
export { SHARE_TEXTS } from './texts';
