import pLimit from 'p-limit';
import type { Position, RecordingEnd, RecordingInterruption } from '#generated/types';
import { call } from '../../api/client';
import { describeParts, PART_BYTES, retryWhileOffline, sha256Of, storedDigests } from '../../api/parts';
import { RequestError } from '../../api/request-error';
import { queryClient } from '../../api/session';
import { errorMessageOf, postponeLoginRedirect } from '../../api/show-error';
import { upload } from '../../api/upload';
import { createStore } from '../../store';
import { removeDraft, savedDrafts, savedParts, saveDraft, type Draft, type LocalPart } from './local-store';
import { watchPosition } from './position';

interface Progress {
  total: number;
  sent: number;
  isRecording: boolean;
  /** The request that seals it. Set once the server has every part. */
  end?: RecordingEnd;
  /** Waiting for the network. */
  isWaiting: boolean;
  /** False once the device's storage has failed. */
  isSaved: boolean;
  /** The device is still looking for its position. */
  isLocating: boolean;
  position?: Position;
  problem?: string;
  hasLoginEnded?: boolean;
}

export interface RecordingOptions {
  userId: string;
  wantsPosition: boolean;
  /** The latest fix, if there is one already. */
  position: Position | undefined;
}

const LOCK = 'recording ';
/** A fix that comes later than this after the end says too little about where it was made. */
const LATE_FIX_MS = 120_000;

/** Kept outside React, so that uploads go on while the user is on other pages. */
const openRecordings = new Map<string, LocalRecording>();

/** One recording: each part is hashed, saved on the device, and sent. */
export class LocalRecording {
  readonly progress;
  private readonly inOrder = pLimit(1);
  private readonly sending = pLimit(1);
  private readonly ended = new AbortController();
  private stored: Map<number, string> | undefined;
  private isStartSent = false;
  private isEndExplained = false;
  private stopWatching: (() => void) | undefined;
  private unlock: (() => void) | undefined;

  private constructor(
    readonly draft: Draft,
    private readonly parts: LocalPart[],
  ) {
    this.progress = createStore<Progress>({
      total: parts.length,
      sent: 0,
      isRecording: false,
      isWaiting: false,
      isSaved: true,
      isLocating: false,
      position: draft.start.position,
    });
    openRecordings.set(draft.id, this);
    if (draft.wantsPosition && this.timeForFix > 0) this.awaitFix();
  }

  static begin({ userId, wantsPosition, position }: RecordingOptions, start: Draft['start']): LocalRecording {
    const draft = {
      id: crypto.randomUUID(),
      userId,
      start: { ...start, position },
      lastAt: start.deviceStartedAt,
      wantsPosition: wantsPosition && !position,
    };
    const recording = new LocalRecording(draft, []);
    recording.update({ isRecording: true });
    postponeLoginRedirect.set(true);
    // The lock tells other tabs that this one is still recording. It is released if the tab closes.
    const released = new Promise<void>((resolve) => (recording.unlock = resolve));
    void navigator.locks.request(LOCK + recording.draft.id, () => released);
    void navigator.storage.persist().catch(() => false);
    return recording;
  }

  /** The user's recordings that wait to be sealed. Finding them resumes their sending. */
  static async pending(userId: string): Promise<LocalRecording[]> {
    if (!('locks' in navigator)) return [];
    const { held = [] } = await navigator.locks.query();
    for (const draft of await savedDrafts().catch(() => [])) {
      if (
        draft.userId !== userId ||
        openRecordings.has(draft.id) ||
        held.some(({ name }) => name === LOCK + draft.id)
      )
        continue;
      const parts = await savedParts(draft.id);
      if (!openRecordings.has(draft.id)) new LocalRecording(draft, parts);
    }
    const found = [...openRecordings.values()].filter(
      ({ draft, parts, progress }) =>
        draft.userId === userId &&
        (parts.length > 0 || draft.lastAt !== draft.start.deviceStartedAt) &&
        !progress.get().isRecording,
    );
    for (const recording of found) recording.send();
    return found;
  }

  get content(): Blob {
    return new Blob(
      this.parts.map(({ content }) => content),
      { type: this.draft.start.mediaType },
    );
  }

  add(recorded: Blob): void {
    const { draft, parts } = this;
    draft.lastAt = new Date().toISOString();
    void this.inOrder(async () => {
      // A page that the system has put to sleep hands over all that it missed at once.
      for (let start = 0; start < recorded.size; start += PART_BYTES) {
        const content = recorded.slice(start, start + PART_BYTES);
        const part = { id: draft.id, index: parts.length, sha256: await sha256Of(content), content };
        parts.push(part);
        await this.save(part);
        this.update({ total: parts.length });
      }
      this.send();
    });
  }

  /** Records why the recording ends. No `cause` means that the user stopped it. Only the first call counts. */
  finish(cause?: RecordingInterruption): void {
    if (cause && !this.isEndExplained) this.markInterrupted(cause);
    this.isEndExplained = true;
  }

  /** Makes it partial, even if the user stops it later. */
  markInterrupted(cause: RecordingInterruption): void {
    this.draft.interruptions = [...new Set([...(this.draft.interruptions ?? []), cause])];
  }

  /** Stops waiting for a position. */
  stopLocating(): void {
    this.stopWatching?.();
    this.draft.wantsPosition = false;
    this.update({ isLocating: false });
  }

  stop(): Promise<void> {
    // If no reason was recorded, the recorder stopped by itself.
    this.finish('recorderFailed');
    return this.inOrder(async () => {
      this.draft.partCount = this.parts.length;
      if (this.parts.length > 0) await this.save();
      this.update({ isRecording: false });
      postponeLoginRedirect.set(false);
      this.unlock?.();
      this.send();
      void queryClient.invalidateQueries({ queryKey: ['data', 'localRecordings'] });
    });
  }

  /** Needed because the server may meanwhile have sealed it as abandoned and dropped its parts. */
  resendFromStart(): void {
    this.stored = undefined;
    this.isStartSent = false;
    this.send();
  }

  send(): void {
    if (this.sending.pendingCount > 0) return;
    const sendAll = () =>
      retryWhileOffline(
        () => this.sendMissing(),
        (isWaiting) => this.update({ isWaiting }),
        this.ended.signal,
      );
    this.sending(sendAll).then(
      () => this.update({ problem: undefined, hasLoginEnded: false }),
      (error: unknown) =>
        this.update({
          problem: errorMessageOf(error),
          hasLoginEnded: error instanceof RequestError && error.endsLogin,
        }),
    );
  }

  /** Removes it from this device, once it is sealed or discarded. */
  async forget(): Promise<void> {
    this.ended.abort();
    this.stopLocating();
    openRecordings.delete(this.draft.id);
    await removeDraft(this.draft.id).catch(() => undefined);
  }

  private get timeForFix() {
    return Date.parse(this.draft.lastAt) + LATE_FIX_MS - Date.now();
  }

  /** Keeps looking for a position after the camera is closed, and after a reload. */
  private awaitFix() {
    const stop = watchPosition((position) => {
      // After a failure the user need not wait, though a fix may yet come.
      if (!position) return this.update({ isLocating: false });
      const isInTime = this.timeForFix > 0;
      this.stopLocating();
      if (!isInTime) return;
      this.draft.start.position = position;
      this.isStartSent = false;
      this.update({ position });
      void this.inOrder(() => this.save()).then(() => this.send());
    });
    const timer = setInterval(() => this.timeForFix > 0 || this.stopLocating(), 1000);
    this.stopWatching = () => {
      stop();
      clearInterval(timer);
    };
    this.update({ isLocating: true });
  }

  private async sendMissing() {
    const { id, start } = this.draft;
    const hasEnded = !this.progress.get().isRecording;
    const stored = (this.stored ??= await storedDigests(id));
    if (!this.isStartSent) {
      const { position } = start;
      await call(
        'startRecording',
        { id, ...start, deviceTime: new Date().toISOString() },
        { background: true },
      );
      this.isStartSent = position === start.position;
    }
    for (const [position, { index, sha256, content }] of this.parts.entries()) {
      if (stored.get(index) !== sha256)
        await upload('uploadPart', { id, index, sha256 }, content, { signal: this.ended.signal });
      stored.set(index, sha256);
      if (position >= this.progress.get().sent) this.update({ sent: position + 1, isWaiting: false });
    }
    if (hasEnded) await this.describeEnd(stored);
  }

  /** Counts the server's parts, which are more than this device's if its storage was full. */
  private async describeEnd(stored: Map<number, string>) {
    const { id, lastAt, partCount, interruptions = [] } = this.draft;
    const digests: string[] = [];
    for (let digest; (digest = stored.get(digests.length));) digests.push(digest);
    const missing: RecordingInterruption[] =
      partCount === undefined ? ['pageClosed'] : digests.length < partCount ? ['partsLost'] : [];
    const end = {
      id,
      ...(await describeParts(digests)),
      deviceFinishedAt: lastAt,
      interruptions: [...interruptions, ...missing],
    };
    this.update({ end, sent: digests.length, total: digests.length });
  }

  /** If storage is too full for the part, saves the draft alone, so that the uploaded parts can still be sealed. */
  private save = (part?: LocalPart): Promise<void> =>
    saveDraft(this.draft, part).catch(() => {
      this.update({ isSaved: false });
      return part && this.save();
    });

  private update(changes: Partial<Progress>) {
    this.progress.set({ ...this.progress.get(), ...changes });
  }
}
