// The order and the groups of a bundle's exhibits. A group's exhibits are adjacent, and have the same purpose.
import type { Exhibit } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { isBlank } from '#rules/format';

export interface Row extends Exhibit {
  /** Known only to the editor, and never sent. */
  local?: {
    /** What it proved before it joined a group, so that passing through one loses nothing. */
    ownProves?: string;
    caseIds?: string[];
    selectionId?: string;
    isFlawed?: boolean;
  };
}

/** The gap before the row at `index`, within a group or outside all. */
export interface Slot {
  index: number;
  group?: string;
}

export type Direction = -1 | 1;

export const membersOf = (rows: Row[], group: string) =>
  rows.filter((row) => row.group === group).map(subjectIdOf);

export const groupsOf = (rows: Row[]) => [...new Set(rows.flatMap(({ group }) => group ?? []))];

const endOf = (rows: Row[], group: string) => rows.findLastIndex((row) => row.group === group) + 1;

function regroup(row: Row, group: string | undefined, proves: string): Row {
  if (row.group === group) return row;
  const ownProves = row.group === undefined ? row.proves : row.local?.ownProves;
  return group === undefined
    ? { ...row, group, proves: ownProves ?? row.proves }
    : { ...row, group, proves, local: { ...row.local, ownProves } };
}

/** Moves rows to a slot. One that would split another group gives way to that group's end. */
export function place(rows: Row[], ids: string[], { index, group }: Slot): Row[] {
  const stays = (row: Row) => !ids.includes(subjectIdOf(row));
  const moved = rows.filter((row) => !stays(row));
  const others = rows.filter(stays);
  const wanted = rows.slice(0, index).filter(stays).length;
  const around = others[wanted - 1]?.group;
  const at = around !== undefined && around !== group ? endOf(others, around) : wanted;
  const model = rows.find((row) => row.group === group) ?? moved.find(({ proves }) => !isBlank(proves));
  const placed = moved.map((row) => regroup(row, group, model?.proves ?? ''));
  return [...others.slice(0, at), ...placed, ...others.slice(at)];
}

/** To the end of a group. A new group stands where the first of them was. */
export function moveInto(rows: Row[], ids: string[], group: string): Row[] {
  const index = endOf(rows, group) || rows.findIndex((row) => ids.includes(subjectIdOf(row)));
  return place(rows, ids, { index, group });
}

export function stepGroup(rows: Row[], group: string, direction: Direction): Row[] {
  const first = rows.findIndex((row) => row.group === group);
  const above = rows[first - 1]?.group;
  const before = above === undefined ? Math.max(0, first - 1) : rows.findIndex((row) => row.group === above);
  return place(rows, membersOf(rows, group), {
    index: direction < 0 ? before : endOf(rows, group) + 1,
    group,
  });
}

/** One step up or down. At a group's edge, the step is into the group or out of it. */
export function step(rows: Row[], id: string, direction: Direction): Row[] {
  const index = rows.findIndex((row) => subjectIdOf(row) === id);
  const group = rows[index]?.group;
  const neighbour = rows[index + direction];
  if (neighbour && neighbour.group === group)
    return place(rows, [id], { index: direction < 0 ? index - 1 : index + 2, group });
  if (group === undefined) return neighbour ? place(rows, [id], { index, group: neighbour.group }) : rows;
  // Without its only exhibit, the group and its purpose would be gone.
  return membersOf(rows, group).length === 1
    ? stepGroup(rows, group, direction)
    : place(rows, [id], { index });
}

export const changeGroup = (rows: Row[], group: string, changes: Pick<Partial<Row>, 'group' | 'proves'>) =>
  rows.map((row) => (row.group === group ? { ...row, ...changes } : row));

export const dissolve = (rows: Row[], group: string): Row[] =>
  rows.map((row) =>
    row.group === group ? { ...row, group: undefined, proves: row.local?.ownProves || row.proves } : row,
  );

export const toExhibits = (rows: Row[]): Exhibit[] =>
  rows.map(({ local, source, ...exhibit }) =>
    source && !isBlank(source) ? { ...exhibit, source } : exhibit,
  );
