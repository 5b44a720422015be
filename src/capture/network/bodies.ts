import pLimit from 'p-limit';
import type { Session } from '../browser/sessions';
import { isDiskError, type FileStore } from '../shared/files';
import { declaredLength, hadEmptyBody, isUnshownError, type Exchange } from './exchange';

/** A body crosses the DevTools pipe as one string, which bounds its size. */
export const MAX_BODY_BYTES = 128 * 2 ** 20;

/** Moves bodies from the browser to disk as they finish, so that memory stays small. */
export class BodyStore {
  overLimit = false;
  /** Set by a failed write, and thrown by `flush`. */
  private diskError: Error | undefined;
  private bytes = 0;
  private readonly pending = new Set<Promise<void>>();
  private readonly limitConcurrency = pLimit(4);
  private readonly inOrder = pLimit(1);

  constructor(
    private readonly workspace: FileStore,
    private readonly maxBytes: number,
  ) {}

  /** A frame's document starts in one session and ends in another, and either may hold the body. */
  fetch(exchange: Exchange, sessions: Session[]): void {
    const work = async () => {
      const read = await readBody(exchange, sessions);
      const content = read ?? (isUnshownError(exchange) ? Buffer.alloc(0) : undefined);
      if (!content || !this.countBytes(content)) return;
      const path = this.workspace.newScratchPath();
      await this.workspace.write(path, content);
      exchange.body = { path, bytes: content.length, truncated: !read && !hadEmptyBody(exchange) };
    };
    this.track(this.limitConcurrency(work));
  }

  /** Adds to the body of a stream, which may never finish. Chunks are written in the order of the calls. */
  append(exchange: Exchange, base64: string | Promise<string>): void {
    const work = async () => {
      const content = Buffer.from(await base64, 'base64');
      if (!this.countBytes(content)) return;
      const { path = this.workspace.newScratchPath(), bytes = 0 } = exchange.body ?? {};
      await this.workspace.append(path, content);
      exchange.body = { path, bytes: bytes + content.length, truncated: exchange.state !== 'finished' };
    };
    this.track(this.inOrder(work));
  }

  /** Their bodies no longer count towards the limit. */
  release(exchanges: Exchange[]): void {
    for (const { body } of exchanges) this.bytes -= body?.bytes ?? 0;
    this.overLimit = false;
  }

  async flush(): Promise<void> {
    await Promise.all(this.pending);
    if (this.diskError) throw this.diskError;
  }

  /** The guard counts compressed bytes. This bounds what they unpack to. */
  private countBytes(content: Buffer): boolean {
    if (this.bytes + content.length > this.maxBytes) {
      this.overLimit = true;
      return false;
    }
    this.bytes += content.length;
    return true;
  }

  /** An exchange that is left without a body is flagged later, so other errors need no more handling. */
  private track(work: Promise<void>) {
    const tracked = work
      .catch((error: unknown) => {
        if (isDiskError(error)) this.diskError ??= error;
      })
      .finally(() => this.pending.delete(tracked));
    this.pending.add(tracked);
  }
}

async function readBody(exchange: Exchange, sessions: Session[]): Promise<Buffer | undefined> {
  const declared = declaredLength(exchange);
  if (declared === 0) return Buffer.alloc(0);
  // If the response is unfinished, only its declared length can show that the body is whole.
  if (exchange.state !== 'finished' && declared === undefined) return undefined;

  for (const session of sessions) {
    const { requestId } = exchange;
    const found = await session.send('Network.getResponseBody', { requestId }).catch(() => undefined);
    if (!found) continue;
    const content = Buffer.from(found.body, found.base64Encoded ? 'base64' : 'utf8');
    // Another length means that the browser gave us something other than the site's bytes.
    if (content.length === (declared ?? (exchange.received || content.length))) return content;
  }
  return undefined;
}
