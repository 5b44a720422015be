// How evidence is shown, to its holder and to a stranger alike. None of it needs Refine.
export { ClaimsCard } from './ClaimsCard';
export { MediaList } from './MediaList';
export { FileList } from './FileList';
export { HolderName } from './HolderName';
