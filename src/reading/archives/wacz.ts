// A web archive: a ZIP file of WARC files, with a list of their pages.
import type { Entry, FileEntry } from '@zip.js/zip.js';
import { attempt } from '#rules/attempt';
import { claimOf } from '../claims';
import type { Draft, ReadFile } from '../draft';
import { ARCHIVE, COPY } from '../limits';
import { NOTES } from '../notes';
import { PROBLEMS, Unreadable } from '../problems';
import type { ArchivedFile, FileClaims } from '../types';
import { archivedFile, isShownType } from './files';
import { isPageType, mediaTypeIn } from './message';
import { addPage, type SavedPage } from './pages';
import { Answers, normalised, type Answer } from './warc';

/** Scoop's record of the page as its scripts left it. */
const SCOOP_DOM = 'file:///dom-snapshot.html';
const DOCUMENT = /^(application\/pdf|image\/(jpeg|png|gif|webp|avif)|text\/plain)$/;

const isWeb = (url: string) => /^https?:/i.test(url);

/** A line that is not a JSON object has no fields, and only texts count. */
function fieldsOf(json: string): Partial<Record<string, string>> {
  const entries = attempt(() => Object.entries(JSON.parse(json) as object)) ?? [];
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

/** Counts what comes out, because the sizes that an archive declares may be false. */
async function unpack(entry: FileEntry, answers: Answers): Promise<Buffer> {
  if (entry.encrypted) throw new Unreadable(PROBLEMS.encrypted);
  const chunks: Uint8Array[] = [];
  const write = (chunk: Uint8Array) => {
    answers.spend(chunk.length);
    chunks.push(chunk);
  };
  await entry.getData(new WritableStream({ write }), { useWebWorkers: false, checkSignature: true });
  return Buffer.concat(chunks);
}

/** One more than are read, to tell that there are more. Scoop also lists files of its own, which are no pages. */
function pagesIn(lists: string, answers: Answers): SavedPage[] {
  const pages: SavedPage[] = [];
  let lines = 0;
  for (const [line] of lists.matchAll(/[^\n]+/g)) {
    if (pages.length > ARCHIVE.pages || ++lines > ARCHIVE.parts) break;
    const { url = '', title, ts, text } = fieldsOf(line);
    // Scoop's title only repeats the address.
    if (isWeb(url))
      pages.push({ address: url, title: title?.includes(url) ? undefined : title, time: ts, text });
  }
  if (pages.length > 0) return pages;
  const isPage = (url: string, answer?: Answer) =>
    isWeb(url) && answer?.url === url && answer.status === 200 && isPageType(answer.contentType);
  return answers.urls
    .filter((url) => isPage(url, answers.find(url)))
    .slice(0, ARCHIVE.pages + 1)
    .map((address) => ({ address }));
}

/** The styles, pictures, fonts and frames, by every address that leads to them. */
function filesOf(answers: Answers) {
  const files = new Map<string, ArchivedFile>();
  const made = new Map<unknown, ArchivedFile | undefined>();
  for (const url of answers.urls.filter(isWeb)) {
    const answer = answers.find(url);
    if (answer?.status !== 200 || !isShownType(answer.contentType)) continue;
    const { contentType } = answer;
    const stored = answer.stored();
    if (!made.has(stored)) {
      const content = answers.contentOf(answer);
      const fits = content && content.length <= ARCHIVE.fileBytes;
      made.set(stored, fits ? archivedFile(content, contentType) : undefined);
    }
    // A style's own links start from where it was redirected to.
    const isMoved = answer.url !== url && mediaTypeIn(contentType) === 'text/css';
    const file = isMoved
      ? archivedFile(Buffer.from(`@import ${JSON.stringify(answer.url)};`), 'text/css')
      : made.get(stored);
    if (file) files.set(url, file);
  }
  return files;
}

/** Browsertrix keeps a page's text in records of their own. The final one is written only if the text changed. */
function recordedText(answers: Answers, url: string) {
  const answer = answers.find(`urn:textFinal:${url}`) ?? answers.find(`urn:text:${url}`);
  return answer && answers.contentOf(answer)?.toString();
}

export async function readWacz(all: Entry[], draft: Draft, readFile: ReadFile): Promise<FileClaims> {
  const entries = all.filter((entry): entry is FileEntry => !entry.directory);
  const named = (name: RegExp) => entries.filter(({ filename }) => name.test(filename));
  const answers = new Answers();
  const textOf = async (name: RegExp) => {
    const [entry] = named(name);
    return entry ? new TextDecoder().decode(await unpack(entry, answers)) : '';
  };
  const { software } = fieldsOf(await textOf(/(^|\/)datapackage\.json$/));
  const lists = `${await textOf(/(^|\/)pages\/pages\.jsonl$/)}\n${await textOf(/(^|\/)pages\/extraPages\.jsonl$/)}`;
  for (const entry of named(/^(?!__MACOSX).*\.warc(\.gz)?$/i)) answers.add(await unpack(entry, answers));
  const pages = pagesIn(lists, answers);
  if (pages.length === 0) throw new Unreadable(answers.isCut ? PROBLEMS.damaged : PROBLEMS.noPage);

  const files = filesOf(answers);
  const claims: FileClaims[] = [];
  let bytesLeft = ARCHIVE.pageBytes;
  for (const listed of pages.slice(0, ARCHIVE.pages)) {
    if (!draft.takesBlock()) break;
    const asked = normalised(listed.address ?? '');
    const answer = answers.find(asked, listed.time);
    const shown = (pages.length === 1 && answers.find(SCOOP_DOM)) || answer;
    const content = shown && bytesLeft > 0 ? answers.contentOf(shown) : undefined;
    bytesLeft -= content?.length ?? 0;
    const mediaType = mediaTypeIn(shown?.contentType ?? '');
    const url = answer && isWeb(answer.url) ? answer.url : asked;
    const isMarkup = content && (isPageType(mediaType) || !mediaType);
    const contentType = mediaType ? (shown?.contentType ?? '') : 'text/html';
    const page = {
      ...listed,
      address: url === asked ? listed.address : `${listed.address} → ${url}`,
      time: listed.time ?? answer?.time,
      text: recordedText(answers, asked) ?? listed.text,
      source: isMarkup ? { url, html: archivedFile(content, contentType).content, files } : undefined,
    };
    claims.push(await addPage(page, draft));
    if (content && DOCUMENT.test(mediaType)) {
      const name = claimOf([URL.parse(url)?.pathname.split('/').at(-1) || mediaType]) ?? '';
      await draft.addAttachment(name, content.length, async () => {
        if (draft.depth > COPY.depth) throw new Unreadable(PROBLEMS.depth);
        await readFile({ name, mediaType, content }, draft);
      });
    } else if (!isMarkup) draft.note(NOTES.pageUnread);
  }
  if (pages.length > ARCHIVE.pages) draft.note(NOTES.archivePages);
  if (answers.isCut) draft.note(NOTES.archiveCut);
  return { ...claims[0], software: claimOf([software]) };
}
