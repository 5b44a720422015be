import './scene.css';
import { skipToken, useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { useEffect, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import type { SceneType } from '#generated/types';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { Page, useGoBack } from '../../../kit';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { createStore } from '../../../store';
import { PriceNotice } from '../../money';
import { Review } from './Review';
import { Viewfinder } from './Viewfinder';
import { SCENE_PATHS } from './paths';
import { Take } from './take';
import { SCENE_TEXTS as TEXTS } from './texts';

const NO_TAKE = createStore({ isRecording: false });
const warn = (event: Event) => event.preventDefault();

function usePending() {
  const userId = useAccount()?.id;
  return useQuery({
    queryKey: ['data', 'takes', userId],
    queryFn: userId ? () => Take.pending(userId) : skipToken,
    gcTime: 0,
    structuralSharing: false,
  });
}

/** Recordings that a closed tab or a lost network left on this device. */
export function PendingTakes() {
  const t = useText();
  return usePending().data?.map(({ draft: { id, start } }) => (
    <Alert
      key={id}
      type="warning"
      showIcon
      message={t(TEXTS.pending, { time: formatInstant(start.deviceStartedAt) })}
      action={<Link to={`${SCENE_PATHS[start.type]}/add?id=${id}`}>{t(TEXTS.review)}</Link>}
    />
  ));
}

export function RecordPage({ type }: { type: SceneType }) {
  const t = useText();
  const navigate = useNavigate();
  const userId = useAccount()?.id;
  const wanted = useSearchParams()[0].get('id');
  const pending = usePending();
  const [made, setMade] = useState<Take>();
  const take = made ?? pending.data?.find(({ draft }) => draft.id === wanted);
  const { isRecording } = (take?.progress ?? NO_TAKE).useValue();
  const list = SCENE_PATHS[type];
  const goBack = useGoBack(list);

  useEffect(() => {
    if (isRecording) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isRecording]);

  return (
    <Page narrow title={t(TEXTS[type])} description={t(METHOD_LIMIT_TEXTS.recordedHere)} onBack={goBack}>
      {!take && <PendingTakes />}
      {take && !isRecording ? (
        <Review take={take} onDiscard={() => void navigate(list)} />
      ) : (
        userId && (
          <>
            <Viewfinder {...{ type, userId, take }} uploadPath={`${list}/upload`} onTake={setMade} />
            <PriceNotice services={[type]} />
          </>
        )
      )}
    </Page>
  );
}
