import type { Session } from '../browser/sessions';
import type { Activity } from './activity';

const MAX_MESSAGES = 50_000;
const MAX_CHARACTERS = 32 * 2 ** 20;
const TEXT_OPCODE = 1;

export interface SocketMessage {
  at: string;
  url: string;
  direction: 'sent' | 'received';
  /** A message has one of these two. */
  text?: string;
  base64?: string;
}

/** The messages of a page's WebSockets, for which a web archive has no place. */
export class SocketLog {
  messages: SocketMessage[] = [];
  /** The sockets whose messages passed the limit. */
  readonly overflowed = new Set<string>();
  private characters = 0;

  constructor(private readonly activity: Activity) {}

  listen(session: Session): void {
    const urls = new Map<string, string>();
    const urlOf = (requestId: string) => urls.get(requestId) ?? '';
    session.on('Network.webSocketCreated', ({ requestId, url }) => {
      urls.set(requestId, url);
      this.activity.socket(url, 'opened');
    });
    session.on('Network.webSocketFrameSent', ({ requestId, response }) =>
      this.add(urlOf(requestId), 'sent', response),
    );
    session.on('Network.webSocketFrameReceived', ({ requestId, response }) => {
      this.add(urlOf(requestId), 'received', response);
      this.activity.socket(urlOf(requestId), 'message');
    });
    session.on('Network.webSocketClosed', ({ requestId }) =>
      this.activity.socket(urlOf(requestId), 'closed'),
    );
  }

  private add(
    url: string,
    direction: SocketMessage['direction'],
    { opcode, payloadData }: { opcode: number; payloadData: string },
  ) {
    this.characters += payloadData.length + url.length;
    const content = opcode === TEXT_OPCODE ? { text: payloadData } : { base64: payloadData };
    if (this.messages.length >= MAX_MESSAGES || this.characters > MAX_CHARACTERS) this.overflowed.add(url);
    else this.messages.push({ at: new Date().toISOString(), url, direction, ...content });
  }
}
