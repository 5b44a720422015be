import { skipToken, useQuery } from '@tanstack/react-query';
import { Link, useLocation } from 'react-router';
import { formatInstant } from '#rules/format';
import { withQuery } from '#rules/pages';
import { Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { useAccount } from '../../providers/auth';
import { LocalRecording } from './local-recording';
import { ON_SITE_PAGES } from './paths';
import { ON_SITE_TEXTS as TEXTS } from './texts';

export function useUnsealedRecordings() {
  const { key } = useLocation();
  const userId = useAccount()?.id;
  return useQuery({
    queryKey: ['data', 'localRecordings', userId, key],
    queryFn: userId ? () => LocalRecording.pending(userId) : skipToken,
    gcTime: 0,
    structuralSharing: false,
  });
}

/** Recordings that a closed tab or a lost network left on this device. */
export function UnsealedRecordings() {
  const t = useText();
  // The recording page shows its own recording, so it needs no notice.
  const { pathname } = useLocation();
  const isRecordPage = Object.values(ON_SITE_PAGES).some(({ record }) => pathname.startsWith(record));
  const { data } = useUnsealedRecordings();
  if (isRecordPage) return null;
  return data?.map(({ draft: { id, start } }) => (
    <Notice
      className="console-notice"
      key={id}
      type="warning"
      text={TEXTS.pending}
      values={{ time: formatInstant(start.deviceStartedAt) }}
      action={<Link to={withQuery(ON_SITE_PAGES[start.type].record, { take: id })}>{t(TEXTS.review)}</Link>}
    />
  ));
}
