import type { Look } from '#capture';
import { withScratchFolder } from '../../../scratch';
import { takeTurn } from '../crawl/turns';
import type { Check } from './run';

/** Renders the monitor's page once, without the lines that its rules leave out. */
export async function lookAt({ services, monitor, signal }: Check): Promise<Look> {
  const { selector, ignoreSelectors, ignoreTexts } = monitor;
  const url = monitor.url ?? '';
  await takeTurn(services, new URL(url).host, 0, signal);
  const look = await withScratchFolder(services, (workDir) =>
    services.capturer.look({ url, selector, ignoreSelectors, workDir, signal }),
  );
  if ('problem' in look) return look;
  const ignored = ignoreTexts.map((words) => words.trim().toLowerCase());
  return {
    ...look,
    blocks: look.blocks.filter(({ text }) => !ignored.some((words) => text.toLowerCase().includes(words))),
  };
}
