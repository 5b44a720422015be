import { describe, expect, test } from 'vitest';
import {
  dissolve,
  moveInto,
  place,
  step,
  stepGroup,
  toExhibits,
} from '../../src/web/features/bundles/arrangement';
import { between, growBy, moveBy } from '../../src/web/features/bundles/pages/area';
import { readRange, writeRange } from '../../src/web/features/bundles/pages/page-range';

/** In "a bG cG", the exhibits b and c are the group G. Each proves its own letter, or its group's. */
const rowsOf = (text) =>
  text.split(' ').map(([id, group]) => ({ attestationId: id, name: id, group, proves: group ?? id }));
const textOf = (rows) => rows.map(({ name, group = '' }) => name + group).join(' ');

describe('arranging exhibits', () => {
  test('an exhibit steps through a group, and comes out with its own purpose', () => {
    let rows = rowsOf('a bG cG d');
    const seen = Array.from({ length: 6 }, () => {
      rows = step(rows, 'a', 1);
      return `${textOf(rows)}: ${rows.find(({ name }) => name === 'a').proves}`;
    });
    expect(seen).toEqual([
      'aG bG cG d: G',
      'bG aG cG d: G',
      'bG cG aG d: G',
      'bG cG a d: a',
      'bG cG d a: a',
      'bG cG d a: a',
    ]);
  });

  test('a group steps over a whole group, and its only exhibit takes it along', () => {
    expect(textOf(stepGroup(rowsOf('aG bG cH dH e'), 'G', 1))).toBe('cH dH aG bG e');
    expect(textOf(stepGroup(rowsOf('e aG bG cH dH'), 'H', -1))).toBe('e cH dH aG bG');
    expect(textOf(step(rowsOf('a bG'), 'b', -1))).toBe('bG a');
  });

  test('no move splits a group, gives it two purposes, or loses an exhibit', () => {
    const start = rowsOf('a bG cG dG eH fH g');
    const moves = start.flatMap(({ name: id }) => [
      ...[-1, 1].map((direction) => step(start, id, direction)),
      ...['G', 'H', 'N'].map((group) => moveInto(start, [id, 'c'], group)),
      ...[...start.keys(), start.length].map((index) => place(start, [id], { index })),
    ]);
    for (const rows of moves) {
      expect(rows.map(({ name }) => name).sort()).toEqual([...'abcdefg']);
      for (const group of ['G', 'H', 'N']) {
        const runs = rows.filter((row, index) => row.group === group && rows[index - 1]?.group !== group);
        const purposes = new Set(rows.filter((row) => row.group === group).map(({ proves }) => proves));
        expect(Math.max(runs.length, purposes.size), textOf(rows)).toBeLessThan(2);
      }
    }
  });

  test('a dissolved group gives back what each proved, and the editor keeps its own notes', () => {
    const grouped = moveInto(rowsOf('a b c'), ['a', 'c'], 'G');
    expect(textOf(grouped)).toBe('aG cG b');
    expect(toExhibits(dissolve(grouped, 'G'))).toEqual(rowsOf('a c b'));
  });
});

describe('a typed range of pages', () => {
  test.each(['1-3，7', '１－３、７', '第1至3页 第7页', '7, 1 ~ 3, 2,', '1—3；7'])('%s', (typed) => {
    expect(readRange(typed, 7)).toEqual({ numbers: [1, 2, 3, 7] });
  });

  test.each(['0', '8', '3-1', '1-', '2.5', 'abc', '1-99999999999'])('%s is named as wrong', (piece) => {
    expect(readRange(`1, ${piece}`, 7)).toEqual({ wrong: piece });
  });

  test('is written back in short', () => expect(writeRange([1, 2, 3, 7, 9, 10])).toBe('1-3, 7, 9-10'));
});

test('a mark stays on its page, whichever way it is drawn', () => {
  const area = between({ x: 1.4, y: 0.5 }, { x: 0.6, y: -1 });
  expect(area).toEqual({ x: 0.6, y: 0, width: 0.4, height: 0.5 });
  expect(moveBy(area, { x: 0.3, y: 0.9 })).toEqual({ ...area, y: 0.5 });
  expect(growBy(area, { x: 0.3, y: 0.9 })).toEqual({ ...area, height: 1 });
  expect(between({ x: 0.2, y: 0.2 }, { x: 0.201, y: 0.4 })).toBeUndefined();
});
