const PIECE = /^(\d+)(?:-(\d+))?$/;

/** The page numbers in a text such as "1-3，7", or the first piece of it that names none of `total` pages. */
export function readRange(typed: string, total: number): { numbers: number[] } | { wrong: string } {
  const pieces = typed
    .normalize('NFKC')
    .replace(/[第页]/g, ' ')
    .replace(/\s*[-‐–—−~〜至到]+\s*/g, '-')
    .split(/[\s,、;。]+/)
    .filter(Boolean);
  const numbers = new Set<number>();
  for (const piece of pieces) {
    const [, from, to = from] = PIECE.exec(piece) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && first <= last && last <= total)) return { wrong: piece };
    for (let number = first; number <= last; number++) numbers.add(number);
  }
  return { numbers: [...numbers].sort((a, b) => a - b) };
}

/** For numbers in ascending order. */
export function writeRange(numbers: number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}
