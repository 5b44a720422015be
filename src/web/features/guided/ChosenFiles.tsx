import { ArrowDownOutlined, ArrowUpOutlined, CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useCallback } from 'react';
import { formatSize } from '#rules/format';
import { useText } from '../../locales/locale';
import { TEXTS } from './texts';

/** Shows the file itself, since a phone's file names say nothing and an upload cannot be taken back. */
function Preview({ file, isVideo }: { file: File; isVideo: boolean }) {
  const show = useCallback(
    (element: HTMLImageElement | HTMLVideoElement | null) => {
      if (!element) return;
      const url = (element.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return isVideo ? (
    <video ref={show} controls playsInline preload="metadata" aria-label={file.name} />
  ) : (
    <img ref={show} alt="" />
  );
}

interface Props {
  files: File[];
  onChange: (files: File[]) => void;
  isVideo?: boolean;
  disabled: boolean;
}

export function ChosenFiles({ files, onChange, isVideo = false, disabled }: Props) {
  const t = useText();
  const swapped = (first: number) =>
    first < 0 || first === files.length - 1
      ? undefined
      : [...files.slice(0, first), ...files.slice(first, first + 2).reverse(), ...files.slice(first + 2)];
  const buttonsOf = (position: number) =>
    [
      { text: TEXTS.up, icon: <ArrowUpOutlined />, result: swapped(position - 1) },
      { text: TEXTS.down, icon: <ArrowDownOutlined />, result: swapped(position) },
      { text: TEXTS.remove, icon: <CloseOutlined />, result: files.filter((_, at) => at !== position) },
    ].slice(isVideo ? -1 : 0);
  if (files.length === 0) return null;
  return (
    <ol className="guided-files">
      {files.map((file, position) => (
        <li key={position}>
          {!isVideo && <b>{position + 1}</b>}
          <Preview file={file} isVideo={isVideo} />
          <div>
            {file.name} <span className="muted">{formatSize(file.size)}</span>
          </div>
          {buttonsOf(position).map(({ text, icon, result }) => (
            <Button
              key={text.en}
              type="text"
              icon={icon}
              aria-label={t(text, { name: file.name })}
              disabled={disabled || !result}
              onClick={() => result && onChange(result)}
            />
          ))}
        </li>
      ))}
    </ol>
  );
}
