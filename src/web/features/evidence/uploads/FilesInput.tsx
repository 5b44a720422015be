import { useEffect } from 'react';
import type { Control } from '../../../kit';
import { translate } from '../../../locales/locale';
import { DropZone } from './DropZone';
import { useUploads, type UploadItem } from './use-uploads';

const UNFINISHED = {
  zh: '有文件尚未上传成功。请等待上传完成，或重试、移除失败的文件。',
  en: 'Not every file has arrived. Wait for the uploads, and retry or remove any that failed.',
};

function FilesInput({ id, value, onChange }: Control<UploadItem[]>) {
  const uploads = useUploads();
  const { items } = uploads;
  useEffect(() => {
    if (value !== items && (value || items.length > 0)) onChange?.(items);
  }, [items, value, onChange]);
  return <DropZone id={id} uploads={uploads} />;
}

/** A form field whose files upload as soon as they are chosen. No file is ever left out silently. */
export const UPLOADED_FILES = {
  input: <FilesInput />,
  toWire: (items: UploadItem[]) => items.map(({ id }) => id),
  rules: [
    {
      validateTrigger: [],
      validator: (_rule: unknown, items: UploadItem[] = []) =>
        items.every(({ id }) => id) ? Promise.resolve() : Promise.reject(new Error(translate(UNFINISHED))),
    },
  ],
};
