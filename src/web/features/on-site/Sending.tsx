import { Alert, Button } from 'antd';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import type { Take } from './take';
import { SCENE_TEXTS as TEXTS } from './texts';

export function Sending({ take }: { take: Take }) {
  const t = useText();
  const { sent, total, isWaiting, isSaved, problem, isRecording, hasLoginEnded } = take.progress.useValue();
  const isOnItsOwn = isRecording && hasLoginEnded;
  return (
    <>
      <p className="muted" role="status">
        {t(TEXTS.sent, { sent, total })}
      </p>
      {isWaiting && <Alert type="warning" showIcon message={t(COMMON.waitingForNetwork)} />}
      {!isSaved && <Alert type="warning" showIcon message={t(TEXTS.notLocal)} />}
      {isOnItsOwn && <Alert type="warning" showIcon message={t(TEXTS.loginEnded)} />}
      {problem && !isOnItsOwn && (
        <Alert
          type="error"
          showIcon
          message={problem}
          action={<Button onClick={() => take.send()}>{t(COMMON.retry)}</Button>}
        />
      )}
    </>
  );
}
