import { FileSearchOutlined } from '@ant-design/icons';
import { Alert, Progress, Upload } from 'antd';
import { useEffect, useRef, useState } from 'react';
import type { Digests } from '#proof';
import { formatSize } from '#rules/format';
import type { Text } from '#rules/text';
import { useText } from '../../locales/locale';
import type { DigestMessage } from './digest-worker';

const TEXTS = {
  prompt: { zh: '点击选择文件，或把文件拖到这里', en: 'Choose a file, or drop it here' },
  staysHere: {
    zh: '摘要在您的浏览器中计算，文件不会上传。',
    en: 'The digests are computed in your browser. The file is not uploaded.',
  },
  empty: { zh: '文件是空的（0 字节）。', en: 'The file is empty (0 bytes).' },
  unreadable: { zh: '无法读取该文件，请重新选择。', en: 'The file could not be read. Choose it again.' },
};

interface Props {
  /** Called with undefined when a new file is chosen, to clear the previous file's digests. */
  onChange: (result?: Digests & { fileName: string }, file?: File) => void;
}

/** Computes a file's digests in a worker. */
export function DigestPicker({ onChange }: Props) {
  const t = useText();
  const worker = useRef<Worker>(undefined);
  const [state, setState] = useState<{ file: File; fraction: number; problem?: Text }>();
  useEffect(() => () => worker.current?.terminate(), []);

  function start(file: File) {
    worker.current?.terminate();
    onChange(undefined);
    setState({ file, fraction: 0, problem: file.size === 0 ? TEXTS.empty : undefined });
    if (file.size === 0) return false;

    const fail = () => setState({ file, fraction: 0, problem: TEXTS.unreadable });
    worker.current = new Worker(new URL('./digest-worker.ts', import.meta.url), { type: 'module' });
    worker.current.onerror = fail;
    worker.current.onmessage = ({ data }: MessageEvent<DigestMessage>) => {
      if ('fraction' in data) setState({ file, fraction: data.fraction });
      else if ('digests' in data) onChange({ ...data.digests, fileName: file.name }, file);
      else fail();
    };
    worker.current.postMessage(file);
    return false;
  }

  return (
    <div className="stack tight">
      <Upload.Dragger beforeUpload={start} fileList={[]}>
        <FileSearchOutlined className="drop-icon" />
        <p>{t(TEXTS.prompt)}</p>
        <p className="muted">{t(TEXTS.staysHere)}</p>
      </Upload.Dragger>
      {state && (
        <div>
          {state.file.name} <span className="muted">{formatSize(state.file.size)}</span>
          {state.problem ? (
            <Alert type="error" showIcon message={t(state.problem)} />
          ) : (
            <Progress percent={Math.floor(state.fraction * 100)} aria-label={state.file.name} />
          )}
        </div>
      )}
    </div>
  );
}
