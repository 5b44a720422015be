import { setMaxListeners } from 'node:events';
import type { MediaRecord, Player } from '../derived/derived';
import type { Exchange } from '../network/exchange';
import { summarisePage, type Run } from '../run/run';
import { Fetcher } from './fetcher';
import { reasonFor, type MediaContext } from './save';
import { preserveScriptFed } from './script-fed';
import { preserveSource } from './source';
import { MediaFault } from './types';

const MAX_SOURCES = 20;
const MAX_MS = 15 * 60_000;
/** How much is taken of a stream that has no end. */
const ENDLESS_MS = 10_000;

export const isManifest = ({ url, method, response }: Exchange) =>
  method === 'GET' &&
  response !== undefined &&
  response.status < 300 &&
  response.mimeType !== 'text/html' &&
  (/mpegurl|dash\+xml/.test(response.mimeType) || /\.(m3u8|mpd)$/i.test(new URL(url).pathname));

/** Finds the content of every player on the page, and preserves it. */
export class Preserver {
  private readonly deadline = performance.now() + MAX_MS;
  private readonly handled: Set<string>;

  constructor(
    private readonly run: Run,
    private readonly signal: AbortSignal,
  ) {
    this.handled = run.derived.handledMedia;
  }

  async preserveAll(): Promise<void> {
    const { derived, recorder, warnings } = this.run;
    const { players, media } = derived;
    for (const { source } of players.filter(({ isProtected }) => isProtected)) {
      warnings.add('mediaProtected', { url: source, scheme: 'EME' });
      this.handled.add(source);
    }
    for (const player of players)
      if (player.source.startsWith('http')) await this.source(player.source, player);
    const before = media.length;
    for (const { url } of recorder.exchanges.filter(isManifest)) await this.source(url);

    // Nothing links a script-fed player to its manifest. Each manifest accounts for one player, and the others' files are searched for.
    const fed = players.filter(({ source }) => source.startsWith('blob:') && !this.handled.has(source));
    const streams = media.length - before;
    for (const [index, player] of fed.entries()) {
      if (index < streams || (await this.preserveFromScript(player))) this.handled.add(player.source);
    }
    if (derived.declaredVideo && media.length === 0) await this.source(derived.declaredVideo);
    this.markSegmentsHandled();
  }

  /** The browser's own HLS player asks for segments as it would for whole files. */
  private markSegmentsHandled() {
    const { recorder, derived } = this.run;
    if (!derived.media.some(({ kind }) => kind === 'hls')) return;
    const sources = new Set(derived.players.map(({ source }) => source));
    for (const { url, type } of recorder.exchanges)
      if (type === 'Media' && !sources.has(url)) this.handled.add(url);
  }

  private async source(url: string, player?: Player) {
    if (this.handled.has(url) || this.run.derived.media.length >= MAX_SOURCES) return;
    this.handled.add(url);
    const record: MediaRecord = { url, kind: 'file', files: [] };
    this.run.derived.media.push(record);
    const isEndless = player?.isEndless === true && !/\.m3u8/.test(url);
    const covered = await this.attempt(record, player, isEndless, (context) =>
      preserveSource(context, isEndless),
    );
    for (const address of covered ?? []) this.handled.add(address);
  }

  private async preserveFromScript(player: Player) {
    const record: MediaRecord = { url: player.source, kind: 'script', files: [] };
    const isFound = await this.attempt(record, player, false, (context) =>
      preserveScriptFed(context, player, this.handled),
    );
    if (isFound) this.run.derived.media.push(record);
    return isFound;
  }

  /** When its time is up, the fetching ends and what has come is still kept. */
  private async attempt<Result>(
    record: MediaRecord,
    player: Player | undefined,
    isEndless: boolean,
    work: (context: MediaContext) => Promise<Result>,
  ) {
    const { run, signal } = this;
    const fetching = new AbortController();
    // Several segments are fetched at once, and each listens with its connection and its request.
    setMaxListeners(50, fetching.signal);
    const stop = () => fetching.abort(new MediaFault({ zh: '超时', en: 'timed out' }));
    const { waitScale = 1 } = run.settings.limits;
    const timer = setTimeout(stop, isEndless ? ENDLESS_MS * waitScale : this.deadline - performance.now());
    signal.addEventListener('abort', stop);
    try {
      signal.throwIfAborted();
      const fetcher = new Fetcher(run, fetching.signal, player?.page ?? summarisePage(run).finalUrl ?? '');
      return await work({ run, signal, record, fetcher });
    } catch (error) {
      run.warnings.add('mediaFailed', { url: record.url, reason: reasonFor(run, error) });
      return undefined;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }
}
