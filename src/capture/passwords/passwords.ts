import { withoutFragment, type Exchange, type HeaderMap } from '../network/exchange';
import { PASSWORD_NAME } from './places';
import { Secret, type Sent } from './secret';
import { patternOf } from './spellings';
import { Tokens } from './tokens';

const HIDDEN = '[password]';
const MAX_LENGTH = 256;
const MAX_SECRETS = 100;
const MAX_BODY_BYTES = 64 * 1024;
const MAX_ADDRESSES = 5000;
/** A page may send the password at each key, and we see that request a few keys later. */
const MAX_PREFIXES = 8;
const PARAMETER = /[?&#]([^?&#=\s]{1,100})=([^&#\s]{1,2000})/g;
/** This much text before a parameter tells it from one of the same name in another address. */
const LEAD_LENGTH = 12;
/** These describe the response, and never repeat the request. */
const PLAIN_HEADER = /^(content-(length|range|type)|date|age|expires|last-modified|etag|cache-control)$/i;
/** A password's field in a form, JSON or a multipart body, with a value that is long enough to be it, encrypted. */
const ENCRYPTED_FIELD = /(password|passwd|pwd)["']?(\s*[=:]\s*["']?|\r\n\r\n)[\w+/%=-]{16}/i;
const STATIC_TYPES = ['Script', 'Stylesheet', 'Image', 'Font', 'Media'];

const siteOf = (url: string) => new URL(url).hostname.split('.').slice(-2).join('.');

export interface PasswordBox {
  name: string;
  /** What it holds, and what it will once the key has arrived. */
  before: string;
  after: string;
}

/**
 * Follows what was typed into password boxes, so that nothing is sealed with it. Only the page that holds the box
 * can send it, from the first key until it is left, or has sent it and removed the box. What that page sends
 * meanwhile shows where the password stands, and those places are then hidden wherever they are repeated.
 */
export class Passwords {
  /** The sign-in's other secrets, which are hidden in the same places. */
  readonly tokens = new Tokens();
  private readonly secrets = new Map<string, Secret>();
  private prefixes: Secret[] = [];
  /** Addresses that cannot have been made from a typed password. */
  private readonly addresses = new Set<string>();
  /** The tab whose page has a password. */
  private source: { tab: number; hasSent: boolean } | undefined;
  private readonly boxNames = new Set<string>();
  private readonly sites = new Set<string>();
  /** A password box's own parameter, whatever the page made of its value. */
  private readonly sentParameters = new Map<string, RegExp>();
  /** The requests that contained a password, by their ids and addresses. */
  private readonly requestsWithPassword = new Map<string, Secret[]>();
  private submittedTo: string | undefined;

  /** Call before each key or click, with the tab's password boxes that are filled and on show. */
  beforeAction(tab: { id: number; url: string }, boxes: PasswordBox[]): void {
    if (boxes.length === 0) {
      // Until it has been sent, a page may keep it behind a slider or a second step.
      if (this.source?.hasSent) this.source = undefined;
      return;
    }
    for (const { name, before, after } of boxes) {
      if (name) this.boxNames.add(name);
      this.learn(after);
      if (after === before || !after.startsWith(before)) this.learn(before);
      else if (!boxes.some((box) => box.after.trim() === before.trim())) this.markAsPrefix(before.trim());
    }
    this.source = { tab: tab.id, hasSent: false };
    if (/^https?:/.test(tab.url)) this.sites.add(siteOf(tab.url));
  }

  /** The page's links as they were before anything was typed into it. */
  noteLinks(links: string[]): void {
    if (!this.source) for (const link of links) this.remember(link);
  }

  /** The page that had the password is gone, or the user has entered an address. */
  notePageLeft(): void {
    this.source = undefined;
  }

  /** A tab has a new page, which knows the password only if it is the response to the request that sent it. */
  noteNavigation(tab: number, url: string): void {
    if (tab === this.source?.tab && withoutFragment(url) !== this.submittedTo) this.notePageLeft();
  }

  /** Call as each request starts. */
  noteRequest({ requestId, url, type, requestBody }: Exchange): void {
    const { source } = this;
    if (!source) return this.remember(url);
    const body = requestBody?.toString('utf8', 0, MAX_BODY_BYTES) ?? '';
    const isEncrypted = ENCRYPTED_FIELD.test(body);
    const sent: Sent = isEncrypted ? 'here' : source.hasSent ? 'earlier' : 'nowhere';
    const secrets = this.all.filter((secret) => secret.noteSending([url, body], sent));
    const sendsOne = this.noteParameters(url) || isEncrypted || secrets.length > 0;
    // A body that only mentions a password, such as an analytics event, proves nothing, but may hold one.
    if (!sendsOne && !/passw|pwd/i.test(body)) return;
    this.requestsWithPassword.set(requestId + url, secrets);
    this.sites.add(siteOf(url));
    source.hasSent ||= sendsOne;
    if (type === 'Document') this.submittedTo = url;
  }

  /** For an address that may hold a password which was typed before anyone watched. */
  noteUnwatched(url: string): void {
    for (const { 0: whole, 1: name = '', 2: value = '', index } of url.matchAll(PARAMETER)) {
      // Four characters under this name are a cloud drive's extraction code, and often the very evidence.
      if (!PASSWORD_NAME.test(name) || /^.pwd=\w{4}$/.test(whole) || value === HIDDEN) continue;
      this.hideParameter(
        url.slice(Math.max(0, index - LEAD_LENGTH), index + whole.length - value.length),
        value,
      );
    }
  }

  /** For what a page has just produced: its address, its title, a dialog or a file's name. */
  hideInNew(text: string): string {
    // A title or a dialog may repeat the response to the sign-in, whereas an address is a new request.
    const sent = !this.source?.hasSent ? 'nowhere' : /^https?:/.test(text) ? 'earlier' : 'here';
    if (!this.source) this.remember(text);
    else for (const secret of this.all) secret.noteSending([text], sent);
    return this.hideIn(text);
  }

  hideIn(text: string): string {
    return this.tokens.hideIn(this.hidePasswordsIn(text));
  }

  private hidePasswordsIn(text: string): string {
    const ranges = this.all.flatMap((secret) => secret.rangesIn(text));
    for (const pattern of this.sentParameters.values()) {
      for (const { 0: found, 1: lead = '', index } of text.matchAll(pattern))
        ranges.push({ start: index + lead.length, end: index + found.length });
    }
    let hidden = '';
    let at = 0;
    for (const { start, end } of ranges.sort((a, b) => a.start - b.start)) {
      if (start >= at) hidden += text.slice(at, start) + HIDDEN;
      at = Math.max(at, end);
    }
    return hidden + text.slice(at);
  }

  /** In each string of a value that is plain JSON. */
  hideInAll<Value>(value: Value): Value {
    const hide = (_: string, each: unknown) =>
      typeof each === 'string' && !each.startsWith('data:') ? this.hideIn(each) : each;
    return JSON.parse(JSON.stringify(value), hide) as Value;
  }

  hideInHead(exchange: Exchange): Exchange {
    const { url, requestHeaders, response } = exchange;
    for (const secret of this.requestsWithPassword.get(exchange.requestId + url) ?? []) {
      const headers = Object.entries(response?.headers ?? {}).filter(([name]) => !PLAIN_HEADER.test(name));
      secret.noteSending([response?.statusText ?? '', ...headers.map(([, value]) => value)], 'here');
    }
    const hidden = (headers: HeaderMap) =>
      Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, this.hideIn(value)]));
    return {
      ...exchange,
      url: this.hideIn(url),
      requestHeaders: hidden(requestHeaders),
      response: response && {
        ...response,
        statusText: this.hideIn(response.statusText),
        headers: hidden(response.headers),
      },
    };
  }

  /** Whether content that came from this request repeats a password. */
  areIn(content: Buffer, from: Pick<Exchange, 'requestId' | 'url' | 'type' | 'startedAt'>): boolean {
    if (this.secrets.size + this.sentParameters.size === 0) return false;
    const text = content.toString();
    const sent = this.requestsWithPassword.get(from.requestId + from.url) ?? [];
    const mayKnow = this.sites.has(siteOf(from.url)) && !STATIC_TYPES.includes(from.type);
    return (
      sent.some((secret) => secret.isIn(text, 'response')) ||
      this.all.some((secret) =>
        secret.isIn(text, mayKnow && from.startedAt >= secret.since ? 'site' : 'none'),
      ) ||
      [...this.sentParameters.values()].some((pattern) => text.search(pattern) >= 0)
    );
  }

  private get all(): Secret[] {
    return [...this.secrets.values(), ...this.prefixes];
  }

  private learn(typed: string) {
    const whole = typed.slice(0, MAX_LENGTH).trim();
    if (!whole || this.secrets.has(whole)) return;
    this.secrets.set(whole, new Secret(whole, this.addresses));
    const unsent = [...this.secrets.values()].find(({ wasSent }) => !wasSent);
    if (unsent && this.secrets.size > MAX_SECRETS) this.secrets.delete(unsent.value);
    // A page that forgets to encode it sends what comes before a #.
    const [head = ''] = whole.split('#');
    if (head !== whole && head.length >= 4) this.addPrefix(new Secret(head, this.addresses));
  }

  private markAsPrefix(value: string) {
    const secret = this.secrets.get(value);
    if (!secret || secret.wasSent) return;
    this.secrets.delete(value);
    if (value.length >= 4) this.addPrefix(secret);
  }

  private addPrefix(secret: Secret) {
    secret.markAsPrefix();
    this.prefixes = [...this.prefixes, secret].filter(
      ({ wasSent }, index, { length }) => wasSent || index >= length - MAX_PREFIXES,
    );
  }

  private remember(text: string) {
    if (!/^https?:/.test(text) || this.addresses.has(text) || this.hidePasswordsIn(text) !== text) return;
    for (const secret of this.all) secret.noteCoincidences(text);
    const [oldest = ''] = this.addresses;
    if (this.addresses.size >= MAX_ADDRESSES) this.addresses.delete(oldest);
    this.addresses.add(text.slice(0, 2000));
  }

  /** Catches a password that is too short to be told from other values, or in an encoding that is not known. */
  private noteParameters(url: string): boolean {
    let isNamed = false;
    for (const { 0: whole, 1: name = '', 2: value = '', index } of url.matchAll(PARAMETER)) {
      if (!this.boxNames.has(name) && !(PASSWORD_NAME.test(name) && value.length >= 16)) continue;
      const lead = url.slice(Math.max(0, index - LEAD_LENGTH), index + whole.length - value.length);
      if ([...this.addresses].some((address) => address.includes(lead + value))) continue;
      isNamed = true;
      if (this.hidePasswordsIn(url).includes(whole)) this.hideParameter(lead, value);
    }
    return isNamed;
  }

  private hideParameter(lead: string, value: string) {
    const pattern = `(${patternOf(lead)})${patternOf(value)}(?![A-Za-z\\d])`;
    this.sentParameters.set(pattern, new RegExp(pattern, 'g'));
  }
}
