// Work on many records goes in steps: transactions so short that no other request notices them.
// A record's texts are written, indexed and sent to webhooks, so a step takes fewer records with long texts.
import { sql } from 'drizzle-orm';
import { attestations } from '../tables';

/** A row's load is what writing it costs, counted in characters of text. This much is for the row itself. */
const ROW_LOAD = 200;
export const STEP_LOAD = 10_000;
export const STEP_ROWS = STEP_LOAD / ROW_LOAD;

export const loadOfTexts = (...texts: string[]) => ROW_LOAD + texts.join('').length;

const { name, source, remark } = attestations;
export const loadOfRow = sql<number>`${ROW_LOAD}::int + length(concat(${name}, ${source}, ${remark}))`;

export function* inSteps<Item>(items: Item[], loadOf: (item: Item) => number): Generator<Item[], void> {
  let [step, load]: [Item[], number] = [[], 0];
  for (const item of items) {
    step.push(item);
    load += loadOf(item);
    if (load < STEP_LOAD) continue;
    yield step;
    [step, load] = [[], 0];
  }
  if (step.length > 0) yield step;
}

/** For a loop whose query no longer finds the rows that are done. Select `STEP_ROWS` rows, with `loadOfRow` as `load`. */
export const firstStep = <Row extends { load: number }>(rows: Row[]): Row[] =>
  inSteps(rows, ({ load }) => load).next().value ?? [];
