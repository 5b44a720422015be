/** A SHA-256 or SM3 digest as tools print it (any case, spaces or colons), in lower-case hex. */
export function readDigest(input: string): string | undefined {
  const typed = input.normalize('NFKC').replace(/[\s:]/g, '').toLowerCase();
  return /^[0-9a-f]{64}$/.test(typed) ? typed : undefined;
}

/** A digest that was copied with its caption or its file's name, and perhaps across two lines. */
export function findDigest(input: string): string | undefined {
  const text = input
    .normalize('NFKC')
    .replace(/SHA-?256|SM3/gi, ';')
    .replace(/\p{Cf}/gu, '');
  const runs = [/[0-9a-f]+/gi, /\b[0-9a-f]+(?:[\s:]+[0-9a-f]+\b)*/gi].flatMap((run) => text.match(run) ?? []);
  return runs.map(readDigest).find(Boolean);
}

/** The start of a digest, for a person to compare. 96 bits are still too many to forge. */
export const shortFingerprint = (sha256: string) =>
  sha256
    .slice(0, 24)
    .toUpperCase()
    .replace(/.{4}(?=.)/g, '$& ');
