import type { parseDocument } from 'htmlparser2';
import { COPY } from '../limits';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: unknown }>;
export type Piece =
  | { kind: 'heading' | 'paragraph'; text: string }
  | { kind: 'table'; rows: string[][] }
  | { kind: 'picture'; source: string };

const UNSEEN = new Set(['script', 'style', 'template', 'svg', 'xml']);
const HEADING = /^(h[1-6]|title)$/;
/** Any other tag, such as Outlook's own, stays within its line. */
const BLOCK =
  /^(p|div|h[1-6r]|title|[uod]l|li|d[td]|table|t[rdh]|caption|pre|blockquote|section|article|header|footer|nav|main|aside|address|center|form|figure|figcaption|details|summary|option)$/;

const isElement = (node: Node): node is Element => 'attribs' in node;

const findAll = (parent: Element, name: RegExp): Element[] =>
  parent.children
    .filter(isElement)
    .flatMap((child) => (name.test(child.name) ? [child] : findAll(child, name)));

/** A merged cell's text stands once, and the other places that it covers stay empty. */
function tableOf(table: Element): Piece[] {
  const lines = findAll(table, /^tr$/).slice(0, COPY.rows + 1);
  const rows = lines.map((): string[] => []);
  const pictures: Piece[] = [];
  for (const [at, line] of lines.entries()) {
    let column = 0;
    for (const { children, attribs } of findAll(line, /^t[dh]$/)) {
      while (rows[at]?.[column] !== undefined) column++;
      const pieces = piecesOf(children);
      pictures.push(...pieces.filter(({ kind }) => kind === 'picture'));
      const text = pieces.flatMap((piece) => ('text' in piece ? piece.text : [])).join('\n');
      const width = Math.min(Math.max(1, Number(attribs.colspan) || 1), COPY.columns);
      for (const row of rows.slice(at, at + Math.max(1, Number(attribs.rowspan) || 1)))
        for (let step = 0; step < width; step++)
          row[column + step] = row === rows[at] && step === 0 ? text : '';
    }
  }
  const filled = rows.filter((row) => row.some(Boolean));
  const captions = findAll(table, /^caption$/).flatMap(({ children }) => piecesOf(children));
  return [...captions, ...(filled.length > 0 ? [{ kind: 'table' as const, rows: filled }] : []), ...pictures];
}

/** Pages and e-mails also use tables for layout, with one column or one inside another. */
const holdsData = (table: Element) =>
  findAll(table, /^table$/).length === 0 &&
  findAll(table, /^tr$/).some((row) => findAll(row, /^t[dh]$/).length > 1);

function markerOf(item: Element): string {
  const list = item.parent;
  if (!list || !isElement(list) || list.name !== 'ol') return '• ';
  const before = list.children.filter(isElement).indexOf(item);
  return `${Number(item.attribs.value) || (Number(list.attribs.start) || 1) + before}. `;
}

/** The text, tables and pictures under some nodes, in reading order. */
export function piecesOf(nodes: Node[]): Piece[] {
  const pieces: Piece[] = [];
  let [text, marker] = ['', ''];

  function endBlock(kind: 'heading' | 'paragraph' = 'paragraph') {
    if (text.trim()) {
      pieces.push({ kind, text: marker + text.trim() });
      marker = '';
    }
    text = '';
  }

  function visit(node: Node, keepsSpaces: boolean) {
    if (node.nodeType === 3) text += keepsSpaces ? node.data : node.data.replace(/[ \r\n]+/g, ' ');
    if (!isElement(node) || UNSEEN.has(node.name)) return;
    const { name, attribs, children } = node;
    if (name === 'br') text += '\n';
    if (name === 'input' && attribs.type === 'checkbox') text += 'checked' in attribs ? '☑' : '☐';
    if (name === 'img' || BLOCK.test(name)) endBlock();
    if (name === 'img' && attribs.src) pieces.push({ kind: 'picture', source: attribs.src });
    if (name === 'li') marker = markerOf(node);
    if (name === 'table' && holdsData(node)) pieces.push(...tableOf(node));
    else for (const child of children) visit(child, keepsSpaces || name === 'pre');
    if (BLOCK.test(name)) endBlock(HEADING.test(name) ? 'heading' : 'paragraph');
    if (name === 'li') marker = '';
  }

  for (const node of nodes) visit(node, false);
  endBlock();
  return pieces;
}
