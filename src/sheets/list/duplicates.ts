import { fill, type Text } from '#rules/text';
import { MAX_LABELS, MAX_LENGTHS } from '../limits';
import type { LinkRow } from '../types';
import { cut } from './fit';
import { TEXTS } from './texts';

const addNote = (row: LinkRow, note: Text) => (row.notes = [...(row.notes ?? []), note]);

/** Rows with one link get each other's labels, so that none is lost whichever of them is captured. */
function shareLabels(rows: LinkRow[]) {
  const all = [...new Set(rows.flatMap(({ labels }) => labels))];
  const rest = all.slice(MAX_LABELS);
  const note = fill(TEXTS.labelsLeftOut, { limit: MAX_LABELS, count: rest.length, label: rest[0] ?? '' });
  for (const row of rows) {
    row.labels = [...new Set([...row.labels, ...all.slice(0, MAX_LABELS)])].slice(0, MAX_LABELS);
    row.label = row.labels[0] ?? '';
    if (rest.length > 0) addNote(row, note);
  }
}

function shareCases(rows: LinkRow[]) {
  const all = new Map(rows.flatMap(({ cases = [] }) => cases).map((one) => [JSON.stringify(one), one]));
  if (all.size > 0) for (const row of rows) row.cases = [...all.values()];
}

/** Evidence has one name, so any further names go into the remark. */
function carryTexts(primary: LinkRow, duplicates: LinkRow[]) {
  primary.name ||= duplicates.find(({ name }) => name)?.name ?? '';
  const others = duplicates.flatMap(({ name, remark }) => [name === primary.name ? '' : name, remark]);
  const remark = [...new Set([primary.remark, ...others])].filter(Boolean).join('\n');
  primary.remark = cut(remark, MAX_LENGTHS.remark);
  if (primary.remark !== remark) addNote(primary, fill(TEXTS.remarkCut, { limit: MAX_LENGTHS.remark }));
}

/** Of the rows with one link, one is kept and gets what the others say. The others point to it. */
export function mergeDuplicates(rows: LinkRow[]): void {
  const byUrl = new Map<string, LinkRow[]>();
  for (const row of rows) {
    if (!byUrl.get(row.url)?.push(row)) byUrl.set(row.url, [row]);
  }
  for (const same of byUrl.values()) {
    const primary = same.find(({ hasUnclearEnd }) => !hasUnclearEnd) ?? same[0];
    if (!primary || same.length === 1) continue;
    const duplicates = same.filter((row) => row !== primary);
    for (const row of duplicates)
      row.duplicateOf = { row: primary.row, ...(primary.sheet !== undefined && { sheet: primary.sheet }) };
    shareLabels(same);
    shareCases(same);
    carryTexts(primary, duplicates);
  }
}
