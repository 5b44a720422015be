import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { LOCALES } from '#rules/text';
import { BASE_FACES } from './fonts';
import { SPELT_OUT } from './letters';
import { Paragraph, type Align } from './paragraph';

export const COLOR = { ink: '#1a1f2b', muted: '#5b6472', blue: '#14346b', red: '#b3261e', rule: '#d5d9e0' };
export const PAGE = { width: 595.28, height: 841.89, margin: 52, footer: 58 };
export const BODY_WIDTH = PAGE.width - 2 * PAGE.margin;
const LABEL_WIDTH = 104;
const VALUE_WIDTH = BODY_WIDTH - LABEL_WIDTH;
const HEADING_HEIGHT = 21;
const ROW_PADDING = 2;
/** A taller row runs on over the page's end, where moving it whole would leave much of a page empty. */
const TALLEST_WHOLE_ROW = 200;

interface Placing {
  width: number;
  align?: Align;
  indent?: number;
  /** Between its lines. */
  gap?: number;
}

export interface Line {
  text: string;
  style?: keyof typeof STYLES;
}

interface Finish {
  isFramed?: boolean;
  /** Of the footer. */
  style?: Line['style'];
}

const STYLES = {
  plain: { font: 'regular', size: 9.5, color: COLOR.ink },
  note: { font: 'regular', size: 8, color: COLOR.muted },
  small: { font: 'regular', size: 8.5, color: COLOR.ink },
  code: { font: 'code', size: 8.3, color: COLOR.ink },
  warning: { font: 'bold', size: 9, color: COLOR.red },
  heading: { font: 'bold', size: 10.5, color: COLOR.blue },
  title: { font: 'bold', size: 23, color: COLOR.blue },
  subtitle: { font: 'regular', size: 11, color: COLOR.blue },
  name: { font: 'bold', size: 22, color: COLOR.ink },
  section: { font: 'bold', size: 12, color: COLOR.ink },
  body: { font: 'regular', size: 11.5, color: COLOR.ink },
  // For a page that must stay readable at half its size.
  large: { font: 'regular', size: 10.5, color: COLOR.ink },
  largeNote: { font: 'regular', size: 10.5, color: COLOR.muted },
  largeCode: { font: 'code', size: 10.5, color: COLOR.ink },
  largeWarning: { font: 'bold', size: 10.5, color: COLOR.red },
} as const;

/** Other white space becomes one space, except the narrow one that joins a Mongolian word to its suffix. */
export const splitLines = (text: string) =>
  text.split(/[\r\n]+/).map((line) => line.replace(/[^\S\u202f]+/g, ' '));

/** Courier leaves no room over its capitals, where the Chinese font leaves plenty. */
const spaceAbove = ({ style }: Line) => (style === 'code' || style === 'largeCode' ? 3.5 : 0);

/** A4 pages of labelled rows. It knows how things look, and nothing of what a document says. */
export class Sheet {
  readonly doc: PDFKit.PDFDocument;
  /** Whether any character has had to be written as its code. */
  private hasSpeltOut = false;
  private readonly paragraphs = new Map<string, Paragraph>();

  constructor(info: PDFKit.DocumentInfo) {
    const margins = { top: PAGE.margin, left: PAGE.margin, right: PAGE.margin, bottom: PAGE.footer };
    this.doc = new PDFDocument({ size: 'A4', margins, bufferPages: true, info, lang: 'zh-CN' });
  }

  write(lines: Line[], x = PAGE.margin, width = BODY_WIDTH, align: Align = 'left') {
    for (const line of lines) {
      this.doc.y += spaceAbove(line);
      this.print(line, x, { width, align });
    }
  }

  /** Running text, a paragraph for each of its lines. */
  prose(text: string, indent = 23) {
    for (const paragraph of splitLines(text).map((line) => line.trim())) {
      if (!paragraph) continue;
      this.print({ text: paragraph, style: 'body' }, PAGE.margin, { width: BODY_WIDTH, indent, gap: 4 });
      this.doc.y += 3;
    }
  }

  heightOf(lines: Line[], width = VALUE_WIDTH): number {
    return lines.reduce((sum, line) => sum + spaceAbove(line) + this.set(line, width).height, ROW_PADDING);
  }

  /** Starts a new page unless this much fits. */
  reserve(height: number) {
    if (this.doc.y + height > PAGE.height - PAGE.footer) this.doc.addPage();
  }

  /** Stays on the same page as the height that follows it. */
  heading(title: string, following = 60) {
    this.doc.y += 10;
    this.reserve(HEADING_HEIGHT + following);
    this.write([{ text: title, style: 'heading' }]);
    this.rule(COLOR.blue);
  }

  row(name: string, values: Line[]) {
    const label: Line[] = [{ text: name, style: 'note' }];
    const labelHeight = this.heightOf(label, LABEL_WIDTH - 6);
    this.reserve(Math.max(labelHeight, Math.min(TALLEST_WHOLE_ROW, this.heightOf(values))));
    const { y: top, page } = this.doc;
    this.doc.y = top + 1.5;
    this.write(label, PAGE.margin, LABEL_WIDTH - 6);
    this.doc.y = top;
    this.write(values, PAGE.margin + LABEL_WIDTH, VALUE_WIDTH);
    if (this.doc.page === page) this.doc.y = Math.max(this.doc.y, top + labelHeight);
    this.rule(COLOR.rule);
  }

  /** Numbers the pages if there is a footer, and returns the file. */
  finish(footer?: string, { isFramed = false, style = 'note' }: Finish = {}): Promise<Buffer> {
    if (this.hasSpeltOut) this.write(LOCALES.map((locale) => ({ text: SPELT_OUT[locale], style: 'note' })));
    const { count } = this.doc.bufferedPageRange();
    for (let page = 0; footer !== undefined && page < count; page++) {
      this.doc.switchToPage(page);
      this.doc.page.margins.bottom = 0;
      if (isFramed) this.frame();
      this.doc.y = PAGE.height - 50;
      this.write([{ text: `${footer} · ${page + 1} / ${count}`, style }], PAGE.margin, BODY_WIDTH, 'center');
    }
    return this.close();
  }

  /** Returns the file as it is. */
  close(): Promise<Buffer> {
    this.doc.end();
    return buffer(this.doc);
  }

  private frame() {
    this.doc
      .lineWidth(1.6)
      .rect(24, 24, PAGE.width - 48, PAGE.height - 48)
      .stroke(COLOR.blue);
    this.doc
      .lineWidth(0.4)
      .rect(28, 28, PAGE.width - 56, PAGE.height - 56)
      .stroke(COLOR.blue);
  }

  private set({ text, style = 'plain' }: Line, width: number, indent = 0) {
    const { font, size } = STYLES[style];
    // A table measures a cell more than once before it writes it.
    const key = `${style} ${width} ${indent} ${text}`;
    const paragraph =
      this.paragraphs.get(key) ??
      new Paragraph(this.doc, text, { face: BASE_FACES[font], size, width, indent });
    this.paragraphs.set(key, paragraph);
    return paragraph;
  }

  private print(line: Line, x: number, { width, align = 'left', indent, gap = 0 }: Placing) {
    const { doc } = this;
    const paragraph = this.set(line, width, indent);
    this.hasSpeltOut ||= paragraph.isSpeltOut;
    for (const one of paragraph.lines) {
      if (doc.y + one.height > doc.page.maxY()) doc.addPage();
      const top = doc.y;
      doc.fillColor(STYLES[line.style ?? 'plain'].color);
      paragraph.draw(one, x, top, align);
      doc.y = top + one.height + gap;
    }
  }

  rule(color: string) {
    const y = this.doc.y + 2;
    this.doc
      .lineWidth(0.5)
      .moveTo(PAGE.margin, y)
      .lineTo(PAGE.margin + BODY_WIDTH, y)
      .stroke(color);
    this.doc.y = y + 3;
  }
}
