import { Card } from 'antd';
import { useEffect } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { PAGES } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { IS_IN_WECHAT } from '../../device';
import {
  Actions,
  inputFields,
  LinkCode,
  Loaded,
  LoadError,
  Notice,
  OperationForm,
  Page,
  refreshData,
  useGoBack,
} from '../../kit';
import { CopyLink } from '../../kit/CopyLink';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { WITHDRAW } from './fields';
import { IDENTITY_TEXTS as TEXTS } from './texts';

const QUERY_PROVIDER_MS = 5000;
const FIELDS = inputFields('startFaceCheck', ['legalName', 'idcard']);

function OpenCheck({ id }: { id: string }) {
  const t = useText();
  const navigate = useNavigate();
  const result = useLoad('queryFaceCheck', {}, QUERY_PROVIDER_MS);
  const status = result.data?.id === id ? result.data.status : 'checking';
  useEffect(() => {
    if (status === 'approved') void navigate(PAGES.settings, { replace: true });
    if (status !== 'checking') void refreshData();
  }, [status, navigate]);

  return (
    <div className="stack centered">
      <p>{t(TEXTS.scan)}</p>
      <Loaded query={useLoad('getFaceCheckLink', {})}>
        {({ url }) => (
          <>
            <LinkCode url={url} label={t(TEXTS.face)} size={260} />
            {IS_IN_WECHAT ? <CopyLink url={url} label={TEXTS.copyLink} /> : <a href={url}>{t(TEXTS.open)}</a>}
          </>
        )}
      </Loaded>
      {result.isError ? <LoadError query={result} /> : <p className="muted">{t(TEXTS.notYet)}</p>}
      <Actions quiet actions={[WITHDRAW]} row={{}} />
    </div>
  );
}

export function FaceCheckPage() {
  const { faceCheck } = usePlatform().service;
  return (
    <Page narrow title={TEXTS.face} description={TEXTS.faceAbout} onBack={useGoBack(PAGES.settings)}>
      <Card>
        <Loaded query={useLoad('getIdentity', {})}>
          {({ verified, latest }) => {
            if (!faceCheck) return <Notice type="info" text={TEXTS.faceOff} />;
            if (latest?.status === 'checking') return <OpenCheck id={latest.id} />;
            if (verified) return <Navigate to={PAGES.settings} replace />;
            return (
              <OperationForm
                operation="startFaceCheck"
                fields={FIELDS}
                submit={TEXTS.start}
                onDone={refreshData}
              />
            );
          }}
        </Loaded>
      </Card>
    </Page>
  );
}
