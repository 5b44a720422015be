import type { PDFPageProxy } from 'pdfjs-dist';

interface Annotation {
  subtype?: string;
  fieldType?: string;
  fieldValue?: unknown;
  contentsObj?: { str: string };
}

/** Chinese has no spaces: a gap or a line end within it comes from the layout. */
const GAP_IN_CHINESE = /(?<=[\p{sc=Han}，、（《“])\s+(?=[\p{sc=Han}，、。；：）》”])/gu;
const BREAK_BESIDE_NUMBER = /(?<=\p{sc=Han})\n(?=\d+\p{sc=Han})|(?<=\p{sc=Han}\d+)\n(?=\p{sc=Han})/gu;

/** Browsers print some characters as the radicals that look the same. Unicode's own mapping lacks these. */
const RADICALS = '⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾';
const CHARACTERS = '民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户';

const characterFor = (radical: string) => CHARACTERS[RADICALS.indexOf(radical)] ?? radical.normalize('NFKC');

/** What was typed into a form's field or a comment. */
function typedIn({ subtype, fieldType, fieldValue, contentsObj }: Annotation): string {
  if (fieldType === 'Tx' && typeof fieldValue === 'string') return fieldValue;
  return subtype === 'Link' || subtype === 'Popup' ? '' : (contentsObj?.str ?? '');
}

/** A page's words, joined so that a search finds them. */
export async function pageText(page: PDFPageProxy): Promise<string> {
  const { items } = await page.getTextContent();
  const printed = items
    .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
    .join('')
    .replace(/[\u2e80-\u2fdf]/g, characterFor)
    .replace(GAP_IN_CHINESE, '')
    .replace(BREAK_BESIDE_NUMBER, '');
  const typed = ((await page.getAnnotations()) as Annotation[]).map(typedIn);
  return [printed, ...typed].filter(Boolean).join('\n').trim();
}
