// All that a remote browser records goes into one journal, which is stored in pieces as it grows.
import { deserialize, serialize } from 'node:v8';
import type { RemoteAction } from '#rules/remote-browser';
import type { Environment } from '../browser/environment';
import type { SeenCertificate } from '../browser/tab-events';
import type { HostRecord } from '../guard/guard';
import type { Exchange, HttpResponse } from '../network/exchange';
import type { CaptureRequest } from '../run/request';
import type { CaptureWarning } from '../shared/warnings';
import type { RemoteRequest } from './types';

export interface Packet {
  milliseconds: number;
  isKey: boolean;
  data: Uint8Array;
  /** Comes with the first. */
  config?: VideoDecoderConfig;
}

/** Journals that are already stored call the response `answer`. */
type StoredExchange = Omit<Exchange, 'response'> & { answer?: HttpResponse };

export type Entry =
  | { kind: 'opening'; startedAt: Date; environment: Environment; requestedBy: CaptureRequest['requestedBy'] }
  | ({ kind: 'packet' } & Packet)
  | { kind: 'action'; action: RemoteAction }
  | { kind: 'title'; url: string; title: string }
  /** Part of a body or a file. The entry that names it follows its last part. */
  | { kind: 'bytes'; blob: number; data: Uint8Array }
  | { kind: 'exchange'; exchange: StoredExchange; blob?: number; heldPassword?: boolean }
  | { kind: 'screenshot'; blob: number; at: string; url: string; note: string }
  | { kind: 'download'; blob: number; name: string; url: string }
  | { kind: 'certificate'; origin: string; seen: SeenCertificate }
  | { kind: 'thumbnail'; data: Uint8Array }
  | { kind: 'hosts'; hosts: HostRecord[] }
  | { kind: 'warning'; warning: CaptureWarning };

/** Gives a journal's entries of one kind. */
export type EntriesOfKind = <Kind extends Entry['kind']>(kind: Kind) => Extract<Entry, { kind: Kind }>[];

const PIECE_BYTES = 8 * 2 ** 20;

export const readPiece = (piece: Uint8Array) => deserialize(piece) as Entry[];

export class Journal {
  private readonly entries: Entry[] = [];
  private waitingBytes = 0;
  private blobs = 0;
  private writing = Promise.resolve();

  constructor(private readonly store: RemoteRequest['store']) {}

  add(entry: Entry): void {
    this.entries.push(entry);
    if ('data' in entry) this.waitingBytes += entry.data.length;
  }

  async addBlob(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<number> {
    const blob = this.blobs++;
    this.add({ kind: 'bytes', blob, data: new Uint8Array() });
    for await (const data of chunks) {
      this.add({ kind: 'bytes', blob, data });
      if (this.waitingBytes >= PIECE_BYTES) await this.flush();
    }
    return blob;
  }

  /** After one failure it rejects for good, so that no piece is ever stored behind a gap. */
  flush(): Promise<void> {
    const entries = this.entries.splice(0);
    this.waitingBytes = 0;
    if (entries.length > 0) this.writing = this.writing.then(() => this.store(serialize(entries)));
    return this.writing;
  }
}
