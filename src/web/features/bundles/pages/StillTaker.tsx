import { CameraOutlined } from '@ant-design/icons';
import { Button, Collapse, Select } from 'antd';
import { useRef, useState } from 'react';
import type { ExhibitVideo } from '#generated/types';
import { stillKeyOf } from '#rules/exhibits';
import { urlOf } from '../../../api/client';
import { Player } from '../../../kit';
import { useText } from '../../../locales/locale';
import { PAGE_TEXTS as TEXTS } from './texts';

export function StillTaker({ videos, onTake }: { videos: ExhibitVideo[]; onTake: (key: string) => void }) {
  const t = useText();
  const video = useRef<HTMLVideoElement>(null);
  const [videoId, setVideoId] = useState(videos[0]?.id ?? '');
  const children = (
    <div className="stack tight centered still-taker">
      {videos.length > 1 && (
        <Select
          aria-label={t(TEXTS.whichVideo)}
          value={videoId}
          options={videos.map(({ id, name, number }) => ({ value: id, label: `${number}. ${name}` }))}
          onChange={setVideoId}
        />
      )}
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
