import { LineBreaker } from 'linebreak';
import { directionsOf, mirrored, type Directions } from './direction';
import type { BaseFace, Face } from './fonts';
import { lettersOf, type Letter } from './letters';
import type { ShapedText } from './shaping';

export type Align = 'left' | 'center' | 'right';

export interface TextStyle {
  face: BaseFace;
  size: number;
  width: number;
  indent?: number;
}

/** Neighbouring letters of one face and one direction. */
interface Run {
  start: number;
  text: string;
  face: Face;
  width: number;
  shaped?: ShapedText;
}

interface SetLine {
  /** From left to right. */
  runs: Run[];
  indent: number;
  ascent: number;
  height: number;
}

const LINK = /https?:\/\/[!-~]+/g;
/** Kept clear between the tallest stack of letters and the next line, as a share of the font's size. */
const CLEARANCE = 0.08;
/** No script reaches further from the baseline. A heap of accents would otherwise take a page. */
const MAX_GLYPH_EXTENT = 2;

const widthOf = (runs: Run[]) => runs.reduce((sum, { width }) => sum + width, 0);

/** A text broken into lines. PDFKit's own wrapping knows one font and one direction. */
export class Paragraph {
  readonly lines: SetLine[];
  readonly isSpeltOut: boolean;
  private readonly letters: Letter[];
  private readonly directions: Directions;
  private readonly letterWidths = new Map<string | undefined, number>();

  constructor(
    private readonly doc: PDFKit.PDFDocument,
    text: string,
    private readonly setting: TextStyle,
  ) {
    const { letters, isSpeltOut } = lettersOf(text, setting.face);
    this.letters = letters;
    this.isSpeltOut = isSpeltOut;
    this.directions = directionsOf(letters);
    const starts = letters.length > 0 ? this.lineStarts() : [];
    this.lines = starts.map((start, index) => this.setLine(start, starts[index + 1] ?? letters.length));
  }

  get height() {
    return this.lines.reduce((sum, { height }) => sum + height, 0);
  }

  /** One of its lines, in the document's current colour. */
  draw({ runs, indent, ascent }: SetLine, left: number, top: number, align: Align) {
    const { doc } = this;
    const { size, width } = this.setting;
    // A name alone lines up with the values above and below it.
    const isFromRight = this.directions.isRightToLeft && this.lines.length > 1;
    const room = width - indent - widthOf(runs);
    let x =
      left +
      (isFromRight ? 0 : indent) +
      { left: isFromRight ? room : 0, center: room / 2, right: room }[align];
    for (const run of runs) {
      if (run.shaped) run.face.shaper?.draw(doc, run.shaped, size, x, top + ascent);
      else this.using(run.face).text(run.text, x, top + ascent, { lineBreak: false, baseline: 'alphabetic' });
      x += run.width;
    }
  }

  private using({ source }: Face) {
    return this.doc.font(source).fontSize(this.setting.size);
  }

  /** In the order of the text. */
  private runsOf(start: number, end: number): Run[] {
    const { levels } = this.directions;
    const isBackwards = (index: number) => (levels[index] ?? 0) % 2 === 1;
    const parts: Omit<Run, 'width'>[] = [];
    for (const [offset, { text, face }] of this.letters.slice(start, end).entries()) {
      const [index, last] = [start + offset, parts.at(-1)];
      // Only a shaper can write from the right, so any other letter there is placed by itself.
      const isAlone = isBackwards(index) && !face.shaper;
      if (last?.face === face && levels[last.start] === levels[index] && !isAlone) last.text += text;
      else parts.push({ start: index, face, text: isAlone ? mirrored(text) : text });
    }
    return parts.map((part) => {
      const shaped = part.face.shaper?.shape(part.text, isBackwards(part.start));
      const width = shaped
        ? shaped.width * this.setting.size
        : this.using(part.face).widthOfString(part.text);
      return { ...part, shaped, width };
    });
  }

  private measure(start: number, end: number) {
    return widthOf(this.runsOf(start, end));
  }

  private widthAlone(index: number) {
    const key = this.letters[index]?.text;
    const width = this.letterWidths.get(key) ?? this.measure(index, index + 1);
    this.letterWidths.set(key, width);
    return width;
  }

  private withoutLastSpaces(start: number, end: number) {
    while (end > start && this.letters[end - 1]?.text === ' ') end--;
    return end;
  }

  /** Where a line may end, by the Unicode Line Breaking Algorithm. A link counts as one word. */
  private *wordEnds() {
    const text = this.letters.map((letter) => letter.text).join('');
    const breaker = new LineBreaker(text.replace(LINK, (link) => 'a'.repeat(link.length)));
    const breaks = new Set([...breaker].map(({ position }) => position));
    let position = 0;
    for (const [index, letter] of this.letters.entries()) {
      position += letter.text.length;
      if (breaks.has(position)) yield index + 1;
    }
  }

  /** Where to cut a word that is longer than a line. A hyphen there would pass for one that the cut had added. */
  private cutOf(start: number, end: number, room: number) {
    let cut = start;
    for (let used = 0; cut < end && (used += this.widthAlone(cut)) <= room;) cut++;
    while (cut > start && this.measure(start, cut) > room) cut--;
    let clean = cut;
    while (clean > start && clean < end && this.letters[clean - 1]?.text === '-') clean--;
    return clean > start ? clean : cut;
  }

  private lineStarts() {
    const { width, indent = 0 } = this.setting;
    const starts = [0];
    let [start, room] = [0, width - indent];
    const breakAt = (index: number) => {
      starts.push(index);
      [start, room] = [index, width];
    };
    for (const wordEnd of this.wordEnds()) {
      const end = this.withoutLastSpaces(start, wordEnd);
      // More letters than the line has points cannot fit, so a long link need not be measured whole.
      const needed = end - start > width ? Infinity : this.measure(start, end);
      if (needed > room && needed <= width && start > 0) breakAt(start);
      else if (needed > room) {
        for (let cut; (cut = this.cutOf(start, end, room)) < end;)
          breakAt(start === starts.at(-1) ? Math.max(cut, start + 1) : cut);
      }
      room -= this.measure(start, wordEnd);
      start = wordEnd;
    }
    return starts;
  }

  private setLine(start: number, wordEnd: number): SetLine {
    const { face, size, indent = 0 } = this.setting;
    const end = this.withoutLastSpaces(start, wordEnd);
    const runs = this.runsOf(start, end);
    const order = this.directions.orderOf?.(start, end);
    if (order) runs.sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start));
    const reach = (side: 'ascent' | 'descent') =>
      size *
      Math.max(
        face[side],
        ...runs.map(({ shaped }) => Math.min(MAX_GLYPH_EXTENT, shaped?.[side] ?? 0) + CLEARANCE),
      );
    const ascent = reach('ascent');
    return { runs, indent: start === 0 ? indent : 0, ascent, height: ascent + reach('descent') };
  }
}
