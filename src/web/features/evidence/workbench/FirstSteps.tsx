import { Button } from 'antd';
import { SAMPLE_URL } from '#rules/sample';
import { showError } from '../../../api/show-error';
import { NothingHere } from '../../../kit';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { useCapture } from './QuickCapture';

const FIRST_STEPS = {
  empty: {
    zh: '还没有证据。可以先用自带的示例页面试一试，无需联网。',
    en: 'No evidence yet. Try the bundled sample page, which needs no internet.',
  },
  asOperator: {
    zh: '运营者账户中的证据不能申请公证或鉴定。办案请另行注册账户。',
    en: "An operator's evidence cannot be notarized or appraised. For casework, register an account of your own.",
  },
  sample: { zh: '对示例页面取证', en: 'Capture the sample page' },
};

export function FirstSteps() {
  const t = useText();
  const isOperator = useAccount()?.role === 'operator';
  const capture = useCapture({});
  return (
    <NothingHere text={FIRST_STEPS.empty}>
      <Button
        type="primary"
        loading={capture.isPending}
        onClick={() => capture.mutate([SAMPLE_URL], { onError: showError })}
      >
        {t(FIRST_STEPS.sample)}
      </Button>
      {isOperator && <p className="muted first-steps-note">{t(FIRST_STEPS.asOperator)}</p>}
    </NothingHere>
  );
}
