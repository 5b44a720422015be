// Sends the drafts that the user has agreed to seal. It picks up from whatever the platform already has.
import { sha256 } from '@noble/hashes/sha2.js';
import { hex, utf8 } from '@scure/base';
import type { Text } from '#rules/text';
import { QUOTE_HEADER } from '#rules/wire';
import { t } from './locale';
import { ask, PlatformError, refreshContext } from './platform';
import { changeDraft, forgetOldSealed, getUpload, listDrafts, type Draft } from './store';

const PART_BYTES = 2 * 2 ** 20;
const UNDER_WAY: Draft['state'][] = ['sending', 'received'];

const TEXTS = {
  otherAccount: {
    zh: '扩展程序已改为与另一个账户配对。请重新确认是否保全。',
    en: 'The extension is now paired with another account. Confirm again that it should be sealed.',
  },
  failed: {
    zh: '平台未能处理这份内容，没有保全，也没有收费。',
    en: 'The platform could not process it. Nothing is sealed, and nothing was charged.',
  },
} satisfies Record<string, Text>;

const digestOf = (bytes: Uint8Array) => hex.encode(sha256(bytes));

export const isUnderWay = ({ state }: Draft) => UNDER_WAY.includes(state);

async function sendParts({ id, state }: Draft, whole: Blob): Promise<string[]> {
  const path = { id };
  const stored =
    state === 'received'
      ? []
      : (await ask((client) => client.GET('/api/file/parts/{id}', { params: { path } }))).list;
  const digests: string[] = [];
  for (let start = 0; start < whole.size; start += PART_BYTES) {
    const part = new Uint8Array(await whole.slice(start, start + PART_BYTES).arrayBuffer());
    const query = { index: digests.length, sha256: digestOf(part) };
    digests.push(query.sha256);
    if (
      state === 'received' ||
      stored.some((one) => one.index === query.index && one.sha256 === query.sha256)
    )
      continue;
    await ask((client) =>
      client.POST('/api/file/parts/{id}', {
        params: { path, query },
        headers: { 'Content-Type': 'application/octet-stream' },
        body: '',
        bodySerializer: () => part,
      }),
    );
    await changeDraft(id, UNDER_WAY, { sent: (start + part.length) / whole.size, problem: undefined });
  }
  return digests;
}

async function send(draft: Draft) {
  const { id, name, caseId, rowId, type, agreed } = draft;
  const upload = await getUpload(id);
  if (!upload) return;
  const index = new Blob([JSON.stringify(upload.visit)]);
  const digests = await sendParts(draft, new Blob([index, upload.contents]));
  const record = await ask((client) =>
    client.POST('/api/extension/captures/{id}/seal', {
      params: { path: { id } },
      headers: { [QUOTE_HEADER]: `${type}=${agreed?.price ?? 0}` },
      body: {
        ...{
          partCount: digests.length,
          partsDigest: digestOf(utf8.decode(digests.join(''))),
          indexBytes: index.size,
        },
        ...{ name, caseId, rowId, deviceTime: new Date().toISOString() },
        failedId: draft.state === 'sending' ? draft.record?.id : undefined,
      },
    }),
  );
  const changes: Partial<Draft> =
    record.status === 'failed'
      ? { state: 'refused', problem: t(TEXTS.failed) }
      : {
          state: ['collecting', 'uploading'].includes(record.status) ? 'received' : 'sealed',
          problem: undefined,
        };
  await changeDraft(id, UNDER_WAY, { ...changes, record });
}

async function sendAll() {
  const drafts = (await listDrafts()).filter(isUnderWay).reverse();
  let userId: string | undefined;
  for (const draft of drafts) {
    try {
      userId ??= (await refreshContext()).userId;
      if (draft.agreed?.userId === userId) await send(draft);
      else await changeDraft(draft.id, UNDER_WAY, { state: 'review', problem: t(TEXTS.otherAccount) });
    } catch (error) {
      if (!(error instanceof PlatformError)) throw error;
      await changeDraft(draft.id, UNDER_WAY, {
        problem: error.message,
        ...(!error.isPassing && { state: 'refused' }),
      });
    }
  }
  await forgetOldSealed();
}

/** One round. The panel and the background worker both call it, and only one of them sends at a time. */
export const sendWaiting = () =>
  navigator.locks.request('send', { ifAvailable: true }, async (lock) => {
    if (lock) await sendAll();
  });
