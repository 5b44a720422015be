import { Card } from 'antd';
import { useEffect } from 'react';
import type { IdentityInfo } from '#generated/types';
import { PAGES } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { Actions, Details, Loaded, rowFields } from '../../kit';
import { useText } from '../../locales/locale';
import { mayCall, refreshAccount, useAccount } from '../../providers/auth';
import { usePlatform } from '../../providers/platform';
import { VERIFICATION_PAGES } from './applications';
import { VERIFICATION_FIELDS, WITHDRAW } from './fields';
import { IDENTITY_TEXTS as TEXTS } from './texts';

const FIELDS = rowFields('getVerification', VERIFICATION_FIELDS);

function VerificationState({ info: { verified, latest } }: { info: IdentityInfo }) {
  const t = useText();
  const { faceCheck } = usePlatform().service;
  // The verification may have been decided since this tab loaded the account.
  useEffect(() => void refreshAccount(), [verified?.id]);

  const ways = VERIFICATION_PAGES.filter(({ route }) => faceCheck || route !== PAGES.faceCheck)
    // A verified person may still become an enterprise, and an enterprise may be renamed.
    .filter(({ operation }) => !verified || operation === 'applyAsEnterprise')
    .map(({ title, route }) => ({ label: title, prominent: true, to: () => route }));
  const resume = { label: TEXTS.resume, prominent: true, to: () => PAGES.faceCheck };
  const review = mayCall(useAccount(), 'approveVerification')
    ? [{ label: TEXTS.toReview, prominent: true, to: () => `${PAGES.adminVerifications}/${latest?.id}` }]
    : [];
  const actions =
    latest?.status === 'pending'
      ? [...review, WITHDRAW]
      : latest?.status === 'checking'
        ? [resume, WITHDRAW]
        : ways;

  return (
    <div className="stack">
      {verified ? <Details fields={FIELDS} row={verified} /> : <p className="muted">{t(TEXTS.about)}</p>}
      {latest && <Details fields={FIELDS} row={latest} />}
      <div className="row">
        <Actions quiet actions={actions} row={{}} />
      </div>
    </div>
  );
}

export function IdentityCard() {
  const t = useText();
  return (
    <Card title={t(TEXTS.title)}>
      <Loaded query={useLoad('getIdentity', {})}>{(info) => <VerificationState info={info} />}</Loaded>
    </Card>
  );
}
