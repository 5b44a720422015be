import { useGetIdentity } from '@refinedev/core';
import { Alert } from 'antd';
import type { Account } from '#generated/types';
import { NAME_UNVERIFIED } from '#rules/evidence-texts';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { useWhoVouches } from '../verification';
import { TEXTS } from './texts';

/** Says, before anything is sealed, whose name goes on it and who will vouch for it. */
export function SealingNotice() {
  const t = useText();
  const account = useGetIdentity<Account>().data;
  const whoVouches = useWhoVouches(usePlatform().independentParties);
  if (!account) return null;
  const message = (
    <>
      <b>{t(TEXTS.sealedAs, { name: account.holderName })}</b>
      {!account.holderVerified && ` (${t(NAME_UNVERIFIED)})`} · {whoVouches}
    </>
  );
  return <Alert type="info" role="note" showIcon message={message} />;
}

export function BrowserNotice() {
  const t = useText();
  return usePlatform().service.capture ? null : (
    <Alert className="spaced" type="warning" showIcon message={t(TEXTS.noBrowser)} />
  );
}
