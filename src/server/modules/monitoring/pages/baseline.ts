// What a check compares with: the stored baseline, or the capture that the monitor started from.
import { eq } from 'drizzle-orm';
import type { InspectedPage } from '#capture';
import { stillRestless, watchedIn, type Change, type Restless, type Snapshot } from '#matching';
import { fill, type Text } from '#rules/text';
import { only } from '../../../db/database';
import { attestations, manifestOf } from '../../evidence';
import { onThread } from '../matching-thread';
import { REPEATED } from '../monitors/schedule';
import { rulesOf } from '../monitors/settings';
import type { Check } from '../run';
import { findings, type Baseline } from '../tables';
import { formerReading, hasEditedRules, withoutIgnored } from './look';
import { lookAtCapture } from './sealed-page';

const MOST_RESTLESS = 100;

const UNREAD = {
  zh: '未能读取作为起点的证据：{problem}',
  en: 'The capture that it starts from could not be read: {problem}',
};

export type Seen = InspectedPage & { at: string };

export interface Start extends Baseline {
  /** Set if it is read from a capture, with that capture's whole text. */
  capture?: { id: string; text: string };
}

export interface Comparison {
  old: Snapshot;
  now: Snapshot;
  restless: Restless[];
  changes: Change[];
}

async function startingCapture({ services: { db }, monitor }: Check) {
  // Once there is a finding, the page is known to differ from the capture, which is then no baseline.
  if (!monitor.attestationId || (await db.$count(findings, eq(findings.monitorId, monitor.id)))) return;
  const [row] = await db.select().from(attestations).where(eq(attestations.id, monitor.attestationId));
  const manifest = row?.manifest && manifestOf({ manifest: row.manifest });
  // A visitor is not shown what its holder saw when signed in.
  return manifest && manifest.source.method !== 'signedInBrowser' ? row : undefined;
}

export async function startOf(check: Check): Promise<Start | { problem: Text } | undefined> {
  const { monitor } = check;
  if (monitor.baseline) return monitor.baseline;
  const [capture, rules] = [await startingCapture(check), rulesOf(monitor)];
  const look = capture && (await lookAtCapture(check, capture, rules));
  if (!look) return undefined;
  if ('problem' in look) {
    const mayPass = capture.outcome === 'complete' && monitor.failures + 1 < REPEATED;
    return mayPass ? { problem: fill(UNREAD, look) } : undefined;
  }
  if (look.state === 'partMissing') return undefined;
  return {
    at: (capture.startedAt ?? capture.createdAt).toISOString(),
    blocks: look.blocks,
    isGone: look.state === 'gone',
    ...{ failedRequests: 0, restless: [], rules, version: 2 },
    device: capture.device ?? undefined,
    capture: { id: capture.id, text: look.text },
  };
}

/** Whether it is stored, and was read as the monitor reads now. Any other is replaced by the next good check. */
export const isCurrent = (check: Check, start: Start) => !start.capture && !formerReading(check, start);

export async function withRestlessOf(looks: Snapshot[], known: Restless[] = []) {
  const found = await onThread(
    'restlessPlaces',
    looks.map(({ at, blocks }) => ({ at, blocks })),
  );
  return [...new Map([...known, ...found].map((one) => [one.place, one])).values()].slice(-MOST_RESTLESS);
}

/** For a new baseline that is read in another way than the old. That gives some blocks other places. */
export function restlessAfter({ restless, now }: Comparison, looks: Seen[]) {
  const textAt = ({ blocks }: Snapshot, place: string) => blocks.find((one) => one.place === place)?.text;
  const last = only(looks.slice(-1));
  return withRestlessOf(
    looks,
    restless.filter(({ place }) => textAt(now, place) === textAt(last, place)),
  );
}

const squashed = (text: string) => text.replace(/\s/g, '').toLowerCase();
export const timesIn = (text: string) => {
  const whole = squashed(text);
  return (part: string) => (part ? whole.split(squashed(part)).length - 1 : 0);
};

/** Styles that scripts made are not in a capture, so its lines may break or show otherwise. Its text file decides. */
function borneOut(changes: Change[], sealedText: string, liveText: string) {
  const [then, now] = [timesIn(sealedText), timesIn(liveText)];
  return changes.filter(
    ({ before, after, isSwap }) => isSwap || then(before) > now(before) || now(after) > then(after),
  );
}

/** The baseline and the looks, brought to one way of reading, and what has changed between them. */
export async function compareWith(check: Check, start: Start, seen: Seen[]): Promise<Comparison> {
  const former = formerReading(check, start);
  const rules = former ? [former, rulesOf(check.monitor)] : [];
  const read = seen.map(({ at, ...look }) => {
    const { blocks = [], scope = {} } = former ? (look.former ?? {}) : { blocks: look.blocks };
    return { at, scope, blocks: withoutIgnored(blocks, ...rules) };
  });
  const last = only(read.slice(-1));
  const restless = await withRestlessOf(
    read,
    start.version ? start.restless : stillRestless(start.restless, last),
  );
  const outlined = start.version ? start : await onThread('withOutline', start, last, restless);
  const kept = { at: start.at, blocks: withoutIgnored(outlined.blocks, ...rules) };
  const [old, looks] = hasEditedRules(check, start)
    ? [await onThread('narrowed', kept, last), read.map(watchedIn)]
    : [kept, read];
  const [now, { at, blocks, text }] = [only(looks.slice(-1)), only(seen.slice(-1))];
  const found = await onThread('changesBetween', old, looks, restless);
  const changes = start.version
    ? found
    : await onThread('withoutMovedCards', found, old, now, { at, blocks }, restless);
  return {
    old,
    now,
    restless,
    changes: start.capture ? borneOut(changes, start.capture.text, text) : changes,
  };
}
