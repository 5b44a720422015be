import { Image, Segmented } from 'antd';
import { useState } from 'react';
import type { StoredFile } from '#generated/types';
import { useText } from '../../../locales/locale';
import { sourceOf } from './stored-files';
import { TEXTS } from './texts';

/** 0 fits the width. */
const ZOOMS = [0, 1, 2];

export function Screenshots({ files }: { files: StoredFile[] }) {
  const t = useText();
  const [zoom, setZoom] = useState(0);
  const options = ZOOMS.map((value) => ({ value, label: value ? `${value * 100}%` : t(TEXTS.fit) }));
  return (
    <div className="stack tight">
      <div>
        <Segmented
          size="small"
          aria-label={t(TEXTS.zoom)}
          options={options}
          value={zoom}
          onChange={setZoom}
        />
      </div>
      <div className="screenshots" tabIndex={0} data-fit={zoom === 0}>
        <Image.PreviewGroup preview={{ maxScale: 60 }}>
          {files.map((file, position) => (
            <Image
              key={file.id}
              src={sourceOf(file)}
              alt={t(TEXTS.screenshot, { part: position + 1 })}
              style={{ zoom: zoom || undefined }}
              preview={{ mask: null }}
            />
          ))}
        </Image.PreviewGroup>
      </div>
    </div>
  );
}
