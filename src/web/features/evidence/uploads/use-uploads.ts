import pLimit from 'p-limit';
import { useState } from 'react';
import { useBeforeUnload } from 'react-router';
import { formatSize } from '#rules/format';
import { PART_BYTES, uploadInParts } from '../../../api/parts';
import { messageOf } from '../../../api/show-error';
import { upload } from '../../../api/upload';
import { translate } from '../../../locales/locale';
import { usePlatform } from '../../../providers/platform';

const TEXTS = {
  empty: {
    zh: '文件是空的（0 字节），没有可保全的内容。',
    en: 'The file is empty (0 bytes), so there is nothing to preserve.',
  },
  tooLarge: {
    zh: '文件超过 {limit} 的上限，可以改用摘要存证。',
    en: 'The file is over the limit of {limit}. You can attest its digest instead.',
  },
};

/** Browsers open six connections to a host, and the page needs some for itself. */
const limitUploads = pLimit(3);

export interface UploadItem {
  key: number;
  file: File;
  fraction: number;
  cancel: AbortController;
  /** Set once the server has the file. A retry goes on from here, since a second copy would be sealed again. */
  fileId?: string;
  /** Set once the server has the file and `afterUpload` has finished. */
  id?: string;
  error?: string;
  /** Waiting for the network to come back. */
  isWaiting?: boolean;
  /** The file itself is at fault, so another try would not help. */
  isRefused?: boolean;
}

let nextKey = 0;

/** Uploads files side by side. One that fails can be tried again or removed, and does not stop the rest. */
export function useUploads(afterUpload?: (fileId: string, isAlone: boolean) => Promise<void>) {
  const { maxUploadBytes } = usePlatform();
  const [items, setItems] = useState<UploadItem[]>([]);
  const isBusy = items.some(({ id, error }) => !id && !error);
  useBeforeUnload((event) => void (isBusy && event.preventDefault()));

  async function send({ key, file, cancel, fileId }: UploadItem, isAlone: boolean) {
    const update = (changes: Partial<UploadItem>) =>
      setItems((all) => all.map((item) => (item.key === key ? { ...item, ...changes } : item)));
    update({ fraction: 0, error: undefined });
    if (file.size === 0) return update({ isRefused: true, error: translate(TEXTS.empty) });
    if (file.size > maxUploadBytes)
      return update({
        isRefused: true,
        error: translate(TEXTS.tooLarge, { limit: formatSize(maxUploadBytes) }),
      });
    try {
      const options = {
        signal: cancel.signal,
        onProgress: (fraction: number) => update({ fraction }),
        onWaiting: (isWaiting: boolean) => update({ isWaiting }),
      };
      const transfer = () =>
        file.size > PART_BYTES
          ? uploadInParts(file, options)
          : upload('uploadFile', { name: file.name }, file, options);
      const id = fileId ?? (await limitUploads(transfer)).id;
      update({ fileId: id });
      await afterUpload?.(id, isAlone);
      update({ id, fraction: 1 });
    } catch (error) {
      update({ error: messageOf(error) });
    }
  }

  return {
    items,
    add: (file: File, isAlone: boolean) => {
      const item = { key: nextKey++, file, fraction: 0, cancel: new AbortController() };
      setItems((all) => [...all, item]);
      void send(item, isAlone);
    },
    /** Swaps a file with the one after it. */
    swap: (position: number) =>
      setItems((all) => [
        ...all.slice(0, position),
        ...all.slice(position, position + 2).reverse(),
        ...all.slice(position + 2),
      ]),
    retry: (item: UploadItem) => void send(item, false),
    remove: ({ key, cancel }: UploadItem) => {
      cancel.abort();
      setItems((all) => all.filter((item) => item.key !== key));
    },
  };
}
