// How evidence is shown, to its holder and to a stranger alike. None of it needs Refine.
export { consoleAccess, isReadOnly, sharedAccess } from './access';
export { ClaimsCard, FileList, HolderName, ObservationsCard } from './parts';
export { useCaptions } from './captions';
export { FileCopy } from './copy/FileCopy';
export { isShown, MediaList } from './MediaList';
export { COPY_TITLE, PageCopy } from './PageCopy';
export { PageText } from './PageText';
export { ProofFolds, ProofSummary } from './ProofSummary';
export { RecordingView } from './RecordingView';
export { HitPassage, useHit, withHit } from './search/hits';
export { useFileContent } from './use-content';
export { ZoomChoice } from './ZoomChoice';
export { ActionLog } from './ActionLog';
