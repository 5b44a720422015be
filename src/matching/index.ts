export { Article, COPY_SHARE, proseOf, type ArticleMatch, type Passage } from './article';
export type { Snapshot } from './blocks';
export { changesBetween, restlessPlaces, type Change } from './changes';
export { readDocument, type WebDocument } from './document';
export { foldText } from './fold';
export { shownOf, showsLineIn, type Restless } from './lines';
export { stillRestless, withOutline, withoutMovedCards } from './upgrade';
export { comparePictures, isRecognisable, SAME_PICTURE, sketchOf, type Sketch } from './picture';
export { narrowed, watchedIn } from './scope';
