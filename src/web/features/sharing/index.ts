export { CaseShares } from './CaseShares';
export { CollectionDialog } from './CollectionDialog';
export { SharesCard } from './SharesCard';
