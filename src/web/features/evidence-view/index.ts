// How evidence is shown, to its holder and to a stranger alike. None of it needs Refine.
export { ClaimsCard, FileList, HolderName, MediaList } from './parts';
