// All that the extension keeps. It outlives a restart, and the panel and the background worker share it.
import { openDB, type DBSchema } from 'idb';
import type { Visit } from '#capture/in-browser';
import type { ExtensionContext, HolderCapture } from '#generated/types';

export interface Pairing {
  key: string;
  keyId: string;
  /** As last fetched, so that a page can be captured while the platform is out of reach. */
  context?: ExtensionContext;
  caseId?: string;
}

/** A captured page. Nothing of it is sent while it is in `review`. */
export interface Draft extends Pick<Visit, 'type' | 'page' | 'title' | 'finalUrl' | 'finishedAt'> {
  id: string;
  state: 'review' | 'sending' | 'received' | 'refused' | 'sealed';
  isPartial: boolean;
  name?: string;
  caseId?: string;
  /** The batch's row that it follows. */
  rowId?: string;
  /** For whom, and at what price in fen, the user agreed to seal it. */
  agreed?: { userId: string; price: number };
  /** From 0 to 1. */
  sent?: number;
  problem?: string;
  record?: HolderCapture;
}

export interface Upload {
  visit: Visit;
  contents: Blob;
}

interface Schema extends DBSchema {
  pairing: { key: 'current'; value: Pairing };
  drafts: { key: string; value: Draft };
  uploads: { key: string; value: Upload };
}

const SEALED_LISTED = 30;
const DURABLE = { durability: 'strict' } as const;

const opened = openDB<Schema>('yinzheng', 1, {
  upgrade(db) {
    db.createObjectStore('pairing');
    db.createObjectStore('drafts', { keyPath: 'id' });
    db.createObjectStore('uploads');
  },
});

const CHANNEL = 'changes';
const announcer = new BroadcastChannel(CHANNEL);
const announce = () => announcer.postMessage(null);

/** Returns the function that stops it. */
export function onChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}

export const getPairing = async () => (await opened).get('pairing', 'current');

export async function changePairing(change: (current: Pairing | undefined) => Pairing | undefined) {
  const tx = (await opened).transaction('pairing', 'readwrite', DURABLE);
  const next = change(await tx.store.get('current'));
  await (next ? tx.store.put(next, 'current') : tx.store.delete('current'));
  await tx.done;
  announce();
}

/** The newest first. */
export const listDrafts = async () =>
  (await (await opened).getAll('drafts')).sort((a, b) => b.finishedAt.localeCompare(a.finishedAt));

export const getUpload = async (id: string) => (await opened).get('uploads', id);

export function contentOf({ visit, contents }: Upload, wanted: string, type: string): Blob | undefined {
  let start = 0;
  for (const { name, bytes } of visit.contents) {
    if (name === wanted) return contents.slice(start, start + bytes, type);
    start += bytes;
  }
  return undefined;
}

const write = async () => (await opened).transaction(['drafts', 'uploads'], 'readwrite', DURABLE);

export async function addDraft(draft: Draft, upload: Upload) {
  const tx = await write();
  await Promise.all([
    tx.objectStore('drafts').add(draft),
    tx.objectStore('uploads').add(upload, draft.id),
    tx.done,
  ]);
  announce();
}

/** Does nothing unless the draft is in one of the states `from`. The content goes only once the platform has sealed it. */
export async function changeDraft(id: string, from: Draft['state'][], changes: Partial<Draft>) {
  const tx = await write();
  const draft = await tx.objectStore('drafts').get(id);
  if (draft && from.includes(draft.state)) {
    await tx.objectStore('drafts').put({ ...draft, ...changes });
    if (changes.state === 'sealed') await tx.objectStore('uploads').delete(id);
  }
  await tx.done;
  announce();
}

export async function removeDraft(id: string) {
  const tx = await write();
  await Promise.all([tx.objectStore('drafts').delete(id), tx.objectStore('uploads').delete(id), tx.done]);
  announce();
}

export async function forgetOldSealed() {
  const sealed = (await listDrafts()).filter(({ state }) => state === 'sealed');
  for (const { id } of sealed.slice(SEALED_LISTED)) await removeDraft(id);
}
