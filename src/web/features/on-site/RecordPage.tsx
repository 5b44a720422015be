import { Modal } from 'antd';
import { useState } from 'react';
import { useBeforeUnload, useBlocker, useNavigate, useSearchParams } from 'react-router';
import type { SceneType } from '#generated/types';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { withQuery } from '#rules/pages';
import { Page, useGoBack } from '../../kit';
import { useText } from '../../locales/locale';
import { useAccount } from '../../providers/auth';
import { createStore } from '../../store';
import { PriceNotice } from '../money';
import { LocalRecording } from './local-recording';
import { ON_SITE_PAGES } from './paths';
import { Review } from './Review';
import { ON_SITE_TEXTS as TEXTS } from './texts';
import { useUnsealedRecordings } from './UnsealedRecordings';
import { Viewfinder } from './Viewfinder';
import './on-site.css';

const NOT_RECORDING = createStore({ isRecording: false });

export function RecordPage({ type }: { type: SceneType }) {
  const t = useText();
  const navigate = useNavigate();
  const userId = useAccount()?.id;
  const [search, setSearch] = useSearchParams();
  const wanted = search.get('take');
  const caseId = search.get('caseId') ?? undefined;
  const pending = useUnsealedRecordings();
  const [made, setMade] = useState<LocalRecording>();
  const recording = made ?? pending.data?.find(({ draft }) => draft.id === wanted);
  const { isRecording } = (recording?.progress ?? NOT_RECORDING).useValue();
  const { list, upload } = ON_SITE_PAGES[type];
  const goBack = useGoBack(list);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => isRecording && nextLocation.pathname !== currentLocation.pathname,
  );

  /** Puts the recording's id in the URL, so that a reload or a new sign-in returns to it. */
  function show(begun: LocalRecording) {
    setMade(begun);
    setSearch({ take: begun.draft.id, ...(caseId && { caseId }) }, { replace: true });
  }

  function stopAndLeave() {
    recording?.finish();
    blocker.proceed?.();
  }

  useBeforeUnload((event) => void (isRecording && event.preventDefault()));

  return (
    <Page narrow title={TEXTS[type]} description={METHOD_LIMIT_TEXTS.recordedHere} onBack={goBack}>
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
      {recording && !isRecording ? (
        <Review recording={recording} onDiscard={() => void navigate(list)} />
      ) : (
        userId && (
          <>
            <Viewfinder
              {...{ type, userId, recording }}
              uploadPath={withQuery(upload, { caseId })}
              onStart={show}
            />
            <PriceNotice listed={[type]} />
          </>
        )
      )}
    </Page>
  );
}
