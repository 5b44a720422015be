import { isInHost, placeAt, type Place } from './places';
import { disguisesOf, isOrdinary, patternOf } from './spellings';

const BASE64 = /(?<==|\/)(?:[\w+-]|%2[BF]){8,2000}/gi;

/**
 * One thing that was typed into a password box. A distinctive one is the password wherever it stands. An ordinary
 * one, such as 123456, is so only where it was seen to be sent, or is called one: hidden anywhere else, it would
 * spoil the evidence, and the gap would tell what it was.
 */
export class Secret {
  readonly since = new Date();
  private readonly pattern: RegExp;
  private readonly disguises: Set<string>;
  private disguised: RegExp | undefined;
  private isDistinctive: boolean;
  /** The trails of the places where a page sent it. */
  private readonly sentAt = new Set<string>();
  /** The keys under which the same text stood in addresses that could not have had it from the user. */
  private readonly chanceKeys = new Set<string>();

  constructor(
    readonly value: string,
    earlierAddresses: Iterable<string>,
  ) {
    this.pattern = new RegExp(patternOf(value), 'g');
    this.disguises = new Set(disguisesOf(value));
    for (const address of earlierAddresses) {
      for (const { key } of this.placesIn(address)) this.chanceKeys.add(key);
    }
    this.isDistinctive = !isOrdinary(value) && this.chanceKeys.size === 0;
  }

  /** It was only the beginning of a password, so it matters only where it was sent. */
  demote(): void {
    this.isDistinctive = false;
  }

  get wasSent(): boolean {
    return this.sentAt.size > 0;
  }

  /** Takes note of an address that no page made from what was typed. */
  noteChance(address: string): void {
    for (const place of this.placesIn(address)) if (!this.isAt(place)) this.chanceKeys.add(place.key);
  }

  /** Takes note of something that a page wrote while it had the password. Says whether that holds it. */
  noteSending(text: string): boolean {
    const sent = this.placesIn(text).filter((place) => this.mayBeAt(place));
    for (const { trail } of sent) this.sentAt.add(trail);
    // Such as `name:password`, or a whole form, in base 64.
    for (const [token] of text.matchAll(BASE64)) {
      const code = decodeURIComponent(token);
      // The token may have been cut at a slash, and so begin in the middle of a group of four.
      const plain = [0, 1, 2, 3].map((skip) => Buffer.from(code.slice(skip), 'base64').toString()).join('\n');
      if (this.value.length < 4 || !this.placesIn(plain).some((place) => this.mayBeAt(place))) continue;
      this.disguises.add(code);
      this.disguised = undefined;
    }
    return sent.length > 0 || this.disguisesIn(text).length > 0;
  }

  /** Where to hide it in an address, a header or a line of the log. */
  rangesIn(text: string): { start: number; end: number }[] {
    return [...this.placesIn(text).filter((place) => this.isAt(place)), ...this.disguisesIn(text)];
  }

  /** `reach` says how the content's author could know it: it was just sent, was sent earlier, or never was. */
  isIn(content: string, reach: 'answer' | 'site' | 'none'): boolean {
    if (reach === 'none' && !this.isDistinctive && !this.wasSent) return false;
    const holds = (place: Place) => {
      if (reach === 'answer') return this.mayBeAt(place);
      const isRepeated = this.sentAt.has(place.trail) && !place.isOther;
      return this.isDistinctive || isRepeated || (reach === 'site' && place.isLabelled);
    };
    if (this.placesIn(content).some(holds)) return true;
    return (this.isDistinctive || reach !== 'none') && this.disguisesIn(content).length > 0;
  }

  private isAt({ trail, key, isLabelled, isOther }: Place): boolean {
    return (
      this.isDistinctive ||
      (this.sentAt.has(trail) && (isLabelled || !isOther)) ||
      (isLabelled && !this.chanceKeys.has(key))
    );
  }

  private mayBeAt(place: Place): boolean {
    return this.isAt(place) || (this.value.length >= 3 && !place.isOther && !this.chanceKeys.has(place.key));
  }

  private placesIn(text: string): Place[] {
    const places: Place[] = [];
    for (const { 0: found, index } of text.matchAll(this.pattern)) {
      const end = index + found.length;
      // Most matches of a short number lie inside longer ones, and need no closer look.
      if (!this.isDistinctive && /[a-z\d]/i.test(text.charAt(end))) continue;
      if (!isInHost(text, index, end)) places.push(placeAt(text, index, end));
    }
    return places;
  }

  private disguisesIn(text: string) {
    const anyOf = () =>
      [...this.disguises]
        .sort((a, b) => b.length - a.length)
        .map(patternOf)
        .join('|');
    this.disguised ??= new RegExp(`(?:${anyOf()})(?![A-Za-z\\d])${patternOf('=')}{0,2}`, 'g');
    return [...text.matchAll(this.disguised)].map(({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
    }));
  }
}
