import { and, eq, isNotNull } from 'drizzle-orm';
import type { InspectedPage } from '#capture';
import type { FindingKind } from '#generated/types';
import { shownOf, type Restless, type Snapshot } from '#matching';
import { fill, type Text } from '#rules/text';
import { only, type Tx } from '../../../db/database';
import { redrawPicture } from '../../../pictures';
import { keepAttachments, releaseAttachments, storeAttachment } from '../../attachments';
import { attestations } from '../../evidence';
import { earlierEvidenceOf } from '../findings/earlier';
import { addFinding, preserveBaseline, type NewFinding } from '../findings/record';
import { changeMonitor } from '../monitors/find';
import { REPEATED } from '../monitors/schedule';
import { rulesOf } from '../monitors/settings';
import {
  compareWith,
  isCurrent,
  restlessAfter,
  startOf,
  withRestlessOf,
  type Comparison,
  type Seen,
  type Start,
} from '../pages/baseline';
import { lookAt } from '../pages/look';
import { sealedFile } from '../pages/sealed-page';
import { writeAsRun, type Check, type Outcome } from '../run';
import { findings, type Baseline, type MonitorRow } from '../tables';

/** A difference counts only if this many looks in a row show it. */
const LOOKS = 4;

const TEXTS = {
  partMissing: {
    zh: '页面上找不到所监测的部分（{selector}）。',
    en: 'The watched part ({selector}) is not on the page.',
  },
  neverThere: {
    zh: '网站称此页面不存在，请核对网址。',
    en: 'The site says that there is no such page. Check the address.',
  },
  unsteady: {
    zh: '页面时有时无，这次无法判断。',
    en: 'The page came and went, so this check decides nothing.',
  },
  loss: {
    zh: '页面缺了内容。下次检查时仍是如此，才算变化。',
    en: 'Some of the page is missing. It is a change if the next check finds the same.',
  },
  halfLoaded: {
    zh: '页面缺了内容，同时它的部分请求失败，这次无法判断。',
    en: 'Some of the page is missing and some of its requests failed, so this check decides nothing.',
  },
} satisfies Record<string, Text>;

type Found = Omit<NewFinding, 'url' | 'title'>;

const lengthOf = ({ blocks }: Snapshot) => blocks.reduce((sum, { text }) => sum + text.length, 0);
const isGone = ({ state }: InspectedPage) => state !== 'shown';

/** Looks again for as long as the page seems to differ from its baseline. */
async function observe(check: Check, start?: Start): Promise<Seen[] | { problem: Text }> {
  const looks: Seen[] = [];
  const isAsBefore = async (look: Seen) =>
    start?.isGone === isGone(look) &&
    (isGone(look)
      ? !start.capture
      : isCurrent(check, start) && (await compareWith(check, start, [look])).changes.length === 0);
  while (looks.length < LOOKS) {
    const look = await lookAt(check, start);
    if ('problem' in look) return look;
    const seen = { ...look, at: new Date().toISOString() };
    if (looks.push(seen) === 1 && (await isAsBefore(seen))) break;
  }
  return looks;
}

const storeJpeg = async ({ services, monitor }: Check, picture?: Buffer) =>
  picture ? (await storeAttachment(services, monitor, picture, 'image/jpeg')).id : null;

async function pictureBefore(check: Check, { capture }: Start) {
  if (!capture) return check.monitor.pictureId;
  const { config } = check.services;
  const screenshot = await sealedFile(check.services, capture, 'screenshot');
  const isUsable = screenshot && screenshot.length <= config.maxPictureBytes;
  return storeJpeg(check, isUsable ? await redrawPicture(config, screenshot, 'photo') : undefined);
}

async function findingOf(
  check: Check,
  start: Start,
  kind: FindingKind,
  compared: Comparison,
): Promise<Found> {
  const earlierEvidenceId = await earlierEvidenceOf(check, start, kind, compared);
  return {
    kind,
    passages: compared.changes,
    beforeId: await pictureBefore(check, start),
    beforeAt: start.isGone ? null : new Date(start.at),
    earlierEvidenceId,
    showsEarlierState: earlierEvidenceId !== undefined,
  };
}

function baselineOf(check: Check, start: Start | undefined, seen: Seen, restless: Restless[]): Baseline {
  const fresh = { ...seen, restless, rules: rulesOf(check.monitor), version: 2 as const };
  // A page that is gone keeps its last text, for the day that it comes back.
  const { at, blocks, failedRequests, rules, version } = isGone(seen) && start ? start : fresh;
  return {
    at,
    blocks,
    failedRequests,
    rules,
    version,
    restless,
    isGone: isGone(seen),
    device: start?.device,
  };
}

/** Makes this look the baseline, together with the finding that it gave, if any. */
async function advance(
  check: Check,
  start: Start | undefined,
  seen: Seen,
  restless: Restless[],
  found?: Found,
): Promise<Outcome> {
  const { pictureId: replacedId, url } = check.monitor;
  const pictureId = await storeJpeg(check, seen.picture);
  await writeAsRun(check, async (tx, now) => {
    await keepAttachments(
      tx,
      [pictureId, found?.beforeId].flatMap((id) => id ?? []),
    );
    const changed = await changeMonitor(tx, now, {
      pictureId,
      baseline: baselineOf(check, start, seen, restless),
    });
    if (found)
      await addFinding(check, tx, changed, {
        ...found,
        url: url ?? '',
        title: seen.title,
        afterId: pictureId,
      });
    if (
      replacedId &&
      replacedId !== found?.beforeId &&
      !(await tx.$count(findings, and(eq(findings.monitorId, now.id), eq(findings.afterId, replacedId))))
    )
      await releaseAttachments(tx, [replacedId], 0);
  });
  return { set: { misses: 0 } };
}

async function judgeGone(check: Check, start: Start | undefined, seen: Seen): Promise<Outcome> {
  if (!start && !check.monitor.attestationId) return { problem: TEXTS.neverThere };
  if (!start) return advance(check, start, seen, [], { kind: 'takeDown', passages: [] });
  const { restless, blocks } = start;
  if (start.isGone) return advance(check, start, seen, restless);
  const changes = blocks.map((block) => ({ before: shownOf(block), after: '' }));
  const compared = { old: start, now: seen, restless, changes };
  return advance(check, start, seen, restless, await findingOf(check, start, 'takeDown', compared));
}

async function judgeShown(check: Check, start: Start, looks: Seen[]): Promise<Outcome> {
  const { misses } = check.monitor;
  const seen = only(looks.slice(-1));
  const compared = await compareWith(check, start, looks);
  const { changes, old, now } = compared;
  const restless = isCurrent(check, start) ? compared.restless : await restlessAfter(compared, looks);
  const report = async (kind: FindingKind) =>
    advance(check, start, seen, restless, await findingOf(check, start, kind, compared));
  if (start.isGone) return report('comeback');
  if (changes.length === 0) {
    if (isCurrent(check, start)) return { set: { misses: 0, baseline: { ...start, restless } } };
    // The first look, so that a change which came during the later ones is still found.
    return advance(check, start, only(looks.slice(0, 1)), restless);
  }
  if (
    seen.failedRequests > start.failedRequests &&
    changes.some(({ before }) => before) &&
    misses + 1 < REPEATED
  )
    return { problem: TEXTS.halfLoaded, set: { misses: misses + 1 } };
  const isLoss = changes.every(({ after }) => !after) || 2 * lengthOf(now) < lengthOf(old);
  if (isLoss && misses === 0) return { problem: TEXTS.loss, set: { misses: 1 } };
  return report('change');
}

async function compare(check: Check): Promise<Outcome> {
  const { selector, misses } = check.monitor;
  const start = await startOf(check);
  if (start && 'problem' in start) return start;
  const looks = await observe(check, start);
  if ('problem' in looks) return looks;
  const seen = only(looks.slice(-1));
  if (looks.length === 1) return { set: { misses: 0 } };

  const partMissing = fill(TEXTS.partMissing, { selector });
  if (looks.some(({ state }) => state !== seen.state))
    return { problem: looks.some(({ state }) => state === 'partMissing') ? partMissing : TEXTS.unsteady };
  // A part that was never seen cannot have been taken down.
  const wasPartSeen = start && (start.rules?.selector ?? selector) === selector;
  if (seen.state === 'partMissing' && (!wasPartSeen || misses + 1 < REPEATED))
    return { problem: partMissing, set: { misses: misses + 1 } };
  if (isGone(seen)) return judgeGone(check, start, seen);
  return start ? judgeShown(check, start, looks) : advance(check, start, seen, await withRestlessOf(looks));
}

/** Whether it has no capture at all, or only a first one that failed. */
async function lacksEvidence(tx: Tx, { id, attestationId }: MonitorRow) {
  if (await tx.$count(findings, and(eq(findings.monitorId, id), isNotNull(findings.attestationId))))
    return false;
  if (!attestationId) return true;
  return (
    (await tx.$count(
      attestations,
      and(eq(attestations.id, attestationId), eq(attestations.status, 'failed')),
    )) > 0
  );
}

export async function watchPage(check: Check): Promise<Outcome> {
  const outcome = await compare(check);
  await writeAsRun(check, async (tx, now) => {
    const isShown = !outcome.problem && now.baseline?.isGone === false;
    if (isShown && now.autoPreserve && (await lacksEvidence(tx, now))) await preserveBaseline(check, tx, now);
  });
  return outcome;
}
