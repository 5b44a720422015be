import { Alert, Button, Card, Checkbox, Tag } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { Position, SceneType } from '#generated/types';
import { formatDuration } from '#rules/format';
import { useSingleFlight } from '../../kit';
import { locale, useText } from '../../locales/locale';
import { iconOf } from '../evidence';
import { watchPosition } from './position';
import { PositionNotice } from './PositionNotice';
import { Sending } from './Sending';
import { adviceFor, closeSource, obstacleTo, openSource, startRecorder, takePhoto } from './sources';
import type { Take } from './take';
import { SCENE_TEXTS as TEXTS } from './texts';

const OPEN_TEXTS = {
  photo: TEXTS.openCamera,
  footage: TEXTS.openCamera,
  sound: TEXTS.openMicrophone,
  screen: TEXTS.chooseScreen,
};

function Elapsed({ since }: { since: string }) {
  const t = useText();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((Date.now() - Date.parse(since)) / 1000), 500);
    return () => clearInterval(timer);
  }, [since]);
  return (
    <Tag color="red" role="timer">
      {t(TEXTS.recording, { time: formatDuration(Math.max(1, seconds), locale.useValue()) })}
    </Tag>
  );
}

interface Props {
  type: SceneType;
  userId: string;
  uploadPath: string;
  /** While it is being recorded. */
  take: Take | undefined;
  onTake: (take: Take) => void;
}

export function Viewfinder({ type, userId, uploadPath, take, onTake }: Props) {
  const t = useText();
  const preview = useRef<HTMLVideoElement>(null);
  const [stream, setStream] = useState<MediaStream>();
  const [problem, setProblem] = useState(obstacleTo(type));
  const [wantsPosition, setWantsPosition] = useState(true);
  const [fix, setFix] = useState<{ position?: Position; isLocating: boolean }>({ isLocating: true });
  const { isBusy, run } = useSingleFlight();
  const fail = (error: Error) => setProblem(adviceFor(error));

  useEffect(() => {
    if (preview.current) preview.current.srcObject = stream ?? null;
    return () => stream && closeSource(stream);
  }, [stream]);
  // A lost camera leaves its last frame in the preview, which must not become a photo.
  useEffect(() => {
    if (!stream || take) return;
    const tracks = stream.getTracks();
    const close = () => {
      setStream(undefined);
      setProblem(TEXTS.sourceLost);
    };
    for (const track of tracks) track.addEventListener('ended', close);
    return () => tracks.forEach((track) => track.removeEventListener('ended', close));
  }, [stream, take]);
  // The user may walk on with the camera open, so the position is kept fresh.
  useEffect(() => {
    if (!stream || !wantsPosition) return;
    return watchPosition((found) =>
      setFix(({ position }) => ({ position: found ?? position, isLocating: false })),
    );
  }, [stream, wantsPosition]);

  async function shoot(source: MediaStream) {
    const maker = { userId, wantsPosition, position: fix.position };
    const made =
      type === 'photo' && preview.current
        ? await takePhoto(maker, source, preview.current)
        : startRecorder(maker, type, source);
    made.send();
    onTake(made);
  }

  async function open() {
    setProblem(undefined);
    const opened = await openSource(type);
    setStream(opened);
    // The user has just chosen what to show, and may not come back to this page first.
    if (type === 'screen') await shoot(opened);
  }

  return (
    <Card classNames={{ body: 'stack centered' }}>
      {problem && (
        <Alert
          type="warning"
          showIcon
          message={t(problem)}
          description={<Link to={uploadPath}>{t(TEXTS.fallback)}</Link>}
        />
      )}
      {stream && type !== 'sound' ? (
        <video ref={preview} className="player viewfinder" autoPlay muted playsInline />
      ) : (
        <span className="viewfinder-icon">{iconOf(type)}</span>
      )}
      {!stream && !obstacleTo(type) && (
        <>
          <Checkbox checked={wantsPosition} onChange={({ target }) => setWantsPosition(target.checked)}>
            {t(TEXTS.withPosition)}
          </Checkbox>
          <Button type="primary" size="large" loading={isBusy} onClick={() => run(() => open().catch(fail))}>
            {t(OPEN_TEXTS[type])}
          </Button>
        </>
      )}
      {stream && !take && (
        <Button
          type="primary"
          size="large"
          loading={isBusy}
          onClick={() => run(() => shoot(stream).catch(fail))}
        >
          {t(type === 'photo' ? TEXTS.take : TEXTS.record)}
        </Button>
      )}
      {stream && take && (
        <>
          <Elapsed since={take.draft.start.deviceStartedAt} />
          <Button
            danger
            type="primary"
            size="large"
            onClick={() => {
              take.finish();
              closeSource(stream);
            }}
          >
            {t(TEXTS.stop)}
          </Button>
          <Sending take={take} />
        </>
      )}
      {type === 'screen' && !obstacleTo(type) && <p className="muted">{t(TEXTS.stopHere)}</p>}
      {stream && wantsPosition && <PositionNotice {...fix} />}
    </Card>
  );
}
