import type { RemoteAction, RemoteCommand, RemoteState } from '#rules/remote-browser';
import type { CaptureRequest, LentSignIn } from '../run/request';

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

export interface Remote {
  /** Set once it cannot go on. The journal then says why, unless it could not be written. */
  readonly hasBroken: boolean;
  handle(command: RemoteCommand): void;
  log(action: RemoteAction['action'], detail?: string): void;
  /** Opens a page that needs a person. */
  show(url: string): void;
  lendSignIn(): Promise<LentSignIn>;
  /** Stores the rest of the journal, and closes the browser with its cookies. False if something was not stored. */
  close(): Promise<boolean>;
}

export type RecordingEnding = 'stopped' | 'timeLimit' | 'clientLost' | 'interrupted';
