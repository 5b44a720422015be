import type { Session } from './sessions';
import type { Tab } from './tab';

export interface SeenCertificate {
  chain: string[];
  error: string | undefined;
}

/** Reports the TLS certificate chain of each page that is shown. */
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

/** Shown by a built-in viewer, these would be only partly visible and partly fetched. */
const VIEWER_TYPES = /^\s*(application\/pdf|video\/|audio\/)/i;

/** Makes the browser download a URL that is a PDF, video or audio file. The archive keeps the site's headers. */
export function downloadViewerFiles({ session, mainFrame }: Tab, onDownload: (url: string) => void) {
  // Continuing fails only when the request is already gone.
  const ignore = () => undefined;

  session.on('Fetch.requestPaused', (paused) => {
    const { requestId, responseStatusCode: responseCode, responseHeaders: headers = [] } = paused;
    const valueOf = (wanted: string) =>
      headers.find(({ name }) => name.toLowerCase() === wanted)?.value ?? '';
    const disposition = valueOf('content-disposition');
    const wouldBeViewed =
      paused.frameId === mainFrame.id &&
      responseCode === 200 &&
      VIEWER_TYPES.test(valueOf('content-type')) &&
      !/^\s*attachment/i.test(disposition);
    if (!wouldBeViewed) {
      session.send('Fetch.continueRequest', { requestId }).catch(ignore);
      return;
    }

    onDownload(paused.request.url);
    const responseHeaders = [
      ...headers.filter(({ name }) => name.toLowerCase() !== 'content-disposition'),
      { name: 'Content-Disposition', value: disposition.replace(/^[^;]*/, 'attachment') },
    ];
    session.send('Fetch.continueResponse', { requestId, responseCode, responseHeaders }).catch(ignore);
  });
  return session.send('Fetch.enable', { patterns: [{ resourceType: 'Document', requestStage: 'Response' }] });
}
