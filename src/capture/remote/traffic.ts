import { createReadStream } from 'node:fs';
import { readFile, rm, stat } from 'node:fs/promises';
import type { Cookie, Download } from 'playwright-core';
import { Guard } from '../guard/guard';
import { BodyStore } from '../network/bodies';
import { withoutCredentials } from '../network/credentials';
import type { Exchange } from '../network/exchange';
import { Recorder } from '../network/recorder';
import type { Passwords } from '../passwords/passwords';
import type { CaptureSettings } from '../shared/settings';
import { withTimeLimit } from '../shared/time';
import { CaptureFault, oneLine, warning } from '../shared/warnings';
import type { Workspace } from '../shared/workspace';
import type { Journal } from './journal';

const MAX_BODY_BYTES = 16 * 2 ** 20;
const MAX_DOWNLOADS = 50;
const LAST_DOWNLOAD_MS = 10_000;

/** Moves what the network brought into the journal, without the user's credentials. */
export class Traffic {
  readonly guard: Guard;
  readonly recorder: Recorder;
  downloads = 0;
  /** Set once the browser has started. */
  readCookies: () => Promise<Cookie[]> = () => Promise.resolve([]);
  private readonly downloading = new Map<Download, Promise<void>>();
  private knownHosts = '[]';

  constructor(
    private readonly settings: CaptureSettings,
    workspace: Workspace,
    private readonly journal: Journal,
    private readonly passwords: Passwords,
  ) {
    const { maxBytes } = settings.limits;
    this.guard = new Guard({ ...settings, maxBytes });
    this.recorder = new Recorder(
      new BodyStore(workspace, maxBytes),
      (url, exchange) => {
        this.guard.expect(url);
        if (exchange) passwords.noteRequest(exchange);
      },
      MAX_BODY_BYTES,
    );
  }

  get maxBytes(): number {
    return this.settings.limits.maxBytes;
  }

  get isOverLimit(): boolean {
    return this.guard.overLimit || this.recorder.bodies.overLimit;
  }

  async drain(): Promise<void> {
    const ended = this.recorder.takeEnded();
    await this.recorder.bodies.flush();
    const { tokens } = this.passwords;
    for (const exchange of ended) tokens.learnExchange(exchange);
    // Last, so that they are the last to be forgotten. A browser that has died leaves those that are known.
    if (ended.length > 0)
      for (const cookie of await this.readCookies().catch(() => [])) tokens.learnCookie(cookie);
    for (const exchange of ended) await this.storeExchange(exchange);
    const hosts = [...this.guard.hosts.values()];
    if (JSON.stringify(hosts) !== this.knownHosts)
      this.journal.add({ kind: 'hosts', hosts: structuredClone(hosts) });
    this.knownHosts = JSON.stringify(hosts);
  }

  follow(download: Download, onStored: (name: string) => void): void {
    const name = oneLine(this.passwords.hideInNew(download.suggestedFilename()), 255);
    const work = this.storeDownload(download, name).then(
      () => onStored(name),
      (error: unknown) => {
        const { warning } =
          error instanceof CaptureFault
            ? error
            : this.guard.overLimit
              ? new CaptureFault('byteLimit', { bytes: this.maxBytes })
              : new CaptureFault('downloadFailed', { name, reason: { zh: '传输中断', en: 'it broke off' } });
        this.journal.add({ kind: 'warning', warning });
        return download.cancel().catch(() => undefined);
      },
    );
    this.downloading.set(
      download,
      work.finally(() => this.downloading.delete(download)),
    );
  }

  /** A download that is still under way gets a moment more. */
  async finish(): Promise<void> {
    const downloads = () => Promise.all(this.downloading.values());
    await withTimeLimit(LAST_DOWNLOAD_MS, downloads).catch(() =>
      Promise.allSettled([...this.downloading.keys()].map((download) => download.cancel())),
    );
    await downloads();
    this.recorder.stop();
    await this.drain();
    if (this.recorder.overflowed) this.journal.add({ kind: 'warning', warning: warning('countLimit') });
  }

  private async storeDownload(download: Download, name: string) {
    const { maxBytes } = this;
    if (this.downloads + this.downloading.size >= MAX_DOWNLOADS) throw new CaptureFault('countLimit');
    const path = await download.path();
    if ((await stat(path)).size > maxBytes) throw new CaptureFault('byteLimit', { bytes: maxBytes });
    const blob = await this.journal.addBlob(createReadStream(path));
    this.journal.add({
      kind: 'download',
      blob,
      name,
      url: oneLine(this.passwords.hideIn(download.url()), 8192),
    });
    this.downloads++;
    await download.delete().catch(() => undefined);
  }

  /** A response with a password is left out whole, because an edited copy could be taken for the original. */
  private async storeExchange(given: Exchange) {
    const { body, response, ...head } = this.passwords.hideInHead(withoutCredentials(given));
    const content = body && (await readFile(body.path));
    if (body) await rm(body.path);
    const heldPassword = content && this.passwords.areIn(content, given);
    const kept =
      content && !heldPassword ? this.passwords.tokens.hideInContent(content, response?.mimeType) : undefined;
    const blob = kept && (await this.journal.addBlob([kept]));
    const exchange = {
      ...head,
      answer: response,
      body: body && kept && { ...body, bytes: kept.length, path: '' },
      isEdited: (kept && kept !== content) || undefined,
    };
    this.journal.add({ kind: 'exchange', exchange, blob, heldPassword });
    if (heldPassword && head.type === 'Document')
      this.journal.add({ kind: 'warning', warning: warning('passwordWithheld', { url: head.url }) });
  }
}
