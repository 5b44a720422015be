import { Card, Result } from 'antd';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Guide } from '#generated/types';
import { SCENE_TEXTS } from '#rules/guided';
import type { Text } from '#rules/text';
import { messageOf } from '../../api/show-error';
import { Loaded, Notice, Page } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { Checklist } from './Checklist';
import { CodeButton } from './CodeButton';
import { HandIn } from './HandIn';
import { Outcome } from './Outcome';
import { TEXTS } from './texts';
import { useGuide } from './use-guide';
import './guided.css';

function Step({ title, children }: { title: Text; children: ReactNode }) {
  const t = useText();
  return (
    <Card size="small" className="guided-step" classNames={{ body: 'stack tight' }}>
      <h2>{t(title)}</h2>
      {children}
    </Card>
  );
}

function Steps(props: { token: string; guide: Guide }) {
  const t = useText();
  const { token, guide } = props;
  const isOpened = guide.phases.includes('opening');
  return (
    <>
      {/MicroMessenger/.test(navigator.userAgent) && <Notice type="warning" text={TEXTS.inWechat} />}
      <Step title={TEXTS.prepare}>
        <p>{t(TEXTS.iphone)}</p>
        <p>{t(TEXTS.noPause)}</p>
      </Step>
      <Step title={TEXTS.opening}>
        <CodeButton token={token} phase="opening" isNext={!isOpened} />
      </Step>
      <Step title={TEXTS.steps}>
        <Checklist {...props} />
        <p className="muted">{t(TEXTS.stepsAbout)}</p>
      </Step>
      <Step title={TEXTS.closing}>
        <CodeButton token={token} phase="closing" isNext={isOpened && !guide.phases.includes('closing')} />
      </Step>
      <Step title={TEXTS.upload}>
        <HandIn {...props} />
      </Step>
    </>
  );
}

/** What the phone opens from the QR code. Its token stands in for a login. */
export default function PhonePage() {
  const { token = '' } = useParams();
  const query = useGuide(token);
  const { error, data } = query;
  return (
    <Page narrow title={TEXTS.title} description={data && SCENE_TEXTS[data.scene]}>
      {error && [400, 404].includes(error.statusCode) ? (
        <Result status="warning" subTitle={messageOf(error)} />
      ) : (
        <Loaded query={query}>
          {(guide) =>
            guide.status === 'waiting' ? <Steps {...{ token, guide }} /> : <Outcome guide={guide} />
          }
        </Loaded>
      )}
    </Page>
  );
}
