import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { QrState, SignInResult } from '#generated/types';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { POLL_MS } from '../../constants';
import { IS_PHONE } from '../../device';
import { CopyLink } from '../../kit/CopyLink';
import { LinkCode, Loaded, LoadError, LocalLinkNotice } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';

const TEXTS = {
  waiting: { zh: '用已登录本平台的手机扫描。', en: 'Scan this with a phone that is signed in here.' },
  onThisPhone: {
    zh: '如果是在本机的微信或其他浏览器中已登录，请复制链接，到那里打开并确认，再回到本页。',
    en: 'If you are signed in within WeChat or another browser on this phone, copy the link, open and approve it there, and come back.',
  },
  copy: { zh: '复制链接', en: 'Copy the link' },
  scanned: { zh: '已扫描，请在手机上确认。', en: 'Scanned. Approve it on the phone.' },
  approved: { zh: '正在登录…', en: 'Signing in…' },
  refused: { zh: '已在手机上拒绝。', en: 'It was refused on the phone.' },
  expired: { zh: '二维码已过期。', en: 'This QR code has expired.' },
  refresh: { zh: '刷新二维码', en: 'Get a new one' },
} satisfies Record<string, Text>;

export function QrSignInPane({ onDone }: { onDone: (result: SignInResult) => Promise<void> }) {
  const t = useText();
  const start = useQuery({ queryKey: ['qr'], queryFn: () => call('startQrSignIn', {}), gcTime: 0 });
  const appId = start.data?.appId ?? '';
  const isOpen = (state: QrState = 'waiting') => state === 'waiting' || state === 'scanned';
  const poll = useQuery({
    queryKey: ['qr', appId],
    enabled: appId !== '',
    async queryFn() {
      const { state, login } = await call('pollQrSignIn', { appId }, { background: true });
      if (login) await onDone(login);
      return state;
    },
    refetchInterval: ({ state }) => isOpen(state.data) && POLL_MS,
    refetchIntervalInBackground: true,
  });
  const state = poll.data ?? 'waiting';

  return (
    <Loaded query={start}>
      {({ link }) => (
        <div className="stack tight centered">
          {state === 'waiting' && <LinkCode url={link.url} label={t(ENUM_LABELS.SignInWay.qr)} />}
          <p role="status">{t(TEXTS[state])}</p>
          {IS_PHONE && state === 'waiting' && (
            <>
              <p className="muted">{t(TEXTS.onThisPhone)}</p>
              <CopyLink url={link.url} label={TEXTS.copy} />
            </>
          )}
          {poll.isError && <LoadError query={poll} />}
          {state === 'waiting' ? (
            <LocalLinkNotice link={link} />
          ) : (
            state !== 'approved' && <Button onClick={() => void start.refetch()}>{t(TEXTS.refresh)}</Button>
          )}
        </div>
      )}
    </Loaded>
  );
}
