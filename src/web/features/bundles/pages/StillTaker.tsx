import { CameraOutlined } from '@ant-design/icons';
import { Button, Collapse } from 'antd';
import { useRef } from 'react';
import { stillKeyOf } from '#rules/exhibits';
import { urlOf } from '../../../api/client';
import { Player } from '../../../kit';
import { useText } from '../../../locales/locale';
import { PAGE_TEXTS as TEXTS } from './texts';

export function StillTaker({ videoId, onTake }: { videoId: string; onTake: (key: string) => void }) {
  const t = useText();
  const video = useRef<HTMLVideoElement>(null);
  const children = (
    <div className="stack tight centered still-taker">
      <Player ref={video} src={urlOf('getFile', { id: videoId })} mediaType="video/*" name={t(TEXTS.video)} />
      <Button
        icon={<CameraOutlined />}
        onClick={() => video.current && onTake(stillKeyOf(videoId, video.current.currentTime))}
      >
        {t(TEXTS.take)}
      </Button>
    </div>
  );
  return (
    <Collapse
      size="small"
      defaultActiveKey="video"
      items={[{ key: 'video', label: t(TEXTS.video), children }]}
    />
  );
}
