export { Article, COPY_SHARE, proseOf, type ArticleMatch, type Passage } from './article';
export { changesBetween, restlessPlaces, type Restless, type Snapshot } from './changes';
export { readDocument, type WebDocument } from './document';
export { comparePictures, isRecognisable, SAME_PICTURE, sketchOf, type Sketch } from './picture';
