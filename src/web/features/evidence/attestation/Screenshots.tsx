import { Image, Segmented } from 'antd';
import { Fragment, useState } from 'react';
import type { StoredFile } from '#generated/types';
import type { Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import { sourceOf } from './stored-files';
import { TEXTS } from './texts';

/** 0 fits the width. */
const ZOOMS = [0, 1, 2];

interface Props {
  files: StoredFile[];
  captionOf: (file: StoredFile) => Text | undefined;
}

export function Screenshots({ files, captionOf }: Props) {
  const t = useText();
  const captions = files.map(captionOf).map((caption) => caption && t(caption));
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
            <Fragment key={file.id}>
              {captions[position] !== captions[position - 1] && (
                <p className="caption">{captions[position]}</p>
              )}
              <Image
                src={sourceOf(file)}
                alt={t(TEXTS.screenshot, { part: position + 1 })}
                style={{ zoom: zoom || undefined }}
                preview={{ mask: null }}
              />
            </Fragment>
          ))}
        </Image.PreviewGroup>
      </div>
    </div>
  );
}
