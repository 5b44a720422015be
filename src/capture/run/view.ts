import { callInFrame } from '../browser/frames';
import { pageTextOf, type View } from '../derived/page-text';
import { isFooter, isRecommendation, readShownText } from '../in-page/shown-text';
import { makeDigitMask } from '../in-page/substitute-font';
import type { PageRun } from './run';

/** The page's text as it shows now. The tiles from `firstTile` on are its screenshots. */
export async function readView({ tab, tiles }: PageRun, kind: View['kind'], firstTile = 0): Promise<View> {
  const shown = await callInFrame(tab.mainFrame, readShownText, [isRecommendation, isFooter, makeDigitMask]);
  return { text: pageTextOf(shown), tiles: tiles.slice(firstTile), kind };
}
