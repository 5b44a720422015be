import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { attempt } from '#rules/attempt';
import { remoteCommand, REPLACED, type RemoteCommand, type RemoteState } from '#rules/remote-browser';

const MAX_MESSAGE_BYTES = 64 * 1024;
/** A slow client gets fewer pictures, and never old ones. */
const MAX_UNACKNOWLEDGED = 3;

/** The WebSocket through which one client at a time sees and drives a remote browser. The servers relay to it. */
export class ViewerSocket {
  onCommand: (command: RemoteCommand) => void = () => undefined;
  onAttachment: (isAttached: boolean) => void = () => undefined;
  private client: WebSocket | undefined;
  private picture: Buffer | undefined;
  private isPictureNew = false;
  private unacknowledged = 0;
  private state = '';

  private constructor(
    private readonly server: WebSocketServer,
    readonly url: string,
  ) {
    server.on('connection', (client) => this.admit(client));
  }

  static async open(host: string): Promise<ViewerSocket> {
    const path = `/${randomBytes(32).toString('hex')}`;
    const server = new WebSocketServer({ host, port: 0, path, maxPayload: MAX_MESSAGE_BYTES });
    await once(server, 'listening');
    return new ViewerSocket(
      server,
      `ws://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}${path}`,
    );
  }

  show(picture: Buffer): void {
    this.picture = picture;
    this.isPictureNew = true;
    this.sendPicture();
  }

  tell(state: RemoteState): void {
    const text = JSON.stringify(state);
    if (text !== this.state) this.client?.send(text);
    this.state = text;
  }

  close(): void {
    for (const client of this.server.clients) client.terminate();
    this.server.close();
  }

  private admit(client: WebSocket) {
    this.client?.close(REPLACED);
    this.client = client;
    this.unacknowledged = 0;
    this.onAttachment(true);
    client.on('error', () => client.terminate());
    client.on('message', (data: Buffer) => client === this.client && this.take(data.toString()));
    client.on('close', () => {
      if (client !== this.client) return;
      this.client = undefined;
      this.onAttachment(false);
    });
    if (this.state) client.send(this.state);
    if (this.picture) this.show(this.picture);
  }

  /** What is not a command is passed over, so that it cannot end a recording. */
  private take(text: string) {
    const command = attempt(() => remoteCommand.parse(JSON.parse(text)));
    if (command?.type !== 'seen') return command && this.onCommand(command);
    this.unacknowledged = Math.max(0, this.unacknowledged - 1);
    this.sendPicture();
  }

  private sendPicture() {
    if (!this.client || !this.picture || !this.isPictureNew || this.unacknowledged >= MAX_UNACKNOWLEDGED)
      return;
    this.client.send(this.picture);
    this.isPictureNew = false;
    this.unacknowledged++;
  }
}
