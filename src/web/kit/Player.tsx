import { Alert, Image } from 'antd';
import { useState, type Ref } from 'react';
import { useText } from '../locales/locale';
import { KIT_TEXTS } from './texts';
const PICTURE = /^image\/(png|jpeg|gif|webp|avif|bmp)$/;

export const isPicture = ({ mediaType }: { mediaType: string }) => PICTURE.test(mediaType);

export const isPlayable = (file: { mediaType: string }) =>
  isPicture(file) || /^(video|audio)\//.test(file.mediaType);

interface Props {
  src: string;
  mediaType: string;
  name: string;
  ref?: Ref<HTMLVideoElement>;
}

/** A picture, a video or a sound. */
export function Player({ src, mediaType, name, ref }: Props) {
  const t = useText();
  const [failed, setFailed] = useState<string>();
  const onError = () => setFailed(src);
  if (failed === src)
    return <Alert type="warning" showIcon message={name} description={t(KIT_TEXTS.unplayable)} />;
  if (isPicture({ mediaType })) return <Image src={src} alt={name} onError={onError} />;
  const shared = {
    src,
    onError,
    className: 'player',
    controls: true,
    preload: 'metadata',
    'aria-label': name,
  };
  return mediaType.startsWith('audio/') ? <audio {...shared} /> : <video {...shared} ref={ref} playsInline />;
}
