// What the bundle's editor and its build must agree on.
import type { Exhibit } from '#generated/types';
import { clockTime } from './copy-texts';
import { fill, type Text } from './text';

/** Of the user's choice, for one record. */
export const MAX_STILLS = 24;

const VIDEO_ID_DIGITS = 8;
const STILL_KEY = /^at-(\d{1,6}(?:\.\d{1,3})?)(?:-([\da-f]{8}))?$/;

export const subjectIdOf = ({ attestationId, orderId }: Exhibit) => attestationId ?? orderId ?? '';

export const isStillKey = (key: string) => STILL_KEY.test(key);

/** Rounded down, so that the video's last moment does not become one after its end. */
export const stillKeyOf = (videoId: string, seconds: number) =>
  `at-${Math.floor(seconds * 1000 + 1e-6) / 1000}-${videoId.slice(0, VIDEO_ID_DIGITS)}`;

/** The moment that a still's key names, and its video among those given. A key that names no video means the first. */
export function readStillKey<Video extends { id: string }>(key: string, videos: Video[] = []) {
  const [, seconds, idStart = ''] = STILL_KEY.exec(key) ?? [];
  if (seconds === undefined) return undefined;
  return { seconds: Number(seconds), video: videos.find(({ id }) => id.startsWith(idStart)) };
}

/** To a tenth of a second, and never later than the frame. */
export const exactTime = (seconds: number) =>
  `${clockTime(Math.floor(seconds))}.${Math.floor((seconds * 10 + 1e-6) % 10)}`;

const STILL_LABELS = {
  first: { zh: '录像 {time} 处的画面', en: 'The video at {time}' },
  later: { zh: '第 {video} 段录像 {time} 处的画面', en: 'Video {video} at {time}' },
} satisfies Record<string, Text>;

/** `video` counts from 1. The first is just "the video", since most records have one. */
export const stillLabel = (seconds: number, video = 1) =>
  fill(video > 1 ? STILL_LABELS.later : STILL_LABELS.first, { time: exactTime(seconds), video });

type Choices = Pick<Exhibit, 'pages' | 'marks' | 'withoutOriginal'>;

export const hasMask = ({ marks = [] }: Choices) => marks.some(({ kind }) => kind === 'mask');

/** Whether it masks or leaves out any of its pages. A still of the user's choice is an addition, which nobody misses. */
export function hidesContent(exhibit: Choices, listed: { key: string }[]) {
  const chosen = exhibit.pages && new Set(exhibit.pages);
  return hasMask(exhibit) || listed.some(({ key }) => chosen?.has(key) === false && !isStillKey(key));
}

/** The original would give away what the pages hide, so it then goes along only if the user says so. */
export const lacksOriginal = (exhibit: Choices, listed: { key: string }[]) =>
  exhibit.withoutOriginal ?? hidesContent(exhibit, listed);
