// Recordings stay on the device until they are sealed or discarded, also across a sign-out.
import { openDB, type DBSchema } from 'idb';
import type { RecordingInterruption, RecordingStart } from '#generated/types';

export interface Draft {
  id: string;
  userId: string;
  start: Omit<RecordingStart, 'deviceTime'>;
  /** The device's time at the latest part. */
  lastAt: string;
  /** Set if the user wants a position and there is none yet. */
  wantsPosition?: boolean;
  /** How many parts it has. Missing if the page was closed while it was recording. */
  partCount?: number;
  interruptions?: RecordingInterruption[];
}

export interface LocalPart {
  id: string;
  index: number;
  sha256: string;
  content: Blob;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
  parts: { key: [string, number]; value: LocalPart };
}

let opening: ReturnType<typeof openDB<Schema>> | undefined;

const database = async () =>
  (opening ??= openDB<Schema>('recordings', 1, {
    upgrade(created) {
      created.createObjectStore('drafts', { keyPath: 'id' });
      created.createObjectStore('parts', { keyPath: ['id', 'index'] });
    },
  }));

const partsRange = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export async function saveDraft(draft: Draft, part?: LocalPart) {
  const writing = (await database()).transaction(['drafts', 'parts'], 'readwrite', { durability: 'strict' });
  await Promise.all([
    writing.objectStore('drafts').put(draft),
    part && writing.objectStore('parts').put(part),
    writing.done,
  ]);
}

export const savedDrafts = async () => (await database()).getAll('drafts');

export const savedParts = async (id: string) => (await database()).getAll('parts', partsRange(id));

export async function removeDraft(id: string) {
  const writing = (await database()).transaction(['drafts', 'parts'], 'readwrite');
  await Promise.all([
    writing.objectStore('drafts').delete(id),
    writing.objectStore('parts').delete(partsRange(id)),
    writing.done,
  ]);
}
