import { Image } from 'antd';
import { Fragment, useState } from 'react';
import type { StoredFile } from '#generated/types';
import type { Text } from '#rules/text';
import { useText } from '../../../locales/locale';
import { ZoomChoice } from '../../evidence-view';
import { sourceOf } from './stored-files';
import { TEXTS } from './texts';

interface Props {
  files: StoredFile[];
  captionOf: (file: StoredFile) => Text | undefined;
}

export function Screenshots({ files, captionOf }: Props) {
  const t = useText();
  const captions = files.map(captionOf).map((caption) => caption && t(caption));
  const [zoom, setZoom] = useState(0);
  return (
    <div className="stack tight">
      <ZoomChoice zooms={[0, 1, 2]} value={zoom} onChange={setZoom} />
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
