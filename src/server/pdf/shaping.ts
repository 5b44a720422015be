import { create as parseFont, type Font, type Subset } from 'fontkit';
import * as hb from 'harfbuzzjs';

/** Lengths are in the font's units, with y upwards. */
interface Glyph {
  id: number;
  x: number;
  y: number;
}

/** Characters, and the glyphs that they became together: a letter with its dots, or a Tibetan stack. */
interface Cluster {
  text: string;
  width: number;
  /** Written as text, and stands for the whole cluster when the page is searched or copied. */
  main: Glyph;
  /** Drawn as outlines. */
  others: Glyph[];
}

export interface ShapedText {
  /** From left to right. */
  clusters: Cluster[];
  /** How far it reaches, as shares of the font's size. */
  width: number;
  ascent: number;
  descent: number;
}

/** What PDFKit is given to write in place of a cluster's text. It has no space, where PDFKit would split it. */
const keyOf = ({ main, width, text }: Cluster) =>
  [main.id, width, ...[...text].map((character) => character.codePointAt(0))].join('/');

/**
 * The font as PDFKit sees it: it lays out nothing, and takes one shaped cluster at a time. PDFKit gives each
 * glyph one meaning, but Arabic letters share glyphs, so each cluster gets a copy of its own in the subset.
 */
function forPdfKit(file: Buffer) {
  const font = parseFont(file) as Font;
  const createSubset = font.createSubset.bind(font);
  return Object.assign(font, {
    layout(key: string) {
      const [, advanceWidth = 0, ...codePoints] = key.split('/').map(Number);
      return {
        glyphs: [{ id: key, advanceWidth, codePoints }],
        positions: [{ xAdvance: advanceWidth }],
        advanceWidth: (advanceWidth * 1000) / font.unitsPerEm,
      };
    },
    createSubset() {
      const subset = createSubset() as Subset & { glyphs: number[] };
      const places = new Map<string, number>();
      return {
        includeGlyph(key: string) {
          if (!places.has(key)) places.set(key, subset.glyphs.push(parseInt(key)) - 1);
          return places.get(key);
        },
        encode: () => subset.encode(),
      };
    },
  }) as unknown as PDFKit.Mixins.PDFFontSource;
}

const buffer = new hb.Buffer();

/** A font whose glyphs HarfBuzz chooses and places. */
export class ShapingFont {
  readonly font: Font;
  readonly source: PDFKit.Mixins.PDFFontSource;
  private readonly shaper: hb.Font;

  constructor(file: Buffer) {
    this.font = parseFont(file) as Font;
    this.source = forPdfKit(file);
    this.shaper = new hb.Font(new hb.Face(new hb.Blob(file)));
  }

  shape(text: string, isRightToLeft: boolean): ShapedText {
    buffer.reset();
    buffer.addText(text);
    buffer.setDirection(isRightToLeft ? hb.Direction.RTL : hb.Direction.LTR);
    buffer.guessSegmentProperties();
    hb.shape(this.shaper, buffer);
    const [infos, positions] = [buffer.getGlyphInfos(), buffer.getGlyphPositions()];
    const starts = [...new Set(infos.map(({ cluster }) => cluster))].sort((a, b) => a - b);
    const textAt = new Map(starts.map((start, index) => [start, text.slice(start, starts[index + 1])]));
    const clusters = new Map<number, Cluster>();
    let [width, ascent, descent] = [0, 0, 0];
    for (const [index, { codepoint: id, cluster: start }] of infos.entries()) {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const glyph = { id, x: width + xOffset, y: yOffset };
      const cluster = clusters.get(start);
      if (cluster) {
        // A mark takes no room, so the first glyph that does is the main one.
        const isMain = cluster.width === 0 && xAdvance > 0;
        cluster.others.push(isMain ? cluster.main : glyph);
        if (isMain) cluster.main = glyph;
        cluster.width += xAdvance;
      } else clusters.set(start, { text: textAt.get(start) ?? '', width: xAdvance, main: glyph, others: [] });
      const { yBearing = 0, height = 0 } = this.shaper.glyphExtents(id) ?? {};
      ascent = Math.max(ascent, yOffset + yBearing);
      descent = Math.max(descent, -(yOffset + yBearing + height));
      width += xAdvance;
    }
    const em = this.font.unitsPerEm;
    return {
      clusters: [...clusters.values()],
      width: width / em,
      ascent: ascent / em,
      descent: descent / em,
    };
  }

  /** In the document's current colour. */
  draw(doc: PDFKit.PDFDocument, { clusters }: ShapedText, size: number, left: number, baseline: number) {
    const scale = size / this.font.unitsPerEm;
    const placeOf = ({ x, y }: Glyph) => [left + x * scale, baseline - y * scale] as const;
    doc.font(this.source).fontSize(size);
    for (const cluster of clusters) {
      doc.text(keyOf(cluster), ...placeOf(cluster.main), { lineBreak: false, baseline: 'alphabetic' });
      for (const glyph of cluster.others) {
        const outline = this.shaper.glyphToPath(glyph.id);
        if (!outline) continue;
        doc.save().transform(scale, 0, 0, -scale, ...placeOf(glyph));
        doc.path(outline).fill().restore();
      }
    }
  }
}
