import { BODY_WIDTH, COLOR, PAGE, Sheet, splitLines, type Line } from './sheet';
import { beijingTime } from '../time';

const LABEL_WIDTH = 110;
const STAMP_SIZE = 112;

/** A user's line breaks stay, and nothing else that is not printed. */
export const linesOf = (text: string, style: Line['style'] = 'plain'): Line[] =>
  splitLines(text).map((line) => ({ text: line, style }));

export const beijingInstant = (instant: Date) => `${beijingTime(instant)}（北京时间）`;

/** A Chinese official document. */
export class Paper extends Sheet {
  constructor(title: string, issuer: string, number: string) {
    super({ Title: title, Creator: 'Yinzheng' });
    this.write(
      [
        { text: issuer, style: 'section' },
        { text: title, style: 'name' },
      ],
      PAGE.margin,
      BODY_WIDTH,
      'center',
    );
    this.doc.y += 8;
    this.write([{ text: number }], PAGE.margin, BODY_WIDTH, 'right');
    this.rule(COLOR.ink);
    this.doc.y += 6;
  }

  section(title: string) {
    this.doc.y += 12;
    this.reserve(90);
    this.write([{ text: title, style: 'section' }]);
    this.doc.y += 4;
  }

  /** Labelled values. Those that are empty are left out. */
  facts(facts: [label: string, value: string | null | undefined][]) {
    for (const [label, value] of facts) {
      if (!value) continue;
      const lines = linesOf(value);
      this.reserve(Math.min(200, this.heightOf(lines, BODY_WIDTH - LABEL_WIDTH)));
      const top = this.doc.y;
      this.write([{ text: label }], PAGE.margin, LABEL_WIDTH);
      this.doc.y = top;
      this.write(lines, PAGE.margin + LABEL_WIDTH, BODY_WIDTH - LABEL_WIDTH);
      this.rule(COLOR.rule);
    }
    this.doc.y += 6;
  }

  /** Names and a date at the right, and small print. A stamp covers only the last two lines. It stays on one page. */
  closing(names: string[], smallPrint: string, stamp?: Uint8Array) {
    const all = names.map((text): Line => ({ text, style: 'body' }));
    const [signers, lines] = [all.slice(0, -2), all.slice(-2)];
    const width = BODY_WIDTH * 0.62;
    const height = Math.max(this.heightOf(lines, width), STAMP_SIZE);
    this.reserve(
      this.heightOf(signers, width) + height + 24 + this.heightOf(linesOf(smallPrint, 'note'), BODY_WIDTH),
    );
    this.doc.y += 14;
    this.write(signers, PAGE.margin + BODY_WIDTH - width - 16, width, 'right');
    const top = this.doc.y;
    this.doc.y = top + (height - this.heightOf(lines, width)) / 2;
    this.write(lines, PAGE.margin + BODY_WIDTH - width - 16, width, 'right');
    if (stamp)
      this.doc.image(
        Buffer.from(stamp),
        PAGE.margin + BODY_WIDTH - STAMP_SIZE - 16,
        top + (height - STAMP_SIZE) / 2,
        { width: STAMP_SIZE },
      );
    this.doc.y = top + height + 8;
    this.write(linesOf(smallPrint, 'note'));
  }
}
