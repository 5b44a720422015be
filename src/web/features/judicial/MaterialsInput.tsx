import { DeleteOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { Material } from '#generated/types';
import { upload } from '../../api/upload';
import { PictureInput, type Control } from '../../kit';
import { useText } from '../../locales/locale';
import { PICKER_TEXTS } from './texts';

export const MATERIAL_TYPES = '.pdf,image/jpeg,image/png,image/webp';
export const sendMaterial = async (file: File) => (await upload('uploadMaterial', {}, file)).id;

export function MaterialsInput({ id, value = [], onChange }: Control<Material[]>) {
  const t = useText();
  return (
    <div className="stack tight">
      {value.map((material) => (
        <div key={material.fileId} className="row">
          {material.name}
          <Button
            type="text"
            size="small"
            icon={<DeleteOutlined />}
            aria-label={t(PICKER_TEXTS.remove, material)}
            onClick={() => onChange?.(value.filter((other) => other !== material))}
          />
        </div>
      ))}
      <PictureInput
        id={id}
        isDocument
        accept={MATERIAL_TYPES}
        send={sendMaterial}
        onChange={(fileId, file) => fileId && file && onChange?.([...value, { fileId, name: file.name }])}
      />
    </div>
  );
}
