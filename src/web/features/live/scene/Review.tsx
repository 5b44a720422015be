import { Alert, Button, Card, Popconfirm } from 'antd';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Attestation } from '#generated/types';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { call } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { inputFields, OperationForm, Player } from '../../../kit';
import { useText } from '../../../locales/locale';
import { NOTES, ON_BEHALF_OF, pathOf, SealingNotice } from '../../evidence';
import { PriceNotice } from '../../money';
import { Sending } from './Sending';
import type { Take } from './take';
import { SCENE_TEXTS as TEXTS } from './texts';

const FIELDS = inputFields('sealRecording', ['name', ...NOTES, ON_BEHALF_OF]);

/** A finished recording: look at it, name it, and seal it. */
export function Review({ take, onDiscard }: { take: Take; onDiscard: () => void }) {
  const t = useText();
  const navigate = useNavigate();
  const { id, start, wasStopped } = take.draft;
  const { sent, total } = take.progress.useValue();
  const [src, setSrc] = useState<string>();
  const [described, setDescribed] = useState<Awaited<ReturnType<Take['describe']>>>();
  useEffect(() => {
    const url = URL.createObjectURL(take.content);
    setSrc(url);
    void take.describe().then(setDescribed);
    return () => URL.revokeObjectURL(url);
  }, [take]);

  async function discard() {
    await call('discardRecording', { id });
    await take.forget();
    onDiscard();
  }

  async function leave(sealed: Attestation) {
    await take.forget();
    await navigate(pathOf(sealed), { replace: true });
  }

  return (
    <Card classNames={{ body: 'stack' }}>
      {src && <Player src={src} mediaType={start.mediaType} name={t(TYPE_TEXTS[start.type])} />}
      {!wasStopped && <Alert type="warning" showIcon message={t(TEXTS.interrupted)} />}
      <Sending take={take} />
      <PriceNotice wanted={[start.type]} services={[]} />
      <SealingNotice />
      {described && total > 0 && sent === total && (
        <OperationForm
          operation="sealRecording"
          fields={FIELDS}
          fixed={described}
          submit={TEXTS.seal}
          onDone={leave}
        />
      )}
      <div className="row apart">
        <span className="muted">{t(TEXTS.sealAbout)}</span>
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
