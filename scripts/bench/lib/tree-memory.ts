import { readdirSync, readFileSync } from 'node:fs';

if (process.platform !== 'linux') {
  console.error('This benchmark reads memory from /proc, so it needs Linux.');
  process.exit(2);
}

/** Proportional set size, which counts shared pages once, of a process and all below it. */
export function treeBytes(pid: string, fields = ['Pss']): number {
  try {
    const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8');
    const own = fields.reduce(
      (sum, field) => sum + Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(rollup)?.[1] ?? 0) * 1024,
      0,
    );
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + treeBytes(child, fields), own);
  } catch {
    // It ended while it was being read.
    return 0;
  }
}
