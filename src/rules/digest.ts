/** A SHA-256 or SM3 digest as tools print it (any case, spaces or colons), in lower-case hex. */
export function readDigest(input: string): string | undefined {
  const typed = input.normalize('NFKC').replace(/[\s:]/g, '').toLowerCase();
  return /^[0-9a-f]{64}$/.test(typed) ? typed : undefined;
}
