import { isInHost, MIN_JOINED_LENGTH, placeAt, type Place } from './places';
import { encodingsOf, isOrdinary, patternOf } from './spellings';

const BASE64 = /(?<==|\/)(?:[\w+-]|%2[BF]){8,2000}/gi;

/**
 * Where the page has sent the password since the user's last key or click: nowhere yet, in the very exchange that
 * is being read, or in an earlier one. The surer that is, the likelier another match is a coincidence.
 */
export type Sent = 'nowhere' | 'here' | 'earlier';

class PlaceSet {
  readonly keys = new Set<string>();
  readonly contexts = new Set<string>();
  /** Whether the text was a value of its own in any of them. */
  hasWholeValue = false;

  add(places: Place[]): void {
    for (const { key, context, isPartial, isJoined } of places) {
      this.hasWholeValue ||= !isPartial && !isJoined;
      this.keys.add(key);
      this.contexts.add(context);
    }
  }
}

/**
 * One thing that was typed into a password box. A distinctive one is the password wherever it stands. An ordinary
 * one, such as 123456, is so only where it was seen to be sent, or is called one: hidden anywhere else, it would
 * spoil the evidence, and the gap would tell what it was.
 */
export class Secret {
  readonly since = new Date();
  private readonly pattern: RegExp;
  private readonly encodings: Set<string>;
  private encodedPattern: RegExp | undefined;
  private isDistinctive: boolean;
  /** The places where a page sent it. */
  private readonly sentAt = new PlaceSet();
  /** The places where the same text stood in addresses that could not have had it from the user. */
  private readonly coincidences = new PlaceSet();

  constructor(
    readonly value: string,
    earlierAddresses: Iterable<string>,
  ) {
    this.pattern = new RegExp(patternOf(value), 'g');
    this.encodings = new Set(encodingsOf(value));
    for (const address of earlierAddresses) this.coincidences.add(this.placesIn(address));
    this.isDistinctive = !isOrdinary(value) && this.coincidences.keys.size === 0;
  }

  /** It was only the beginning of a password, so it matters only where it was sent. */
  markAsPrefix(): void {
    this.isDistinctive = false;
  }

  get wasSent(): boolean {
    return this.sentAt.keys.size > 0;
  }

  /** Takes note of an address that no page made from what was typed. */
  noteCoincidences(address: string): void {
    this.coincidences.add(this.placesIn(address).filter((place) => !this.isAt(place)));
  }

  /**
   * Takes note of what a page wrote while it had the password, such as a request's address and body. Says whether
   * that contains it.
   */
  noteSending(texts: string[], sent: Sent): boolean {
    for (const text of texts) this.learnBase64(text, sent);
    const isEncoded = texts.some((text) => this.encodingsIn(text).length > 0);
    const places = texts.flatMap((text) => this.placesIn(text));
    const isHere = sent === 'nowhere' && (isEncoded || places.some((place) => this.mayBeAt(place, 'here')));
    const found = places.filter((place) => this.mayBeAt(place, isHere ? 'here' : sent));
    this.sentAt.add(found);
    return found.length > 0 || isEncoded;
  }

  /** Where to hide it in an address, a header or a line of the log. */
  rangesIn(text: string): { start: number; end: number }[] {
    return [...this.placesIn(text).filter((place) => this.isAt(place)), ...this.encodingsIn(text)];
  }

  /** `reach` says how the content's author could know it: it was just sent, was sent earlier, or never was. */
  isIn(content: string, reach: 'response' | 'site' | 'none'): boolean {
    if (reach === 'none' && !this.isDistinctive && !this.wasSent) return false;
    const contains = (place: Place) => {
      if (reach === 'response') return this.mayBeAt(place, 'here');
      return this.isDistinctive || this.wasSentAt(place) || (reach === 'site' && place.isLabelled);
    };
    if (this.placesIn(content).some(contains)) return true;
    return (this.isDistinctive || reach !== 'none') && this.encodingsIn(content).length > 0;
  }

  /** Such as `name:password`, or a whole form, in base 64. */
  private learnBase64(text: string, sent: Sent) {
    if (this.value.length < 4) return;
    for (const [token] of text.matchAll(BASE64)) {
      const code = decodeURIComponent(token);
      // The token may have been cut at a slash, and so begin in the middle of a group of four.
      const plain = [0, 1, 2, 3].map((skip) => Buffer.from(code.slice(skip), 'base64').toString()).join('\n');
      if (!this.placesIn(plain).some((place) => this.mayBeAt(place, sent))) continue;
      this.encodings.add(code);
      this.encodedPattern = undefined;
    }
  }

  private wasSentAt({ context, isPartial }: Place): boolean {
    return !isPartial && this.sentAt.contexts.has(context);
  }

  private isAt(place: Place): boolean {
    return (
      this.isDistinctive ||
      this.wasSentAt(place) ||
      (place.isLabelled && !this.coincidences.contexts.has(place.context))
    );
  }

  /** For text whose author had the password. The word before a match excuses it only if it was sent elsewhere. */
  private mayBeAt(place: Place, sent: Sent): boolean {
    const { key, context, isPartial, isItemId, looksUnrelated } = place;
    if (this.isAt(place)) return true;
    if (this.value.length < 3 || isPartial || isItemId || this.coincidences.contexts.has(context))
      return false;
    const isKnownKey = this.coincidences.keys.has(key);
    // Beside an earlier `id=123456`, the mark in `id=[password]` would give the password away.
    if (isKnownKey && key.endsWith('=')) return false;
    if (sent === 'nowhere' || this.sentAt.keys.has(key)) return true;
    // The page goes on asking for the item that it shows, under any name.
    const isKnownItem = sent === 'earlier' && this.coincidences.hasWholeValue && !place.isInSignIn;
    return !(isKnownKey || isKnownItem || looksUnrelated);
  }

  private placesIn(text: string): Place[] {
    const places: Place[] = [];
    for (const { 0: found, index } of text.matchAll(this.pattern)) {
      const end = index + found.length;
      // Most matches of a short number lie inside longer ones, and need no closer look.
      if (
        !this.isDistinctive &&
        found.length < MIN_JOINED_LENGTH &&
        /[a-z\d]{2}/i.test(text.slice(end - 1, end + 1))
      )
        continue;
      if (!isInHost(text, index, end)) places.push(placeAt(text, index, end));
    }
    return places;
  }

  private encodingsIn(text: string) {
    const anyOf = () =>
      [...this.encodings]
        .sort((a, b) => b.length - a.length)
        .map(patternOf)
        .join('|');
    this.encodedPattern ??= new RegExp(`(?:${anyOf()})(?![A-Za-z\\d])${patternOf('=')}{0,2}`, 'g');
    return [...text.matchAll(this.encodedPattern)].map(({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
    }));
  }
}
