import type { CDPSession } from 'playwright-core';

/** A DevTools connection to the page, or to one of its cross-site frames or workers. */
export type Session = Pick<CDPSession, 'send' | 'on'>;

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

/** Makes a session of a function that sends commands. Its owner passes on the events with `emit`. */
export function createSession(send: (method: string, params?: Record<string, unknown>) => Promise<unknown>) {
  const listeners = new Map<string, ((params: unknown) => void)[]>();
  const on = (event: string, listener: (params: unknown) => void) =>
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  return {
    session: { send, on } as unknown as Session,
    emit: (event: string, params: unknown) => listeners.get(event)?.forEach((listener) => listener(params)),
  };
}

/** Sends its commands at once, in order, and resolves when they are answered. */
type Prepare = (session: Session, type: string) => Promise<unknown>;

/**
 * Calls `prepare` on each frame and worker that runs in another process, before it runs any script.
 * Playwright offers a session for such a frame only later, when its first responses are already lost.
 */
export function followChildren(parent: Session, prepare: Prepare, onGone: (child: Session) => void) {
  const children = new Map<string, ChildSession>();

  parent.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    const child = new ChildSession(parent, sessionId);
    children.set(sessionId, child);
    // Nothing is awaited in between: a paused target may answer only once it runs.
    void Promise.allSettled([
      prepare(child.session, targetInfo.type),
      followChildren(child.session, prepare, onGone),
      child.session.send('Runtime.runIfWaitingForDebugger'),
    ]);
  });
  parent.on('Target.receivedMessageFromTarget', ({ sessionId, message }) => {
    children.get(sessionId)?.receive(JSON.parse(message) as Message);
  });
  parent.on('Target.detachedFromTarget', ({ sessionId }) => {
    const child = children.get(sessionId);
    if (!child) return;
    children.delete(sessionId);
    child.close();
    onGone(child.session);
  });
  const options = { autoAttach: true, waitForDebuggerOnStart: true, flatten: false };
  return parent.send('Target.setAutoAttach', options);
}

/** A session whose messages travel inside its parent's. */
class ChildSession {
  readonly session: Session;
  private readonly emit: (event: string, params: unknown) => void;
  private readonly waiting = new Map<number, (answer: Message) => void>();
  private lastId = 0;

  constructor(
    private readonly parent: Session,
    private readonly sessionId: string,
  ) {
    ({ session: this.session, emit: this.emit } = createSession(this.send.bind(this)));
  }

  receive(message: Message): void {
    if (message.method) this.emit(message.method, message.params);
    if (message.id === undefined) return;
    this.waiting.get(message.id)?.(message);
    this.waiting.delete(message.id);
  }

  close(): void {
    for (const id of this.waiting.keys()) this.receive({ id, error: { message: 'the frame is gone' } });
  }

  private async send(method: string, params?: object): Promise<unknown> {
    const id = ++this.lastId;
    const answered = new Promise<Message>((resolve) => this.waiting.set(id, resolve));
    const message = JSON.stringify({ id, method, params });
    await this.parent.send('Target.sendMessageToTarget', { sessionId: this.sessionId, message });
    const { result, error } = await answered;
    if (error) throw new Error(error.message);
    return result;
  }
}
