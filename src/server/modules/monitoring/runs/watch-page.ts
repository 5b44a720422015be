import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { Sight } from '#capture';
import { changesBetween, restlessPlaces } from '#matching';
import { fill, type Text } from '#rules/text';
import { only, type Tx } from '../../../db/database';
import { keepAttachments, releaseAttachments, storeAttachment } from '../../attachments';
import { addFinding, preserveBaseline, type NewFinding } from '../findings/record';
import { changeMonitor } from '../monitors/find';
import { findings, type Baseline, type MonitorRow } from '../tables';
import { lookAt } from './look';
import { whileOwned, type Check, type Outcome } from './run';
import { REPEATED } from './schedule';

/** A difference counts only if this many looks in a row show it. */
const LOOKS = 4;
const MOST_RESTLESS = 100;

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

type Seen = Sight & { at: string };

const lengthOf = ({ blocks }: Pick<Sight, 'blocks'>) =>
  blocks.reduce((sum, { text }) => sum + text.length, 0);
const isGone = ({ state }: Sight) => state !== 'shown';

/** Looks again for as long as the page seems to differ from its baseline. */
async function observe(check: Check): Promise<Seen[] | { problem: Text }> {
  const { baseline } = check.monitor;
  const looks: Seen[] = [];
  const isAsBefore = (look: Seen) =>
    baseline?.isGone === isGone(look) &&
    (isGone(look) || changesBetween(baseline, [look], baseline.restless).length === 0);
  while (looks.length < LOOKS) {
    const look = await lookAt(check);
    if ('problem' in look) return look;
    looks.push({ ...look, at: new Date().toISOString() });
    if (looks.length === 1 && looks.every(isAsBefore)) break;
  }
  return looks;
}

async function lastEvidenceOf(tx: Tx, { id, attestationId }: MonitorRow) {
  const [latest] = await tx
    .select({ id: findings.attestationId })
    .from(findings)
    .where(and(eq(findings.monitorId, id), isNotNull(findings.attestationId)))
    .orderBy(desc(findings.foundAt))
    .limit(1);
  return latest?.id ?? attestationId;
}

/** Makes this look the baseline, together with the finding that it gave, if any. */
async function advance(
  check: Check,
  seen: Seen,
  restless: Baseline['restless'],
  found?: Pick<NewFinding, 'kind' | 'passages'>,
): Promise<Outcome> {
  const { services, monitor } = check;
  const { baseline: earlier, pictureId: beforeId } = monitor;
  const url = monitor.url ?? '';
  const pictureId = seen.picture
    ? (await storeAttachment(services, monitor, seen.picture, 'image/jpeg')).id
    : null;
  // A page that is gone keeps its last text, for the day that it comes back.
  const { at, blocks, failedRequests } = isGone(seen) && earlier ? earlier : seen;
  await whileOwned(check, async (tx, now) => {
    await keepAttachments(tx, pictureId ? [pictureId] : []);
    await changeMonitor(tx, now, {
      pictureId,
      baseline: { at, blocks, failedRequests, restless, isGone: isGone(seen) },
    });
    if (found) {
      const beforeAt = earlier && !earlier.isGone ? new Date(earlier.at) : null;
      const earlierEvidenceId = await lastEvidenceOf(tx, now);
      return addFinding(check, tx, now, {
        ...found,
        url,
        title: seen.title,
        beforeId,
        beforeAt,
        afterId: pictureId,
        earlierEvidenceId,
      });
    }
    if (
      beforeId &&
      !(await tx.$count(findings, and(eq(findings.monitorId, now.id), eq(findings.afterId, beforeId))))
    )
      await releaseAttachments(tx, [beforeId], 0);
  });
  return { set: { misses: 0 } };
}

async function compare(check: Check): Promise<Outcome> {
  const { baseline, selector, misses, attestationId } = check.monitor;
  const looks = await observe(check);
  if ('problem' in looks) return looks;
  const seen = only(looks.slice(-1));
  if (looks.length === 1) return { set: { misses: 0 } };

  const partMissing = fill(TEXTS.partMissing, { selector });
  if (looks.some(({ state }) => state !== seen.state))
    return { problem: looks.some(({ state }) => state === 'partMissing') ? partMissing : TEXTS.unsteady };
  if (seen.state === 'partMissing' && (!baseline || misses + 1 < REPEATED))
    return { problem: partMissing, set: { misses: misses + 1 } };
  const known = baseline?.restless ?? [];
  if (isGone(seen)) {
    if (!baseline && !attestationId) return { problem: TEXTS.neverThere };
    return advance(check, seen, known, {
      kind: 'takeDown',
      passages: (baseline?.blocks ?? []).map(({ text }) => ({ before: text, after: '' })),
    });
  }

  const restless = [
    ...new Map([...known, ...restlessPlaces(looks)].map((one) => [one.place, one])).values(),
  ].slice(-MOST_RESTLESS);
  if (!baseline) return advance(check, seen, restless);
  const passages = changesBetween(baseline, looks, restless);
  if (baseline.isGone) return advance(check, seen, restless, { kind: 'comeback', passages });
  if (passages.length === 0) return { set: { misses: 0, baseline: { ...baseline, restless } } };
  if (
    seen.failedRequests > baseline.failedRequests &&
    passages.some(({ before }) => before) &&
    misses + 1 < REPEATED
  )
    return { problem: TEXTS.halfLoaded, set: { misses: misses + 1 } };
  const isLoss = passages.every(({ after }) => !after) || 2 * lengthOf(seen) < lengthOf(baseline);
  if (isLoss && misses === 0) return { problem: TEXTS.loss, set: { misses: 1 } };
  return advance(check, seen, restless, { kind: 'change', passages });
}

export async function watchPage(check: Check): Promise<Outcome> {
  const outcome = await compare(check);
  await whileOwned(check, async (tx, now) => {
    const isShown = !outcome.problem && now.baseline?.isGone === false;
    if (isShown && now.autoPreserve && !(await lastEvidenceOf(tx, now)))
      await preserveBaseline(check, tx, now);
  });
  return outcome;
}
