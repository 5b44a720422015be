import { useEffect, useRef, useState } from 'react';
import type { Device } from '#generated/types';
import type { Text } from '#rules/text';
import { useText } from '../../locales/locale';
import { ZoomChoice } from './ZoomChoice';

export const COPY_TITLE = { zh: '页面副本', en: 'Page' };

const TEXTS = {
  about: {
    zh: '用存档内容重建的未经操作的页面，文字可以选取和复制。它不运行脚本，也不联网；与截图不一致时，以截图为准。',
    en: 'The untouched page, rebuilt from the archive, with text that you can select. It runs no script and asks the site for nothing. Where it differs from the screenshots, they count.',
  },
} satisfies Record<string, Text>;

/** The widths of the windows that captures use. At any other, the page would lay itself out differently. */
const WIDTHS: Record<Device, number> = { desktop: 1366, phone: 390 };

interface Props {
  src: string;
  device?: Device;
  /** What it is, if it is not a capture's own copy. */
  about?: Text;
}

export function PageCopy({ src, device = 'desktop', about = TEXTS.about }: Props) {
  const t = useText();
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [zoom, setZoom] = useState(0);
  const fits = zoom === 0;
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const width = WIDTHS[device];
  const scale = fits && room > 0 ? Math.min(1, room / width) : 1;
  return (
    <div className="stack tight">
      <ZoomChoice zooms={[0, 1]} value={zoom} onChange={setZoom} />
      <div ref={box} className="page-copy" data-fit={fits} tabIndex={0}>
        <iframe
          sandbox=""
          src={src}
          title={t(COPY_TITLE)}
          style={{ width, height: `${100 / scale}%`, transform: `scale(${scale})` }}
        />
      </div>
      <p className="muted">{t(about)}</p>
    </div>
  );
}
