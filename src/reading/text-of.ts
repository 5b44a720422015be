import type { Block } from './types';

/** What a search can find in a block. */
export function textOf(block: Block): string {
  if (block.kind === 'table') return block.rows.map((row) => row.join('\t')).join('\n');
  return ('text' in block && block.text) || '';
}
