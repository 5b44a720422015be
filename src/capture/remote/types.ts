import type { RemoteAction, RemoteState } from '#rules/remote-browser';
import type { CaptureRequest } from '../run/request';

export interface RemoteRequest {
  /** The preservation number, which every picture shows. */
  no: string;
  device: 'desktop' | 'phone';
  url: string | undefined;
  requestedBy: CaptureRequest['requestedBy'];
  timeZone: string;
  /** An empty folder. The caller removes it. */
  workDir: string;
  /** Must resolve only once the piece is durable. Pieces come one at a time, in order. */
  store: (piece: Uint8Array) => Promise<void>;
  onPicture: (jpeg: Buffer) => void;
  onState: (state: RemoteState) => void;
}

export type LogAction = (action: RemoteAction['action'], detail?: string) => void;

export type RecordingEnding = 'stopped' | 'timeLimit' | 'clientLost' | 'interrupted';
