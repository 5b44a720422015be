import { createHash } from 'node:crypto';
import type { Exchange, HeaderMap } from './exchange';

const MAX_KNOWN = 50;
/** Anything shorter would be found in every script and address. */
const MIN_LENGTH = 4;
const HIDDEN = '[password]';

function spellingsOf(password: string): string[] {
  const bytes = Buffer.from(password);
  const digests = ['md5', 'sha1', 'sha256'].map((algorithm) =>
    createHash(algorithm).update(bytes).digest('hex'),
  );
  const forms = [
    bytes.toString(),
    bytes.toString('base64'),
    ...digests,
    ...digests.map((digest) => digest.toUpperCase()),
  ];
  return forms.flatMap((form) => {
    const inForm = new URLSearchParams({ '': form }).toString().slice(1);
    const inAddress = new URL(`http://host/?${form.replaceAll('#', '%23')}`).search.slice(1);
    return [
      form,
      inForm,
      inAddress,
      encodeURIComponent(form),
      encodeURIComponent(inForm),
      JSON.stringify(form).slice(1, -1),
    ];
  });
}

/** The passwords that were typed, so that an address or an answer which repeats one is not sealed with it. */
export class Passwords {
  private readonly known = new Set<string>();
  private patterns: { inAddress: RegExp; inContent: RegExp } | undefined;

  /** `begun` is what the same box held a key earlier, which was only part of it. */
  add(password: string, begun?: string): void {
    if (begun) this.known.delete(begun);
    if (password.length >= MIN_LENGTH && this.known.size < MAX_KNOWN) this.known.add(password);
    // The longest first, because a password may begin with an earlier attempt.
    const spellings = [...new Set([...this.known].flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
    const anyOf = (texts: string[]) =>
      texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)';
    // Only whole values: 123456 lies in many an item's number, and hiding it there would give it away.
    this.patterns = {
      inAddress: new RegExp(`(?<==|"|%3D|%22)(?:${anyOf(spellings)})(?![A-Za-z0-9])`, 'g'),
      inContent: new RegExp(
        `(?<![A-Za-z0-9])(?:${anyOf(spellings.map((text) => Buffer.from(text).toString('latin1')))})(?![A-Za-z0-9])`,
      ),
    };
  }

  hideIn = (text: string): string => (this.patterns ? text.replace(this.patterns.inAddress, HIDDEN) : text);

  areIn = (content: Buffer): boolean => this.patterns?.inContent.test(content.toString('latin1')) ?? false;

  hideInHead(exchange: Exchange): Exchange {
    const { url, requestHeaders, answer } = exchange;
    const hidden = (headers: HeaderMap) =>
      Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, this.hideIn(value)]));
    return {
      ...exchange,
      url: this.hideIn(url),
      requestHeaders: hidden(requestHeaders),
      answer: answer && { ...answer, headers: hidden(answer.headers) },
    };
  }
}
