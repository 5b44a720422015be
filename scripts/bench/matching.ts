// Recall and false alarms of the monitors' matching, on text and pictures from Debian packages.
import { existsSync } from 'node:fs';
import { COPY_SHARE, SAME_PICTURE } from '#matching';
import { articleTrials, HANDBOOK } from './lib/article-set';
import { median, report } from './lib/figures';
import { PHOTO_FOLDERS, pictureTrials } from './lib/picture-set';
import type { Trial } from './lib/seeded';

const [TUNING_SEED, MEASURING_SEED] = [1, 6];
const [RECALL, FALSE_ALARMS] = [0.95, 0.005];
const PACKAGES =
  'debian-handbook mate-backgrounds lomiri-wallpapers-16.04 ukui-wallpapers palapeli-data tuxpaint-data pysiogame';
if (![HANDBOOK, ...PHOTO_FOLDERS].every(existsSync)) {
  console.error(`This benchmark reads Debian packages: apt-get install --no-install-recommends ${PACKAGES}`);
  process.exit(1);
}

const foundAmong = (trials: Trial[], threshold: number) =>
  trials.filter(({ isFound }) => isFound(threshold)).length;

const rateAmong = (trials: Trial[], threshold: number) => foundAmong(trials, threshold) / trials.length;

/** The middle of the thresholds that meet both targets. */
function tune(trials: Trial[], candidates: number[]) {
  const [copies, unrelated] = [trials.filter(({ isCopy }) => isCopy), trials.filter(({ isCopy }) => !isCopy)];
  const kinds = [...new Set(copies.map(({ kind }) => kind))].map((kind) =>
    copies.filter((trial) => trial.kind === kind),
  );
  return median(
    candidates.filter(
      (threshold) =>
        kinds.every((among) => rateAmong(among, threshold) >= RECALL) &&
        rateAmong(unrelated, threshold) < FALSE_ALARMS,
    ),
  );
}

async function measure(
  name: string,
  make: (seed: number) => Trial[] | Promise<Trial[]>,
  shipped: number,
  candidates: number[],
) {
  const chosen = tune(await make(TUNING_SEED), candidates);
  report(
    `${name}: the threshold that seed ${TUNING_SEED} chooses`,
    String(chosen),
    `the product's ${shipped}`,
    chosen === shipped,
  );
  const trials = await make(MEASURING_SEED);
  const tell = (among: Trial[]) => {
    const found = foundAmong(among, chosen);
    return {
      rate: found / among.length,
      text: `${((100 * found) / among.length).toFixed(2)}% (${found} of ${among.length})`,
    };
  };
  for (const kind of new Set(trials.map((trial) => trial.kind))) {
    const among = trials.filter((trial) => trial.kind === kind);
    const { rate, text } = tell(among);
    if (among[0]?.isCopy) report(`  recall, ${kind}`, text, '95% or more', rate >= RECALL);
    else console.log(`  false alarms, ${kind}: ${text}`);
  }
  const { rate, text } = tell(trials.filter(({ isCopy }) => !isCopy));
  report('  false alarms, all', text, 'under 0.5%', rate < FALSE_ALARMS);
}

const hundredths = (first: number, last: number, step: number) =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => (first + index * step) / 100);
await measure('Articles', articleTrials, COPY_SHARE, hundredths(8, 20, 1));
await measure('Pictures', pictureTrials, SAME_PICTURE, hundredths(30, 80, 2));
