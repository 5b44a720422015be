import { Button, Card, Checkbox, Tag } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { Position, SceneType } from '#generated/types';
import { formatDuration } from '#rules/format';
import { Notice, useSingleFlight } from '../../kit';
import { locale, useText } from '../../locales/locale';
import { iconOf } from '../evidence';
import type { LocalRecording } from './local-recording';
import { adviceFor, closeSource, openSource, startRecorder, takePhoto, whyUnsupported } from './media';
import { PositionNotice, watchPosition } from './position';
import { ON_SITE_TEXTS as TEXTS } from './texts';
import { UploadStatus } from './UploadStatus';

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
  /** Set while recording. */
  recording: LocalRecording | undefined;
  onStart: (recording: LocalRecording) => void;
}

export function Viewfinder({ type, userId, uploadPath, recording, onStart }: Props) {
  const t = useText();
  const preview = useRef<HTMLVideoElement>(null);
  const [stream, setStream] = useState<MediaStream>();
  const [problem, setProblem] = useState(whyUnsupported(type));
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
    if (!stream || recording) return;
    const tracks = stream.getTracks();
    const close = () => {
      setStream(undefined);
      setProblem(TEXTS.sourceLost);
    };
    for (const track of tracks) track.addEventListener('ended', close);
    return () => tracks.forEach((track) => track.removeEventListener('ended', close));
  }, [stream, recording]);
  // The user may walk on with the camera open, so the position is kept fresh.
  useEffect(() => {
    if (!stream || !wantsPosition) return;
    return watchPosition((found) =>
      setFix(({ position }) => ({ position: found ?? position, isLocating: false })),
    );
  }, [stream, wantsPosition]);

  async function begin(source: MediaStream) {
    const options = { userId, wantsPosition, position: fix.position };
    const made =
      type === 'photo' && preview.current
        ? await takePhoto(options, source, preview.current)
        : startRecorder(options, type, source);
    made.send();
    onStart(made);
  }

  async function open() {
    setProblem(undefined);
    const opened = await openSource(type);
    setStream(opened);
    // The user has just chosen what to show, and may not come back to this page first.
    if (type === 'screen') await begin(opened);
  }

  return (
    <Card classNames={{ body: 'stack centered' }}>
      {problem && (
        <Notice type="warning" text={problem}>
          <Link to={uploadPath}>{t(TEXTS.fallback)}</Link>
        </Notice>
      )}
      {stream && type !== 'sound' ? (
        <video ref={preview} className="player viewfinder" autoPlay muted playsInline />
      ) : (
        <span className="viewfinder-icon">{iconOf(type)}</span>
      )}
      {!stream && !whyUnsupported(type) && (
        <>
          <Checkbox checked={wantsPosition} onChange={({ target }) => setWantsPosition(target.checked)}>
            {t(TEXTS.withPosition)}
          </Checkbox>
          <Button type="primary" size="large" loading={isBusy} onClick={() => run(() => open().catch(fail))}>
            {t(OPEN_TEXTS[type])}
          </Button>
        </>
      )}
      {stream && !recording && (
        <Button
          type="primary"
          size="large"
          loading={isBusy}
          onClick={() => run(() => begin(stream).catch(fail))}
        >
          {t(type === 'photo' ? TEXTS.take : TEXTS.record)}
        </Button>
      )}
      {stream && recording && (
        <>
          <Elapsed since={recording.draft.start.deviceStartedAt} />
          <Button
            danger
            type="primary"
            size="large"
            onClick={() => {
              recording.finish();
              closeSource(stream);
            }}
          >
            {t(TEXTS.stop)}
          </Button>
          <UploadStatus recording={recording} />
        </>
      )}
      {type === 'screen' && !whyUnsupported(type) && <p className="muted">{t(TEXTS.stopHere)}</p>}
      {stream && wantsPosition && <PositionNotice {...fix} />}
    </Card>
  );
}
