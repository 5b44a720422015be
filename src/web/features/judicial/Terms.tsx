import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { JudicialService } from '#generated/types';
import { formatYuan } from '#rules/money';
import { PAGES } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { Loaded, Notice } from '../../kit';
import { useText } from '../../locales/locale';
import { useAccount } from '../../providers/auth';
import { TEXTS } from './texts';

export function useTerms(service: JudicialService) {
  const query = useLoad('listJudicialServices', {});
  return { query, terms: query.data?.list.find((one) => one.service === service) };
}

export function DueDate({ dueOn, isCalendarKnown }: { dueOn?: string; isCalendarKnown: boolean }) {
  const t = useText();
  return (
    <>
      {dueOn && t(TEXTS.dueIfToday, { day: dueOn })} {!isCalendarKnown && t(TEXTS.unknownYear)}
    </>
  );
}

/** Who handles a service and on what terms, or why nobody can apply. Its children show only if one can. */
export function Terms({ service, children }: { service: JudicialService; children?: ReactNode }) {
  const t = useText();
  const account = useAccount();
  const { query, terms } = useTerms(service);
  const isOperator = account?.role === 'operator';
  // An operator may have approved its own name, which the account does not count as verified.
  const identity = useLoad('getIdentityState', isOperator ? {} : undefined);
  if (!terms || !account) return <Loaded query={query}>{() => null}</Loaded>;
  if (isOperator && !identity.data) return <Loaded query={identity}>{() => null}</Loaded>;
  const { office, isOffered, isOpen, fee, workingDays: days } = terms;
  if (!isOpen || !office) {
    const instead = (
      <>
        {t(TEXTS.bundleInstead)} <Link to={PAGES.newBundle}>{t(TEXTS.makeBundle)}</Link>
      </>
    );
    return (
      <Notice type="warning" text={isOffered ? TEXTS.noOffice : TEXTS.notOffered}>
        {instead}
      </Notice>
    );
  }
  const message = (
    <>
      {t(isOperator ? TEXTS.operatorTerms : TEXTS.terms, {
        office: office.officeName,
        fee: formatYuan(fee),
        days,
      })}{' '}
      · <DueDate {...terms} />
    </>
  );
  return (
    <>
      <Alert type="info" role="note" showIcon message={message} />
      {account.holderVerified || identity.data?.certifyStatus === 'verified' ? (
        children
      ) : (
        <Notice type="warning" text={TEXTS.verifyFirst}>
          <Link to={PAGES.settings}>{t(TEXTS.toSettings)}</Link>
        </Notice>
      )}
    </>
  );
}
