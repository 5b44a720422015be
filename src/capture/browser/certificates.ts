import type { Session } from './sessions';

export interface SeenCertificate {
  chain: string[];
  error: string | undefined;
}

/** Reports the chain of the connection that brought each page. */
export function watchCertificates(
  session: Session,
  shownUrl: () => string | undefined,
  onSeen: (origin: string, seen: SeenCertificate) => void,
) {
  session.on('Security.visibleSecurityStateChanged', ({ visibleSecurityState }) => {
    const [state, url = ''] = [visibleSecurityState.certificateSecurityState, shownUrl()];
    if (state && URL.canParse(url))
      onSeen(new URL(url).origin, { chain: state.certificate, error: state.certificateNetworkError });
  });
  return session.send('Security.enable');
}
