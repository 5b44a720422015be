import * as media from 'mediabunny';
import type { Packet } from './journal';

const LAST_FRAME_SECONDS = 0.5;

/** Writes a recording's packets into an MP4 file with an index, so that players can seek. */
export class VideoFile {
  seconds = 0;
  private source: media.EncodedVideoPacketSource | undefined;
  private output: media.Output | undefined;
  /** The latest frame. Its duration is known only when the next arrives. */
  private pending: Packet | undefined;

  constructor(private readonly path: string) {}

  async add(packet: Packet): Promise<void> {
    if (!this.output) {
      this.output = new media.Output({
        format: new media.Mp4OutputFormat({ fastStart: false }),
        target: new media.FilePathTarget(this.path),
      });
      this.source = new media.EncodedVideoPacketSource(
        packet.config?.codec.startsWith('avc') ? 'avc' : 'vp9',
      );
      this.output.addVideoTrack(this.source);
      await this.output.start();
    }
    await this.writePending(packet.milliseconds / 1000);
    this.pending = packet;
  }

  /** False if there was no picture. */
  async finish(): Promise<boolean> {
    if (!this.pending) return false;
    await this.writePending(this.pending.milliseconds / 1000 + LAST_FRAME_SECONDS);
    await this.output?.finalize();
    return true;
  }

  private async writePending(until: number) {
    if (!this.pending) return;
    const { data, isKey, config } = this.pending;
    const packet = new media.EncodedPacket(data, isKey ? 'key' : 'delta', this.seconds, until - this.seconds);
    await this.source?.add(packet, { decoderConfig: config });
    this.seconds = until;
  }
}
