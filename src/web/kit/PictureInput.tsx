import { UploadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Typography, Upload } from 'antd';
import { useEffect, useState } from 'react';
import { formatSize } from '#rules/format';
import { errorMessageOf } from '../api/show-error';
import { upload } from '../api/upload';
import { useText } from '../locales/locale';
import { usePlatform } from '../providers/platform';
import { KIT_TEXTS } from './texts';

interface Props {
  id?: string;
  value?: string;
  onChange?: (value: string | undefined, file?: File) => void;
  accept?: string;
  /** Resolves to the field's value. By default it uploads the picture, and the value is its id. */
  send?: (file: File) => Promise<string>;
  discard?: (value: string) => Promise<unknown>;
  /** For a document: it shows the file's name, and no preview. */
  isDocument?: boolean;
  /** The value is the picture's address. Otherwise the preview is the browser's own copy. */
  isAddress?: boolean;
}

const uploadPicture = async (file: File) => (await upload('uploadPicture', {}, file)).id;

/** One picture, which uploads as soon as it is chosen. */
export function PictureInput({
  id,
  value,
  onChange,
  accept = 'image/jpeg,image/png,image/webp',
  send = uploadPicture,
  discard,
  isAddress,
  isDocument,
}: Props) {
  const t = useText();
  const { maxPictureBytes } = usePlatform();
  const [copy, setCopy] = useState<string>();
  useEffect(() => (copy ? () => URL.revokeObjectURL(copy) : undefined), [copy]);

  const {
    mutate,
    isPending,
    error,
    variables: chosen,
  } = useMutation({
    async mutationFn(file: File | undefined) {
      if (file && file.size > maxPictureBytes)
        throw new Error(t(KIT_TEXTS.pictureTooLarge, { limit: formatSize(maxPictureBytes) }));
      if (!file && value) await discard?.(value);
      onChange?.(file && (await send(file)), file);
      setCopy(file && URL.createObjectURL(file));
    },
  });
  const choose = (file: File) => {
    mutate(file);
    return false;
  };

  return (
    <div className="picture-input stack tight">
      {value &&
        (isDocument ? (
          (!error && chosen?.name) || t(KIT_TEXTS.uploaded)
        ) : (
          <img src={isAddress ? value : copy} alt="" />
        ))}
      <div className="row">
        <Upload id={id} accept={accept} beforeUpload={choose} showUploadList={false}>
          <Button icon={<UploadOutlined />} loading={isPending}>
            {t(
              value ? KIT_TEXTS.replacePicture : isDocument ? KIT_TEXTS.chooseFile : KIT_TEXTS.choosePicture,
            )}
          </Button>
        </Upload>
        {value && (
          <Button type="text" onClick={() => mutate(undefined)}>
            {t(KIT_TEXTS.removePicture)}
          </Button>
        )}
      </div>
      {error && (
        <Typography.Text type="danger" role="alert">
          {errorMessageOf(error)}
        </Typography.Text>
      )}
    </div>
  );
}
