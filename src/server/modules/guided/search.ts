// Finds the opening code from the video's start and the closing code from its end, and compares the two clocks.
import type { ScannedVideo } from '#capture';
import type { CodePhase } from '#generated/types';
import { CODE_PATTERN } from '#rules/guided';
import type { Code } from './tables';

/** How far from each end a code is looked for. */
export const REACH_SECONDS = 300;
/** For the network's delay and the step between frames. */
export const TOLERANCE_SECONDS = 2;

/** Around a code, frames are read this closely: from a second outside it until the code must have changed. */
const STEP = 0.25;
const CLOSE_LOOK = Array.from({ length: 21 }, (_, step) => step * STEP - 1);

/** A code, at the earliest second of the video at which it was read. */
export interface Sighting extends Code {
  seconds: number;
}

export interface Found {
  sightings: Sighting[];
  /** Codes in our format that were not issued for this recording. */
  foreign: string[];
}

export async function findCodes(video: ScannedVideo, issued: Code[]): Promise<Found> {
  const frames = new Map<number, string[]>();
  const own = new Map(issued.map((one) => [one.code, one]));
  const firstSeen = new Map<string, number>();

  /** Only the first opening and the last closing count, or codes shown again after a cut would hide it. */
  async function codesAt(seconds: number, phase: CodePhase) {
    if (seconds < 0 || seconds > video.seconds) return [];
    const texts = frames.get(seconds) ?? (await video.codesAt(seconds));
    frames.set(seconds, texts);
    const codes = texts.filter((text) => own.get(text)?.phase === phase);
    for (const code of codes) firstSeen.set(code, Math.min(seconds, firstSeen.get(code) ?? Infinity));
    return codes;
  }

  async function search(phase: CodePhase, edge: number, direction: 1 | -1) {
    for (let step = 0; step <= REACH_SECONDS; step++) {
      const at = edge + direction * step;
      if ((await codesAt(at, phase)).length === 0) continue;
      const nearby = new Set<string>();
      for (const offset of CLOSE_LOOK)
        for (const code of await codesAt(at + direction * offset, phase)) nearby.add(code);
      // A code that never changes may be an old picture of the page, as a phone shows while it switches apps.
      if (nearby.size > 1) return;
      step += 4;
    }
  }

  await search('opening', 0, 1);
  await search('closing', Math.floor(video.seconds), -1);

  const sightings = issued.flatMap(({ code, phase, issuedAt }) => {
    const seconds = firstSeen.get(code);
    return seconds === undefined ? [] : { code, phase, issuedAt, seconds };
  });
  const texts = new Set([...frames.values()].flat());
  return { sightings, foreign: [...texts].filter((text) => CODE_PATTERN.test(text) && !own.has(text)) };
}

/** When the video began by the platform's clock, if this code was on the screen the moment it was issued. */
const impliedStart = ({ issuedAt, seconds }: Sighting) => issuedAt.getTime() / 1000 - seconds;

/** A code can show late, and never early. So the one that showed soonest after its issue tells the time best. */
const promptest = (sightings: Sighting[]) =>
  sightings.toSorted((a, b) => impliedStart(b) - impliedStart(a)).at(0);

export function compareClocks({ sightings }: Found) {
  const opening = promptest(sightings.filter(({ phase }) => phase === 'opening'));
  // A closing code from an earlier attempt closes nothing.
  const closing = promptest(
    sightings.filter(
      ({ phase, issuedAt }) => phase === 'closing' && issuedAt > (opening?.issuedAt ?? new Date(0)),
    ),
  );
  if (!opening || !closing) return { opening, closing };
  const videoSeconds = closing.seconds - opening.seconds;
  const clockSeconds = (closing.issuedAt.getTime() - opening.issuedAt.getTime()) / 1000;
  const fits = Math.abs(videoSeconds - clockSeconds) <= TOLERANCE_SECONDS;
  return { opening, closing, length: { videoSeconds, clockSeconds, fits } };
}
