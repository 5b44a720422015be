import { Empty, Image } from 'antd';
import type { AttestationDetail, StoredFile } from '#generated/types';
import { urlOf } from '../../../api/client';
import { useText } from '../../../locales/locale';
import { TEXTS } from './texts';

const sourceOf = ({ id }: StoredFile) => urlOf('getFile', { id });

export function Preview({ row: { files } }: { row: AttestationDetail }) {
  const t = useText();
  const screenshots = files.filter(({ role }) => role === 'screenshot');
  if (screenshots.length > 0) {
    return (
      <div className="screenshots" tabIndex={0}>
        <Image.PreviewGroup>
          {screenshots.map((file, position) => (
            <Image
              key={file.id}
              src={sourceOf(file)}
              alt={t(TEXTS.screenshot, { part: position + 1 })}
              width="100%"
              preview={{ mask: null }}
            />
          ))}
        </Image.PreviewGroup>
      </div>
    );
  }

  const [file] = files;
  if (file && /^image\/(png|jpeg|gif|webp|avif|bmp)$/.test(file.mediaType))
    return <Image src={sourceOf(file)} alt={file.name} />;
  if (file?.mediaType.startsWith('video/')) return <video src={sourceOf(file)} controls preload="metadata" />;
  if (file?.mediaType.startsWith('audio/')) return <audio src={sourceOf(file)} controls preload="metadata" />;
  return (
    <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t(file ? TEXTS.noPreview : TEXTS.digestOnly)} />
  );
}
