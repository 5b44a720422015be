import { DeleteOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { upload } from '../api/upload';
import { useText } from '../locales/locale';
import type { Control } from './field';
import { PictureInput } from './PictureInput';
import { KIT_TEXTS } from './texts';

const TYPES = '.pdf,image/jpeg,image/png,image/webp';
const send = async (file: File) => (await upload('uploadMaterial', {}, file)).id;

/** Papers, each a PDF or a picture, which upload as soon as they are chosen. */
export function DocumentsInput({ id, value = [], onChange }: Control<{ fileId: string; name: string }[]>) {
  const t = useText();
  return (
    <div className="stack tight">
      {value.map((paper) => (
        <div key={paper.fileId} className="row">
          {paper.name}
          <Button
            type="text"
            size="small"
            icon={<DeleteOutlined />}
            aria-label={t(KIT_TEXTS.remove, paper)}
            onClick={() => onChange?.(value.filter((other) => other !== paper))}
          />
        </div>
      ))}
      <PictureInput
        id={id}
        isDocument
        accept={TYPES}
        send={send}
        onChange={(fileId, file) => fileId && file && onChange?.([...value, { fileId, name: file.name }])}
      />
    </div>
  );
}
