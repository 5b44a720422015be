import { randomBytes } from 'node:crypto';

export const MIB = 1024 * 1024;

/** A file of this many MiB that costs the benchmark only one. Nothing on its path compresses or deduplicates. */
export const chunksOf = (mebibytes: number) => new Array<Uint8Array>(mebibytes).fill(randomBytes(MIB));

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const timesAgainst = (value: number, base: number, unit: string) =>
  `${(value / base).toFixed(2)} times (${value.toFixed(1)} against ${base.toFixed(1)} ${unit})`;

/** A missed target fails the run. */
export function report(figure: string, value: string, target: string, isMet: boolean) {
  console.log(`${figure}: ${value} (target ${target}: ${isMet ? 'met' : 'MISSED'})`);
  if (!isMet) process.exitCode = 1;
}
