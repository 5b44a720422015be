import {
  Article,
  changesBetween,
  comparePictures,
  narrowed,
  readDocument,
  restlessPlaces,
  withOutline,
  withoutMovedCards,
} from '#matching';

let last: { text: string; article: Article } | undefined;

const TASKS = {
  changesBetween,
  comparePictures,
  narrowed,
  restlessPlaces,
  withOutline,
  withoutMovedCards,
  // A Buffer arrives as plain bytes.
  readDocument: (bytes: Uint8Array, type: string, url: string) => readDocument(Buffer.from(bytes), type, url),
  /** A crawl compares one article with page after page, so its index is kept. */
  compareArticle: (text: string, page: string) => {
    if (last?.text !== text) last = { text, article: new Article(text) };
    return last.article.compare(page);
  },
};

export type Tasks = typeof TASKS;

export const call = ({ name, args }: { name: keyof Tasks; args: unknown[] }): unknown =>
  Reflect.apply(TASKS[name], undefined, args);
