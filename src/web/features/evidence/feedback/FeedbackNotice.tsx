import { Alert, Button } from 'antd';
import type { Feedback } from '#generated/types';
import { call } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { refreshData } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { FEEDBACK_TEXTS as TEXTS } from './texts';

export function FeedbackNotice({ feedback: { id, reason, message, answer } }: { feedback: Feedback }) {
  const t = useText();
  const withdraw = () => void call('withdrawFeedback', { id }).then(refreshData, showError);
  const description = (
    <div className="stack tight">
      {message && <p className="multiline">{message}</p>}
      <p className="multiline">{answer ? t(TEXTS.answered, { answer }) : t(TEXTS.waiting)}</p>
      <div>
        <Button size="small" onClick={withdraw}>
          {t(TEXTS.withdraw)}
        </Button>
      </div>
    </div>
  );
  return (
    <Alert
      type="info"
      message={`${t(TEXTS.given)} · ${t(ENUM_LABELS.FeedbackReason[reason])}`}
      description={description}
    />
  );
}
