import { isDeepStrictEqual } from 'node:util';
import type { Inspection } from '#capture';
import type { Snapshot } from '#matching';
import { withScratchFolder } from '../../../scratch';
import { waitForHost } from '../../pacing';
import { rulesOf } from '../monitors/settings';
import type { Check } from '../run';
import type { Baseline, Rules } from '../tables';

export function withoutIgnored(blocks: Snapshot['blocks'], ...rules: Rules[]) {
  const ignored = rules.flatMap(({ ignoreTexts }) => ignoreTexts).map((words) => words.trim().toLowerCase());
  return blocks.filter(({ text }) => !ignored.some((words) => text.toLowerCase().includes(words)));
}

export const hasEditedRules = ({ monitor }: Check, { rules }: Baseline) =>
  rules !== undefined && !isDeepStrictEqual(rules, rulesOf(monitor));

/** How the baseline was read. Only a page that is read in the same way can be compared with it. */
export const readingOf = ({ monitor }: Check, { rules, version }: Baseline) => ({
  ...(rules ?? rulesOf(monitor)),
  isVersion1: !version,
});

/** Undefined if the baseline was read as the monitor reads now. */
export const formerReading = (check: Check, baseline?: Baseline) =>
  baseline && (!baseline.version || hasEditedRules(check, baseline)) ? readingOf(check, baseline) : undefined;

/** Renders the monitor's page once, without the lines that its rules leave out. */
export async function lookAt(check: Check, baseline?: Baseline): Promise<Inspection> {
  const { services, monitor, signal } = check;
  const [url, rules, former] = [monitor.url ?? '', rulesOf(monitor), formerReading(check, baseline)];
  await waitForHost(services.db, new URL(url).host, services.config.monitoring.gapMs, signal);
  const look = await withScratchFolder(services, (workDir) =>
    services.capturer.inspect({ ...rules, url, former, device: baseline?.device, workDir, signal }),
  );
  return 'problem' in look ? look : { ...look, blocks: withoutIgnored(look.blocks, rules) };
}
