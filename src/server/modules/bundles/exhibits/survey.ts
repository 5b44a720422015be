// What a record's files can show on paper. It reads only the database, so the editor can ask about 200 at once.
import { and, asc, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import type {
  CopyBlock,
  ExhibitCheck,
  ExhibitForm,
  ExhibitVideo,
  NotedStill,
  StoredFile,
} from '#generated/types';
import { lossesAmong } from '#reading';
import { fill, inEachLocale, type Text } from '#rules/text';
import type { Db } from '../../../db/database';
import { files, type SealedRow } from '../../evidence';
import { hasCopy, readingCopies } from '../../reading';
import { isWithin, notedStillsOf } from '../stills/noted';
import type { Subject } from './subjects';

const TEXTS = {
  blank: { zh: '证据册中没有它的内容。{why}', en: 'The volume has none of its content. {why}' },
  partly: { zh: '文件“{name}”未能排印。{why}', en: 'The file "{name}" cannot be printed. {why}' },
  sound: { zh: '录音无法排印，须播放文件。', en: 'Sound cannot be printed, and must be played.' },
  empty: { zh: '其中没有可以排印的内容。', en: 'It holds nothing that can be printed.' },
  digest: {
    zh: '平台只保全了摘要，没有见过文件。',
    en: 'The platform preserved only a digest, and never saw the file.',
  },
  attachment: { zh: '附件“{name}”未能排印。{why}', en: 'The attachment "{name}" cannot be printed. {why}' },
  noted: {
    zh: '提交人标记的画面中，有 {count} 个无法从录像中截取。',
    en: 'Marked stills that cannot be taken from the video: {count}.',
  },
} satisfies Record<string, Text>;

const { content, problem, sourceId } = readingCopies;

/** A copy can hold two million characters, so the database picks out what is needed of it. */
const surveyFiles = (db: Db, { id }: SealedRow) =>
  db
    .select({
      ...{ id: files.id, name: files.name, role: files.role, mediaType: files.mediaType, problem, sourceId },
      isRead: sql<boolean>`${content} is not null`,
      first: sql<CopyBlock['kind'] | null>`${content} #>> '{blocks,0,kind}'`,
      seconds: sql<number | null>`(${content} ->> 'seconds')::float8`,
      picture: sql<CopyBlock['picture'] | null>`${content} #> '{blocks,0,picture}'`,
      notes: sql<Text[] | null>`${content} -> 'notes'`,
      unread: sql<
        CopyBlock[] | null
      >`jsonb_path_query_array(${content}::jsonb, '$.blocks[*] ? (exists(@.problem))')`,
    })
    .from(files)
    .leftJoin(readingCopies, eq(readingCopies.fileId, files.id))
    .where(and(eq(files.attestationId, id), isNotNull(files.position)))
    .orderBy(asc(files.position));

type Surveyed = Awaited<ReturnType<typeof surveyFiles>>[number];

export const isScreenshot = ({ role, mediaType }: { role: StoredFile['role'] | null; mediaType: string }) =>
  (role === 'screenshot' || role === 'linked') && /^image\/(png|jpeg|webp|gif)$/.test(mediaType);

const whyBlank = (file: Surveyed) => file.problem ?? (file.seconds !== null ? TEXTS.sound : TEXTS.empty);

function lossesOf(file: Surveyed): Text[] {
  if (!file.first) return [fill(TEXTS.partly, { name: file.name, why: whyBlank(file) })];
  const isPdf = file.first === 'page' && !file.mediaType.startsWith('image/');
  const unread = (file.unread ?? []).map(({ text: name = '', problem: why = TEXTS.empty }) =>
    fill(TEXTS.attachment, { name, why }),
  );
  return [...lossesAmong(file.notes ?? [], isPdf), ...unread];
}

export interface Video extends ExhibitVideo {
  /** In seconds. */
  length: number | null;
  width: number;
  height: number;
}

/** A copy that a user attached counts among the videos, but stills are taken only from what is sealed. */
const videosAmong = (copied: Surveyed[]): Video[] =>
  copied
    .filter(({ first }) => first === 'still')
    .flatMap(({ id, name, sourceId, seconds: length, picture }, at) =>
      sourceId === id && picture
        ? { id, name, number: at + 1, length, width: picture.width, height: picture.height }
        : [],
    );

export interface Survey {
  state: 'ready' | 'waiting' | 'blank';
  /** What the volume lacks of it. */
  losses: Text[];
  /** The files that go on the disc: what is played, and what cannot be printed whole. */
  forDisc: string[];
  /** A user gave one of its reading copies. */
  isAttached?: boolean;
  videos: Video[];
  /** The marked stills that can be printed, and those that cannot. */
  noted: (NotedStill & { video: Video })[];
  unprinted: NotedStill[];
}

const PLAIN = { losses: [], forDisc: [], videos: [], noted: [], unprinted: [] };

async function surveyStills(db: Db, record: SealedRow, copied: Surveyed[]) {
  const found: Pick<Survey, 'videos' | 'noted' | 'unprinted'> = {
    videos: videosAmong(copied),
    noted: [],
    unprinted: [],
  };
  if (!copied.some(({ mediaType }) => mediaType.startsWith('video/'))) return found;
  for (const still of await notedStillsOf(db, [record.id])) {
    const video = found.videos.find(
      ({ id, length }) => id === still.videoId && isWithin(still.seconds, length),
    );
    if (video) found.noted.push({ ...still, video });
    else found.unprinted.push(still);
  }
  return found;
}

export async function survey(db: Db, { record }: Subject): Promise<Survey> {
  if (!record) return { ...PLAIN, state: 'ready' };
  if (record.type === 'hash') return { ...PLAIN, state: 'ready', losses: [TEXTS.digest] };
  const all = await surveyFiles(db, record);
  const copied = all.filter(hasCopy);
  if (copied.some((file) => !file.isRead && !file.problem)) return { ...PLAIN, state: 'waiting' };
  const isForDisc = (file: Surveyed) =>
    /^(audio|video)\//.test(file.mediaType) ||
    (hasCopy(file) && (lossesOf(file).length > 0 || file.sourceId !== file.id));
  const forDisc = all.filter((file) => file.role !== 'linked' && isForDisc(file)).map(({ id }) => id);
  const stills = await surveyStills(db, record, copied);
  const { length: count } = stills.unprinted;
  const lostStills = count > 0 ? [fill(TEXTS.noted, { count })] : [];
  if (!all.some((file) => file.first || isScreenshot(file))) {
    const why = copied[0] ? whyBlank(copied[0]) : TEXTS.empty;
    return { state: 'blank', losses: [fill(TEXTS.blank, { why }), ...lostStills], forDisc, ...stills };
  }
  const isAttached = copied.some((file) => file.first && file.sourceId !== file.id);
  return {
    state: 'ready',
    losses: [...copied.flatMap(lossesOf), ...lostStills],
    forDisc,
    isAttached,
    ...stills,
  };
}

/** The files whose copies a user has replaced, which makes an earlier edition out of date. */
export const attachedCopies = (db: Db, ids: string[]) =>
  db
    .select({ sourceId })
    .from(readingCopies)
    .where(and(inArray(readingCopies.attestationId, ids), isNotNull(readingCopies.attached)))
    .orderBy(sourceId);

/** It changes whenever what a record prints does. */
export const copiesOf = (db: Db, id: string) =>
  db
    .select({ sourceId, hasProblem: sql<boolean>`${problem} is not null` })
    .from(readingCopies)
    .where(eq(readingCopies.attestationId, id))
    .orderBy(sourceId);

const SOURCES: Record<SealedRow['method'], string> = {
  browser: '网页取证',
  signedInBrowser: '登录后的网页取证',
  bundledSample: '平台自带的示例页面',
  remoteBrowser: '远程浏览器录屏取证',
  holderBrowser: '提交人在自己的浏览器中取证',
  guidedRecording: '提交人按平台指引录制的手机屏幕',
  recordedHere: '提交人现场拍摄或录制',
  device: '已绑定的设备录制',
  upload: '提交人提供',
  statedDigest: '提交人申报的摘要',
};

/** What the list says unless the exhibit says otherwise. The platform cannot know that an upload is an original. */
export function defaultsOf({ record }: Subject): { source: string; form: ExhibitForm } {
  if (!record) return { source: '机构出具', form: 'original' };
  const isCopy = record.method === 'upload' || record.method === 'statedDigest';
  return { source: SOURCES[record.method], form: isCopy ? 'copy' : 'original' };
}

export async function checkSubject(db: Db, id: string, subject: Subject): Promise<ExhibitCheck> {
  const { state, losses, videos } = await survey(db, subject);
  const problem = inEachLocale((locale) => losses.map((loss) => loss[locale]).join(' '));
  return {
    ...{ id, state, ...defaultsOf(subject), type: subject.record?.type },
    problem: losses.length > 0 ? problem : undefined,
    videos: videos.length > 0 ? videos.map(({ id, name, number }) => ({ id, name, number })) : undefined,
    thumbnailId: subject.record?.thumbnailId ?? undefined,
  };
}
