import { Alert, Button } from 'antd';
import { Notice } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import type { LocalRecording } from './local-recording';
import { ON_SITE_TEXTS as TEXTS } from './texts';

export function UploadStatus({ recording }: { recording: LocalRecording }) {
  const t = useText();
  const { sent, total, isWaiting, isSaved, problem, isRecording, hasLoginEnded } =
    recording.progress.useValue();
  const isRecordingSignedOut = isRecording && hasLoginEnded;
  return (
    <>
      <p className="muted" role="status">
        {t(TEXTS.sent, { sent, total })}
      </p>
      {isWaiting && <Notice type="warning" text={COMMON.waitingForNetwork} />}
      {!isSaved && <Notice type="warning" text={TEXTS.notLocal} />}
      {isRecordingSignedOut && <Notice type="warning" text={TEXTS.loginEnded} />}
      {problem && !isRecordingSignedOut && (
        <Alert
          type="error"
          showIcon
          message={problem}
          action={<Button onClick={() => recording.send()}>{t(COMMON.retry)}</Button>}
        />
      )}
    </>
  );
}
