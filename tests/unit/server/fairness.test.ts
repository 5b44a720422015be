import { expect, test } from 'vitest';
import { Fairness, mayTakeSpareSlot } from '../../../src/server/modules/captures/fairness';

const head = (accountId, batchId = null) => ({ accountId, batchId });
const nameOf = ({ accountId, batchId }) => batchId ?? accountId;

function turns(count, heads, running = []) {
  const fairness = new Fairness();
  return Array.from({ length: count }, () => nameOf(fairness.choose(heads, running)));
}

test('with one slot, accounts take turns however many batches each has', () => {
  expect(turns(6, [head('a', 'a1'), head('a', 'a2'), head('b', 'b1')])).toEqual([
    'a1',
    'b1',
    'a2',
    'b1',
    'a1',
    'b1',
  ]);
});

test("an account's single captures pass its batch, but not another account's", () => {
  expect(turns(4, [head('a', 'a1'), head('a'), head('b', 'b1')])).toEqual(['a', 'b1', 'a', 'b1']);
});

test('the account with the fewest running goes first', () => {
  expect(turns(2, [head('a'), head('b', 'b1')], [head('a')])).toEqual(['b1', 'b1']);
});

test('the spare slot is for a first single capture only', () => {
  const running = [head('a', 'a1'), head('b')];
  const heads = [head('a'), head('b'), head('c'), head('c', 'c1')];
  expect(heads.filter((one) => mayTakeSpareSlot(one, running)).map(nameOf)).toEqual(['a', 'c']);
});
