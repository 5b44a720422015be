export { SharesCard } from './SharesCard';
