import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { LANGUAGE } from '../browser/tab';
import {
  hasWholeFile,
  header,
  hopsFrom,
  withoutFragment,
  type Exchange,
  type HeaderMap,
} from '../network/exchange';
import type { Run } from '../run/run';
import { requestOnce } from './request';
import { MediaFault } from './types';

const MAX_REDIRECTS = 10;
const MAX_REQUESTS = 20_000;
const CHANGED = { zh: '文件在下载过程中发生了变化', en: 'the file changed while it was being fetched' };

export interface FetchedFile {
  /** After any redirects. */
  url: string;
  path: string;
  bytes: number;
  mediaType: string;
  /** Why this is only its beginning. */
  cut?: MediaFault;
}

function rangeOf({ response }: Exchange) {
  const [, start, total] =
    /^bytes (\d+)-\d+\/(\d+)$/.exec(header(response?.headers, 'content-range') ?? '') ?? [];
  const version = header(response?.headers, 'etag') ?? header(response?.headers, 'last-modified');
  return { start: Number(start), total: Number(total), version };
}

/** Gets whole files as the page would have asked for them. What the browser has already loaded is not requested again. */
export class Fetcher {
  private readonly files = new Map<string, Promise<FetchedFile>>();

  constructor(
    private readonly run: Run,
    private readonly signal: AbortSignal,
    /** The address of the page that wants the files. */
    private readonly referrer: string,
  ) {}

  get(address: string): Promise<FetchedFile> {
    const file = this.files.get(address) ?? this.fetch(address);
    this.files.set(address, file);
    return file;
  }

  private async fetch(address: string): Promise<FetchedFile> {
    const loaded = this.loadedByBrowser(address);
    const { exchange, fault } = loaded ? { exchange: loaded } : await this.follow(address);
    const { url, response, body } = exchange;
    if (response && response.status !== 200 && response.status !== 206)
      throw new MediaFault(`HTTP ${response.status}`);
    if (!response || !body) throw fault ?? new MediaFault('no content');
    const file = { url, path: body.path, bytes: body.bytes, mediaType: response.mimeType, cut: fault };
    return response.status === 200 || hasWholeFile(exchange) ? file : this.joinRanges(file, exchange);
  }

  private loadedByBrowser(address: string): Exchange | undefined {
    const hops = hopsFrom(this.run.recorder.exchanges, address);
    return hops.findLast((each) => each.method === 'GET' && hasWholeFile(each));
  }

  private async follow(address: string) {
    let url = address;
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      let result = await this.request(url);
      // Some servers answer only what looks like a player's request.
      const isRefused = [400, 403, 416].includes(result.exchange.response?.status ?? 0);
      if (isRefused) result = await this.request(url, { Range: 'bytes=0-' });
      const { response } = result.exchange;
      const location =
        response && response.status >= 300 && response.status < 400 && header(response.headers, 'location');
      if (!location) return result;
      url = URL.parse(location, url)?.href ?? '';
    }
    throw new MediaFault({ zh: '跳转次数过多', en: 'too many redirects' });
  }

  /** For a server that gives a file only a range at a time. */
  private async joinRanges(file: FetchedFile, first: Exchange): Promise<FetchedFile> {
    const { total, version } = rangeOf(first);
    const whole: FetchedFile = {
      ...file,
      path: this.run.workspace.newScratchPath(),
      bytes: 0,
      cut: undefined,
    };
    for (let exchange = first; ;) {
      const { response, body } = exchange;
      const range = rangeOf(exchange);
      const follows = range.start === whole.bytes && range.total === total && range.version === version;
      if (response?.status !== 206 || !body?.bytes || !follows) {
        const cut = new MediaFault(
          exchange.error ?? (response?.status === 206 ? CHANGED : `HTTP ${response?.status}`),
        );
        if (whole.bytes === 0) throw cut;
        return { ...whole, cut };
      }
      await pipeline(createReadStream(body.path), createWriteStream(whole.path, { flags: 'a' }));
      whole.bytes += body.bytes;
      if (whole.bytes >= total) return whole;
      ({ exchange } = await this.request(file.url, { Range: `bytes=${whole.bytes}-` }));
    }
  }

  private async request(address: string, extra: HeaderMap = {}) {
    const { run, signal } = this;
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol))
      throw new MediaFault({ zh: '不是网址', en: 'not a web address' });
    if (run.recorder.exchanges.length >= MAX_REQUESTS)
      throw new MediaFault({ zh: '请求过多', en: 'too many requests' });
    signal.throwIfAborted();
    url.hash = '';
    return requestOnce(run, url, { ...(await this.headersFor(url)), ...extra }, signal);
  }

  private async headersFor(url: URL): Promise<HeaderMap> {
    const { tab, recorder } = this.run;
    const cookies = await tab.page
      .context()
      .cookies(url.href)
      .catch(() => []);
    const asBefore = recorder.exchanges.find(
      (each) => each.url === url.href && !each.byPlatform,
    )?.requestHeaders;
    const page = URL.parse(this.referrer);
    const usual = page?.origin === url.origin ? withoutFragment(page.href) : page && `${page.origin}/`;
    const referrer = asBefore ? header(asBefore, 'referer') : usual?.startsWith('http') && usual;
    const origin = header(asBefore, 'origin');
    return {
      'User-Agent': tab.device.userAgent,
      Accept: '*/*',
      'Accept-Language': LANGUAGE,
      ...(referrer && { Referer: referrer }),
      ...(origin && { Origin: origin }),
      ...(cookies.length > 0 && { Cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; ') }),
    };
  }
}
