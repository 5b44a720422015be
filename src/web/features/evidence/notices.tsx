import { Alert } from 'antd';
import { Link } from 'react-router';
import { NAME_UNVERIFIED } from '#rules/evidence-texts';
import { whoIsAsked } from '#rules/vouching-texts';
import { PAGES } from '#rules/pages';
import { Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { mayCall, useAccount } from '../../providers/auth';
import { usePlatform } from '../../providers/platform';
import { TEXTS } from './texts';

/** Says, before anything is sealed, whose name goes on it and who will vouch for it. */
export function SealingNotice() {
  const t = useText();
  const account = useAccount();
  const { independentParties, service } = usePlatform();
  const whoVouches = t(whoIsAsked(independentParties));
  if (!account) return null;
  if (
    service.verificationRequired &&
    !account.holderVerified &&
    account.role !== 'operator' &&
    account.role !== 'enforcer' &&
    account.role !== 'notary'
  ) {
    const link = mayCall(account, 'getIdentity') && <Link to={PAGES.settings}>{t(TEXTS.verifyNow)}</Link>;
    return (
      <Alert
        type="warning"
        showIcon
        message={
          <>
            {t(TEXTS.mustVerify)} {link}
          </>
        }
      />
    );
  }
  const message = (
    <>
      <b>{t(TEXTS.sealedAs, { name: account.holderName })}</b>
      {!account.holderVerified && ` (${t(NAME_UNVERIFIED)})`} · {whoVouches}
    </>
  );
  return <Alert type="info" role="note" showIcon message={message} />;
}

export function BrowserNotice() {
  return usePlatform().service.capture ? null : (
    <Notice className="spaced" type="warning" text={TEXTS.noBrowser} />
  );
}
