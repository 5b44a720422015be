// This function runs inside the page, so it must be self-contained.

/**
 * To defeat copying, some sites draw numbers with a font in which other characters look like digits.
 * The function that this returns puts □ in place of each character that the text does not show as it is.
 */
export function makeDigitMask(): (text: string, fontFamily: string) => string {
  const [WIDTH, HEIGHT, SIZE] = [10, 14, 48];
  const DIGITS = [...'0123456789'];
  /** How much more a digit may look like another than like itself, as it does in a fancy font. */
  const MARGIN = 0.18;
  const unquoted = (name: string) =>
    name
      .trim()
      .replace(/^["']|["']$/g, '')
      .toLowerCase();
  const webFonts = new Set(
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => unquoted(family)),
  );
  const pen =
    webFonts.size > 0 && new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });
  if (!pen) return (text) => text;

  const measure = (character: string, font: string) => Object.assign(pen, { font }).measureText(character);
  /** The glyph stretched over a small grid, as a vector whose product with another's is their correlation. */
  const shapeOf = (character: string, font: string) => {
    const ink = measure(character, font);
    const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
    const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
    pen.resetTransform();
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    // A 1 without serifs stays narrow.
    const drawnWidth = Math.max(width, height / 2);
    pen.scale(WIDTH / drawnWidth, HEIGHT / height);
    pen.fillText(
      character,
      ink.actualBoundingBoxLeft + (drawnWidth - width) / 2,
      ink.actualBoundingBoxAscent,
    );
    const values = [...pen.getImageData(0, 0, WIDTH, HEIGHT).data].filter((_, index) => index % 4 === 3);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const length = Math.hypot(...values.map((value) => value - mean)) || 1;
    return values.map((value) => (value - mean) / length);
  };
  const PLAIN_FONTS = ['sans-serif', 'serif', 'monospace'].flatMap((family) =>
    ['normal', 'bold', 'italic'].map((style) => `${style} ${SIZE}px ${family}`),
  );
  let models: number[][][] | undefined;
  /** For each digit, how much the character looks like it, up to 1. */
  const likenesses = (character: string, font: string) => {
    const shape = shapeOf(character, font);
    models ??= DIGITS.map((digit) => PLAIN_FONTS.map((plain) => shapeOf(digit, plain)));
    return models.map((versions) =>
      Math.max(
        ...versions.map((model) => model.reduce((sum, value, at) => sum + value * (shape[at] ?? 0), 0)),
      ),
    );
  };

  const shufflesDigits = (font: string) =>
    DIGITS.some((digit, index) => {
      const scores = likenesses(digit, font);
      return Math.max(...scores) - (scores[index] ?? 0) > MARGIN;
    });
  /** Icons and Chinese characters fill a square, and digits do not. */
  const looksLikeDigit = (character: string, font: string) =>
    measure(character, font).width < 0.8 * SIZE && Math.max(...likenesses(character, font)) > 0.55;

  const verdicts = new Map<string, boolean>();
  return (text, fontFamily) => {
    if (!fontFamily.split(',').some((name) => webFonts.has(unquoted(name)))) return text;
    const font = `${SIZE}px ${fontFamily}`;
    return text.replace(/[\d\p{Co}\p{Lo}\p{Cn}]/gu, (character) => {
      const isDigit = DIGITS.includes(character);
      const key = `${isDigit ? '0' : character}${font}`;
      if (!verdicts.has(key))
        verdicts.set(key, isDigit ? shufflesDigits(font) : looksLikeDigit(character, font));
      return verdicts.get(key) ? '□' : character;
    });
  };
}
