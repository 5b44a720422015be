// What honest slips and cuts look like to the search for codes, on a timeline instead of a real video.
import { expect, test } from 'vitest';
import { observationsOf } from '../../../src/server/modules/guided/observations';
import { findCodes } from '../../../src/server/modules/guided/search';

const START = Date.parse('2027-01-04T02:00:00Z');
let counter = 0;

/** The page shows codes from this second of the platform's clock, each a little after its issue. */
const showing = (phase, from, count = 4, delay = 0.2) =>
  Array.from({ length: count }, (_, at) => ({
    code: `YZ${String(counter++).padStart(16, '0')}`,
    phase,
    issuedAt: new Date(START + (from + at * 1.5) * 1000),
    shown: [from + at * 1.5 + delay, from + (at + 1) * 1.5 + delay],
  }));

/** A phone shows its last picture of the page while it switches back to it. */
const stale = (codes, from) => ({ ...codes.at(-1), shown: [from, from + 1.2] });

/** The video holds these stretches of the platform's clock. */
async function check(issued, stretches, alsoShown = []) {
  const seconds = stretches.reduce((sum, [from, to]) => sum + to - from, 0);
  function clockAt(second) {
    for (const [from, to] of stretches) {
      if (second <= to - from) return from + second;
      second -= to - from;
    }
  }
  let frames = 0;
  async function codesAt(second) {
    frames++;
    const now = clockAt(second);
    return [...issued, ...alsoShown]
      .filter(({ shown: [from, to] }) => from <= now && now < to)
      .map(({ code }) => code);
  }
  const found = await findCodes({ seconds, codesAt }, issued);
  const { verdict, observations } = observationsOf(
    { scene: 'other', ticked: [], uploadDigests: [] },
    { at: new Date(START + 7200_000).toISOString(), screenshots: [] },
    issued,
    { seconds, found },
  );
  const faults = observations.filter(({ result }) => ['differs', 'notChecked'].includes(result));
  return { summary: [verdict, ...faults.map(({ code }) => code)].join(' '), faults, frames };
}

const [opening, closing] = [showing('opening', 10), showing('closing', 100)];
const usual = [...opening, ...closing];
const early = showing('opening', -300, 30);

test.each([
  ['the usual one', usual, [[5, 110]]],
  ['codes shown minutes before the recorder started', [...early, ...usual], [[5, 110]]],
  ['an old picture of the page at its start', [...early, ...usual], [[0, 110]], [stale(early, 2)]],
  ['an old picture of the page at its end', usual, [[5, 125]], [stale(closing, 120)]],
  ['a recorder started during the last opening code', usual, [[15.7, 110]]],
  ['a recorder stopped during the first closing code', usual, [[5, 101.3]]],
  ['a code shown for long', [...showing('opening', 0, 30), ...closing], [[20, 110]]],
  ['a closing code asked for twice', [...opening, ...showing('closing', 50), ...closing], [[5, 110]]],
  ['a closing code asked for again afterwards', [...usual, ...showing('closing', 200)], [[5, 110]]],
  ['the wrong button at the start', [...showing('closing', 2), ...usual], [[0, 110]]],
  ['the wrong button at the end', [...usual, ...showing('opening', 108)], [[5, 118]]],
  ['a slow network at one end', [...opening, ...showing('closing', 100, 4, 1.4)], [[5, 110]]],
  ["another recording's tab in passing", usual, [[0, 110]], [stale(showing('opening', 0), 2)]],
])('agrees with %s', async (_what, issued, stretches, alsoShown) => {
  expect((await check(issued, stretches, alsoShown)).summary).toBe('agrees');
});

const WITH_CUT = [
  [5, 40],
  [43, 110],
];

test.each([
  ['three seconds cut out', usual, WITH_CUT, 'differs lengthDiffers'],
  ['a stretch put in', usual, [WITH_CUT[0], [30, 110]], 'differs lengthDiffers'],
  [
    'a cut, and both codes shown again after it',
    [...opening, ...showing('opening', 94), ...closing],
    WITH_CUT,
    'differs lengthDiffers',
  ],
  ['no start', usual, [[20, 110]], 'differs noOpening'],
  ['no end', usual, [[5, 90]], 'differs noClosing'],
  [
    "only an earlier attempt's closing code",
    [...showing('closing', 2), ...opening],
    [[0, 90]],
    'differs noClosing',
  ],
  [
    'both codes only at the end',
    [...showing('opening', 94), ...closing],
    [[5, 110]],
    'notChecked mostlyOutside',
  ],
])('does not pass %s', async (_what, issued, stretches, summary) => {
  expect((await check(issued, stretches)).summary).toBe(summary);
});

test('reads few frames of a long recording, and says how far it looked', async () => {
  const issued = [...opening, ...showing('closing', 3600)];
  const whole = await check(issued, [[5, 3610]]);
  expect(whole.summary).toBe('agrees');
  expect(whole.frames).toBeLessThan(60);
  expect((await check(issued, [[5, 3000]])).faults[0].en).toContain('the last 5 minutes');
});
