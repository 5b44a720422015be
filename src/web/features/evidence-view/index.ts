// How evidence is shown, to its holder and to a stranger alike. None of it needs Refine.
export { ClaimsCard, FileList, HolderName, MediaList } from './parts';
export { useCaptions } from './captions';
export { COPY_TITLE, PageCopy } from './PageCopy';
export { useFileContent } from './use-content';
export { ZoomChoice } from './ZoomChoice';
