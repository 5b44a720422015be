import { isDeepStrictEqual } from 'node:util';
import type { Look } from '#capture';
import type { Snapshot } from '#matching';
import { withScratchFolder } from '../../../scratch';
import { takeTurn } from '../crawl/turns';
import { rulesOf } from '../monitors/settings';
import type { Baseline, Rules } from '../tables';
import type { Check } from './run';

export function withoutIgnored(blocks: Snapshot['blocks'], ...rules: Rules[]) {
  const ignored = rules.flatMap(({ ignoreTexts }) => ignoreTexts).map((words) => words.trim().toLowerCase());
  return blocks.filter(({ text }) => !ignored.some((words) => text.toLowerCase().includes(words)));
}

/** The rules under which the baseline was read, if they have been edited since. */
export const formerRules = ({ monitor }: Check, baseline?: Baseline) =>
  isDeepStrictEqual(baseline?.rules, rulesOf(monitor)) ? undefined : baseline?.rules;

/** Renders the monitor's page once, without the lines that its rules leave out. */
export async function lookAt(check: Check, baseline?: Baseline): Promise<Look> {
  const { services, monitor, signal } = check;
  const [url, rules, former] = [monitor.url ?? '', rulesOf(monitor), formerRules(check, baseline)];
  await takeTurn(services, new URL(url).host, 0, signal);
  const look = await withScratchFolder(services, (workDir) =>
    services.capturer.look({ ...rules, url, former, device: baseline?.device, workDir, signal }),
  );
  return 'problem' in look ? look : { ...look, blocks: withoutIgnored(look.blocks, rules) };
}
