import { PictureOutlined, VideoCameraOutlined } from '@ant-design/icons';
import { Alert, Button, Progress, Upload } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { useBeforeUnload } from 'react-router';
import { enums } from '#generated/enums';
import type { Guide } from '#generated/types';
import { formatSize } from '#rules/format';
import { PHASE_TEXTS } from '#rules/guided';
import { fill, type Text } from '#rules/text';
import { messageOf } from '../../api/show-error';
import { Notice, useSingleFlight } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { ChosenFiles } from './ChosenFiles';
import { handIn } from './hand-in';
import { TEXTS } from './texts';
import { refreshGuide } from './use-guide';

const MAX_SCREENSHOTS = 100;

function faultOf(videos: File[], screenshots: File[], limit: number): Text | undefined {
  if (screenshots.length > MAX_SCREENSHOTS) return fill(TEXTS.tooMany, { limit: MAX_SCREENSHOTS });
  const unfit = [...videos, ...screenshots].find(({ size }) => size === 0 || size > limit);
  return (
    unfit && fill(unfit.size ? TEXTS.tooLarge : TEXTS.empty, { name: unfit.name, limit: formatSize(limit) })
  );
}

/** Chooses and uploads the recording and any screenshots, on the phone's page and in the console alike. */
export function HandIn({ token, guide }: { token: string; guide: Guide }) {
  const t = useText();
  const [videos, setVideos] = useState<File[]>([]);
  const [screenshots, setScreenshots] = useState<File[]>([]);
  const [fraction, onProgress] = useState(0);
  const [isWaiting, onWaiting] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { isBusy, run } = useSingleFlight();
  const cancel = useRef<AbortController>(undefined);
  useEffect(() => () => cancel.current?.abort(), []);
  useBeforeUnload((event) => void (isBusy && event.preventDefault()));

  async function send() {
    const { signal } = (cancel.current = new AbortController());
    setFailure(undefined);
    try {
      await handIn(token, videos[0], screenshots, { signal, onProgress, onWaiting });
      await refreshGuide();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  const taking = (take: (file: File) => void) => ({
    disabled: isBusy,
    fileList: [],
    beforeUpload(file: File) {
      take(file);
      return false;
    },
  });
  const fault = faultOf(videos, screenshots, usePlatform().maxUploadBytes);
  const missing = videos.length > 0 && enums.CodePhase.find((phase) => !guide.phases.includes(phase));
  return (
    <div className="stack tight">
      <p className="muted">{t(TEXTS.original)}</p>
      <Upload accept="video/*" {...taking((file) => setVideos([file]))}>
        <Button icon={<VideoCameraOutlined />}>{t(TEXTS.chooseVideo)}</Button>
      </Upload>
      <ChosenFiles isVideo files={videos} onChange={setVideos} disabled={isBusy} />
      <Upload multiple accept="image/*" {...taking((file) => setScreenshots((all) => [...all, file]))}>
        <Button icon={<PictureOutlined />}>{t(TEXTS.addScreenshots)}</Button>
      </Upload>
      {screenshots.length > 0 && <p className="muted">{t(TEXTS.screenshotsAbout)}</p>}
      <ChosenFiles files={screenshots} onChange={setScreenshots} disabled={isBusy} />
      {missing && (
        <Notice type="warning" text={TEXTS.codeNotShown} values={{ phase: PHASE_TEXTS[missing] }} />
      )}
      {fault && <Notice type="error" text={fault} />}
      {failure && <Alert type="error" showIcon message={failure} />}
      {isBusy && (
        <Progress aria-label={t(TEXTS.sending)} percent={Math.min(99, Math.floor(fraction * 100))} />
      )}
      {isBusy && isWaiting && <Notice type="warning" text={COMMON.waitingForNetwork} />}
      <Button
        size="large"
        type="primary"
        loading={isBusy}
        disabled={!!fault || videos.length + screenshots.length === 0}
        onClick={() => run(send)}
      >
        {t(isBusy ? TEXTS.sending : TEXTS.send)}
      </Button>
    </div>
  );
}
