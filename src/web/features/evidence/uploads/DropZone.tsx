import { ArrowDownOutlined, ArrowUpOutlined, CloseOutlined, InboxOutlined } from '@ant-design/icons';
import { Button, Form, Progress, Typography, Upload } from 'antd';
import { useEffect } from 'react';
import { formatSize } from '#rules/format';
import type { Control } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { translate, useText } from '../../../locales/locale';
import { usePlatform } from '../../../providers/platform';
import { useUploads, type UploadItem } from './use-uploads';
import './uploads.css';

const TEXTS = {
  prompt: { zh: '点击选择文件，或把文件拖到这里', en: 'Choose files, or drop them here' },
  limit: { zh: '可多选，每个不超过 {limit}', en: 'Several at once, each up to {limit}' },
  remove: { zh: '移除 {name}', en: 'Remove {name}' },
  up: { zh: '上移 {name}', en: 'Move {name} up' },
  down: { zh: '下移 {name}', en: 'Move {name} down' },
};

interface Props {
  id?: string;
  uploads: ReturnType<typeof useUploads>;
  /** Numbers the files, and lets the user move them. */
  isOrdered?: boolean;
}

function Movers({ uploads: { items, swap }, position }: Props & { position: number }) {
  const t = useText();
  const moves = [
    { text: TEXTS.up, icon: <ArrowUpOutlined />, first: position - 1 },
    { text: TEXTS.down, icon: <ArrowDownOutlined />, first: position },
  ];
  return moves.map(({ text, icon, first }) => (
    <Button
      key={text.en}
      type="text"
      size="small"
      icon={icon}
      aria-label={t(text, { name: items[position]?.file.name ?? '' })}
      disabled={first < 0 || first === items.length - 1}
      onClick={() => swap(first)}
    />
  ));
}

export function DropZone({ id, uploads, isOrdered }: Props) {
  const t = useText();
  const limit = formatSize(usePlatform().maxUploadBytes);
  function take(file: File, batch: File[]) {
    uploads.add(file, batch.length === 1);
    return false;
  }
  return (
    <div className="drop-zone">
      <Upload.Dragger id={id} multiple beforeUpload={take} fileList={[]}>
        <InboxOutlined className="drop-icon" />
        <p>{t(TEXTS.prompt)}</p>
        <p className="muted">{t(TEXTS.limit, { limit })}</p>
      </Upload.Dragger>
      <ul>
        {uploads.items.map((item, position) => (
          <li key={item.key}>
            {isOrdered && <b>{position + 1}</b>}
            <div>
              {item.file.name} <span className="muted">{formatSize(item.file.size)}</span>
              {item.isWaiting && (
                <Typography.Text type="warning"> {t(COMMON.waitingForNetwork)}</Typography.Text>
              )}
              {item.error ? (
                <Typography.Paragraph type="danger" role="alert">
                  {item.error}
                </Typography.Paragraph>
              ) : (
                <Progress
                  size="small"
                  aria-label={item.file.name}
                  percent={item.id ? 100 : Math.min(99, Math.floor(item.fraction * 100))}
                />
              )}
            </div>
            {item.error && !item.isRefused && (
              <Button size="small" onClick={() => uploads.retry(item)}>
                {t(COMMON.retry)}
              </Button>
            )}
            {isOrdered && <Movers {...{ uploads, position }} />}
            <Button
              type="text"
              size="small"
              icon={<CloseOutlined />}
              aria-label={t(TEXTS.remove, { name: item.file.name })}
              onClick={() => uploads.remove(item)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

const UNFINISHED = {
  zh: '有文件尚未上传成功。请等待上传完成，或重试、移除失败的文件。',
  en: 'Not every file has arrived. Wait for the uploads, and retry or remove any that failed.',
};

function FilesInput({ id, value, onChange }: Control<UploadItem[]>) {
  const uploads = useUploads();
  const { items } = uploads;
  const asOne = Form.useWatch<boolean | undefined>('asOne');
  useEffect(() => {
    if (value !== items && (value || items.length > 0)) onChange?.(items);
  }, [items, value, onChange]);
  return <DropZone id={id} uploads={uploads} isOrdered={asOne} />;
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
