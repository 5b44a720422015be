import './scene.css';
import { Modal } from 'antd';
import { useEffect, useState } from 'react';
import { useBlocker, useNavigate, useSearchParams } from 'react-router';
import type { SceneType } from '#generated/types';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { Page, useGoBack } from '../../kit';
import { useText } from '../../locales/locale';
import { useAccount } from '../../providers/auth';
import { createStore } from '../../store';
import { PriceNotice } from '../money';
import { usePending } from './PendingTakes';
import { Review } from './Review';
import { Viewfinder } from './Viewfinder';
import { ON_SITE_PAGES } from './paths';
import { Take } from './take';
import { SCENE_TEXTS as TEXTS } from './texts';

const NO_TAKE = createStore({ isRecording: false });
const warn = (event: Event) => event.preventDefault();

export function RecordPage({ type }: { type: SceneType }) {
  const t = useText();
  const navigate = useNavigate();
  const userId = useAccount()?.id;
  const [search, setSearch] = useSearchParams();
  const wanted = search.get('take');
  const pending = usePending();
  const [made, setMade] = useState<Take>();
  const take = made ?? pending.data?.find(({ draft }) => draft.id === wanted);
  const { isRecording } = (take?.progress ?? NO_TAKE).useValue();
  const { list, upload } = ON_SITE_PAGES[type];
  const goBack = useGoBack(list);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => isRecording && nextLocation.pathname !== currentLocation.pathname,
  );

  /** In the address, so that a reload or a new sign-in comes back to it. */
  function show(begun: Take) {
    setMade(begun);
    setSearch({ take: begun.draft.id }, { replace: true });
  }

  function stopAndLeave() {
    take?.finish();
    blocker.proceed?.();
  }

  useEffect(() => {
    if (isRecording) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isRecording]);

  return (
    <Page narrow title={t(TEXTS[type])} description={t(METHOD_LIMIT_TEXTS.recordedHere)} onBack={goBack}>
      <Modal
        open={blocker.state === 'blocked'}
        okText={t(TEXTS.leave)}
        cancelText={t(TEXTS.stay)}
        closable={false}
        onOk={stopAndLeave}
        onCancel={() => blocker.reset?.()}
      >
        {t(TEXTS.leaveQuestion)}
      </Modal>
      {take && !isRecording ? (
        <Review take={take} onDiscard={() => void navigate(list)} />
      ) : (
        userId && (
          <>
            <Viewfinder {...{ type, userId, take }} uploadPath={upload} onTake={show} />
            <PriceNotice listed={[type]} />
          </>
        )
      )}
    </Page>
  );
}
