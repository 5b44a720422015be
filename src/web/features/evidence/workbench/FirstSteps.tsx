import { Button } from 'antd';
import { SAMPLE_URL } from '#rules/sample';
import { showError } from '../../../api/show-error';
import { NothingHere } from '../../../kit';
import { useText } from '../../../locales/locale';

import { useCapture } from './QuickCapture';

const FIRST_STEPS = {
  empty: {
    zh: '还没有证据。可以先用自带的示例页面试一试，无需联网。',
    en: 'No evidence yet. Try the bundled sample page, which needs no internet.',
  },
  sample: { zh: '对示例页面取证', en: 'Capture the sample page' },
};

export function FirstSteps() {
  const t = useText();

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
    </NothingHere>
  );
}
