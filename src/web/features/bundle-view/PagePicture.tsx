import { useState, type ImgHTMLAttributes } from 'react';
import { useText } from '../../locales/locale';
import { VIEW_TEXTS } from './texts';
import './bundle-view.css';

/** The server draws a page when it is asked for, so a picture loads only when it is near, and can be tried again. */
export function PagePicture(props: ImgHTMLAttributes<HTMLImageElement> & { src: string; alt: string }) {
  const t = useText();
  const [failed, setFailed] = useState<string>();
  return failed === props.src ? (
    <button type="button" className="page-picture" onClick={() => setFailed(undefined)}>
      {t(VIEW_TEXTS.noPicture)}
    </button>
  ) : (
    <img
      loading="lazy"
      className="page-picture"
      draggable={false}
      {...props}
      onError={() => setFailed(props.src)}
    />
  );
}
