import pLimit from 'p-limit';
import type { Claims, RecordingEnd } from '#generated/types';
import { call } from '../../../api/client';
import { describeParts, PART_BYTES, persistently, sha256Of, storedDigests } from '../../../api/parts';
import { queryClient } from '../../../api/session';
import { faultOf } from '../../../api/show-error';
import { upload } from '../../../api/upload';
import { createStore } from '../../../store';
import { removeDraft, savedDrafts, savedParts, saveDraft, type Draft, type LocalPart } from './local-store';

interface Progress {
  total: number;
  sent: number;
  isRecording: boolean;
  /** Set while the server has everything that there is: what it needs in order to seal it. */
  end?: RecordingEnd;
  /** For the network. */
  isWaiting: boolean;
  /** False once the device's storage has failed. */
  isSaved: boolean;
  problem?: string;
}

const LOCK = 'recording ';

/** Those that this tab has open. Their sending goes on while the user is on other pages. */
const takes = new Map<string, Take>();

/** One recording: each part is hashed, saved on the device, and sent. */
export class Take {
  readonly progress;
  private readonly inOrder = pLimit(1);
  private readonly sending = pLimit(1);
  private readonly ended = new AbortController();
  private stored: Map<number, string> | undefined;
  private isAnnounced = false;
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
    });
    takes.set(draft.id, this);
  }

  static begin(userId: string, start: Draft['start']): Take {
    const take = new Take({ id: crypto.randomUUID(), userId, start, lastAt: start.deviceStartedAt }, []);
    take.update({ isRecording: true });
    // The lock tells other tabs that it has not been left behind, and ends with this one.
    const released = new Promise<void>((resolve) => (take.unlock = resolve));
    void navigator.locks.request(LOCK + take.draft.id, () => released);
    void navigator.storage.persist().catch(() => false);
    return take;
  }

  /** The user's recordings that wait to be sealed. Finding them resumes their sending. */
  static async pending(userId: string): Promise<Take[]> {
    if (!('locks' in navigator)) return [];
    const { held = [] } = await navigator.locks.query();
    for (const draft of await savedDrafts().catch(() => [])) {
      if (draft.userId !== userId || takes.has(draft.id) || held.some(({ name }) => name === LOCK + draft.id))
        continue;
      const parts = await savedParts(draft.id);
      if (!takes.has(draft.id)) new Take(draft, parts);
    }
    const found = [...takes.values()].filter(
      ({ draft, parts, progress }) =>
        draft.userId === userId &&
        (parts.length > 0 || draft.lastAt !== draft.start.deviceStartedAt) &&
        !progress.get().isRecording,
    );
    for (const take of found) take.send();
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

  locate(position: Claims['position']): void {
    this.draft.start.position = position;
    this.isAnnounced = false;
  }

  stop(isByUser: boolean): Promise<void> {
    return this.inOrder(async () => {
      if (isByUser) this.draft.partCount = this.parts.length;
      if (this.parts.length > 0) await this.save();
      this.update({ isRecording: false });
      this.unlock?.();
      this.send();
      void queryClient.invalidateQueries({ queryKey: ['data', 'takes'] });
    });
  }

  /** The server may have sealed and forgotten it meanwhile, as abandoned. */
  sendAnew(): void {
    this.stored = undefined;
    this.isAnnounced = false;
    this.send();
  }

  send(): void {
    if (this.sending.pendingCount > 0) return;
    const sendAll = () =>
      persistently(
        () => this.sendMissing(),
        (isWaiting) => this.update({ isWaiting }),
        this.ended.signal,
      );
    this.sending(sendAll).then(
      () => this.update({ problem: undefined }),
      (error: unknown) => this.update({ problem: faultOf(error) }),
    );
  }

  /** Once it is sealed or discarded. */
  async forget(): Promise<void> {
    this.ended.abort();
    takes.delete(this.draft.id);
    await removeDraft(this.draft.id).catch(() => undefined);
  }

  private async sendMissing() {
    const { id, start } = this.draft;
    const hasEnded = !this.progress.get().isRecording;
    const stored = (this.stored ??= await storedDigests(id));
    if (!this.isAnnounced) {
      const { position } = start;
      await call(
        'startRecording',
        { id, ...start, deviceTime: new Date().toISOString() },
        { background: true },
      );
      this.isAnnounced = position === start.position;
    }
    for (const [position, { index, sha256, content }] of this.parts.entries()) {
      if (stored.get(index) !== sha256)
        await upload('uploadPart', { id, index, sha256 }, content, { signal: this.ended.signal });
      stored.set(index, sha256);
      if (position >= this.progress.get().sent) this.update({ sent: position + 1, isWaiting: false });
    }
    if (hasEnded) await this.describeEnd(stored);
  }

  /** By what the server has, which is more than this device does if its storage was full. */
  private async describeEnd(stored: Map<number, string>) {
    const { id, lastAt, partCount } = this.draft;
    const digests: string[] = [];
    for (let digest; (digest = stored.get(digests.length));) digests.push(digest);
    const end = {
      id,
      ...(await describeParts(digests)),
      deviceFinishedAt: lastAt,
      wasInterrupted: digests.length !== partCount,
    };
    this.update({ end, sent: digests.length, total: digests.length });
  }

  /** If the part does not fit, the draft still may, and leads to what the server has. */
  private save = (part?: LocalPart): Promise<void> =>
    saveDraft(this.draft, part).catch(() => {
      this.update({ isSaved: false });
      return part && this.save();
    });

  private update(changes: Partial<Progress>) {
    this.progress.set({ ...this.progress.get(), ...changes });
  }
}
