import { Button, Card, Popconfirm, Result } from 'antd';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Attestation } from '#generated/types';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { INTERRUPTION_TEXTS } from '#rules/interruption-texts';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { inputFields, Notice, OperationForm, Player } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { CASE } from '../case-choice';
import { evidenceLink, NOTES, ON_BEHALF_OF, SealingNotice } from '../evidence';
import { PriceNotice } from '../money';
import type { LocalRecording } from './local-recording';
import { PositionNotice } from './position';
import { ON_SITE_TEXTS as TEXTS } from './texts';
import { UploadStatus } from './UploadStatus';

const RECHECK_MS = 60_000;
const FIELDS = inputFields('sealRecording', ['name', CASE, ...NOTES, ON_BEHALF_OF]);

/** A finished recording: look at it, name it, and seal it. */
export function Review({ recording, onDiscard }: { recording: LocalRecording; onDiscard: () => void }) {
  const t = useText();
  const navigate = useNavigate();
  const { id, start } = recording.draft;
  const { end, position, isLocating } = recording.progress.useValue();
  const causes = (end?.interruptions ?? []).map((cause) => t(INTERRUPTION_TEXTS[cause]));
  const [src, setSrc] = useState<string>();

  useEffect(() => {
    const url = URL.createObjectURL(recording.content);
    setSrc(url);
    const timer = setInterval(() => recording.resendFromStart(), RECHECK_MS);
    return () => {
      clearInterval(timer);
      URL.revokeObjectURL(url);
    };
  }, [recording]);

  async function discard() {
    await call('discardRecording', { id });
    await recording.forget();
    onDiscard();
  }

  async function leave(sealed: Attestation) {
    await recording.forget();
    await navigate(evidenceLink(sealed), { replace: true });
  }

  if (end?.partCount === 0)
    return (
      <Result
        subTitle={t(TEXTS.empty)}
        extra={<Button onClick={() => void discard().catch(showError)}>{t(COMMON.back)}</Button>}
      />
    );
  return (
    <Card classNames={{ body: 'stack' }}>
      {src && <Player src={src} mediaType={start.mediaType} name={t(TYPE_TEXTS[start.type])} />}
      {causes.length > 0 && (
        <Notice type="warning" text={TEXTS.interrupted}>
          {causes.join(' ')}
        </Notice>
      )}
      <PositionNotice
        {...{ position, isLocating }}
        action={<Button onClick={() => recording.stopLocating()}>{t(TEXTS.skipPosition)}</Button>}
      />
      <UploadStatus recording={recording} />
      <PriceNotice wanted={[start.type]} />
      <SealingNotice />
      {end && !isLocating && (
        <OperationForm
          operation="sealRecording"
          fields={FIELDS}
          fixed={{ ...end, position }}
          submit={TEXTS.seal}
          onDone={leave}
        />
      )}
      <div className="row apart">
        <span className="muted">{t(isLocating ? TEXTS.sealAfterPosition : TEXTS.sealAbout)}</span>
        <Popconfirm
          title={t(TEXTS.discardQuestion)}
          okText={t(TEXTS.discard)}
          okButtonProps={{ danger: true }}
          onConfirm={() => void discard().catch(showError)}
        >
          <Button danger>{t(TEXTS.discard)}</Button>
        </Popconfirm>
      </div>
    </Card>
  );
}
