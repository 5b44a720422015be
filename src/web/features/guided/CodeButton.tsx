import { Button, Modal, QRCode } from 'antd';
import { useCallback, useState } from 'react';
import type { CodePhase } from '#generated/types';
import { inBeijing } from '#rules/format';
import { PHASE_TEXTS, printedCode } from '#rules/guided';
import { showError } from '../../api/show-error';
import { Notice } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { TEXTS } from './texts';
import { useCodes } from './use-codes';
import { refreshGuide } from './use-guide';

/** The check wants to see the code change. */
const ENOUGH_CODES = 3;

const WORDS = {
  opening: { show: TEXTS.showOpening, done: TEXTS.openingDone },
  closing: { show: TEXTS.showClosing, done: TEXTS.closingDone },
};

interface Props {
  token: string;
  phase: CodePhase;
}

function RunningCode({ token, phase, onEnd }: Props & { onEnd: (error?: unknown) => void }) {
  const t = useText();
  const { code, time, count } = useCodes(token, phase, onEnd);
  const isDone = count >= ENOUGH_CODES;
  return (
    <div className="stack tight">
      <div className="guided-code" data-code={code}>
        {code && time ? (
          <>
            <QRCode type="svg" value={code} color="#000" bgColor="#fff" bordered={false} aria-hidden />
            <b>{printedCode(code)}</b>
            <b>{`${inBeijing(time.toISOString())}.${Math.floor(time.getMilliseconds() / 100)}`}</b>
            {t(TEXTS.beijing)}
          </>
        ) : (
          t(TEXTS.slow)
        )}
      </div>
      <Notice type={isDone ? 'success' : 'info'} text={isDone ? WORDS[phase].done : TEXTS.hold} />
    </div>
  );
}

export function CodeButton({ token, phase, isNext }: Props & { isNext: boolean }) {
  const t = useText();
  const [isShown, setShown] = useState(false);
  const end = useCallback((error?: unknown) => {
    setShown(false);
    if (error) showError(error);
    void refreshGuide();
  }, []);
  return (
    <>
      <Button block size="large" type={isNext ? 'primary' : 'default'} onClick={() => setShown(true)}>
        {t(WORDS[phase].show)}
      </Button>
      {isShown && (
        <Modal
          open
          centered
          width={420}
          transitionName=""
          maskClosable={false}
          title={t(PHASE_TEXTS[phase])}
          onCancel={() => end()}
          footer={<Button onClick={() => end()}>{t(COMMON.close)}</Button>}
        >
          <RunningCode token={token} phase={phase} onEnd={end} />
        </Modal>
      )}
    </>
  );
}
