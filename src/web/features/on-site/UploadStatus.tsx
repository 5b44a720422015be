import { Alert, Button } from 'antd';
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
      {isWaiting && <Alert type="warning" showIcon message={t(COMMON.waitingForNetwork)} />}
      {!isSaved && <Alert type="warning" showIcon message={t(TEXTS.notLocal)} />}
      {isRecordingSignedOut && <Alert type="warning" showIcon message={t(TEXTS.loginEnded)} />}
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
